"""How large the cells, the board and the sidebar are. The style sheet then places them.

It follows from the sizes of the terminal and the grid alone, so no note moves the board.
"""

from functools import lru_cache
from typing import NamedTuple

from textual.content import Content
from textual.geometry import NULL_SIZE, Size

from ...engine.grid import Grid
from ..board.viewport import SCALES, Scale, framed_size

_NOTES_FROM = 26
"""A sidebar this wide takes the notes too."""
_BARS = 2
"""Lines: the header and the footer."""
_ROOMY = Size(150, 24)
"""From this size, even a board that scrolls has a sidebar."""
_FRAMED_FROM = Size(40, 16)
"""Below this size, a board that scrolls needs the room more than a frame."""


class Needs(NamedTuple):
    """What a screen wants around its board."""

    narrowest_sidebar: int = _NOTES_FROM
    widest_sidebar: int = 44
    sidebar_height: int = 20
    """The height wanted, if there is room. A sidebar is never shorter than the board."""
    status_lines: int = 1
    sidebar_replaces_status: bool = False
    """Beside a board that is wholly in view. Two lines more let 16 rows have tall cells in 36."""
    foot_lines: int = 0
    """Above the footer, for a panel that finds no sidebar to go in."""


class Arrangement(NamedTuple):
    scale: Scale
    board: Size
    framed: bool
    note_lines: int
    """Above the board. There are none when notes go in the sidebar."""
    sidebar: Size
    """Empty when there is no room for one."""
    status_lines: int

    @property
    def paragraph_break(self) -> Content:
        """Between the parts of a note. Above the board there is no line to spare."""
        return Content(" " if self.note_lines else "\n\n")


@lru_cache(maxsize=16)
def arrange(size: Size, grid: Grid, chosen: Scale | None, needs: Needs) -> Arrangement:
    """The largest cells that leave room for a sidebar, or else the largest that show the whole board."""
    scales = [chosen] if chosen else SCALES[::-1]
    beside = needs._replace(status_lines=0) if needs.sidebar_replaces_status else needs
    for sidebar, wanted in ((True, beside), (False, needs)):
        for scale in scales:
            if found := _around(size, scale, framed_size(grid, scale), True, sidebar, wanted):
                return found
    return _cramped(size, grid, chosen or SCALES[0], needs)


def _around(
    size: Size, scale: Scale, board: Size, framed: bool, sidebar: bool, needs: Needs
) -> Arrangement | None:
    """The arrangement around a board of this size, or None if it does not all fit."""
    spare = size.width - board.width - 1
    with_margins = max(spare - 2, needs.narrowest_sidebar)
    width = min(spare, with_margins, needs.widest_sidebar) if sidebar else 0
    room = size.height - _BARS - needs.status_lines - (0 if sidebar else needs.foot_lines)
    fewest, most = (0, 0) if width >= _NOTES_FROM else _note_lines(size)
    if (
        board.width > size.width
        or board.height + fewest > room
        or (sidebar and width < needs.narrowest_sidebar)
    ):
        return None
    above = min(most, room - board.height)
    beside = Size(width, max(board.height, min(needs.sidebar_height, room - above))) if sidebar else NULL_SIZE
    return Arrangement(scale, board, framed, above, beside, needs.status_lines)


def _cramped(size: Size, grid: Grid, scale: Scale, needs: Needs) -> Arrangement:
    """The whole board without its frame if that fits, or else as many whole cells as do."""
    bare = Size(grid.cols * scale.width, grid.rows * scale.height)
    if found := _around(size, scale, bare, False, False, needs):
        return found
    framed, sidebar = _at_least(size, _FRAMED_FROM), _at_least(size, _ROOMY)
    edges = framed_size(grid, scale) - bare if framed else NULL_SIZE
    width = size.width - edges.width - (max(needs.narrowest_sidebar, _NOTES_FROM + 8) + 3 if sidebar else 0)
    without_sidebar = 0 if sidebar else _note_lines(size)[1] + needs.foot_lines
    height = size.height - _BARS - needs.status_lines - edges.height - without_sidebar
    cells = Size(
        min(bare.width, width // scale.width * scale.width or width),
        min(bare.height, height // scale.height * scale.height or height),
    )
    found = _around(size, scale, cells + edges, framed, sidebar, needs) if min(width, height) > 0 else None
    whole_screen = Size(size.width, max(size.height - _BARS - needs.foot_lines, 1))
    return found or Arrangement(scale, whole_screen, False, 0, NULL_SIZE, 0)


def _note_lines(size: Size) -> tuple[int, int]:
    """The fewest and the most. A narrow terminal needs more lines for the same sentence."""
    if size.height < 12:
        return 2, 2
    return 2, 4 if size.width < 70 and size.height >= 14 else 3


def _at_least(size: Size, smallest: Size) -> bool:
    return size.width >= smallest.width and size.height >= smallest.height
