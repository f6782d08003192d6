"""How long the search for a graded board goes on, at the prices of `budget.py`."""

from ...engine.grid import Grid
from ...solver.rules.packing import packing_for
from ..no_guess.budget import Progress, WorkMeter

_SEARCH = 7_000_000
_SEARCH_PER_CELL = 100_000
"""A tiny board has few layouts to try, and so is refused sooner."""
_SHORT_SEARCHES_IN_ONE = 10
_BETWEEN_REPORTS = 10_000


class OutOfBudgetError(Exception):
    pass


class GradedBudget(WorkMeter):
    """Its progress is the share of the search that is spent, as no try is nearer to the goal than another."""

    def __init__(self, grid: Grid, progress: Progress) -> None:
        super().__init__(packing_for(grid))
        self._progress = progress
        self._budget = self._limit = min(_SEARCH, _SEARCH_PER_CELL * grid.area)
        self._spent = self._next_report = 0

    def allow_a_short_search(self) -> None:
        self._limit = self._spent + self._budget // _SHORT_SEARCHES_IN_ONE

    def _spend(self, work: int) -> None:
        self._spent += work
        if self._spent > self._limit:
            raise OutOfBudgetError
        if self._spent >= self._next_report:
            self._next_report = self._spent + _BETWEEN_REPORTS
            self._progress(min(self._spent / self._budget, 1.0))
