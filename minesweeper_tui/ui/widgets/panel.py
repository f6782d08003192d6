"""A framed list of figures."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from ..look.tones import INFO, MUTED, TEXT, Tone
from .text import lines_in, meter, spread, toned


class Figure(NamedTuple):
    """A name at the left and its value at the right."""

    name: str
    value: str
    tone: Tone = TEXT


class Meter(NamedTuple):
    share: float
    tone: Tone = INFO


Row = Figure | Meter | Content
"""`Content` is wrapped. The others take one line, as wide as the panel."""


class Panel(Widget):
    """It is as tall as its rows, and is hidden while it has none."""

    def __init__(self, title: str = "", id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=f"framed {classes or ''}")
        self.rows: Sequence[Row] = ()
        self.border_title = Content(title)
        self.add_class("-empty")

    @property
    def link_style(self) -> Style:
        """A link keeps its own colours, which Textual would replace."""
        return Style.null()

    def show(self, rows: Sequence[Row], title: str | None = None) -> None:
        if title is not None and title != self.border_title:
            self.border_title = Content(title)
        if len(rows) != len(self.rows) or not all(map(_same, rows, self.rows)):
            self.rows = rows
            self.set_class(not rows, "-empty")
            self.refresh(layout=self.lines_for(self.size.width) != self.size.height)

    def lines_for(self, width: int) -> int:
        return sum(lines_in(row, width) if isinstance(row, Content) else 1 for row in self.rows)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.lines_for(width)

    def render(self) -> Content:
        return Content("\n").join(_line(row, self.size.width) for row in self.rows)


def _same(new: Row, old: Row) -> bool:
    return new.is_same(old) if isinstance(new, Content) and isinstance(old, Content) else new == old


def _line(row: Row, width: int) -> Content:
    if isinstance(row, Figure):
        return spread(toned(row.name, MUTED), toned(f" {row.value}", row.tone, bold=True), width)
    return meter(row.share, width, row.tone) if isinstance(row, Meter) else row
