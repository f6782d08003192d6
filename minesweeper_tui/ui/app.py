"""The Textual app. It only wires things together."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events
from textual.errors import NoWidget
from textual.filter import LineFilter, NoColor
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input

from ..formats.values import Source
from ..play.open_games import OpenGames
from .actions import EVERYWHERE, WAYS, Keymap
from .base_app import BaseApp
from .game.screen import GameScreen
from .live_settings import LiveSettings
from .look.look import Depth, Look
from .look.textual_theme import textual_theme
from .old.screen.page import Page as OldPage
from .old.widgets.drawn_screen import DrawnScreen
from .preferences import Preferences
from .screens.board_screen import BoardScreen
from .screens.page import Page
from .screens.too_small import TooSmall
from .terminal.driver import reset_screen
from .terminal.filters import AsciiFilter, Palette256Filter
from .terminal.input_queue import InputQueue
from .terminal.keys import by_place, key_event, key_name

if TYPE_CHECKING:
    from ..training.puzzles.puzzle import TrainingRequest


_DIALOG_KEYS = ("escape", "enter", "space", "tab", "shift+tab", "backspace", "delete")
"""They keep their meaning in a dialog, even for a player who moves with them."""


class MinesweeperApp(BaseApp, inherit_bindings=False):
    CSS_PATH = Path(__file__).with_name("app.tcss")
    TITLE = "Minesweeper"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False  # Its key comes from the table of actions.

    def __init__(
        self,
        open_games: OpenGames,
        look: Look,
        preferences: Preferences,
        shown: Source | None = None,
        training: TrainingRequest | None = None,
    ) -> None:
        self._ascii_filter = AsciiFilter(look.ascii_only)
        self._own_filters = [
            self._ascii_filter,
            Palette256Filter(look.depth is Depth.PALETTE),
            NoColor(look.depth is Depth.NONE),
        ]
        super().__init__(ansi_color=not look.themed)
        self.wear(look)
        self.keymap = preferences.keymap()
        self.game = GameScreen(open_games, preferences)
        self.settings = LiveSettings(self, self.game, self.wear)
        self._shown = shown
        self._training = training
        self.input = InputQueue(
            self,
            self._deliver,
            is_quit=self._quits_anywhere,
            is_toggle=self._toggles_help,
        )

    @property
    def _keys_in_force(self) -> Keymap:
        """That of the topmost page, where the user may have bound a key that quits elsewhere."""
        pages = (screen for screen in reversed(self.screen_stack) if isinstance(screen, Page | OldPage))
        return next(pages, self.game).keymap

    def get_default_screen(self) -> Screen[None]:
        return self.game

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *(each for each in self._own_filters if each.enabled)]

    def on_mount(self) -> None:
        self.run_worker(self.input.run())
        self.app_resume_signal.subscribe(self, lambda _: self.action_redraw())
        if self._shown:
            self.game.wiring.sharing.open(self._shown)
        if self._training:
            self.game.wiring.training.open(self._training)
        self.screen_change_signal.subscribe(self, lambda _: self._queue_size_check())
        self._check_size()

    def on_resize(self) -> None:
        if self.is_running and self.game.is_mounted:
            self._queue_size_check()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.input.events.put_nowait(event)
        else:
            await super().on_event(event)

    async def _deliver(self, event: events.Event) -> Widget | None:
        """Hand on an event from the queue, and give the widget that is still to deal with it, if any."""
        self.game.stage.pause_after_sleep()
        screen = self.screen
        if isinstance(event, events.Key):
            return await self._deliver_key(event)
        if isinstance(event, events.Resize):
            self._check_size()
        elif TooSmall.applies(self.size):
            return None
        elif isinstance(event, events.Paste) and isinstance(screen, BoardScreen):
            self.game.wiring.sharing.paste(event.text, screen)
            screen.sync()
        elif isinstance(screen, DrawnScreen):
            screen.take_mouse(event) if isinstance(event, events.MouseEvent) else screen.take_paste(
                getattr(event, "text", "")
            )
            screen.catch_up()
        else:
            widget = self._widget_under(event) if isinstance(event, events.MouseEvent) else self.focused
            await super().on_event(event)
            return widget or screen
        return None

    async def _deliver_key(self, event: events.Key) -> Widget | None:
        """It goes to Textual under one spelling. In a dialog, the keys that move in the game are arrows."""
        screen, typed = self.screen, self._is_typed(event)
        key = key_name(event if typed else self._as_command(event))
        action = self._keys_in_force.action_for(key) if key and not typed else None
        if action in EVERYWHERE:
            self.game.perform(action)
        elif key and isinstance(screen, DrawnScreen):
            screen.take_key(key)
            screen.catch_up()
        elif key and not TooSmall.applies(self.size):
            way = self.keymap.action_for(key)
            as_arrow = screen.is_modal and way in WAYS and not typed and key not in _DIALOG_KEYS
            focused = self.focused
            await super().on_event(key_event(way if way and as_arrow else key))
            return focused or (None if isinstance(screen, Page) else screen)
        return None

    def _widget_under(self, event: events.MouseEvent) -> Widget | None:
        try:
            return self.mouse_captured or self.get_widget_at(event.x, event.y)[0]
        except NoWidget:
            return None

    def _is_typed(self, event: events.Key) -> bool:
        """A text field takes this key."""
        typing = isinstance(self.focused, Input) or getattr(self.screen, "typing", False)
        return typing and len(key_name(event) or "") == 1

    def _as_command(self, event: events.Key) -> events.Key:
        """A key acts by its place, unless the player has bound the character that it types."""
        key = (key_name(event) or "").lower()
        if key.isdigit() and isinstance(self.screen, Page | OldPage) and self.screen.TAKES_DIGITS:
            return event
        own = (each.lower() for keys in self._keys_in_force.own.values() for each in keys)
        return event if key in own else by_place(event)

    def _quits_anywhere(self, event: events.Key) -> bool:
        """A letter does not, since it may turn out to be typed into a field."""
        key = "" if event.is_printable else key_name(self._as_command(event)) or ""
        return len(key) > 1 and self._keys_in_force.action_for(key) == "quit"

    def _toggles_help(self, event: events.Key) -> bool:
        """The help closes on `?`, whichever key opens it."""
        screen = self.screen
        on_board = isinstance(screen, Page | OldPage) and screen.keymap.action_for("?") == "help"
        return on_board and key_name(event) == "?"

    def _queue_size_check(self) -> None:
        """In turn with the input: a dialog that is closing pops the top screen, whichever that is."""
        self.input.events.put_nowait(events.Resize(self.size, self.size))

    def _check_size(self) -> None:
        shown = isinstance(self.screen, TooSmall)
        if TooSmall.applies(self.size) and not shown:
            self.push_screen(TooSmall())
        elif shown and not TooSmall.applies(self.size):
            self.pop_screen()

    def wear(self, look: Look) -> None:
        self.look = look
        self._ascii_filter.enabled = look.ascii_only
        theme = textual_theme(look)
        self.register_theme(theme)
        self.theme = theme.name

    def on_app_blur(self) -> None:
        self.settings.lose_focus()

    def action_theme(self) -> None:
        self.settings.next_theme()

    def action_settings(self) -> None:
        from .dialogs.settings import SettingsDialog

        self.push_screen(SettingsDialog(self.settings))

    def action_help(self) -> None:
        from .dialogs.help import Help

        assert isinstance(self.screen, Page | OldPage)
        self.push_screen(
            Help(self.screen.keymap, self.game.look, self.screen.LEGEND, rules=self.screen is self.game)
        )

    def action_palette(self) -> None:
        from .dialogs.commands import page_commands
        from .dialogs.palette import Palette

        assert isinstance(self.screen, Page | OldPage)
        self.push_screen(
            Palette(page_commands(self.screen.keymap, self.screen.perform, self.settings.set_theme))
        )

    def action_redraw(self) -> None:
        self.screen.refresh(layout=True)

    def action_clear(self) -> None:
        if self._driver:
            reset_screen(self._driver)
        self.action_redraw()

    def action_suspend(self) -> None:
        self.action_suspend_process()

    def action_quit(self) -> None:  # type: ignore[override]
        self.exit()
