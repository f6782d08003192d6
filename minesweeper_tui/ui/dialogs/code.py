"""A board's code or a position: copied, and shown too, since not every terminal allows copying."""

import sys

from ..look.look import Look
from ..old.pens import ACCENT, TEXT
from ..old.widgets.parts import bottom_edge, top_edge
from ..old.widgets.text import Block, Line, Span, wrap
from .popover import Popover

_LONGEST = 20_000
_COPIED = (
    "Copied, if your terminal allows that. If not, select it with the mouse while you hold Shift, "
    "or Fn or Option in a macOS terminal."
)
_TOO_LONG = "This code is too long to copy. Write it with: minesweeper-tui export ID --format code"


class CodeDialog(Popover[None]):
    """As wide as the terminal and with no sides, so that selecting several lines picks up only the code."""

    WIDTH = sys.maxsize
    SIDES = 0

    def __init__(self, look: Look, code: str, heading: str = "Board code", too_long: str = _TOO_LONG) -> None:
        super().__init__(look)
        self.heading = heading
        self._too_long = too_long
        self._code = code if len(code) <= _LONGEST else ""

    def on_mount(self) -> None:
        if self._code:
            self.app.copy_to_clipboard(self._code)

    def body(self, width: int) -> Block:
        if not self._code:
            return [[], *wrap(self._too_long, width), []]
        code = [
            [Span(line[at : at + width], ACCENT)]
            for line in self._code.splitlines()
            for at in range(0, len(line), width)
        ]
        return [[], *wrap(_COPIED, width), [], *code, []]

    def framed(self, shown: Block, width: int, foot: Line) -> Block:
        top = top_edge([Span(self.heading, TEXT.bold)], width, ACCENT)
        return [top, *shown, bottom_edge(foot, width, ACCENT)]

    def take_key(self, key: str) -> None:
        super().take_key("escape" if key == "enter" else key)
