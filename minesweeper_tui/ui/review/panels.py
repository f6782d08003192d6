"""The list and the panel that follow the playback, whether they stand beside the board or below it."""

from collections.abc import Sequence

from ..widgets.panel import Panel, Row
from .stop_list import StopList
from .views.view import View


class Panels:
    def __init__(self) -> None:
        self.stops = StopList()
        self.panel = Panel()
        self.widgets = (self.stops, self.panel)

    def follow(self, view: View, title: str, rows: Sequence[Row]) -> None:
        self.stops.follow(view)
        self.panel.show(rows, title)
        self.panel.tooltip = view.GLOSSARY or None
