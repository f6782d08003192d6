"""A panel of Insights whose rows each have games or moves behind them."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from ....insights.overview import Place
from ...look.tones import MUTED, Tone
from ...widgets.panel import Meter
from ..table import Column, Table, TableCell


class Sources(NamedTuple):
    """The games or moves behind a figure, and the title of their list."""

    title: str
    places: Sequence[Place]


class BarRow(NamedTuple):
    label: str
    share: float
    """How much of its bar is filled."""
    tone: Tone
    figure: str
    aside: str
    sources: Sources


class Breakdown(NamedTuple):
    title: str
    rows: Sequence[BarRow]
    note: str = ""
    headings: tuple[str, str] = ("", "")
    """Over the figures and the asides."""
    if_empty: str = ""

    @property
    def height(self) -> int:
        """The lines that it needs, its frame included."""
        return max(len(self.rows), 1) + any(self.headings) + 2


class BreakdownTable(Table):
    def __init__(self, breakdown: Breakdown) -> None:
        figure, aside = breakdown.headings
        columns = (
            Column(),
            Column(stretches=True, optional=True),
            Column(figure, right=True),
            Column(aside, right=True, optional=True),
        )
        super().__init__(breakdown.title, columns)
        self.border_subtitle = Content(breakdown.note)
        self.breakdown = breakdown

    def on_mount(self) -> None:
        self.show(
            [
                (
                    TableCell(row.label),
                    Meter(row.share, row.tone),
                    TableCell(row.figure, bold=True),
                    TableCell(row.aside, MUTED),
                )
                for row in self.breakdown.rows
            ]
        )

    @property
    def sources(self) -> Sources:
        return self.breakdown.rows[self.cursor_row].sources
