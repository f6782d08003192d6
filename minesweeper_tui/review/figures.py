"""The figures that players compare games by. Each is defined here alone.

3BV assumes that a zero opens its neighbours, so a game without the `flood` has no 3BV/s and no efficiency.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..engine.bbbv import bbbv, count_groups, island_cells, unsolved_bbbv
from ..engine.board import Board
from ..engine.layout import Layout
from ..engine.moves import MARKING, Kind
from ..engine.replay import TimedMove


class LayoutFigures(NamedTuple):
    bbbv: int
    openings: int
    islands: int

    @classmethod
    def of(cls, layout: Layout) -> "LayoutFigures":
        return cls(bbbv(layout), *openings_and_islands(layout))


def openings_and_islands(layout: Layout) -> tuple[int, int]:
    return count_groups(layout.zeros), count_groups(island_cells(layout))


class Clicks(NamedTuple):
    """A game's clicks by button, wasted ones included."""

    left: int
    right: int
    chord: int

    @classmethod
    def of(cls, record: Iterable[TimedMove]) -> "Clicks":
        kinds = Counter(timed.move.kind for timed in record)
        return cls(kinds[Kind.REVEAL], sum(kinds[kind] for kind in MARKING), kinds[Kind.CHORD])

    @property
    def total(self) -> int:
        return self.left + self.right + self.chord


def bbbv_per_second(solved: int | None, time_ms: int | None, flood: bool) -> float | None:
    """3BV solved a second; None for a game that took no time."""
    return solved * 1000 / time_ms if solved is not None and time_ms and flood else None


def efficiency(solved: int | None, clicks: int | None, flood: bool) -> float | None:
    """3BV solved a click, so 1 is 100%."""
    return solved / clicks if solved is not None and clicks and flood else None


def percent_cleared(solved: int, bbbv: int) -> int:
    """The share of the 3BV that was solved, rounded down so that only a whole board gives 100."""
    return 100 * solved // bbbv


class Figures(NamedTuple):
    time_ms: int
    bbbv: int
    solved_bbbv: int
    clicks: Clicks
    flood: bool

    @classmethod
    def of(cls, board: Board, record: Iterable[TimedMove], time_ms: int) -> "Figures":
        assert board.layout is not None
        whole = bbbv(board.layout)
        left = unsolved_bbbv(board.layout, board.opened) if board.opened_count < board.safe_cells else 0
        return cls(time_ms, whole, whole - left, Clicks.of(record), board.flood)

    @property
    def bbbv_per_second(self) -> float | None:
        return bbbv_per_second(self.solved_bbbv, self.time_ms, self.flood)

    @property
    def efficiency(self) -> float | None:
        return efficiency(self.solved_bbbv, self.clicks.total, self.flood)

    @property
    def estimated_ms(self) -> int | None:
        """The time that the whole board would have taken at this pace."""
        return (
            round(self.time_ms * self.bbbv / self.solved_bbbv) if self.solved_bbbv and self.time_ms else None
        )
