"""A game's route and its time, as traces to lay over the board."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import atan2, tau
from statistics import median_low

from ...engine.grid import Cell, Grid
from ...review.review import Turn
from ..board.traces import ARROWS, LEVELS, Trace, TraceKind

_TRAIL_MOVES = LEVELS
_SPREAD = 0.45
"""A number is read with those around it, so the cells beside a move get this share of its heat."""
_COLDEST = 0.18
"""Less than this share of the hottest cell's time is not drawn."""


def trail(turns: Sequence[Turn], made: int) -> dict[Cell, Trace]:
    """The last moves, fading with age. Each points to the next, and the last is joined to the one to come."""
    cells = [turn.move.cell for turn in turns[max(made - _TRAIL_MOVES, 0) : made + 1] if turn.move.cell]
    legs, traces = list(pairwise(cells)), {}
    for age, (start, end) in zip(reversed(range(len(legs))), legs, strict=True):
        if start != end:
            traces[start] = Trace(TraceKind.TRAIL, LEVELS - age, _arrow(start, end))
    return traces | (_line(*legs[-1]) if legs else {})


def _line(start: Cell, end: Cell) -> dict[Cell, Trace]:
    """Dots on the cells between two."""
    rows, cols = end[0] - start[0], end[1] - start[1]
    steps = max(abs(rows), abs(cols))
    between = (
        (start[0] + round(rows * at / steps), start[1] + round(cols * at / steps)) for at in range(1, steps)
    )
    return dict.fromkeys(between, Trace(TraceKind.TRAIL, LEVELS - 2, "•"))


def whole_route(turns: Sequence[Turn]) -> dict[Cell, Trace]:
    """Every move, by when it came. Each points to the next."""
    visits = [(turn.time_ms, turn.move.cell) for turn in turns if turn.move.cell]
    return {
        cell: Trace(TraceKind.ORDER, 1 + LEVELS * time_ms // (visits[-1][0] + 1), _arrow(cell, onward))
        for (time_ms, cell), (_, onward) in pairwise(visits + visits[-1:])
    }


def heat(turns: Sequence[Turn], made: int, grid: Grid) -> dict[Cell, Trace]:
    """The time that the moves made took beyond the usual, on the scale of the whole game's hottest cell.

    All of their time would only show where the clicks are dense.
    """
    usual_ms = median_low([turn.thought_ms for turn in turns] or [0])
    hottest = max(_time_at(turns, usual_ms, grid).values(), default=0) or 1
    shares = {cell: ms / hottest for cell, ms in _time_at(turns[:made], usual_ms, grid).items()}
    return {
        cell: Trace(TraceKind.HEAT, 1 + round((LEVELS - 1) * (share - _COLDEST) / (1 - _COLDEST)))
        for cell, share in shares.items()
        if share >= _COLDEST
    }


def _time_at(turns: Sequence[Turn], usual_ms: int, grid: Grid) -> Counter[Cell]:
    spent = Counter[Cell]()
    for turn in turns:
        if (cell := turn.move.cell) and (ms := turn.thought_ms - usual_ms) > 0:
            spent[cell] += ms
            for beside in grid.neighbours(cell):
                spent[beside] += round(_SPREAD * ms)
    return spent


def _arrow(start: Cell, end: Cell) -> str:
    eighths = round(atan2(end[0] - start[0], end[1] - start[1]) / tau * len(ARROWS))
    return "•" if start == end else ARROWS[eighths % len(ARROWS)]
