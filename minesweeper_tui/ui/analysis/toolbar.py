"""The buttons under the board, by which the mouse edits the position."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Label

from ...engine.position import COVERED, FLAG
from ..actions import Keymap
from ..look.look import Look
from ..widgets.action_button import ActionButton

_VALUES = {**{str(number): f"number_{number}" for number in range(9)}, COVERED: "cover", FLAG: "flag"}
_SHAPING = {
    "Row": {"+↑": "row_above", "+↓": "row_below", "-": "remove_row"},
    "Col": {"+←": "column_left", "+→": "column_right", "-": "remove_column"},
}


class Toolbar(Horizontal):
    def __init__(self, keymap: Keymap) -> None:
        super().__init__()
        self._keymap = keymap
        self._values = {value: ActionButton(value, action, keymap) for value, action in _VALUES.items()}

    def compose(self) -> ComposeResult:
        for button in self._values.values():
            button.styles.line_pad = 0  # So that it can shrink. A style sheet refuses a 0 here.
            yield button.add_class("value")
        for title, buttons in _SHAPING.items():
            yield Label(title, classes="shaping")
            for label, action in buttons.items():
                yield ActionButton(label, action, self._keymap).add_class("shaping")

    def show(self, look: Look, here: str) -> None:
        """`here` is the character of the cursor's cell."""
        self._values[COVERED].label = Content(look.glyphs["covered"])
        self._values[FLAG].label = Content(look.glyphs["flag"])
        for value, button in self._values.items():
            button.set_class(value == here, "-chosen")
