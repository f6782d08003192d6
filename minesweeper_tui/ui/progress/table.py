"""A small table that fills its width, and whose cells have the theme's tones."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual import events, getters
from textual.content import Content
from textual.geometry import clamp
from textual.widgets import DataTable

from ..base_app import BaseApp
from ..look.tones import FAINT, MUTED, TEXT, Tone
from ..widgets.panel import Meter
from ..widgets.text import meter

_SHORTEST_BAR, _PADDING = 6, 2


class TableCell(NamedTuple):
    text: str
    tone: Tone = TEXT
    bold: bool = False


class Column(NamedTuple):
    heading: str = ""
    right: bool = False
    stretches: bool = False
    """It takes the spare width. A column of bars must."""
    optional: bool = False
    """Where room is short these go: bars first, and then from the right."""


Row = Sequence[TableCell | Meter]


class Table(DataTable[Text]):
    """One click selects a row, and only the table with the focus shows its cursor."""

    app = getters.app(BaseApp)

    def __init__(self, title: str, columns: Sequence[Column]) -> None:
        headed = any(column.heading for column in columns)
        super().__init__(
            name=title, cursor_type="row", show_header=headed, cursor_foreground_priority="renderable"
        )
        self.border_title = Content(title)
        self._shape = columns
        self._cells: Sequence[Row] = ()
        self._filled_for: object = None

    def show(self, rows: Sequence[Row]) -> None:
        self._cells, self._filled_for = rows, None
        self._fill()

    def step(self, rows: int) -> bool:
        """False if the cursor is at that end already."""
        row = clamp(self.cursor_row + rows, 0, max(self.row_count - 1, 0))
        moved = row != self.cursor_row
        self.move_cursor(row=row)
        return moved

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._fill())

    def on_resize(self) -> None:
        self._fill()

    def on_click(self, event: events.Click) -> None:
        if (row := event.style.meta.get("row", -1)) >= 0:
            self.move_cursor(row=row, column=event.style.meta["column"])

    def watch_has_focus(self, has_focus: bool) -> None:
        self.cursor_foreground_priority = "css" if has_focus else "renderable"
        super().watch_has_focus(has_focus)

    def _fill(self) -> None:
        scrolls = len(self._cells) + self.show_header > self.size.height
        width, cursor = self.size.width - scrolls, self.cursor_row
        if width <= 0 or self._filled_for == (width, self.app.look):
            return
        self._filled_for, widths = (width, self.app.look), self._widths(width)
        self.clear(columns=True)
        for at, each in widths.items():
            self.add_column(self._text(TableCell(self._shape[at].heading, MUTED), at, each), width=each)
        self.add_rows([self._text(row[at], at, each) for at, each in widths.items()] for row in self._cells)
        self.move_cursor(row=cursor, scroll=self.has_focus)

    def _widths(self, room: int) -> dict[int, int]:
        """The width of each column that there is room for, by its index."""
        shape = self._shape
        widths = {
            at: max([len(column.heading), *(_needs(row[at]) for row in self._cells)])
            for at, column in enumerate(shape)
        }

        def spare() -> int:
            return room - sum(widths.values()) - _PADDING * len(widths)

        for at in sorted(widths, key=lambda at: (shape[at].stretches, at), reverse=True):
            if shape[at].optional and (spare() < 0 or not (widths[at] or shape[at].stretches)):
                del widths[at]
        widest = max(widths, key=lambda at: (shape[at].stretches, widths[at]))
        widths[widest] = max(widths[widest] + spare(), 1)
        return widths

    def _text(self, cell: TableCell | Meter, column: int, width: int) -> Text:
        """DataTable takes Rich's text, which knows no variables of the theme."""

        def colour(tone: Tone) -> str:
            return str(getattr(self.app.look.colours, tone.name.lower()))

        if isinstance(cell, Meter):
            bar = Text(meter(cell.share, width).plain, colour(FAINT))
            bar.highlight_regex("━+", colour(cell.tone))
            return bar
        style = f"bold {colour(cell.tone)}" if cell.bold else colour(cell.tone)
        text = Text(cell.text, style, no_wrap=True, overflow="ellipsis")
        text.justify = "right" if self._shape[column].right else "left"
        return text


def _needs(cell: TableCell | Meter) -> int:
    return _SHORTEST_BAR if isinstance(cell, Meter) else cell_len(cell.text)
