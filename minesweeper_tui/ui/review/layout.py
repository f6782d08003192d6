"""Whether the review's panels go beside the board or on a shelf below it."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import NULL_SIZE, Size, clamp

from ...engine.grid import Grid
from ..board.viewport import SCALES, Scale, framed_size
from ..screens.arrangement import Needs, arrange
from ..screens.sidebar import FRAME

_ANY = 10_000
_SMALLEST_SHELF = Size(76, 7)
_WIDEST_SHELF = 150
_BARS_AND_NOTE = 5
_FLATTEST, _TALLEST = 2, 8
"""Lines of the transport. Its chart of the pace takes those that nothing else needs."""
_FULL_SIDEBAR, _FULL_SHELF = 32, 12
NOTE_AND_MOMENTS = 19
"""Lines of the sidebar that the figures leave."""


class Plan(NamedTuple):
    needs: Needs
    transport_lines: int
    shelf: Size = NULL_SIZE


@lru_cache(maxsize=8)
def plan_for(size: Size, grid: Grid, scale: Scale | None, second_board: bool = False) -> Plan:
    """With a shelf, where that allows larger cells or there is no room beside."""
    sidebar = Needs(narrowest_sidebar=34, widest_sidebar=70, sidebar_height=_ANY, status_lines=_FLATTEST)
    if second_board:
        panel = Size(grid.cols * SCALES[0].width, grid.rows * SCALES[0].height) + FRAME
        wide = sidebar._replace(narrowest_sidebar=max(sidebar.narrowest_sidebar, panel.width))
        room = arrange(size, grid, scale, wide).sidebar
        if room.width >= panel.width and room.height >= panel.height + NOTE_AND_MOMENTS:
            return Plan(wide, _FLATTEST)
    shelf = Needs(narrowest_sidebar=_ANY, status_lines=_FLATTEST + _SMALLEST_SHELF.height)
    beside, below = arrange(size, grid, scale, sidebar), arrange(size, grid, scale, shelf)
    lines = size.height - _BARS_AND_NOTE - below.board.height
    fits = below.board == framed_size(grid, below.scale) and lines >= shelf.status_lines
    better = below.board.area > beside.board.area if beside.sidebar else below.scale == beside.scale
    if fits and better and size.width >= _SMALLEST_SHELF.width:
        transport = clamp(lines - _FULL_SHELF, _FLATTEST, _TALLEST)
        width = min(size.width - 2, max(below.board.width, _WIDEST_SHELF))
        return Plan(shelf._replace(status_lines=lines), transport, Size(width, lines - transport))
    spare = beside.sidebar.height - max(beside.board.height, _FULL_SIDEBAR)
    transport = clamp(_FLATTEST + spare, _FLATTEST, _TALLEST)
    return Plan(sidebar._replace(status_lines=transport), transport)
