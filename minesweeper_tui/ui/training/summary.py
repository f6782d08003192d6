"""The end of a run, and the ways on from it."""

from pathlib import Path
from statistics import median

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, ItemGrid
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Static

from ...play.clock import Now, format_average
from ..dialogs.dialog import Dialog
from ..look.tones import MUTED
from ..widgets.text import toned
from .run import Run, answer_line

_LISTED, _LINE_WIDTH = 20, 30
_GRACE = 0.7
"""Seconds for which a press may still have been meant for the puzzle that the time ran out on."""


class Summary(Dialog[Run]):
    """It closes with the run to go on to, if any."""

    CSS_PATH = [Dialog.CSS_PATH, Path(__file__).with_name("training.tcss")]  # type: ignore[assignment]
    AUTO_FOCUS = "Button"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (60, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (20, "-tall")]
    BINDINGS = [
        Binding("left,up", "app.focus_previous", show=False, priority=True),
        Binding("right,down", "app.focus_next", show=False, priority=True),
        Binding("enter,space", "press_focused", show=False, priority=True),
    ]

    def __init__(self, run: Run, result: Content, now: Now) -> None:
        super().__init__("Summary")
        self._answers, self._result, self._now = run.answers, result, now
        self._ways: dict[Widget, Run | None] = {
            Button(Content(label), compact=True): way for label, way in (*run.next_runs(), ("Done", None))
        }
        self._deaf_until = now() + (_GRACE if run.timed_out else 0)

    def body(self) -> ComposeResult:
        times = [answer.ms for answer in self._answers if answer.right]
        pace = f" Usually {format_average(median(times))} each." if times else ""
        yield Static(self._result + toned(pace, MUTED))
        with ItemGrid(id="answers", min_column_width=_LINE_WIDTH):
            yield from (Static(answer_line(answer, _LINE_WIDTH)) for answer in self._answers[-_LISTED:])
        yield HorizontalGroup(*self._ways, classes="buttons")

    def close(self, result: Run | None = None) -> None:
        if self._now() >= self._deaf_until:
            super().close(result)

    def action_press_focused(self) -> None:
        if self.focused:
            self.close(self._ways[self.focused])

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.close(self._ways[event.button])
