"""Changing a setting while the game runs: it holds at once on every open screen, and is remembered."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from textual.app import App

from .game.screen import GameScreen
from .look.look import Look
from .look.themes import THEMES
from .look.tones import MUTED
from .preferences import Preferences
from .screens.page import Page
from .stepping import cycled

_LOOK_FIELDS = {
    "theme": "theme",
    "ascii": "ascii_only",
    "cell_size": "cell_size",
    "receding_numbers": "recede",
}
_NO_THEMES = "Themes need a terminal with 256 colours or more."


def with_settings(look: Look, preferences: Preferences) -> Look:
    fields: dict[str, Any] = {field: preferences[name] for name, field in _LOOK_FIELDS.items()}
    return replace(look, own_glyphs=preferences.glyphs, **fields)


class LiveSettings:
    def __init__(self, app: App[None], game: GameScreen, apply_look: Callable[[Look], None]) -> None:
        self._app = app
        self._game = game
        self._apply_look = apply_look
        self._preferences = game.state.preferences

    def __getitem__(self, name: str) -> object:
        if name in _LOOK_FIELDS:
            return getattr(self._game.look, _LOOK_FIELDS[name])
        return self._preferences[name]

    def in_file(self, name: str) -> bool:
        return name in self._preferences.settings.chosen

    def why_fixed(self, name: str) -> str | None:
        """Why the settings screen cannot change it, if it cannot."""
        if name == "ascii" and self._preferences.needs_ascii:
            return "This terminal is not set to UTF-8, so it can show nothing else."
        if self.in_file(name):
            return f"To choose it here, remove {name} from config.toml."
        if name == "theme" and not self._game.look.themed:
            return _NO_THEMES
        return None

    def change(self, name: str, value: object) -> None:
        self._preferences.change(name, value)
        self._game.state.open_games.autosave.remember(
            name, value if isinstance(value, str) else str(value).lower()
        )
        if name in _LOOK_FIELDS:
            fields: dict[str, Any] = {_LOOK_FIELDS[name]: value}
            self._apply_look(replace(self._game.look, **fields))
        for screen in self._app.screen_stack:
            if isinstance(screen, Page):
                screen.keymap.resolve()
                screen.bind_keys()
                screen.sync()
            for widget in screen.query("*") if name == "ascii" else ():
                widget.refresh()

    def next_theme(self) -> None:
        self.set_theme(cycled(list(THEMES), self._game.look.theme))

    def set_theme(self, name: str) -> None:
        """Until the app quits, this holds even if config.toml names another theme."""
        state = self._game.state
        if not self._game.look.themed:
            state.say(_NO_THEMES, MUTED)
            self._game.sync()
            return
        self.change("theme", name)
        fixed = self._preferences.settings.chosen.get("theme", name)
        if fixed == name:
            state.say(f"Theme: {name}", MUTED)
        else:
            state.say(f"Theme: {name}. At the next launch, config.toml sets it to {fixed}.", MUTED)
        self._game.sync()

    def lose_focus(self) -> None:
        if self["pause_when_unfocused"] and self._game.is_mounted:
            self._game.state.pause()
            self._game.sync()
