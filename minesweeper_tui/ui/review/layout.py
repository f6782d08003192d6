"""Whether the review's panels go beside the board or on a shelf below it."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import NULL_SIZE, Size

from ...engine.grid import Grid
from ..board.viewport import Scale, framed_size
from ..screens.arrangement import Needs, arrange

_ANY = 10_000
_SMALLEST_SHELF = Size(76, 7)
_WIDEST_SHELF = 150
_BARS_AND_NOTE = 5
_TALL = 40


class Plan(NamedTuple):
    needs: Needs
    transport_lines: int
    shelf: Size = NULL_SIZE


@lru_cache(maxsize=8)
def plan_for(size: Size, grid: Grid, scale: Scale | None) -> Plan:
    """The one with the largest board; of equals, the one with the taller chart of the pace."""
    plans = (_plan(size, grid, scale, lines) for lines in ((4, 2) if size.height >= _TALL else (2,)))
    return max(plans, key=lambda plan: arrange(size, grid, scale, plan.needs).board.area)


def _plan(size: Size, grid: Grid, scale: Scale | None, transport: int) -> Plan:
    """With a shelf, where that allows larger cells or there is no room beside."""
    sidebar = Needs(narrowest_sidebar=34, widest_sidebar=76, sidebar_height=_ANY, status_lines=transport)
    shelf = Needs(narrowest_sidebar=_ANY, status_lines=transport + _SMALLEST_SHELF.height)
    beside, below = arrange(size, grid, scale, sidebar), arrange(size, grid, scale, shelf)
    lines = size.height - _BARS_AND_NOTE - below.board.height
    fits = below.board == framed_size(grid, below.scale) and lines >= shelf.status_lines
    better = below.board.area > beside.board.area if beside.sidebar else below.scale == beside.scale
    if not (fits and better and size.width >= _SMALLEST_SHELF.width):
        return Plan(sidebar, transport)
    width = min(size.width - 2, max(below.board.width, _WIDEST_SHELF))
    return Plan(shelf._replace(status_lines=lines), transport, Size(width, lines - transport))
