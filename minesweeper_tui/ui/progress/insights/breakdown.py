"""A panel of Insights whose rows each have games or moves behind them."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from ....insights.overview import Place
from ...look.tones import MUTED, Tone
from ...widgets.panel import Meter
from ...widgets.text import lines_in
from ..table import Column, Row, Table, TableCell

_MARGINS = 6
"""The frame and the padding, and the page's scrollbar."""


class Sources(NamedTuple):
    """The games or moves behind a figure, and the title of their list."""

    title: str
    places: Sequence[Place]
    view: str | None = None
    """The name of the review's view that shows them best, if not its first."""


class BarRow(NamedTuple):
    label: str
    share: float
    """How much of its bar is filled."""
    tone: Tone
    figure: str
    aside: str
    sources: Sources

    @property
    def cells(self) -> Row:
        bar = Meter(self.share, self.tone)
        return TableCell(self.label), bar, TableCell(self.figure, bold=True), TableCell(self.aside, MUTED)


class ComparedRow(NamedTuple):
    label: str
    first: str
    second: str
    gap: str
    sources: Sources

    @property
    def cells(self) -> Row:
        first = TableCell(self.first, bold=True)
        return TableCell(self.label), first, TableCell(self.second), TableCell(self.gap, MUTED)


class Breakdown(NamedTuple):
    title: str
    rows: Sequence[BarRow | ComparedRow]
    note: str = ""
    headings: tuple[str, ...] = ("", "")
    """The headings of the columns of figures."""
    if_empty: str = ""
    summary: str = ""
    """A sentence above the rows."""

    def height(self, width: int) -> int:
        """The lines that it needs in a column of that width, its frame included."""
        summary = lines_in(Content(self.summary), width - _MARGINS) if self.summary else 0
        return summary + max(len(self.rows), 1) + any(self.headings) + 2


class BreakdownTable(Table):
    def __init__(self, breakdown: Breakdown) -> None:
        *figures, aside = breakdown.headings
        with_bars = isinstance(breakdown.rows[0], BarRow)
        columns = (
            *([Column(), Column(stretches=True, optional=True)] if with_bars else [Column(stretches=True)]),
            *(Column(figure, right=True) for figure in figures),
            Column(aside, right=True, optional=True),
        )
        super().__init__(breakdown.title, columns)
        self.border_subtitle = Content(breakdown.note)
        self.breakdown = breakdown

    def on_mount(self) -> None:
        self.show([row.cells for row in self.breakdown.rows])

    @property
    def sources(self) -> Sources:
        return self.breakdown.rows[self.cursor_row].sources
