"""Solving puzzles, one after another. It wires input to the question, and its state to widgets."""

from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from ...engine.grid import Cell, Grid
from ...engine.position import COVERED, FLAG, Position
from ...formats.decoding import printable
from ...play.clock import format_clock, format_time
from ..actions import Keymap
from ..board.scene import PositionScene
from ..look.tones import ACCENT, BAD, MUTED
from ..screens.arrangement import Arrangement, Needs
from ..screens.board_screen import BoardScreen
from ..screens.mouse_buttons import FLAGGING, press_of
from ..screens.moving import Moving
from ..widgets.bars import Counters
from ..widgets.note import Note
from ..widgets.panel import Panel, Row
from ..widgets.text import badge, first_fitting, link, toned
from .feedback import Feedback
from .question import Question
from .run import Run, answer_line
from .summary import Summary
from .trainer import Trainer

_LEFT_BUTTON = 1
_LISTED, _LIST_FROM = 10, 26
"""So many answers are listed, in a sidebar of that height."""
_FOOTER_ASKING = ("move", "open", "flag", "hint", "settings", "help", "back")
_BLANK = Position(Grid(8, 8), COVERED * 64, None)
"""Shown until the first puzzle is ready."""


class PuzzleScreen(BoardScreen):
    """The screen itself is the `Subject` that its proofs are about."""

    NEEDS = Needs(narrowest_sidebar=32, widest_sidebar=48, sidebar_height=18)

    def __init__(self, trainer: Trainer, run: Run, keymap: Keymap) -> None:
        super().__init__(keymap)
        self.run = run
        self.question: Question | None = None
        self.taught: set[Cell] = set()
        self._trainer = trainer
        self._supplying = self.jobs.new()
        self._feedback = Feedback(self, self)
        self.features = [self._feedback.proofs, Moving(self)]
        self._tally = Panel("So far")
        self._stats = trainer.stats()
        self._back_in: int | None = None
        """Days until the puzzle just answered is asked again, if it is one that comes back."""
        self._wants_next = True
        self._summed_up = False
        self._pressed: Cell | None = None
        self._notice = ""

    @property
    def shown(self) -> Position:
        return self.question.puzzle.position if self.question else _BLANK

    @property
    def cursor(self) -> Cell:
        return self.question.cursor if self.question else (0, 0)

    @property
    def grid(self) -> Grid:
        return self.shown.grid

    @property
    def _unanswered(self) -> Question | None:
        return self.question if self.question and not (self.question.answer or self._summed_up) else None

    def go_to(self, cell: Cell) -> None:
        if self.question:
            self.question.cursor = self.grid.clamp(cell)

    def panels(self) -> ComposeResult:
        yield self._tally

    def on_unmount(self) -> None:
        self._count_hint()

    def action_back(self) -> None:
        self._count_hint()  # Now, since the page underneath reads its figures before this is unmounted.
        super().action_back()

    def _count_hint(self) -> None:
        """A hint counts even if the puzzle is left."""
        if (question := self._unanswered) and question.hinted:
            self._trainer.record(question.settle(None))

    def point(self, event: events.MouseEvent) -> None:
        """As in the game, a cell opens when the button comes up on it."""
        question, cell = self._unanswered, self.cell_under(event)
        if isinstance(event, events.MouseDown) and question and cell:
            self.go_to(cell)
            if press_of(event) in FLAGGING:
                question.toggle_flag()
            elif event.button == _LEFT_BUTTON:
                self._pressed = cell
        elif isinstance(event, events.MouseUp):
            pressed, self._pressed = self._pressed, None
            if question and pressed and cell:
                self.go_to(cell)
                self.action_open()

    def action_open(self) -> None:
        question = self._unanswered
        if question is None:
            self.action_next_puzzle()
        elif (seen := question.noted.at(question.cursor)) == COVERED:
            self._settle(question, question.cursor)
        elif seen == FLAG:
            self.tell(Note(f"That cell has a flag. {self.keymap.key('flag')} takes it off."))
        else:
            self.tell(Note("That cell is open already. Choose a covered one."))

    def action_flag(self) -> None:
        if question := self._unanswered:
            question.toggle_flag()

    def action_hint(self) -> None:
        """Where to look, then the answer, and then each step of its proof."""
        question = self._unanswered
        if question is None:
            self._feedback.proofs.step(1)
        elif question.hinted:
            self._settle(question, None)
        else:
            question.hinted = True
            self._feedback.explain(question)

    def action_next_puzzle(self) -> None:
        if self.question and self.question.answer:
            self._wants_next, self._notice = True, ""

    def update(self) -> None:
        run = self.run
        if question := self._unanswered:
            self._check_time(question)
        if self._wants_next and run.over:
            self._finish()
        elif self._wants_next and (puzzle := run.take()):
            self.question, self._wants_next, self._pressed = Question(puzzle, self._trainer.now), False, None
            self._back_in = None
            self._feedback.clear()
        self.run.prepare(self._supplying)
        if question := self._unanswered:
            question.run_clock(self.is_active)
            if question.clock.running:
                to_tick = (self._ms_on_clock() if run.ms_left is not None else -self._ms_on_clock()) % 1000
                self.wake_after((to_tick or 1000) / 1000)
        self._notice = printable(self._trainer.autosave.take_notice() or self._notice)
        super().update()

    def draw(self) -> None:
        sizes, answered = self.fit_widgets(), bool(self.question and self.question.answer)
        self.view.show(self.look, self._scene(), self.cursor if self._unanswered else None)
        self._draw_header()
        proof = self._feedback.proofs.view
        steps = ("next_step",) if proof and not proof.at_once else ()
        self.footer.offer(
            self.keymap, ("next_puzzle", *steps, "settings", "help", "back") if answered else _FOOTER_ASKING
        )
        self._tally.show(self._tally_rows(sizes))
        self.status.show(self._status(sizes))
        self.show_note(self._what_to_say(), self._title())

    def _settle(self, question: Question, cell: Cell | None) -> None:
        self._check_time(question)
        if self.run.over:
            return
        answer = question.settle(cell)
        self.run.answers.append(answer)
        self._back_in = self._trainer.record(answer)
        if answer.right and not self.run.STOPS_WHEN_RIGHT:
            self._wants_next = True
        else:
            self._feedback.explain(question)

    def _check_time(self, question: Question) -> None:
        if self.run.ms_left is not None and question.clock.elapsed_ms >= self.run.ms_left:
            self.run.timed_out = self._wants_next = True
            question.run_clock(False)

    def _finish(self) -> None:
        run = self.run
        if sequel := run.sequel():
            self._begin(sequel.run)
        elif self.is_active and not self._summed_up:
            self._summed_up = True
            self.app.push_screen(Summary(run, run.finish(), self._trainer.now), self._go_on)

    def _go_on(self, run: Run | None) -> None:
        if run:
            self._begin(run)
            self.sync()
        else:
            self.action_back()

    def _begin(self, run: Run) -> None:
        self.run, self.question, self._wants_next, self._summed_up = run, None, True, False
        self._stats, self._back_in = self._trainer.stats(), None
        self._supplying.cancel()
        self._feedback.clear()

    def _ms_on_clock(self) -> int:
        """Under a time limit, it counts down."""
        question, left = self.question, self.run.ms_left
        taken = question.clock.elapsed_ms if question else 0
        return taken if left is None else max(left - (0 if question and question.answer else taken), 0)

    def _scene(self) -> PositionScene:
        question = self.question
        if question is None or (self._unanswered and not self.is_active):  # The clock has stopped.
            return PositionScene(Position(self.grid, COVERED * self.grid.area, None))
        return self._feedback.scene(question)

    def _draw_header(self) -> None:
        run, question, ms = self.run, self.question, self._ms_on_clock()
        answered = bool(question and question.answer)
        if run.ms_left is not None:
            clock = format_clock(ms + 999)
        else:
            clock = format_time(ms) if answered else format_clock(ms)
        place = run.place(len(run.answers) + (not answered))
        place += ", not saved" if self._trainer.autosave.failing else ""
        mines = question.mines_left if question else None
        self.header.tell("Training", place, counters=Counters(mines, clock, shows_mines=mines is not None))

    def _title(self) -> str:
        """The pattern is named only afterwards, since knowing it is half the answer."""
        question = self.question
        if question and (question.answer or question.hinted):
            return question.puzzle.topic.heading
        return "From a real game" if question and question.puzzle.turn is not None else "Your move"

    def _what_to_say(self) -> Note:
        question, run = self.question, self.run
        if self._wants_next and run.trouble:
            return Note(str(run.trouble), BAD, "No puzzle", f"{self.keymap.key('back')} goes back.")
        if question is None and run.judged and run.judged[0] < run.judged[1]:
            text = "Looking through your games for mistakes: {} of {}.".format(*run.judged)
            return Note(text, MUTED, onward="Each game is looked through only once.")
        if question is None:
            return Note("Setting the puzzles.", MUTED)
        if not question.answer:
            return self._feedback.asking(question)
        note = self._feedback.verdict(question, self._stats[question.puzzle.topic].usual_ms)
        return replace(note, onward=toned(self._notice, BAD)) if self._notice else note

    def _standing(self) -> list[Content]:
        back = ""
        if (days := self._back_in) is not None:
            back = f"It comes back {({0: 'later today', 1: 'tomorrow'}).get(days, f'in {days} days')}."
        return [each for each in (self.run.tally(), toned(back, MUTED)) if each]

    def _tally_rows(self, sizes: Arrangement) -> list[Row]:
        rows: list[Row] = [*self._standing()]
        if self.run.answers and sizes.sidebar.height >= _LIST_FROM:
            width = sizes.sidebar.width - self._tally.styles.gutter.width
            rows += [Content(), *(answer_line(each, width) for each in self.run.answers[-_LISTED:])]
        return rows

    def _status(self, sizes: Arrangement) -> Content:
        """The way on is here, where no proof can crowd it out."""
        run, question = self.run, self.question
        standing = [] if sizes.sidebar else self._standing()
        if not (question and question.answer) or self._summed_up:
            return Content("  ").join(standing)
        words = sequel.label if (sequel := run.sequel()) else "Summary" if run.over else "Next puzzle"
        key = self.keymap.key("next_puzzle" if self.keymap.actions["next_puzzle"].keys else "open")
        button = link(badge(f"{words} ›"), "next_puzzle")
        keyed = button + toned(f" {key}", ACCENT, bold=True)
        return first_fitting(self.app.size.width, Content("   ").join([*standing, keyed]), keyed, button)
