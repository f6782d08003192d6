"""The Textual app. It only wires things together."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual import events
from textual.filter import LineFilter, NoColor
from textual.screen import Screen
from textual.widget import Widget

from ..formats.values import Source
from ..play.open_games import OpenGames
from .base_app import BaseApp
from .game.screen import GameScreen
from .live_settings import LiveSettings
from .look.look import Depth, Look
from .look.textual_theme import textual_theme
from .preferences import Preferences
from .routing import Router
from .screens.page import Page
from .screens.too_small import TooSmall
from .terminal.driver import reset_screen
from .terminal.filters import AsciiFilter, Palette256Filter
from .terminal.input_queue import InputQueue
from .terminal.paging import mend_paging

if TYPE_CHECKING:
    from ..training.puzzles.puzzle import TrainingRequest


_STOCK_WIDGETS = Path(__file__).with_name("stock_widgets.tcss")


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
        self.look, theme = look, textual_theme(look)
        self.register_theme(theme)
        self.set_reactive(BaseApp.theme, theme.name)  # Setting it would parse the style sheets a second time.
        self.stylesheet.set_variables(self.get_css_variables())
        self.keymap = preferences.keymap()
        self.game = GameScreen(open_games, preferences)
        self.settings = LiveSettings(self, self.game, self.apply_look)
        self._shown = shown
        self._training = training
        self._router = Router(self, self.game, super().on_event)
        self.input = InputQueue(
            self, self._deliver, is_quit=self._router.quits_anywhere, is_toggle=self._router.toggles_help
        )

    def get_default_screen(self) -> Screen[None]:
        return self.game

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *(each for each in self._own_filters if each.enabled)]

    def on_mount(self) -> None:
        self.run_worker(self.input.run())
        self.app_resume_signal.subscribe(self, lambda _: self.action_redraw())
        if self._shown:
            self.game.wiring.opener.open(self._shown)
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
        self.game.state.pause_after_sleep()
        if isinstance(event, events.Resize):
            self._check_size()
            return None
        return await self._router.deliver(event)

    def push_screen(self, screen: Any, *args: Any, **how: Any) -> Any:
        """Style sheets are read here, on first need. Textual would parse all the others again for each."""
        mend_paging()
        for path in (_STOCK_WIDGETS, *screen.css_path):
            if not self.stylesheet.has_source(str(path)):
                self.stylesheet.read(path)
        return super().push_screen(screen, *args, **how)

    def _queue_size_check(self) -> None:
        """In turn with the input: a dialog that is closing pops the top screen, whichever that is."""
        self.input.events.put_nowait(events.Resize(self.size, self.size))

    def _check_size(self) -> None:
        shown = isinstance(self.screen, TooSmall)
        if TooSmall.applies(self.size) and not shown:
            self.push_screen(TooSmall())
        elif shown and not TooSmall.applies(self.size):
            self.pop_screen()

    def apply_look(self, look: Look) -> None:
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

        assert isinstance(self.screen, Page)
        self.push_screen(
            Help(self.screen.keymap, self.game.look, self.screen.LEGEND, rules=self.screen is self.game)
        )

    def action_palette(self) -> None:
        from .dialogs.commands import page_commands
        from .dialogs.palette import Palette

        assert isinstance(self.screen, Page)
        self.push_screen(
            Palette(page_commands(self.screen.keymap, self.screen.perform, self.settings.set_theme))
        )

    def action_redraw(self) -> None:
        """Every widget, since each keeps its lines. A dialog lets the screens under it show."""
        for screen in self.screen_stack:
            for widget in screen.walk_children(Widget):
                widget.refresh()
            screen.refresh(layout=True)

    def action_clear(self) -> None:
        if self._driver:
            reset_screen(self._driver)
        self.action_redraw()

    def action_suspend(self) -> None:
        self.action_suspend_process()

    def action_quit(self) -> None:  # type: ignore[override]
        self.exit()
