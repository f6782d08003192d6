"""One patch as it is being cleared: the try in hand, how it ended, and the showing of the best way."""

from typing import NamedTuple

from ...engine.grid import Cell
from ...engine.moves import Move
from ...engine.position import Position
from ...play.clock import Clock, Now
from ...training.patches.clearing import Clearing
from ...training.puzzles.puzzle import Puzzle
from .question import TimedQuestion

STEP_SECONDS = 1.1
_LONGEST_SHOWING = 12
"""In seconds. A long way is shown in quicker steps."""


class Outcome(NamedTuple):
    met: bool
    """The try reached its goal."""
    guess: Cell | None = None


class PatchQuestion(TimedQuestion):
    """Only the first try is the answer. Later ones are for practice."""

    def __init__(self, puzzle: Puzzle, now: Now) -> None:
        assert puzzle.patch is not None
        super().__init__(puzzle, now)
        self.patch = puzzle.patch
        self._now = now
        self.tries = 0
        self.begin_try()

    def begin_try(self) -> None:
        self.tries += 1
        self.clearing, self.clock = Clearing.of(self.patch), Clock(self._now)
        self.outcome: Outcome | None = None
        self.best_way: Clearing | None = None
        """As far as it has been shown, once it is."""
        self.next_step_at: float | None = None

    @property
    def awaits_move(self) -> bool:
        return not (self.clearing.over or self.best_way)

    @property
    def in_view(self) -> Clearing:
        return self.best_way or self.clearing

    @property
    def shown(self) -> Position:
        return self.in_view.board.position()

    def play(self, move: Move) -> None:
        self.clearing = self.clearing.after(move)
        self.run_clock(True)

    def show_best_way(self, clicks: int = 0, plays_on: bool = True) -> None:
        self.best_way = Clearing.of(self.patch, self.patch.best[: max(clicks, 0)])
        step = min(STEP_SECONDS, _LONGEST_SHOWING / len(self.patch.best))
        self.next_step_at = self._now() + step if plays_on and not self.best_way.over else None
        self.run_clock(False)

    def play_on(self) -> float | None:
        """Show the next click of the best way if it is time, and say in how many seconds one more is due."""
        if self.best_way and self.next_step_at is not None and self._now() >= self.next_step_at:
            self.show_best_way(self.best_way.clicks + 1)
        return None if self.next_step_at is None else max(self.next_step_at - self._now(), 0)
