"""A widget that keeps its finished lines."""

from typing import Self

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.color import BLACK
from textual.filter import ANSIToTruecolor
from textual.geometry import NULL_SPACING, Region, Size
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget


class KeptLines(Widget):
    """For the board, and the widgets around it.

    In every frame Textual asks each widget on the screen for all its lines, and borders, tints and filters
    them again, even if only a cursor has moved. This one answers from what it gave before. After a refresh of
    some regions it asks `render_line` for those lines alone, and puts them between the borders that they had.
    """

    _kept: list[Strip]
    _kept_for: Size | None = None
    _gutter = NULL_SPACING
    _changed: set[int]
    _styles_of_text: dict[str, RichStyle]

    @property
    def link_style(self) -> RichStyle:
        """A link keeps its own colours, which Textual would replace."""
        return RichStyle.null()

    def refresh(self, *regions: Region, **how: bool) -> Self:
        if not regions or self.highlight_link_id:
            self._kept_for = None
        elif self._kept_for:
            self._changed.update(*(region.line_range for region in regions))
        return super().refresh(*regions, **how)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._kept_for != (size := self.outer_size):
            self._gutter, self._changed, self._styles_of_text = self.styles.gutter, set(), {}
            self._kept, self._kept_for = self.all_lines(size.region), size
        while self._changed:
            self._replace(self._changed.pop())
        lines = self._kept[crop.y : crop.bottom]
        return lines if crop.width == size.width else [line.crop(crop.x, crop.right) for line in lines]

    def all_lines(self, whole: Region) -> list[Strip]:
        return super().render_lines(whole)

    def filtered(self, line: Strip) -> Strip:
        for each in self.get_line_filters():
            if not isinstance(each, ANSIToTruecolor):  # A theme holds no ANSI colour to convert.
                line = line.apply_filter(each, BLACK)
        return line

    def segment(self, text: str, style: str = "") -> Segment:
        """For `render_line`. The style is written as in markup."""
        if style not in self._styles_of_text:
            self._styles_of_text[style] = (self.visual_style + Style.parse(style)).rich_style
        return Segment(text, self._styles_of_text[style])

    def _replace(self, y: int) -> None:
        top, right, bottom, left = self._gutter
        if top + y < len(self._kept) - bottom:
            old, width = self._kept[top + y], self.outer_size.width
            line = self.render_line(y)
            if line.cell_length != width - left - right:  # A screen takes a new size before its layout does.
                line = line.adjust_cell_length(width - left - right, self.visual_style.rich_style)
            line = self.filtered(line)
            self._kept[top + y] = (
                Strip.join([old.crop(0, left), line, old.crop(width - right)]) if left + right else line
            )
