"""Solving puzzles, one after another. It wires input to the question, and its state to widgets."""

from collections.abc import Sequence

from textual import events
from textual.geometry import NULL_REGION, Region

from ...engine.grid import Cell, Grid
from ...engine.position import COVERED, FLAG, Position
from ...formats.decoding import printable
from ...play.clock import format_clock
from ..actions import Keymap
from ..board.scene import PositionScene
from ..look.look import Look
from ..old.board.placed import Placed
from ..old.pens import BAD, FAINT, MUTED, TEXT
from ..old.screen.arrangement import Needs
from ..old.screen.base import BoardScreen
from ..old.screen.moving import Moving
from ..old.widgets import bars
from ..old.widgets.drawn_screen import LEFT_BUTTON
from ..old.widgets.lines import Lines
from ..old.widgets.message import Message
from ..old.widgets.parts import chip
from ..old.widgets.text import Line, Span, centred
from . import panels
from .feedback import Feedback, prompt
from .question import Question
from .run import Mistake, Round, Run, Rush
from .summary import Summary
from .trainer import Trainer

_RIGHT_BUTTON = 3
_FOOTER_ASKING = ("move", "open", "flag", "hint", "settings", "help", "back")
_BLANK = Position(Grid(8, 8), COVERED * 64, None)
"""Shown until the first puzzle is ready."""


