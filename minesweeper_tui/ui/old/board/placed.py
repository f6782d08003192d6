"""A part of a screen: a rectangle that keeps the lines it has drawn, and notes what has changed.

The parts are not Textual widgets, each of which would add to the start and to every key. The screen joins
their lines itself.
"""

from rich.segment import Segment
from textual.geometry import NULL_REGION, Region


class Placed:
    """A subclass draws in `render_line`, as wide as `area`, and calls `repaint` for what has changed."""

    def __init__(self, above: bool = False) -> None:
        self.area = NULL_REGION
        self.above = above
        """It covers the parts that are not."""
        self.changed: list[Region] = []
        """Regions of the screen. The screen empties the list."""
        self._drawn: dict[int, list[Segment]] = {}

    def render_line(self, y: int) -> list[Segment]:
        raise NotImplementedError

    def line(self, y: int) -> list[Segment]:
        if y not in self._drawn:
            self._drawn[y] = self.render_line(y)
        return self._drawn[y]

    def place(self, area: Region) -> None:
        """An empty area hides it."""
        if area != self.area:
            self.repaint()
            self.area = area
            self.repaint()

    def repaint(self, part: Region | None = None) -> None:
        whole = self.area.reset_offset
        if part := whole if part is None else part.intersection(whole):
            for y in part.line_range:
                self._drawn.pop(y, None)
            self.changed.append(part.translate(self.area.offset))
