"""The ghost of a race, which is an earlier win on the same layout, and the gap to it."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

from ..engine.board import Board, Status
from ..engine.errors import MinesweeperError
from ..engine.grid import Cell
from ..engine.history import History
from ..engine.layout import Layout
from ..engine.moves import Kind, Move
from ..engine.replay import Replay
from ..formats.decoding import printable

SPLITS = 16
_LONGEST_LABEL = 20


class RaceError(MinesweeperError):
    """There is nothing here to race."""


class Curve(NamedTuple):
    """How many cells were open at each time. Neither ever falls, and both start at 0."""

    times: list[int]
    opened: list[int]


@dataclass(frozen=True)
class Ghost:
    layout: Layout
    first_cell: Cell
    name: str
    """Outside text, and empty if the game had none."""
    time_ms: int
    splits: tuple[int, ...]
    """The times at equal shares of the safe cells open. The last share is all of them."""
    replay: Replay | None = None
    """The whole game, which a challenge does not carry."""
    flood: bool = True
    helped: bool = False

    @classmethod
    def of_replay(cls, replay: Replay) -> "Ghost":
        """Raises `RaceError` unless the game was won."""
        first, curve, won = _follow(replay)
        if not won:
            raise RaceError("Only a won game can be raced, and this one was not won.")
        if first is None:
            raise RaceError("This game has no cell to open, so it cannot be raced.")
        shares = (ceil(curve.opened[-1] * share / SPLITS) for share in range(1, SPLITS + 1))
        splits = tuple(curve.times[bisect_left(curve.opened, cells)] for cells in shares)
        terms = replay.flood, replay.mode.helped
        ghost = cls(replay.layout, first, replay.player, curve.times[-1], splits, replay, *terms)
        vars(ghost)["curve"] = curve  # Or the game would be played through twice.
        return ghost

    @property
    def label(self) -> str:
        """A short name that is safe to show."""
        return " ".join(printable(self.name).split())[:_LONGEST_LABEL] or "Ghost"

    @property
    def safe_cells(self) -> int:
        return self.layout.grid.area - self.layout.count

    @cached_property
    def curve(self) -> Curve:
        """Exact with a replay. Without one, the ghost goes at an even pace from split to split."""
        if self.replay:
            return curve_of(self.replay)
        splits = self.splits or (self.time_ms,)
        shares = [ceil(self.safe_cells * share / len(splits)) for share in range(1, len(splits) + 1)]
        first = History.of(Board.of(self.layout, self.flood)).after(Move(Kind.REVEAL, self.first_cell))
        opening = first.board.opened_count  # It was open when the clock started.
        return Curve(
            [0, 0, *splits[:-1], self.time_ms], [0, opening, *(max(each, opening) for each in shares)]
        )

    def time_at(self, opened_cells: int) -> int:
        """When it first had this many cells open."""
        times, opened = self.curve
        cells = min(opened_cells, opened[-1])
        at = bisect_left(opened, cells)
        if self.replay or at == 0:
            return times[at]
        return _between(cells, opened[at - 1], opened[at], times[at - 1], times[at])

    def opened_at(self, ms: int) -> int:
        times, opened = self.curve
        at = max(bisect_right(times, ms), 1)
        if self.replay or at == len(times):
            return opened[at - 1]
        return _between(ms, times[at - 1], times[at], opened[at - 1], opened[at])


def curve_of(replay: Replay) -> Curve:
    """The most cells that a game had had open at each time, up to its first win."""
    return _follow(replay)[1]


def gap_ms(ghost: Ghost, opened_cells: int, elapsed_ms: int) -> int:
    """Your time less the ghost's when it had as many cells open. Below zero, you lead."""
    return elapsed_ms - ghost.time_at(opened_cells)


def format_gap(ms: int) -> str:
    return f"{ms / 1000:+.1f} s"


def _follow(replay: Replay) -> tuple[Cell | None, Curve, bool]:
    """The first cell that opened, the curve, and whether the game was won."""
    first, curve = None, Curve([0], [0])
    for (time_ms, move), before, after in replay.play():
        board = after.board
        if board.opened_count and not before.board.opened_count:
            first = move.cell or first
        if board.opened_count > curve.opened[-1]:
            curve.times.append(max(time_ms, curve.times[-1]))
            curve.opened.append(board.opened_count)
        if board.status is Status.WON:
            return first, curve, True
    return first, curve, False


def _between(x: int, x0: int, x1: int, y0: int, y1: int) -> int:
    return y0 + (y1 - y0) * (x - x0) // (x1 - x0) if x1 > x0 else y1
