"""The mouse in live play."""

from textual import events

from ...engine.grid import Cell
from ..board.scene import Face
from ..screens.feature import Feature
from ..screens.mouse_buttons import MouseButtons
from .playing import Playing
from .state import GameState


class Pointer(Feature):
    def __init__(self, state: GameState, playing: Playing) -> None:
        self._state = state
        self._playing = playing
        self._buttons = MouseButtons(state.preferences)

    def overlay(self) -> dict[Cell, Face]:
        return self._buttons.overlay(self._state.board)

    def on_new_attempt(self) -> None:
        self._buttons.let_go()

    def update(self) -> None:
        if self._state.away:
            self._buttons.let_go()

    def take_mouse(self, event: events.MouseEvent) -> bool:
        state = self._state
        cell = state.screen.cell_under(event)
        if isinstance(event, events.MouseDown):
            if state.paused:
                state.resume()
                return True
            state.pointing = state.pointing or cell is not None
        if state.pointing and cell:
            state.attempt.cursor = cell
        move = self._buttons.take(event, cell, state.board)
        # A click beside the board is a wasted click only once the game is on.
        if move and (cell or state.attempt.under_way):
            self._playing.play(move)
        return True
