"""The logic that a finished game's board needed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.summary import describe_grading
from ...worker.work import WorkError
from ..screens.feature import Feature
from .ending import Ending
from .state import GameState

if TYPE_CHECKING:
    from ...deal.graded.grading import Grading

_INLINE_AREA, _LARGEST_AREA = 500, 10_000
_GUESS_ELSEWHERE = ("This board needs a guess, but not here", "Needs a guess, but not here")


class BoardGrade(Feature):
    """Only once the game is over: it would tell a player whether a guess is coming."""

    def __init__(self, state: GameState, ending: Ending) -> None:
        self._state = state
        self._ending = ending
        self._job = state.screen.jobs.new()
        self._begun = False
        self._needs_a_guess = False
        self._captions: tuple[str, ...] = ()

    @property
    def captions(self) -> tuple[str, ...]:
        """Ways to say it, longest first."""
        return _GUESS_ELSEWHERE if self._needs_a_guess and self._ending.missed else self._captions

    def on_new_board(self) -> None:
        self._job.cancel()
        self._begun, self._needs_a_guess, self._captions = False, False, ()

    def update(self) -> None:
        board = self._state.board
        if self._begun or not board.over or self._ending.trivial or board.grid.area > _LARGEST_AREA:
            return
        self._begun = True
        if start := self._state.attempt.first_safe_cell:
            from ...deal.graded.grading import grade_board

            slow = board.grid.area > _INLINE_AREA
            self._job.start(
                grade_board, board.layout, start, done=self._graded, failed=self._failed, slow=slow
            )

    def _graded(self, grading: Grading) -> None:
        words = describe_grading(grading)
        self._needs_a_guess = grading.steps is None
        self._captions = words, words.removesuffix(" steps").replace(" board", ""), words.partition(":")[0]
        if self._state.newcomer and not self._needs_a_guess:
            self._captions = ("This board needs no guess",)

    def _failed(self, error: Exception) -> None:
        self._captions = () if isinstance(error, WorkError) else ("Too complex to grade",)
