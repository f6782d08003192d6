"""How much work the solver will do, and how it says no. Caps count work, never seconds."""

from collections.abc import Callable

from ..engine.errors import MinesweeperError
from ..engine.grid import Cell

MAX_AREA = 1_000_000
MAX_CLUES = 20_000
"""Numbers that the local rules leave undecided."""
MAX_SWEPT_CELLS = 60_000_000
"""Rounds of the local rules, times the board's area."""
MAX_STEPS = 400_000
"""Steps of counting, for one component and for all of them together."""

Checkpoint = Callable[[], None]
"""Called now and then during long work. The caller cancels the work by raising from it."""


def never_cancel() -> None:
    """The checkpoint of work that nobody will cancel."""


class TooComplexError(MinesweeperError):
    def __init__(self, cause: str = "its open numbers are too entangled") -> None:
        super().__init__(cause)  # A copy or a pickle is rebuilt from this, so it is not the whole message.

    def __str__(self) -> str:
        return f"This position is past the solver's work cap: {self.args[0]}."


def check_area(area: int) -> None:
    if area > MAX_AREA:
        raise TooComplexError(f"it has more than {MAX_AREA:,} cells")


class NoTotalError(MinesweeperError):
    def __init__(self, cause: str = "Odds need the mine total, and this position has none.") -> None:
        super().__init__(cause)


class ContradictionError(MinesweeperError):
    """No layout fits a position. `cells` are the numbers at odds, where they can be named."""

    def __init__(self, cause: str = "No layout fits this position.", cells: tuple[Cell, ...] = ()) -> None:
        super().__init__(cause)
        self.cells = cells
