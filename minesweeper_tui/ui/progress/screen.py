"""The progress screen: tabs over one pane at a time."""

from pathlib import Path
from pkgutil import resolve_name

from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup
from textual.content import Content
from textual.widget import AwaitMount
from textual.widgets import Tab, Tabs

from ...formats.decoding import printable
from ...store.games import GameError
from ..actions import Keymap
from ..look.tones import BAD, MUTED
from ..screens.page import Page
from ..stepping import cycled
from ..widgets.action_button import KeyButton
from ..widgets.label import LiveLabel
from ..widgets.note import Note
from .importing import Importing
from .pane import Host, Pane

_PANES = {
    "Insights": "insights.pane:InsightsPane",
    "Games": "games.pane:GamesPane",
    "Records": "records:RecordsPane",
}
"""The class of each tab's pane. It is imported when first shown."""
_FOR_GAMES = ("retry", "race", "search", "filter", "origin", "sort", "reverse", "delete", "delete_imported")
_TRAINING = "Training"
_NARROW = 76
"""Below this width the choosers have a line of their own."""


class ProgressScreen(Page):
    CSS_PATH = Path(__file__).with_name("progress.tcss")
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (_NARROW, "-medium"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-flat"), (18, "-short"), (34, "-tall"), (46, "-very-tall")]

    def __init__(self, host: Host, first_tab: str, keymap: Keymap) -> None:
        super().__init__(keymap)
        self._host = host
        self._shown = first_tab
        self._panes: dict[str, Pane] = {}
        self._tabs = Tabs(*(Tab(Content(title), id=title) for title in _PANES), active=first_tab)
        self._tabs.can_focus = False
        self._choosers, self._remark_line = LiveLabel(id="choosers"), LiveLabel(id="remark")
        self._holder = Container(self.pane, id="panes")
        self._mounting: AwaitMount | None = None
        self._importing = Importing(self, host, self.reload)
        self._remark: Note | None = None
        """Shown until the next action."""

    @property
    def pane(self) -> Pane:
        if self._shown not in self._panes:
            self._panes[self._shown] = resolve_name(f"{__package__}.{_PANES[self._shown]}")(self, self._host)
        return self._panes[self._shown]

    def compose(self) -> ComposeResult:
        with HorizontalGroup(id="top"):
            yield HorizontalGroup(self._tabs, KeyButton(_TRAINING, "train", self.keymap), id="ways")
            yield self._choosers
        yield from (self._holder, self._remark_line, self.footer)

    def show_tab(self, title: str) -> None:
        self.set_focus(None)
        self.pane.display = False
        self._shown = self._tabs.active = title
        self.pane.display = True
        if not self.pane.is_attached:
            self._mounting = self._holder.mount(self.pane)
            self.call_next(self._mounting)
            self.call_later(self.sync)

    def on_tabs_tab_activated(self) -> None:
        if self._tabs.active != self._shown:
            self._remark = None
            self.show_tab(self._tabs.active)
            self.sync()

    def reload(self) -> None:
        for pane in self._panes.values():
            pane.reload()

    def complain(self, trouble: object) -> None:
        self._remark = Note(printable(str(trouble)), BAD)

    async def action_key(self, action: str) -> None:  # type: ignore[override]
        """The next key may be for a pane that this one has only begun to mount."""
        self.perform(action)
        if mounting := self._mounting:
            self._mounting = None
            await mounting
            self.sync()

    def carry_out(self, action: str) -> None:
        self._remark, self.features = None, [self._importing, self.pane]
        if any(hasattr(each, f"action_{action}") for each in (self, *self.features, self.app)):
            try:
                super().carry_out(action)
            except GameError as error:
                self.complain(error)
        elif action in _FOR_GAMES:
            self._remark = Note(f"That works on the Games page: press {self.keymap.key('games')}.", MUTED)

    def action_next_tab(self) -> None:
        self._turn(1)

    def action_previous_tab(self) -> None:
        self._turn(-1)

    def action_games(self) -> None:
        self._show_or_leave("Games")

    def action_insights(self) -> None:
        self._show_or_leave("Insights")

    def action_train(self) -> None:
        self._host.train(None)

    def action_back(self) -> None:
        if not self.pane.go_back():
            super().action_back()

    def update(self) -> None:
        self.features = [self._importing, self.pane]
        super().update()

    def draw(self) -> None:
        width = self.app.size.width
        taken = sum(len(title) + 2 for title in (*_PANES, _TRAINING)) + len(self.keymap.key("train")) + 3
        self._choosers.show(self.pane.choosers(width - taken if width >= _NARROW else width))
        self.footer.offer(self.keymap, ("next_tab", *self.pane.footer(), "help", "back"))
        remark = self._remark or self.news()
        self._remark_line.display = bool(remark)
        self._remark_line.show(remark.in_lines() if remark else "")
        if self.pane.is_mounted:
            self.pane.draw()

    def _turn(self, step: int) -> None:
        self.show_tab(cycled(list(_PANES), self._shown, step))

    def _show_or_leave(self, title: str) -> None:
        """The key that opened a tab closes it."""
        if self._shown == title:
            super().action_back()
        else:
            self.show_tab(title)
