"""Whether the review's panels go beside the board or below it."""

from functools import lru_cache

from textual.geometry import NULL_SIZE, Size

from ...engine.grid import Grid
from ..board.viewport import Scale, framed_size
from ..screens.arrangement import Arrangement, Needs, arrange

_ANY = 10_000
_SMALLEST_SHELF = Size(76, 7)
_WIDEST_SHELF = 150
_BARS_AND_NOTE = 5


def transport_lines(size: Size) -> int:
    """A tall terminal has room for a taller chart of the pace."""
    return 4 if size.height >= 46 else 2


@lru_cache(maxsize=8)
def needs_for(size: Size, grid: Grid, scale: Scale | None) -> Needs:
    """On a shelf below, as more status lines, where that allows larger cells or there is no room beside."""
    transport = transport_lines(size)
    sidebar = Needs(narrowest_sidebar=34, widest_sidebar=76, sidebar_height=_ANY, status_lines=transport)
    shelf = Needs(narrowest_sidebar=_ANY, status_lines=transport + _SMALLEST_SHELF.height)
    beside, below = arrange(size, grid, scale, sidebar), arrange(size, grid, scale, shelf)
    lines = size.height - _BARS_AND_NOTE - below.board.height
    fits = below.board == framed_size(grid, below.scale) and lines >= shelf.status_lines
    better = below.board.area > beside.board.area if beside.sidebar else below.scale == beside.scale
    if fits and better and size.width >= _SMALLEST_SHELF.width:
        return shelf._replace(status_lines=lines)
    return sidebar


def shelf_size(size: Size, sizes: Arrangement) -> Size:
    """Empty when there is no shelf."""
    lines = sizes.status_lines - transport_lines(size)
    width = min(size.width - 2, max(sizes.board.width, _WIDEST_SHELF))
    return Size(width, lines) if lines > 0 else NULL_SIZE
