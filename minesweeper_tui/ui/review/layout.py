"""Whether the review's frames go beside the board or below it."""

from functools import lru_cache

from textual.geometry import Size

from ...engine.grid import Grid
from ..board.viewport import Scale, framed_size
from ..old.screen.arrangement import Needs, arrange

TIMELINE_LINES = 2
_ANY = 10_000
BESIDE = Needs(narrowest_panel=34, widest_panel=64, panel_height=_ANY, status_lines=TIMELINE_LINES)
_LOWEST_FRAMES, _NARROWEST_FRAMES = 7, 76
_BARS_AND_MESSAGE = 5


@lru_cache(maxsize=8)
def needs_for(size: Size, grid: Grid, scale: Scale | None) -> Needs:
    """Below, as more status lines, where that allows larger cells or there is no room beside."""
    beside = arrange(size, grid, scale, BESIDE)
    least = Needs(narrowest_panel=_ANY, status_lines=TIMELINE_LINES + _LOWEST_FRAMES)
    below = arrange(size, grid, scale, least)
    lines = size.height - _BARS_AND_MESSAGE - below.board.height
    fits = below.board.size == framed_size(grid, below.scale) and lines >= least.status_lines
    better = below.board.area > beside.board.area if beside.panel else below.scale == beside.scale
    if fits and better and size.width >= _NARROWEST_FRAMES:
        return least._replace(status_lines=lines)
    return BESIDE
