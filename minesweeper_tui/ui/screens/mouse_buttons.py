"""The mouse buttons over a board: terminal events in, moves out."""

from dataclasses import replace

from textual import events

from ...engine.board import Board
from ...engine.grid import Cell
from ...engine.mouse import Mouse, Press
from ...engine.moves import Move
from ..board.scene import Face, FaceKind
from ..preferences import Preferences

_DOWN = {1: Press.LEFT_DOWN, 2: Press.MIDDLE_DOWN, 3: Press.RIGHT_DOWN}
_UP = {1: Press.LEFT_UP, 2: Press.MIDDLE_UP, 3: Press.RIGHT_UP}
FLAGGING = (Press.RIGHT_DOWN, Press.MARKING_LEFT_DOWN)
"""The right button, or the left with Ctrl or Alt."""


def press_of(event: events.MouseEvent) -> Press | None:
    """The event as the engine names it. None for a movement, or a button with no use."""
    if not isinstance(event, events.MouseDown):
        return _UP.get(event.button) if isinstance(event, events.MouseUp) else None
    press = _DOWN.get(event.button)
    if press is Press.LEFT_DOWN and (event.ctrl or event.meta):
        return Press.MARKING_LEFT_DOWN
    return Press.SHIFT_LEFT_DOWN if press is Press.LEFT_DOWN and event.shift else press


class MouseButtons:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._mouse = Mouse()
        self._cell: Cell | None = None

    def take(self, event: events.MouseEvent, cell: Cell | None, board: Board) -> Move | None:
        """The move that an event over this cell completes, if any."""
        self._cell = cell
        if not (press := press_of(event)):
            return None
        self._mouse, move = self._with_options().step(press, cell, board)
        return move

    def overlay(self, board: Board) -> dict[Cell, Face]:
        return dict.fromkeys(self._mouse.pressed(self._cell, board), Face(FaceKind.PRESSED))

    def let_go(self) -> None:
        """Forget the buttons that are down, when their release will go elsewhere."""
        self._mouse, self._cell = self._mouse.released(), None

    def _with_options(self) -> Mouse:
        """Read at each press, since the settings screen may have changed them."""
        return replace(
            self._mouse,
            left_chords=bool(self._preferences["mouse.left_click_chords"]),
            marks=bool(self._preferences["mouse.right_click_safe_mark"]),
        )
