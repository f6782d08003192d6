"""What the screens that go through a run share: the next puzzle, the clock, the tally and the summary."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.content import Content

from ...engine.grid import Cell, Grid
from ...engine.position import COVERED, Position
from ...formats.decoding import printable
from ...play.clock import format_clock, format_time
from ...training.puzzles.puzzle import Answer, Puzzle
from ..actions import Keymap
from ..board.scene import PositionScene
from ..look.tones import ACCENT, BAD, MUTED
from ..screens.arrangement import Arrangement, Needs
from ..screens.board_screen import BoardScreen
from ..widgets.bars import Counters
from ..widgets.note import Note
from ..widgets.panel import Panel, Row
from ..widgets.text import badge, first_fitting, link, toned
from .question import TimedQuestion
from .run import Run, answer_line
from .summary import Summary
from .trainer import Trainer

_LISTED, _LIST_FROM = 10, 26
"""How many answers are listed, and the least height of a sidebar that lists them."""
_BLANK = Position(Grid(8, 8), COVERED * 64, None)
"""Shown until the first puzzle is ready."""


Q = TypeVar("Q", bound=TimedQuestion)


class RunScreen(BoardScreen, Generic[Q]):
    """A subclass gives `question_for`, the input, and a `draw` that calls `draw_run`. It is a `Subject`."""

    NEEDS = Needs(narrowest_sidebar=32, widest_sidebar=48, sidebar_height=18)

    def __init__(self, trainer: Trainer, run: Run, keymap: Keymap) -> None:
        super().__init__(keymap)
        self.run = run
        self.question: Q | None = None
        self.taught: set[Cell] = set()
        self.trainer = trainer
        self.wants_next = True
        self.summed_up = False
        self._supplying = self.jobs.new()
        self._tally = Panel("So far")
        self._back_in: int | None = None
        """Days until the puzzle just answered is asked again, if it is one that comes back."""
        self._notice = ""

    def question_for(self, puzzle: Puzzle) -> Q:
        raise NotImplementedError

    @property
    def shown(self) -> Position:
        return self.question.puzzle.position if self.question else _BLANK

    @property
    def cursor(self) -> Cell:
        return self.question.cursor if self.question else (0, 0)

    @property
    def grid(self) -> Grid:
        return self.shown.grid

    def go_to(self, cell: Cell) -> None:
        if self.question:
            self.question.cursor = self.grid.clamp(cell)

    def covered_scene(self) -> PositionScene:
        """Shown while the clock is stopped, so that no puzzle can be studied for free."""
        return PositionScene(Position(self.grid, COVERED * self.grid.area, None))

    @property
    def in_play(self) -> Q | None:
        """The question, while it awaits a move."""
        return self.question if self.question and self.question.awaits_move and not self.summed_up else None

    def panels(self) -> ComposeResult:
        yield self._tally

    def action_next_puzzle(self) -> None:
        if self.question and self.question.answer:
            self.wants_next, self._notice = True, ""

    def record(self, answer: Answer) -> None:
        self.run.answers.append(answer)
        self._back_in = self.trainer.record(answer)

    def check_time(self, question: Q) -> None:
        if self.run.ms_left is not None and question.clock.elapsed_ms >= self.run.ms_left:
            self.run.timed_out = self.wants_next = True
            question.run_clock(False)

    def begin(self, run: Run) -> None:
        self.run, self.question, self.wants_next, self.summed_up = run, None, True, False
        self._back_in = None
        self._supplying.cancel()

    def update(self) -> None:
        run = self.run
        if self.question and not (self.question.answer or self.summed_up):
            self.check_time(self.question)
        if self.wants_next and run.over:
            self._finish()
        elif self.wants_next and (puzzle := run.take()):
            self.question, self.wants_next, self._back_in = self.question_for(puzzle), False, None
        self.run.prepare(self._supplying)
        if (question := self.question) and not self.summed_up:
            question.run_clock(self.is_active)
            if question.clock.running:
                to_tick = (self._ms_on_clock() if run.ms_left is not None else -self._ms_on_clock()) % 1000
                self.wake_after((to_tick or 1000) / 1000)
        self._notice = printable(self.trainer.autosave.take_notice() or self._notice)
        super().update()

    def draw_run(self, sizes: Arrangement, mines_left: int | None) -> None:
        """The header, the tally and the status line."""
        run, question, ms = self.run, self.question, self._ms_on_clock()
        answered = bool(question and question.answer)
        if run.ms_left is not None:
            clock = format_clock(ms + 999)
        else:
            clock = (
                format_time(ms) if question and answered and not question.clock.running else format_clock(ms)
            )
        place = run.place(len(run.answers) + (not answered))
        place += ", not saved" if self.trainer.autosave.failing else ""
        counters = Counters(mines_left, clock, shows_mines=mines_left is not None)
        self.header.tell("Training", place, counters=counters)
        self._tally.show(self._tally_rows(sizes))
        self._tally.set_class(sizes.sidebar.height >= _LIST_FROM, "-stretches")
        self.status.show(self._status(sizes))

    def note_or_progress(self, note_on: Callable[[Q], Note]) -> Note:
        """The note on the question; until there is one, how the making of the puzzles is going."""
        question, run = self.question, self.run
        if self.wants_next and run.trouble:
            return Note(str(run.trouble), BAD, "No puzzle", f"{self.keymap.key('back')} goes back.")
        if question is None and run.judged and run.judged[0] < run.judged[1]:
            text = "Looking through your games for mistakes: {} of {}.".format(*run.judged)
            return Note(text, MUTED, onward="Each game is looked through only once.")
        if question is None:
            return Note("Setting the puzzles.", MUTED)
        note = note_on(question)
        return replace(note, onward=toned(self._notice, BAD)) if self._notice and question.answer else note

    def next_label(self) -> str | None:
        """The label of the button that follows an answer, or None before the answer."""
        if not (self.question and self.question.answer) or self.summed_up:
            return None
        return (
            sequel.label if (sequel := self.run.sequel()) else "Summary" if self.run.over else "Next puzzle"
        )

    def gauge(self) -> Content:
        """The start of the status line, until the puzzle is answered."""
        return Content()

    def _finish(self) -> None:
        run = self.run
        if sequel := run.sequel():
            self.begin(sequel.run)
        elif self.is_active and not self.summed_up:
            self.summed_up = True
            self.app.push_screen(Summary(run, run.finish(), self.trainer.now), self._go_on)

    def _go_on(self, run: Run | None) -> None:
        if run:
            self.begin(run)
            self.sync()
        else:
            self.action_back()

    def _ms_on_clock(self) -> int:
        """Under a time limit, it counts down."""
        question, left = self.question, self.run.ms_left
        taken = question.clock.elapsed_ms if question else 0
        return taken if left is None else max(left - (0 if question and question.answer else taken), 0)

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
        """The button that follows an answer is here, where no proof can crowd it out."""
        standing = [] if sizes.sidebar else self._standing()
        if not (words := self.next_label()):
            return Content("   ").join(filter(None, (self.gauge(), *standing)))
        key = self.keymap.key("next_puzzle" if self.keymap.actions["next_puzzle"].keys else "open")
        button = link(badge(f"{words} ›"), "next_puzzle")
        keyed = button + toned(f" {key}", ACCENT, bold=True)
        return first_fitting(self.app.size.width, Content("   ").join([*standing, keyed]), keyed, button)
