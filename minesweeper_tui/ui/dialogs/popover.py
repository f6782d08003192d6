"""A frame in the middle of the screen, over whatever was shown."""

from collections.abc import Sequence
from typing import Protocol, TypeVar, cast

from textual import events
from textual.geometry import Region, Size, clamp

from ..actions import WAYS, Keymap
from ..look.look import Look
from ..old.board.placed import Placed
from ..old.pens import ACCENT, MUTED, Colour
from ..old.widgets.drawn_screen import DrawnScreen
from ..old.widgets.lines import Lines
from ..old.widgets.parts import FRAME_HEIGHT, FRAME_WIDTH, chip, frame
from ..old.widgets.text import Block, Line, Span, first_fitting, gap

T = TypeVar("T")

_OWN_KEYS = ("escape", "enter", "space", "tab", "shift+tab", "backspace", "delete")
"""They keep their meaning in a popover, even for a player who moves with them."""
_WHEEL_LINES = 3


class _Game(Protocol):
    """The screen under all others."""

    keymap: Keymap


class Popover(DrawnScreen[T | None]):
    """A subclass gives `TITLE` and `body`, and passes on to `take_key` the keys that it has no use for."""

    OPACITY = 0.7
    WIDTH = 76
    """With the frame. It is less in a narrow terminal."""
    SIDES = FRAME_WIDTH
    """The columns that `framed` adds to the body."""

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.heading = self.TITLE or ""
        self.focus_line: int | range | None = None
        """What is kept in view of the body. `body` may set it."""
        self.first_line = 0
        """How far the body is scrolled."""
        self._panel = Lines(look, Colour.PANEL)
        self._body: Block = ()
        self._follows_focus = True
        self._top = 0
        self._centred_in: Size | None = None

    def body(self, width: int) -> Block:
        raise NotImplementedError

    def note(self) -> str:
        """For the lower edge, before the button that closes it."""
        return ""

    def escape_verb(self) -> str:
        return "closes"

    def as_arrow(self, key: str) -> str:
        """A key that moves in the game, as the arrow that it stands for. Any other key is itself."""
        if key in _OWN_KEYS or (self.typing and key.isdigit()):
            return key
        action = cast(_Game, self.app.screen_stack[0]).keymap.action_for(key)
        return action if action in WAYS else key

    @property
    def room(self) -> int:
        """How many lines of body fit without scrolling."""
        return max(self.app.size.height - FRAME_HEIGHT, 1)

    def close(self, result: T | None = None) -> None:
        if self.app.screen is self:
            self.dismiss(result)

    def parts(self) -> Sequence[Placed]:
        return (self._panel,)

    def take_key(self, key: str) -> None:
        page, whole = max(self.room - 1, 1), len(self._body)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -whole, "end": whole}
        if key == "escape":
            self.close()
        elif step := steps.get(self.as_arrow(key)):
            self._scroll(step)

    def point(self, event: events.MouseEvent) -> None:
        if isinstance(event, events.MouseScrollDown):
            self._scroll(_WHEEL_LINES)
        elif isinstance(event, events.MouseScrollUp):
            self._scroll(-_WHEEL_LINES)
        elif isinstance(event, events.MouseDown) and not self._panel.area.contains_point(event.screen_offset):
            self.close()

    def take_mouse(self, event: events.MouseEvent) -> None:
        if not isinstance(event, events.MouseMove | events.MouseUp):
            self._follows_focus = False  # What was clicked stays under the pointer.
            super().take_mouse(event)

    def update(self) -> None:
        size, focus_before = self.app.size, self.focus_line
        self._body = self.body(max(self._width - self.SIDES, 1))
        resized = size != self._centred_in
        focus = self.focus_line
        if focus is not None and (self._follows_focus or resized or focus != focus_before):
            lines = focus if isinstance(focus, range) else range(focus, focus + 1)
            self.first_line = min(max(self.first_line, lines.stop - self.room), lines.start)
            self._follows_focus = True
        self.first_line = clamp(self.first_line, 0, max(len(self._body) - self.room, 0))
        # A body that grows or shrinks keeps its top where it can, so that nothing jumps.
        spare = max(self.room - len(self._body), 0)
        self._top = spare // 2 if resized else min(self._top, spare)
        self._centred_in = size

    def draw(self) -> None:
        width = self._width
        lines = self.framed(
            self._body[self.first_line : self.first_line + self.room], width, self._foot(width)
        )
        self._panel.place(Region((self.app.size.width - width) // 2, self._top, width, len(lines)))
        self._panel.show(self.look, *lines)

    def framed(self, shown: Block, width: int, foot: Line) -> Block:
        return frame(self.heading, shown, width, pen=ACCENT, note=foot)

    @property
    def _width(self) -> int:
        return min(self.WIDTH, self.app.size.width)

    def _scroll(self, lines: int) -> None:
        self.first_line += lines
        self._follows_focus = False

    def _foot(self, width: int) -> Line:
        page = max(self.room - 1, 1)
        more: list[Span] = []
        if self.first_line:
            more += [Span("▴ more", ACCENT, lambda: self._scroll(-page)), gap(2)]
        if self.first_line + self.room < len(self._body):
            more += [Span("▾ more", ACCENT, lambda: self._scroll(page)), gap(2)]
        note = [Span(f"{self.note()}  ", MUTED)] if self.note() else []
        close = chip(f"Esc {self.escape_verb()}", click=self.close)
        brief = chip("Esc", click=self.close)
        return first_fitting(width - 5, [*more, *note, close], [*more, close], [*more, brief])
