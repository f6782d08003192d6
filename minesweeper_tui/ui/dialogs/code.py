"""A board's code, a position or a result: copied, and shown too, since not every terminal allows copying."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from .dialog import Dialog

_LONGEST = 20_000
_COPIED = (
    "Copied, if your terminal allows that. If not, select it with the mouse while you hold Shift, "
    "or Fn or Option in a macOS terminal."
)
_TOO_LONG = "This code is too long to copy. Write it with: minesweeper-tui export ID --format code"


class CodeDialog(Dialog[None]):
    """As wide as the terminal and with no sides, so that selecting several lines picks up only the code."""

    AUTO_FOCUS = "#dialog"
    BINDINGS = [Binding("enter", "close", show=False)]

    def __init__(
        self, code: str, heading: str = "Board code", too_long: str = _TOO_LONG, note: str = ""
    ) -> None:
        super().__init__(heading)
        self.frame.can_focus = True
        self._note = note
        self._too_long = too_long
        self._code = code if len(code) <= _LONGEST else ""

    def body(self) -> ComposeResult:
        yield Static(Content(_COPIED if self._code else self._too_long))
        if self._code:
            yield Static(Content(self._code.rstrip("\n")), id="code")
        if self._note:
            yield Static(Content(self._note), id="about-code")

    def on_mount(self) -> None:
        if self._code:
            self.app.copy_to_clipboard(self._code)