class PuzzleScreen(BoardScreen):
    """It is the `Subject` of its proofs."""

    NEEDS = Needs(narrowest_panel=32, widest_panel=48, panel_height=18)

    def __init__(self, trainer: Trainer, run: Run, keymap: Keymap, look: Look) -> None:
        super().__init__(keymap, look)
        self.run = run
        self.question: Question | None = None
        self.taught: set[Cell] = set()
        self._trainer = trainer
        self._supplying = self.jobs.new()
        self._feedback = Feedback(self, self)
        self.features = [self._feedback.proofs, Moving(self)]
        self._prompt = Lines(look)
        self._usual = trainer.usual_times()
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

    def parts(self) -> Sequence[Placed]:
        return (self._prompt, *super().parts())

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
            if event.button == _RIGHT_BUTTON or event.ctrl or event.meta:
                question.toggle_flag()
            elif event.button == LEFT_BUTTON:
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
            self.tell(Message(f"That cell has a flag. {self.keymap.key('flag')} takes it off."))
        else:
            self.tell(Message("That cell is open already. Choose a covered one."))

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
            self.run.back_in = None
            self._feedback.clear()
        self.run.prepare(self._supplying)
        if question := self._unanswered:
            question.run_clock(self.is_active)
            if question.clock.running:
                to_tick = (self._ms_on_clock() if isinstance(run, Rush) else -self._ms_on_clock()) % 1000
                self.wake_after((to_tick or 1000) / 1000)
        self._notice = printable(self._trainer.autosave.take_notice() or self._notice)
        super().update()

    def draw(self) -> None:
        look, question, places = self.look, self.question, self.place_board()
        answered = question is not None and question.answer is not None
        self.view.show(look, self._scene(), self.cursor if self._unanswered else None, frame=FAINT)
        view = self._feedback.proofs.view
        steps = ("next_step",) if view and not view.at_once else ()
        self.show_bars(
            self._header(),
            ("next_puzzle", *steps, "settings", "help", "back") if answered else _FOOTER_ASKING,
        )
        asks = prompt(question) if question else ""
        above = not places.message and places.board.y > 1 and len(asks) <= places.board.width
        self._prompt.place(
            Region(places.board.x, places.board.y - 1, places.board.width, 1) if above else NULL_REGION
        )
        self._prompt.show(look, centred([Span(asks, TEXT.bold)], places.board.width))
        frames = [panels.progress(self.run, places.panel.size)] if places.panel else []
        self.show_message(self._message(asked_above=above), self._title(), frames)
        self.status.show(look, self._status(bool(places.panel)))

    def _settle(self, question: Question, cell: Cell | None) -> None:
        self._check_time(question)
        if self.run.over:
            return
        answer = question.settle(cell)
        self.run.answers.append(answer)
        self.run.back_in = self._trainer.record(answer)
        if isinstance(self.run, Rush) and answer.right:
            self._wants_next = True
        else:
            self._feedback.explain(question)

    def _check_time(self, question: Question) -> None:
        if isinstance(self.run, Rush) and question.clock.elapsed_ms >= self.run.ms_left:
            self.run.timed_out = self._wants_next = True
            question.run_clock(False)

    def _finish(self) -> None:
        run = self.run
        if isinstance(run, Mistake) and run.answers:
            self._begin(self._trainer.round(run.answers[0].puzzle.topic))
        elif self.is_active and not self._summed_up:
            self._summed_up = True
            best = self._trainer.finish_rush(run.score) if isinstance(run, Rush) else None
            self.app.push_screen(Summary(self.look, run, best, self._trainer), self._go_on)

    def _go_on(self, run: Run | None) -> None:
        if run:
            self._begin(run)
            self.catch_up()
        else:
            self.action_back()

    def _begin(self, run: Run) -> None:
        self.run, self.question, self._wants_next, self._summed_up = run, None, True, False
        self._usual = self._trainer.usual_times()
        self._supplying.cancel()
        self._feedback.clear()

    def _ms_on_clock(self) -> int:
        """A rush counts down."""
        question = self.question
        if isinstance(self.run, Rush):
            return max(
                self.run.ms_left - (question.clock.elapsed_ms if question and not question.answer else 0), 0
            )
        return question.clock.elapsed_ms if question else 0

    def _scene(self) -> PositionScene:
        question = self.question
        if question is None or (self._unanswered and not self.is_active):  # The clock has stopped.
            return PositionScene(Position(self.grid, COVERED * self.grid.area, None))
        return self._feedback.scene(question)

    def _header(self) -> Line:
        run, question, ms = self.run, self.question, self._ms_on_clock()
        answered = question is not None and question.answer is not None
        place = run.title
        if isinstance(run, Rush):
            clock = format_clock(ms + 999)
        else:
            clock = panels.seconds(ms) if answered else format_clock(ms)
        if isinstance(run, Round) and run.length > 1:
            place += f", puzzle {len(run.answers) + (not answered)} of {run.length}"
        place += ", not saved" if self._trainer.autosave.failing else ""
        left, width = question.mines_left if question else None, self.app.size.width
        if left is None and not isinstance(run, Rush):
            return bars.header(width, "Training", place, "", (), clock)
        middle = bars.counters(left, clock)
        return bars.header(width, "Training", place, "", middle[2:] if left is None else middle)

    def _title(self) -> str:
        """The pattern is named only afterwards, since knowing it is half the answer."""
        question = self.question
        if question and (question.answer or question.hinted):
            return question.puzzle.topic.heading
        return "From a real game" if question and question.puzzle.turn is not None else "Your move"

    def _message(self, asked_above: bool) -> Message:
        question, run = self.question, self.run
        if self._wants_next and run.trouble:
            return Message(str(run.trouble), BAD, "No puzzle", f"{self.keymap.key('back')} goes back.")
        if question is None and run.judged and run.judged[0] < run.judged[1]:
            text = "Looking through your games for mistakes: {} of {}.".format(*run.judged)
            return Message(text, MUTED, onward="Each game is looked through only once.")
        if question is None:
            return Message("Setting the puzzles.", MUTED)
        if not question.answer:
            return self._feedback.asking(question, asked_above)
        message = self._feedback.verdict(question, self._usual.get(question.puzzle.topic))
        if self._notice:
            return message._replace(onward=(Span(self._notice, BAD),))
        return message

    def _status(self, has_panel: bool) -> Line:
        """The way on is here, where no proof can crowd it out."""
        run, question, width = self.run, self.question, self.app.size.width
        marks = [] if has_panel or isinstance(run, Mistake) else panels.marks(run)
        if not has_panel and (back := panels.comes_back(run)):
            marks = [*marks, Span(back, MUTED)]
        if not (question and question.answer) or self._summed_up:
            return centred(marks, width)
        words = "Summary" if run.over else "Next puzzle"
        if isinstance(run, Mistake):
            words = f"More like this: {question.puzzle.topic.heading.lower()}"
        key = self.keymap.key("next_puzzle" if self.keymap.actions["next_puzzle"].keys else "open")
        return panels.way_on(marks, key, chip(f"{words} ›", click="next_puzzle"), width)
