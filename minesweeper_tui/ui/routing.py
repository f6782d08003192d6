"""Where each key, click and paste goes, once its turn in the input queue has come."""

from collections.abc import Awaitable, Callable

from textual import events
from textual.errors import NoWidget
from textual.widget import Widget
from textual.widgets import Input

from .actions import EVERYWHERE, WAYS, Keymap
from .base_app import BaseApp
from .game.screen import GameScreen
from .screens.board_screen import BoardScreen
from .screens.page import Page
from .screens.too_small import TooSmall
from .terminal.keys import by_place, key_event, key_name

_DIALOG_KEYS = ("escape", "enter", "space", "tab", "shift+tab", "backspace", "delete")
"""They keep their meaning in a dialog, even for a player who moves with them."""


class Router:
    def __init__(
        self, app: BaseApp, game: GameScreen, to_textual: Callable[[events.Event], Awaitable[None]]
    ) -> None:
        self._app = app
        self._game = game
        self._to_textual = to_textual

    async def deliver(self, event: events.Event) -> Widget | None:
        """Gives the widget that is still to deal with the event, if any."""
        app, screen = self._app, self._app.screen
        if isinstance(event, events.Key):
            return await self._deliver_key(event)
        if TooSmall.applies(app.size):
            return None
        if isinstance(event, events.Paste) and isinstance(screen, BoardScreen):
            self._game.wiring.opener.paste(event.text, screen)
            screen.sync()
            return None
        widget = self._widget_under(event) if isinstance(event, events.MouseEvent) else app.focused
        if isinstance(event, events.MouseEvent) and widget is None and isinstance(screen, BoardScreen):
            screen.take_mouse(event)  # Textual drops a release outside the window.
            return None
        await self._to_textual(event)
        return widget or screen

    def quits_anywhere(self, event: events.Key) -> bool:
        """Whether this key quits even from a field. A letter does not, since it may be typed there."""
        key = "" if event.is_printable else key_name(self._as_command(event)) or ""
        return len(key) > 1 and self._keys_in_force.action_for(key) == "quit"

    def toggles_help(self, event: events.Key) -> bool:
        """The help closes on `?`, whichever key opens it."""
        screen = self._app.screen
        opens_help = isinstance(screen, Page) and screen.keymap.action_for("?") == "help"
        return opens_help and key_name(event) == "?" and not self._is_typed(event)

    @property
    def _keys_in_force(self) -> Keymap:
        """The keymap of the topmost page, where the user may have bound a key that quits elsewhere."""
        pages = (screen for screen in reversed(self._app.screen_stack) if isinstance(screen, Page))
        return next(pages, self._game).keymap

    async def _deliver_key(self, event: events.Key) -> Widget | None:
        """It goes to Textual under one spelling. In a dialog, the keys that move in the game are arrows."""
        app, screen, typed = self._app, self._app.screen, self._is_typed(event)
        key = key_name(event if typed else self._as_command(event))
        action = self._keys_in_force.action_for(key) if key and not typed else None
        if action in EVERYWHERE:
            self._game.perform(action)
        elif key and not TooSmall.applies(app.size):
            way, focused = app.keymap.action_for(key), app.focused
            as_arrow = screen.is_modal and way in WAYS and not typed and key not in _DIALOG_KEYS
            await self._to_textual(key_event(way if way and as_arrow else key))
            return focused or (None if isinstance(screen, Page) else screen)
        return None

    def _widget_under(self, event: events.MouseEvent) -> Widget | None:
        try:
            return self._app.mouse_captured or self._app.get_widget_at(event.x, event.y)[0]
        except NoWidget:
            return None

    def _is_typed(self, event: events.Key) -> bool:
        """A text field takes this key."""
        return isinstance(self._app.focused, Input) and len(key_name(event) or "") == 1

    def _as_command(self, event: events.Key) -> events.Key:
        """A key acts by its place, unless the player has bound the character that it types."""
        key, screen = (key_name(event) or "").lower(), self._app.screen
        if key.isdigit() and isinstance(screen, Page) and screen.TAKES_DIGITS:
            return event
        own = (each.lower() for keys in self._keys_in_force.own.values() for each in keys)
        return event if key in own else by_place(event)
