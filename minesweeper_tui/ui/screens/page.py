"""A whole-terminal screen with a header, a footer, a table of actions, features and jobs."""

from collections.abc import Mapping, Sequence

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Input

from ..actions import Keymap
from ..base_app import BaseApp
from ..kept_lines import KeptLines
from ..look.look import Look
from ..terminal.keys import press, replace_bindings, textual_name
from ..widgets.bars import HeaderBar, KeyBar
from ..widgets.note import Note
from .feature import Feature
from .jobs import Jobs

_TIMER_SLACK = 0.001
"""Seconds. A timer may fire a little early."""


class Page(Screen[None], KeptLines, inherit_bindings=False):
    """A subclass gives `body` and `draw`.

    Every action and finished job ends in `sync`: `update` changes the state, and then `draw` shows it.
    """

    AUTO_FOCUS = ""
    LEGEND: list[tuple[str, str]] = []
    """Marks of its own, for the help."""
    TAKES_DIGITS = False
    """The keypad types digits here, and does not move."""
    WIDGET_KEYS: Mapping[str, str] = {
        **{way: way for way in ("up", "down", "left", "right")},
        "top_edge": "pageup",
        "bottom_edge": "pagedown",
        "left_edge": "home",
        "right_edge": "end",
        "choose": "enter",
    }
    """An action with no method goes to the focused widget as this key, so that WASD moves in a stock list."""

    app = getters.app(BaseApp)

    def __init__(self, keymap: Keymap) -> None:
        super().__init__()
        self.keymap = keymap
        self.header = HeaderBar()
        self.footer = KeyBar()
        self.jobs = Jobs(lambda: self.call_later(self.sync))
        self.features: Sequence[Feature] = ()
        self._alarm: Timer | None = None
        self._composed = False
        self.bind_keys()

    @property
    def look(self) -> Look:
        return self.app.look

    def compose(self) -> ComposeResult:
        yield self.header
        yield from self.body()
        yield self.footer

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def update(self) -> None:
        for feature in self.features:
            feature.update()

    def draw(self) -> None:
        """Hand the state to the widgets, which repaint only what has changed."""
        raise NotImplementedError

    def sync(self) -> None:
        if not self._composed:
            return
        self.update()
        while self.jobs.deliver():
            self.update()
        self.draw()

    def wake_after(self, seconds: float) -> None:
        """Sync after this delay. It replaces any earlier call."""
        if self._alarm:
            self._alarm.stop()
        self._alarm = self.set_timer(seconds + _TIMER_SLACK, self.sync)

    def bind_keys(self, enter: str | None = None) -> None:
        """They have priority: a binding that waits for the key to bubble up could be overtaken by a click."""
        actions = self.keymap.with_caps_lock() | ({"enter": enter} if enter else {})
        replace_bindings(
            self,
            [Binding(textual_name(key), f"key('{name}')", priority=True) for key, name in actions.items()],
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "key" or not isinstance(self.focused, Input)

    def action_key(self, action: str) -> None:
        """A key of the table was pressed. It is for the field, if one has the focus."""
        self.perform(action)

    def action_perform(self, action: str) -> None:
        self.perform(action)

    def perform(self, action: str) -> None:
        self.carry_out(action)
        self.sync()

    def carry_out(self, action: str) -> None:
        """By the first `action_NAME` method of the screen, its features or the app; see `WIDGET_KEYS`."""
        known = self.keymap.actions.get(action)
        if known and any(feature.intercept(known) for feature in self.features):
            return
        name = f"action_{action}"
        if owner := next((each for each in (self, *self.features) if hasattr(each, name)), None):
            getattr(owner, name)()
        elif action not in self.WIDGET_KEYS:
            getattr(self.app, name)()
        elif self.focused:
            press(self.focused, self.WIDGET_KEYS[action])

    def news(self) -> Note | None:
        """The most pressing thing that a feature has to say."""
        return next(filter(None, (feature.news() for feature in self.features)), None)

    def action_back(self) -> None:
        self.app.pop_screen()

    def on_mount(self) -> None:
        self._composed = True
        self.sync()

    def on_resize(self) -> None:
        self.sync()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # They are up to date, even after a change of theme.
        self.sync()

    def on_screen_suspend(self) -> None:
        self.sync()

    def on_unmount(self) -> None:
        self._composed = False
        self.jobs.cancel_all()
