"""A question with a yes and a no."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Static

from .dialog import Dialog


class Confirm(Dialog[bool]):
    """It opens on the no, so that a stray Enter agrees to nothing."""

    AUTO_FOCUS = "#no"
    BINDINGS = [
        Binding("y,Y", "close(True)", "Yes"),
        Binding("n,N", "close(False)", "No"),
        Binding("left", "choose('yes')", show=False),
        Binding("right", "choose('no')", show=False),
        Binding("space", "press_focused", show=False),
    ]

    def __init__(self, heading: str, question: str, yes: str) -> None:
        super().__init__(heading)
        self._question, self._yes = question, yes
        self.frame.border_subtitle = "y for yes, n for no"

    def body(self) -> ComposeResult:
        yield Static(Content(self._question))
        with HorizontalGroup(classes="buttons"):
            yield Button(Content(self._yes), id="yes", compact=True)
            yield Button("Cancel", id="no", compact=True)

    def action_choose(self, button: str) -> None:
        self.set_focus(self.query_one(f"#{button}"))

    def action_press_focused(self) -> None:
        self.close(self.focused is not None and self.focused.id == "yes")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.close(event.button.id == "yes")
