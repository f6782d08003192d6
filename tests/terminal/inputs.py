"""What a terminal sends for keys and for the mouse."""

from enum import IntEnum

from minesweeper_tui.engine.grid import Cell

Point = tuple[int, int]
"""A column and a line of the screen, from 0."""

_ARROWS = {"up": "A", "down": "B", "right": "C", "left": "D"}
_NAMED = {
    "enter": "\r",
    "space": " ",
    "tab": "\t",
    "shift+tab": "\x1b[Z",
    "backspace": "\x7f",
    "escape": "\x1b[27u",  # Kitty's spelling: a bare ESC would join the key after it.
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "f2": "\x1bOQ",
    **{name: f"\x1b[{letter}" for name, letter in _ARROWS.items()},
    **{f"shift+{name}": f"\x1b[1;2{letter}" for name, letter in _ARROWS.items()},
    **{f"ctrl+{chr(ord('a') + index)}": chr(index + 1) for index in range(26)},
}


class Button(IntEnum):
    """As numbered in SGR mouse reports."""

    LEFT = 0
    MIDDLE = 1
    RIGHT = 2
    NONE = 3
    WHEEL_UP = 64
    WHEEL_DOWN = 65


_MOTION = 32


def keys(*names: str) -> str:
    """Each is one character, or a name such as `enter`, `shift+left` or `ctrl+c`."""
    return "".join(name if len(name) == 1 else _NAMED[name] for name in names)


def down(point: Point, button: Button = Button.LEFT) -> str:
    return _report(button, point, "M")


def up(point: Point, button: Button = Button.LEFT) -> str:
    return _report(button, point, "m")


def move(point: Point, held: Button = Button.NONE) -> str:
    return _report(held + _MOTION, point, "M")


def click(point: Point, button: Button = Button.LEFT) -> str:
    return down(point, button) + up(point, button)


def walk(start: Cell, end: Cell) -> str:
    """The arrow keys that take the cursor from one cell to another."""
    rows, cols = end[0] - start[0], end[1] - start[1]
    return keys("down" if rows > 0 else "up") * abs(rows) + keys("right" if cols > 0 else "left") * abs(cols)


def _report(code: int, point: Point, final: str) -> str:
    x, y = point
    return f"\x1b[<{code:d};{x + 1};{y + 1}{final}"
