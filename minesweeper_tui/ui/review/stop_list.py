"""A view's stops, as a list that follows the playback."""

from collections.abc import Sequence

from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual import getters
from textual.widgets import OptionList

from ...play.clock import format_time
from ..base_app import BaseApp
from ..look.look import Look
from ..look.tones import MUTED
from .messages import StopChosen
from .views.view import Stop, View


class StopList(OptionList, can_focus=False):
    """It takes no focus: the review's own keys go from stop to stop."""

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__(classes="framed -stretches")
        self._listed: Sequence[Stop] | None = None
        self._look: Look | None = None

    def follow(self, view: View) -> None:
        if self.border_title != view.LIST_TITLE:
            self.border_title = view.LIST_TITLE
        if view.stops is not self._listed or self._look is not self.app.look:
            self._listed, self._look = view.stops, self.app.look
            time_width = max((len(format_time(stop.time_ms)) for stop in view.stops), default=0)
            self.set_options(_entry(stop, time_width, self._look) for stop in view.stops)
            self.border_subtitle = "" if view.stops else "none so far"
        self.highlighted = max(view.reached - 1, 0) if view.stops else None
        self.set_class(view.at_stop, "-at-stop")

    def on_resize(self) -> None:
        self.scroll_to_highlight()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(StopChosen(event.option_index))


def _entry(stop: Stop, time_width: int, look: Look) -> Table:
    """A table, so that long words wrap within their own column."""
    mark, entry = stop.mark, Table.grid(padding=(0, 1), expand=True)
    entry.add_column(width=time_width, justify="right", style=Style(color=look.on_background(MUTED).color))
    entry.add_column(width=1, style=Style(color=look.on_background(mark.tone).color, bold=True))
    entry.add_column(ratio=1)
    entry.add_row(*map(Text, (format_time(stop.time_ms), mark.symbol, stop.words)))
    return entry
