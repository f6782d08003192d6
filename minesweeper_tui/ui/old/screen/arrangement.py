"""Where the board, the message, the side panel and the status line go.

It follows from the sizes of the terminal, the board and its cells alone, so no message moves the board.
"""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import NULL_REGION, Region, Size

from ....engine.grid import Grid
from ...board.viewport import AUTOMATIC_SCALES, SCALES, Scale, framed_size

_MESSAGES_FROM = 30
"""A panel this wide takes the messages too."""
_BARS = 2
"""Lines: the header and the footer."""
_ROOMY = Size(150, 24)
"""From this size, even a board that scrolls has a panel."""
_FRAMED_FROM = Size(40, 16)
"""Below this size, a board that scrolls needs the room more than a frame."""


class Needs(NamedTuple):
    """What a screen wants around its board."""

    narrowest_panel: int = 24
    widest_panel: int = 44
    panel_height: int = 20
    """If there is room. A panel is never shorter than the board."""
    status_lines: int = 1


class Arrangement(NamedTuple):
    scale: Scale
    board: Region
    framed: bool
    message: Region
    """Empty when messages go in the panel."""
    panel: Region
    """Empty when there is no room for one."""
    status: Region


@lru_cache(maxsize=16)
def arrange(size: Size, grid: Grid, chosen: Scale | None, needs: Needs) -> Arrangement:
    """The largest cells that leave room for a panel, or else the largest that show the whole board."""
    scales = [chosen] if chosen else AUTOMATIC_SCALES[::-1]
    for with_panel in (True, False):
        for scale in scales:
            if found := _around(size, scale, framed_size(grid, scale), True, with_panel, needs):
                return found
    return _cramped(size, grid, chosen or SCALES[0], needs)


def _around(
    size: Size, scale: Scale, board: Size, framed: bool, panel: bool, needs: Needs
) -> Arrangement | None:
    """Around a board of this size, if it all fits."""
    width = min(size.width - board.width - 3, needs.widest_panel) if panel else 0
    room = size.height - _BARS - needs.status_lines
    fewest, most = (0, 0) if width >= _MESSAGES_FROM else _message_lines(size)
    if board.width > size.width or board.height + fewest > room or (panel and width < needs.narrowest_panel):
        return None
    above = min(most, room - board.height)
    tall = max(board.height, min(needs.panel_height, room - above)) if panel else board.height
    top = 1 + above + (room - above - tall + (not above)) // 2
    left = (size.width - board.width - (width + 1 if panel else 0)) // 2
    return Arrangement(
        scale,
        Region(left, top + (tall - board.height) // 2, *board),
        framed,
        Region(0, top - above, size.width, above) if above else NULL_REGION,
        Region(left + board.width + 1, top, width, tall) if panel else NULL_REGION,
        Region(0, top + tall, size.width, needs.status_lines),
    )


def _cramped(size: Size, grid: Grid, scale: Scale, needs: Needs) -> Arrangement:
    """The whole board without its frame if that fits, or else as many whole cells as do."""
    bare = Size(grid.cols * scale.width, grid.rows * scale.height)
    if found := _around(size, scale, bare, False, False, needs):
        return found
    framed, panel = _at_least(size, _FRAMED_FROM), _at_least(size, _ROOMY)
    edges = framed_size(grid, scale) - bare if framed else Size(0, 0)
    width = size.width - edges.width - (max(needs.narrowest_panel, _MESSAGES_FROM + 4) + 3 if panel else 0)
    height = (
        size.height - _BARS - needs.status_lines - edges.height - (0 if panel else _message_lines(size)[1])
    )
    cells = Size(
        min(bare.width, width // scale.width * scale.width or width),
        min(bare.height, height // scale.height * scale.height or height),
    )
    found = _around(size, scale, cells + edges, framed, panel, needs) if min(width, height) > 0 else None
    return found or Arrangement(scale, size.region, False, NULL_REGION, NULL_REGION, NULL_REGION)


def _message_lines(size: Size) -> tuple[int, int]:
    """The fewest and the most. A narrow terminal needs more lines for the same sentence."""
    if size.height < 12:
        return 2, 2
    return 2, 4 if size.width < 70 and size.height >= 14 else 3


def _at_least(size: Size, smallest: Size) -> bool:
    return size.width >= smallest.width and size.height >= smallest.height
