"""What every popover shares."""

from typing import TypeVar

from textual import events
from textual.binding import Binding
from textual.screen import ModalScreen
from textual.widgets import Button

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    """Its child with the class `box` is the popover. Escape, or a click outside that, closes it."""

    DEFAULT_CSS = """
    Dialog {
        align: center middle;
        background: $background 70%;
        overflow: hidden hidden;
        .box {
            width: 76;
            height: auto;
            max-width: 100%;
            max-height: 100%;
            padding: 0 1;
            background: $surface;
            color: $foreground;
            border: round $border-blurred;
            border-title-color: $accent;
            border-title-style: bold;
            border-subtitle-color: $text-muted;
            scrollbar-size-vertical: 1;
        }
        .box > Static { padding-right: 1; }
        .row { height: auto; }
    }
    """
    SCOPED_CSS = False
    BINDINGS = [Binding("escape", "dismiss")]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.is_active and not self.query_one(".box").region.contains_point(event.screen_offset):
            self.dismiss(None)


class Chip(Button):
    """A one-line button whose focus shows without colour too."""

    DEFAULT_CSS = """
    Dialog Chip.-textual-compact.chip {
        min-width: 0;
        margin-right: 1;
        background: $background;
        color: $foreground;
        text-style: none;
        &:hover { text-style: underline; }
        &:focus {
            background: $block-cursor-background;
            color: $block-cursor-foreground;
            text-style: $block-cursor-text-style;
        }
    }
    """
    SCOPED_CSS = False
    BINDINGS = [
        Binding("space", "press"),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
    ]

    def __init__(self, label: str, name: str | None = None, id: str | None = None) -> None:
        super().__init__(label, name=name, id=id, classes="chip", compact=True)
        self.active_effect_duration = 0  # Or a quick second press is ignored.
