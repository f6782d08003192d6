"""The progress screen: it shows one tab at a time, and scrolls it."""

from collections.abc import Sequence
from importlib import import_module

from textual import events
from textual.geometry import NULL_REGION, Region, Size

from ...formats.decoding import printable
from ...store.games import GameError
from ..actions import Keymap
from ..look.look import Look
from ..old.board.placed import Placed
from ..old.pens import ACCENT, BAD, FAINT, MUTED, Colour
from ..old.screen.page import Page
from ..old.widgets.lines import Lines
from ..old.widgets.message import Message
from ..old.widgets.parts import tabs
from ..old.widgets.text import Line, Span, first_fitting, gap, spread, width_of, wrap
from .importing import Importing
from .tab import WHEEL, Host, Tab

_TABS = {
    "Insights": "insights_tab",
    "Games": "games_tab",
    "Records": "records_tab",
    "Training": "training_tab",
}
"""Each is a module here, whose `TAB` it is. It is imported when first shown."""
TABS_WIDTH = 1 + sum(len(title) + 2 for title in _TABS)
"""What their names take of the header."""
_FOR_GAMES = ("retry", "filter", "origin", "sort", "reverse", "delete", "delete_imported")


class ProgressScreen(Page):
    def __init__(self, host: Host, first_tab: str, keymap: Keymap, look: Look) -> None:
        super().__init__(keymap, look)
        self._host = host
        self._made: dict[str, Tab] = {}
        self._title = first_tab
        self._body, self._bar, self._notice = Lines(look), Lines(look), Lines(look, Colour.PANEL, above=True)
        self._top = 0
        self._followed: range | None = None
        self._lines: list[Line] = []
        self._importing = Importing(self, host, self.reload)
        self._remark: Message | None = None
        """Shown until the next action."""

    @property
    def tab(self) -> Tab:
        if self._title not in self._made:
            self._made[self._title] = import_module(f".{_TABS[self._title]}", __package__).TAB(
                self, self._host
            )
        return self._made[self._title]

    @property
    def _room(self) -> Size:
        """The last column is the scroll bar's."""
        return Size(self.app.size.width - 1, self.app.size.height - 2)

    def parts(self) -> Sequence[Placed]:
        return (self.header, self._body, self._bar, self.footer, self._notice)

    def show_tab(self, title: str) -> None:
        self._title, self._top, self._followed = title, 0, None

    def reload(self) -> None:
        for tab in self._made.values():
            tab.reload()

    def complain(self, trouble: object) -> None:
        self._remark = Message(printable(str(trouble)), BAD)

    def carry_out(self, action: str) -> None:
        self._remark, self.features = None, [self._importing, self.tab]
        if any(hasattr(each, f"action_{action}") for each in (self, *self.features, self.app)):
            try:
                super().carry_out(action)
            except GameError as error:
                self.complain(error)
        elif action in _FOR_GAMES:
            self._remark = Message(f"That works on the Games page: press {self.keymap.key('games')}.", MUTED)

    def take_mouse(self, event: events.MouseEvent) -> None:
        if isinstance(event, events.MouseDown):
            self._remark = None
        self._top += WHEEL.get(type(event), 0)
        try:
            super().take_mouse(event)
        except GameError as error:
            self.complain(error)
            self.catch_up()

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
        if not self.tab.go_back():
            super().action_back()

    def update(self) -> None:
        self.features = [self._importing, self.tab]
        super().update()
        self._lines, height, focus = list(self.tab.lines(self._room)), self._room.height, self.tab.focus
        if focus and focus != self._followed:
            self._top = min(max(self._top, focus.stop - height), focus.start)
        self._followed, self._top = focus, max(min(self._top, len(self._lines) - height), 0)

    def draw(self) -> None:
        width, height = self._room
        self.show_bars(self._header(), ("next_tab", *self.tab.footer, "help", "back"))
        self._body.place(Region(0, 1, width, height))
        self._body.show(self.look, *self._lines[self._top : self._top + height])
        self._bar.place(Region(width, 1, 1, height))
        self._bar.show(self.look, *self._scroll_bar(height))
        message = self._remark or self.news()
        lines = [[gap(1), *line] for line in wrap(message.body, width - 1)][:height] if message else []
        self._notice.place(
            Region(0, height + 1 - len(lines), width + 1, len(lines)) if lines else NULL_REGION
        )
        self._notice.show(self.look, *lines)

    def _header(self) -> Line:
        titles, width = list(_TABS), self.app.size.width
        every = [gap(1), *tabs(titles, titles.index(self._title), lambda at: self.show_tab(titles[at]))]
        left = first_fitting(width, every, [gap(1), Span(f" {self._title} › ", ACCENT.banner, "next_tab")])
        room = width - width_of(left) - 2
        return spread(left, [*first_fitting(room, self.tab.choosers(room), ()), gap(1)], width)

    def _scroll_bar(self, height: int) -> list[Line]:
        total = len(self._lines)
        if total <= height:
            return []
        size = max(height * height // total, 1)
        start = round((height - size) * self._top / (total - height))
        return [[Span("┃", ACCENT) if start <= y < start + size else Span("│", FAINT)] for y in range(height)]

    def _turn(self, step: int) -> None:
        titles = list(_TABS)
        self.show_tab(titles[(titles.index(self._title) + step) % len(titles)])

    def _show_or_leave(self, title: str) -> None:
        """The key that opened a tab closes it."""
        if self._title == title:
            super().action_back()
        else:
            self.show_tab(title)
