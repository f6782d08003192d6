"""How far a game had come after each turn, at a cost that follows the turn and not the board."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..engine.bbbv import island_cells
from ..engine.board import Board
from ..engine.cellset import CellSet
from ..engine.flood import grow, spread
from ..engine.layout import Layout
from ..engine.moves import CLICKS
from ..engine.replay import Replay
from .review import Turn, play_turns
from .timeline import Change, Flips

Rows = dict[int, int]
"""Cells, as the bits of each row that has any."""


class Progress(NamedTuple):
    """Totals since the start."""

    solved_bbbv: int = 0
    """Not counted in a game without the flood."""
    opened: int = 0
    clicks: int = 0
    wasted: int = 0
    """The clicks that changed nothing."""


def tracked_turns(replay: Replay) -> Iterator[tuple[Turn, Change, Progress, Board]]:
    """Each turn, not judged, with what it changed, and the progress and the board after it."""
    islands, progress = island_cells(replay.layout), Progress()
    for turn, before, after in play_turns(replay):
        old, new = before.board, after.board
        change = Change.between(old, new)
        gain = _gain(replay.layout, islands, old.opened, new.opened, change.opened) if replay.flood else 0
        progress = Progress(
            progress.solved_bbbv + gain,
            new.opened_count,
            progress.clicks + turn.wasted + (turn.move.kind in CLICKS),
            progress.wasted + turn.wasted,
        )
        yield turn, change, progress, new


def pace(turns: Sequence[Turn], progress: Sequence[Progress], replay: Replay, parts: int) -> list[float]:
    """The 3BV solved in each equal part of the game's time; without the flood, the cells opened."""

    def done_by(part: int) -> int:
        made = bisect_right(turns, replay.time_ms * part / parts, key=lambda turn: turn.time_ms)
        so_far = progress[made - 1] if made else Progress()
        return so_far.solved_bbbv if replay.flood else so_far.opened

    gains = [max(later - earlier, 0) for earlier, later in pairwise(map(done_by, range(parts + 1)))]
    # Each part leans on its neighbours, or a short game would be a row of spikes.
    padded = [*gains[:1], *gains, *gains[-1:]]
    return [(padded[at] + 2 * padded[at + 1] + padded[at + 2]) / 4 for at in range(parts)]


def _gain(layout: Layout, islands: CellSet, before: CellSet, after: CellSet, flips: Flips) -> int:
    """How much 3BV a turn solved, which is negative for an undo."""
    gain, elsewhere = 0, Rows()
    for row, col, bits in flips:
        island = islands.bits[row]
        gain += (after.bits[row] & island).bit_count() - (before.bits[row] & island).bit_count()
        if rest := bits << col & ~island:
            elsewhere[row] = rest
    for opening in _openings_beside(layout, elsewhere):
        cells = grow(opening, layout.grid)
        gain += _all_in(cells, after) - _all_in(cells, before)
    return gain


def _openings_beside(layout: Layout, cells: Rows) -> Iterator[Rows]:
    """The zeros of each opening that touches these cells."""
    zeros = layout.zeros.bits
    seeds = {row: bits & zeros[row] for row, bits in grow(cells, layout.grid).items()}
    for row in seeds:
        while bits := seeds[row]:
            opening = spread({row: bits & -bits}, zeros.__getitem__, layout.grid.rows)
            for at in opening.keys() & seeds.keys():
                seeds[at] &= ~opening[at]
            yield opening


def _all_in(cells: Rows, others: CellSet) -> bool:
    return not any(bits & ~others.bits[row] for row, bits in cells.items())
