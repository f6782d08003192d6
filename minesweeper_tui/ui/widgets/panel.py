"""A framed list of figures."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip

from ..kept_lines import KeptLines
from ..look.tones import FAINT, INFO, MUTED, TEXT, Tone
from .text import meter_length


class Figure(NamedTuple):
    """A name at the left and its value at the right."""

    name: str
    value: str
    tone: Tone = TEXT


class Meter(NamedTuple):
    share: float
    tone: Tone = INFO


Row = Figure | Meter | Strip | Content
"""`Content` is wrapped. The others take one line, as wide as the panel."""


class Panel(KeptLines):
    """It is as tall as its rows, and is hidden while it has none."""

    def __init__(self, title: str = "", id: str | None = None) -> None:
        super().__init__(id=id, classes="framed -empty")
        self.rows: Sequence[Row] = ()
        self._wrapped: dict[int, list[Row]] = {}
        """The rows wrapped into lines, for each width that has been asked for."""
        self.border_title = Content(title)

    def show(self, rows: Sequence[Row], title: str | None = None) -> None:
        if title is not None and title != self.border_title:
            self.border_title = Content(title)
        if rows is self.rows or (len(rows) == len(self.rows) and all(map(_same, rows, self.rows))):
            return
        width = self.size.width
        before = self._lines(width)
        self.rows, self._wrapped = rows, {}
        if len(before) != len(lines := self._lines(width)) or not width:
            self.set_class(not rows, "-empty")
            self.refresh(layout=True)
        else:
            self.refresh(
                *(Region(0, y, width, 1) for y, line in enumerate(lines) if not _same(line, before[y]))
            )

    def lines_for(self, width: int) -> int:
        return len(self._lines(width))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.lines_for(width)

    def render_line(self, y: int) -> Strip:
        width = self.size.width
        lines = self._lines(width)
        segments = self._segments(lines[y], width) if y < len(lines) else []
        return Strip(segments).adjust_cell_length(width, self.segment("").style)

    def _lines(self, width: int) -> list[Row]:
        if width not in self._wrapped:
            self._wrapped[width] = [
                line
                for row in self.rows
                for line in (row.wrap(width or 80) if isinstance(row, Content) else [row])
            ]
        return self._wrapped[width]

    def _segments(self, line: Row, width: int) -> list[Segment]:
        if isinstance(line, Figure):
            name = set_cell_size(line.name, max(width - cell_len(line.value) - 1, 0))
            return [self.segment(f"{name} ", MUTED), self.segment(line.value, f"bold {line.tone}")]
        if isinstance(line, Meter):
            filled = meter_length(line.share, width)
            return [self.segment("━" * filled, line.tone), self.segment("─" * (width - filled), FAINT)]
        if isinstance(line, Strip):
            return list(line)
        return line.render_segments(self.visual_style)


def _same(new: Row, old: Row) -> bool:
    return (
        new.is_same(old)
        if isinstance(new, Content) and isinstance(old, Content)
        else (type(new) is type(old) and new == old)
    )
