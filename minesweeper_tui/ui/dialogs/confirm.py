"""A question with a yes and a no."""

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from .dialog import Chip, Dialog


class Confirm(Dialog[bool]):
    DEFAULT_CSS = """
    Confirm #box { width: 56; padding: 1 2; }
    Confirm .row { margin-top: 1; }
    """
    AUTO_FOCUS = "#no"

    def __init__(self, heading: str, question: str, yes: str, no: str = "Cancel") -> None:
        super().__init__()
        self._words = heading, question, yes, no

    def compose(self) -> ComposeResult:
        heading, question, yes, no = self._words
        with VerticalScroll(id="box", classes="box", can_focus=False) as box:
            box.border_title = heading
            yield Static(Content(question))
            yield Horizontal(Chip(yes, id="yes"), Chip(no, id="no"), classes="row")

    def on_button_pressed(self, event: Chip.Pressed) -> None:
        self.dismiss(event.button.id == "yes")
