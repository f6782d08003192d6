"""Seeded random input: keys, clicks, drags, the wheel, pastes and resizes."""

import random
import string

from textual import events

from minesweeper_tui.ui.screens.board_screen import BoardScreen
from minesweeper_tui.ui.screens.page import Page
from minesweeper_tui.ui.screens.too_small import TooSmall
from tests.ui.places import POSITION
from tests.ui.player import LEFT, MIDDLE, RIGHT, key_event, mouse_event

_ARROWS = ["up", "down", "left", "right"]
EVERY_KEY = [
    *(*string.ascii_letters, *string.digits, *string.punctuation, "é", "雷", *_ARROWS),
    *(f"{modifier}+{key}" for modifier in ("shift", "ctrl") for key in (*_ARROWS, "home", "end", "tab")),
    *("enter", "space", "tab", "escape", "backspace", "delete", "insert"),
    *("home", "end", "pageup", "pagedown"),
    *(f"f{number}" for number in range(1, 13)),
    *(f"ctrl+{letter}" for letter in string.ascii_lowercase),
]
_COMMON_KEYS = [*_ARROWS * 3, "tab", "tab", "enter", "shift+tab", "space", "pagedown", "end", *"zft15"]
_PASTES = ["", "5x4", "1x1", "20%", "3", "bob[/x]", "[@click=app.quit]x", "\x1b[2J\0", "a\nb", "雷雷é"]
_PASTES += ["long " * 60, "replays", "replays/0.rawvf", "1*100\n11111\n0001*\n", POSITION]
_WHEEL = [events.MouseScrollUp, events.MouseScrollDown, events.MouseScrollLeft, events.MouseScrollRight]
_SIZES = [(80, 24), (120, 36), (40, 12), (24, 8), (23, 8), (80, 1), (1, 24), (1, 1)]


class Monkey:
    def __init__(self, player, seed):
        self._player, self._app = player, player.app
        self._pick = random.Random(seed)

    async def act(self):
        """Resize, or type a few gestures ahead with no pause between them."""
        pick = self._pick
        self._player.time.advance(pick.choice([0, 0.1, 1, 5]))
        if pick.random() < (0.6 if TooSmall.applies(self._app.size) else 0.12):
            self._player.resize(
                *pick.choice([pick.choice(_SIZES), (pick.randint(24, 130), pick.randint(8, 40))])
            )
            await self._player.pilot.pause(0)
            await self._player.send()
            return
        kinds = {self._key: 10, self._click: 5, self._drag: 1, self._stray: 3, self._wheel: 2, self._paste: 1}
        gestures = pick.choices(list(kinds), list(kinds.values()), k=pick.choice([1, 2, 6]))
        await self._player.send(*(event for gesture in gestures for event in gesture()))

    def _key(self):
        screen, choices = self._app.screen, [EVERY_KEY, _COMMON_KEYS, _COMMON_KEYS]
        if isinstance(screen, Page):
            choices.append([each.keys[0] for each in screen.keymap.actions.values() if each.keys])
        return [key_event(self._pick.choice(self._pick.choice(choices)))]

    def _point(self):
        """On a cell, on any widget, or anywhere up to just outside the terminal."""
        pick, screen = self._pick, self._app.screen
        if isinstance(screen, BoardScreen) and screen.view.viewport and pick.random() < 0.5:
            return self._player.point_of([pick.choice(axis.shown) for axis in screen.view.viewport])
        areas = [each.region for each in screen.query("*") if each.region]
        area = pick.choice([*areas, self._app.size.region.grow((0, 1, 1, 0))])
        return max(pick.choice(area.column_range), 0), max(pick.choice(area.line_range), 0)

    def _button(self):
        return self._pick.choice([LEFT, LEFT, LEFT, RIGHT, MIDDLE])

    def _click(self):
        point, button = self._point(), self._button()
        return [mouse_event(kind, *point, button) for kind in (events.MouseDown, events.MouseUp)]

    def _drag(self):
        button, end = self._button(), self._point()
        press = mouse_event(events.MouseDown, *self._point(), button)
        return [press, *(mouse_event(kind, *end, button) for kind in (events.MouseMove, events.MouseUp))]

    def _stray(self):
        """A hover, or half a click."""
        if self._pick.random() < 0.7:
            return [mouse_event(events.MouseMove, *self._point())]
        kind = self._pick.choice([events.MouseDown, events.MouseUp])
        return [mouse_event(kind, *self._point(), self._button())]

    def _wheel(self):
        return [mouse_event(self._pick.choice(_WHEEL), *self._point())]

    def _paste(self):
        return [events.Paste(self._pick.choice(_PASTES))]
