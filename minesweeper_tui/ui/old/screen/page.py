"""A whole-terminal screen with a header, a footer, a table of actions, features and jobs."""

from collections.abc import Sequence

from textual import events
from textual.geometry import Region
from textual.timer import Timer

from ...actions import Keymap
from ...look.look import Look
from ...screens.jobs import Jobs
from ..pens import Colour
from ..widgets import bars
from ..widgets.drawn_screen import DrawnScreen
from ..widgets.lines import Lines
from ..widgets.message import Message
from ..widgets.text import Line
from .feature import Feature

_TIMER_SLACK = 0.001
"""Seconds. A timer may fire a little early."""


class Page(DrawnScreen[None]):
    LEGEND: list[tuple[str, str]] = []
    """Marks of its own, for the help."""
    TAKES_DIGITS = False
    """The keypad types digits here, and does not move."""

    def __init__(self, keymap: Keymap, look: Look) -> None:
        super().__init__(look)
        self.keymap = keymap
        self.header = Lines(look, Colour.PANEL)
        self.footer = Lines(look, Colour.PANEL)
        self.jobs = Jobs(lambda: self.call_later(self.catch_up))
        self.features: Sequence[Feature] = ()
        self._alarm: Timer | None = None

    def update(self) -> None:
        for feature in self.features:
            feature.update()

    def deliver_results(self) -> bool:
        return self.jobs.deliver()

    def wake_after(self, seconds: float) -> None:
        """Catch up then, in place of any such wish before."""
        if self._alarm:
            self._alarm.stop()
        self._alarm = self.set_timer(seconds + _TIMER_SLACK, self.catch_up)

    def take_key(self, key: str) -> None:
        if action := self.keymap.action_for(key):
            self.carry_out(action)

    def point(self, event: events.MouseEvent) -> None:
        for feature in self.features:
            if feature.take_mouse(event):
                return

    def carry_out(self, action: str) -> None:
        """By the first `action_NAME` method of the screen, its features and the app."""
        if any(feature.intercept(self.keymap.actions[action]) for feature in self.features):
            return
        name = f"action_{action}"
        getattr(next(each for each in (self, *self.features, self.app) if hasattr(each, name)), name)()

    def news(self) -> Message | None:
        """The most pressing thing that a feature has to say."""
        return next(filter(None, (feature.news() for feature in self.features)), None)

    def show_bars(self, header: Line, footer_actions: Sequence[str]) -> None:
        width, height = self.app.size
        self.header.place(Region(0, 0, width, 1))
        self.header.show(self.look, header)
        self.footer.place(Region(0, height - 1, width, 1))
        self.footer.show(self.look, bars.footer(width, self.keymap.snapshot, footer_actions))

    def action_back(self) -> None:
        self.app.pop_screen()

    def on_unmount(self) -> None:
        self.jobs.cancel_all()
