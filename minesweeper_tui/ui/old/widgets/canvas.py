"""A screen that is one Textual widget, whose lines are joined from those of its parts."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from typing import Self, TypeVar

from rich.segment import Segment
from textual.color import BLACK
from textual.filter import ANSIToTruecolor
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from ..board.placed import Placed

T = TypeVar("T")


class Canvas(Screen[T], inherit_css=False):
    """Parsing the style sheets of Textual's own screens would slow the start."""

    def __init__(self) -> None:
        self._backdrop: list[Strip] = []
        self._joined: dict[int, Strip] = {}
        super().__init__()

    def parts(self) -> Sequence[Placed]:
        """Asked for once. Where two overlap, the later shows."""
        raise NotImplementedError

    @cached_property
    def stack(self) -> list[Placed]:
        """The parts, lowest first."""
        return sorted(self.parts(), key=lambda part: part.above)

    def show_changes(self) -> None:
        regions: list[Region] = []
        for part in self.stack:
            regions += part.changed
            part.changed.clear()
        if regions:
            for region in regions:
                for y in region.line_range:
                    self._joined.pop(y, None)
            super().refresh(*regions)
            if not self.is_active and self.is_current:
                # Textual tells only the top screen, but a popover in between shows this one too.
                stack = self.app.screen_stack
                for between in stack[stack.index(self) + 1 : -1]:
                    between.refresh()

    def refresh(self, *regions: Region, **how: bool) -> Self:
        """Textual calls this when the background, or a screen that shows through it, has changed."""
        self._backdrop = []
        return super().refresh(*regions, **how)

    def render_lines(self, crop: Region) -> list[Strip]:
        whole = self.outer_size.region
        if len(self._backdrop) != whole.height or self._backdrop[0].cell_length != whole.width:
            self._backdrop, self._joined = super().render_lines(whole), {}
        lines = [self._joined[y] if y in self._joined else self._join(y) for y in crop.line_range]
        return lines if crop == whole else [line.crop(crop.x, crop.right) for line in lines]

    def _join(self, y: int) -> Strip:
        backdrop = self._backdrop[y]
        parts = [part for part in self.stack if part.area.y <= y < part.area.bottom]
        # A theme holds no ANSI colour to convert.
        filters = [each for each in self.get_line_filters() if not isinstance(each, ANSIToTruecolor)]
        segments: list[Segment] = []
        for index, left, right in _uppermost(tuple(part.area for part in parts), backdrop.cell_length):
            if index is None:
                segments += backdrop.crop(left, right)
                continue
            area = parts[index].area
            piece = parts[index].line(y - area.y)
            if right - left < area.width:
                piece = list(Strip(piece).crop(left - area.x, right - area.x))
            for each in filters:
                piece = each.apply(piece, BLACK)
            segments += piece
        self._joined[y] = Strip(segments, backdrop.cell_length)
        return self._joined[y]


@lru_cache(maxsize=64)
def _uppermost(areas: tuple[Region, ...], width: int) -> list[tuple[int | None, int, int]]:
    """Across a line that all the areas touch: which of them shows, if any, from which column to which."""

    def owner(span: tuple[int, int]) -> int | None:
        return max((at for at, area in enumerate(areas) if area.x <= span[0] < area.right), default=None)

    edges = sorted({0, width, *(x for area in areas for x in area.column_span if 0 < x < width)})
    runs = [(index, list(spans)) for index, spans in groupby(pairwise(edges), owner)]
    return [(index, spans[0][0], spans[-1][1]) for index, spans in runs]
