"""Running the app in a real terminal, and leaving that terminal as it was."""

from __future__ import annotations

import os

# Read when Textual is imported. At its default of 60, a key just after a frame waits 14 ms.
os.environ.setdefault("TEXTUAL_FPS", "240")

import asyncio
import gc
import locale
import signal
import sys
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from rich.console import Console, RenderableType
from textual import events
from textual.screen import Screen
from textual.widget import Widget

from ..formats.values import Source
from ..play.open_games import OpenGames
from .app import MinesweeperApp
from .live_settings import with_settings
from .look.look import Depth, Look
from .preferences import ADJUSTABLE, Preferences
from .terminal import parser
from .terminal.cropped_update import cropped
from .terminal.driver import stop_job
from .terminal.held_keys import HeldKeys

if TYPE_CHECKING:
    from ..training.puzzles.puzzle import TrainingRequest


class _TerminalApp(MinesweeperApp):
    @cached_property
    def _held_keys(self) -> HeldKeys:
        return HeldKeys()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            self._held_keys.note(event)
        await super().on_event(event)

    async def _deliver(self, event: events.Event) -> Widget | None:
        """Holding a key down is no answer to "press it again"."""
        asked = self.game.state.awaits_second_press
        if asked and isinstance(event, events.Key) and await self._held_keys.is_repeat(event):
            return None
        return await super()._deliver(event)

    def on_ready(self) -> None:
        gc.freeze()  # What the start made stays for good, so later collections need not walk it.
        gc.enable()

    def on_load(self) -> None:
        parser.install()
        if sys.platform == "win32":
            return
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            asyncio.get_running_loop().add_signal_handler(number, self.exit)

    def on_mount(self) -> None:
        if sys.platform == "win32" or not callable(signal.getsignal(signal.SIGTSTP)):
            return

        def stop_clock_and_suspend() -> None:
            self.game.state.attempt.hold(True)  # The next draw lets it run again.
            self.game.state.open_games.save()
            stop_job(self._driver)

        # Between events: a plain handler could run in mid-save, and stop the process with the store locked.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTSTP, stop_clock_and_suspend)

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        super()._display(screen, cropped(renderable) or renderable)

    def panic(self, *renderables: RenderableType) -> None:
        """Textual's input thread reports its failures here, and would exit with 0."""
        self._return_code = 1
        super().panic(*renderables)


def run(
    open_games: OpenGames,
    preferences: Preferences,
    theme: str | None,
    ascii_only: bool,
    shown: Source | None,
    training: TrainingRequest | None = None,
    notice: str = "",
) -> int:
    """Play until the player quits, and give the exit code."""
    preferences.recall(open_games.autosave.recall_each(list(ADJUSTABLE)))
    preferences.needs_ascii = not _speaks_utf8()
    if theme:
        preferences.change("theme", theme)
    if ascii_only:
        preferences.change("ascii", True)
    _forget_exported_size()
    app = _TerminalApp(
        open_games, with_settings(Look(depth=_depth()), preferences), preferences, shown, training
    )
    if notice:
        app.notify(notice, markup=False)
    try:
        app.run()
    finally:
        from ..worker.pool import shared_pool

        shared_pool().close()
    if sys.platform != "win32" and not sys.stderr.isatty():
        # The window was closed, and Python's last flush would fail.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    for given in app.game.wiring.notices.given:  # Again, where a long path is whole and can be copied.
        print(given, file=sys.stderr)
    return 1 if app.return_code is None else app.return_code


def _forget_exported_size() -> None:
    """Textual prefers these variables to the real size. A serial line or a browser has no other."""
    with suppress(OSError):
        if all(os.get_terminal_size()):
            os.environ.pop("COLUMNS", None)
            os.environ.pop("LINES", None)


def _depth() -> Depth:
    if os.environ.get("NO_COLOR"):
        return Depth.NONE
    os.environ.pop("NO_COLOR", None)  # An empty value means nothing, but Textual would obey it.
    system = Console(force_terminal=True, legacy_windows=False).color_system
    return {"truecolor": Depth.FULL, "256": Depth.PALETTE}.get(system or "", Depth.SIXTEEN)


def _speaks_utf8() -> bool:
    encodings = (
        [sys.stdout.encoding] if sys.platform == "win32" else [sys.stderr.encoding, locale.getencoding()]
    )
    return all(encoding.lower().replace("-", "") == "utf8" for encoding in encodings)
