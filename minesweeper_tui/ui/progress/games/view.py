"""The rows of the list of games. Only those on view are read, so it may be of any length."""

from collections.abc import Mapping

from textual import events
from textual.geometry import Region, Size, clamp
from textual.message import Message
from textual.reactive import reactive
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from ....store.listing import Sort
from ...look.tones import ACCENT, MUTED
from ...widgets.text import toned
from ..wording import short_names
from .columns import ColumnLayout, layout_for, row_line
from .game_list import Fold, GameList


class GamesView(ScrollView, can_focus=True, inherit_bindings=False):
    """The cursor is always on view: scrolling takes it along."""

    COMPONENT_CLASSES = {"games--cursor", "games--hover"}

    hovered: reactive[int | None] = reactive(None)
    """The line under the pointer."""

    class Changed(Message):
        """The cursor or the size has changed."""

    class Opened(Message):
        """The chosen row was clicked."""

    def __init__(self, games: GameList) -> None:
        super().__init__()
        self._games = games
        self._names: Mapping[str, str] = {}
        self._named_for: object = None

    @property
    def columns(self) -> ColumnLayout:
        games = self._games
        return layout_for(self.app.size.width - 1, games.query.sort, bool(games.survey.players))

    def follow(self) -> None:
        """Show the list as it now is."""
        games, height = self._games, max(self.size.height, 1)
        cursor = games.cursor
        top = clamp(self.scroll_offset.y, cursor - height + 1, cursor)
        self.virtual_size = Size(0, len(games))
        if top != self.scroll_offset.y:
            self.scroll_to(y=top, animate=False, immediate=True, force=True)
        games.move_to(cursor)
        games.bring_into_view(self.scroll_offset.y, height)
        if (wanted := (games.survey.players, self.columns.widths.get(Sort.PLAYER, 0))) != self._named_for:
            self._named_for, self._names = wanted, short_names(*wanted)
        self.refresh()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        games, top = self._games, round(new_value)
        if not top <= games.cursor < top + self.size.height:
            games.move_to(clamp(games.cursor, top, top + max(self.size.height - 1, 0)))
            self.post_message(self.Changed())

    def render_lines(self, crop: Region) -> list[Strip]:
        self._games.bring_into_view(self.scroll_offset.y, self.size.height)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        games, style, width = self._games, self.visual_style, self.size.width
        if y < len(games.shown):
            chosen = self.scroll_offset.y + y == games.cursor
            if chosen or y == self.hovered:
                style = self.get_visual_style("games--cursor" if chosen else "games--hover")
            row = row_line(games.shown[y], games.facts, self.columns, self._names)
            line = toned("›" if chosen else " ", ACCENT, bold=True) + row
        else:
            nothing = "  Looking." if games.sorting else "  No game fits. Esc shows them all."
            line = toned("" if y else nothing, MUTED)
        return Visual.to_strips(self, line.truncate(width, pad=True), width, 1, style, pad=True)[0]

    def on_resize(self) -> None:
        self.post_message(self.Changed())

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = event.y

    def on_leave(self) -> None:
        self.hovered = None

    def on_click(self, event: events.Click) -> None:
        """The first click on a game chooses it, and the next opens it."""
        games, row = self._games, self.scroll_offset.y + event.y
        if event.widget is self and row < len(games):
            again = row == games.cursor
            games.move_to(row)
            self.post_message(self.Opened() if again or isinstance(games.chosen, Fold) else self.Changed())
