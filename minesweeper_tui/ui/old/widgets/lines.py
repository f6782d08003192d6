"""The part of a screen that shows lines of text, and repaints only what differs."""

from itertools import zip_longest

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region

from ...look.look import Look
from ..board.placed import Placed
from ..pens import TEXT, Colour, text_style
from .text import Block, Click, Line, Span, width_of


class Lines(Placed):
    def __init__(self, look: Look, ground: Colour = Colour.BACKGROUND, above: bool = False) -> None:
        super().__init__(above)
        self._look = look
        self._ground = ground
        self._lines: Block = ()

    def show(self, look: Look, *lines: Line) -> None:
        before, self._lines = self._lines, lines
        if look is not self._look:
            self._look = look
            self.repaint()
        elif lines != before:
            for y, (old, new) in enumerate(zip_longest(before, lines, fillvalue=())):
                if old != new and (region := self._changed_part(y, old, new)):
                    self.repaint(region)

    def click_at(self, point: Offset) -> Click | None:
        """What a click at a point of the screen does."""
        if not self.area.contains_point(point):
            return None
        x, y = point - self.area.offset
        for span in self._lines[y] if y < len(self._lines) else ():
            x -= cell_len(span.text)
            if x < 0:
                return span.click
        return None

    def render_line(self, y: int) -> list[Segment]:
        spans = self._lines[y] if y < len(self._lines) else ()
        segments = list(
            Segment.simplify(Segment(span.text, self._style(span)) for span in spans if span.text)
        )
        return Segment.adjust_line_length(
            segments, self.area.width, text_style(self._look, TEXT, self._ground)
        )

    def _style(self, span: Span) -> Style:
        if isinstance(span.pen, Style):
            return span.pen
        return text_style(self._look, span.pen, span.ground or self._ground)

    def _changed_part(self, y: int, old: Line, new: Line) -> Region | None:
        pairs = list(zip_longest(old, new, fillvalue=Span("")))
        changed = [
            at for at, (was, now) in enumerate(pairs) if was[:2] != now[:2] or was.ground != now.ground
        ]
        if not changed:
            return None
        left, ends = width_of(new[: changed[0]]), {width_of(line[: changed[-1] + 1]) for line in (old, new)}
        right = ends.pop() if len(ends) == 1 else max(width_of(old), width_of(new))
        return Region(left, y, right - left, 1)
