"""The game's moments, as a list that follows the playback."""

from bisect import bisect_right
from collections.abc import Sequence

from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual import getters
from textual.geometry import Size
from textual.widgets import OptionList

from ...play.clock import format_time
from ...review.moments import Moment
from ..base_app import BaseApp
from ..look.look import Look
from ..look.tones import MUTED
from .marks import MARKS, describe_moment
from .messages import TurnChosen
from .playback import Playback

_GROWTH = 1.1
"""While verdicts arrive, the list is filled anew only when it has grown by this much, since that is slow."""


class MomentList(OptionList, can_focus=False):
    """It takes no focus: the review's own keys go from moment to moment."""

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__(classes="framed -stretches")
        self.border_title = "Moments"
        self._listed: Sequence[Moment] = ()
        self._look: Look | None = None

    def follow(self, playback: Playback, room: Size) -> None:
        review, listed = playback.review, len(self._listed)
        grown = len(review.moments) > listed * (1 if review.all_judged else _GROWTH)
        if grown or self._look is not self.app.look:
            self._listed, self._look = review.moments, self.app.look
            time_width = max((len(format_time(moment.time_ms)) for moment in self._listed), default=0)
            self.set_options(_entry(moment, time_width, self._look) for moment in self._listed)
            self.border_subtitle = "" if self._listed else "none so far"
        reached = bisect_right(self._listed, playback.index, key=lambda moment: moment.turn)
        self.highlighted = max(reached - 1, 0) if self._listed else None
        self.set_class(bool(reached) and self._listed[reached - 1].turn == playback.index, "-at-moment")

    def on_resize(self) -> None:
        self.scroll_to_highlight()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(TurnChosen(self._listed[event.option_index].turn))


def _entry(moment: Moment, time_width: int, look: Look) -> Table:
    """A table, so that long words wrap within their own column."""
    mark, entry = MARKS[moment.kind], Table.grid(padding=(0, 1), expand=True)
    entry.add_column(width=time_width, justify="right", style=Style(color=look.on_background(MUTED).color))
    entry.add_column(width=1, style=Style(color=look.on_background(mark.tone).color, bold=True))
    entry.add_column(ratio=1)
    entry.add_row(*map(Text, (format_time(moment.time_ms), mark.symbol, describe_moment(moment))))
    return entry
