"""The mouse in live play."""

from textual import events

from ...engine.grid import Cell
from ..board.scene import Face
from ..screens.buttons import Buttons
from ..screens.feature import Feature
from .playing import Playing
from .stage import Stage


class Pointer(Feature):
    def __init__(self, stage: Stage, playing: Playing) -> None:
        self._stage = stage
        self._playing = playing
        self._buttons = Buttons(stage.preferences)

    def overlay(self) -> dict[Cell, Face]:
        return self._buttons.overlay(self._stage.board)

    def on_new_attempt(self) -> None:
        self._buttons.let_go()

    def update(self) -> None:
        if self._stage.away:
            self._buttons.let_go()

    def take_mouse(self, event: events.MouseEvent) -> bool:
        stage = self._stage
        cell = stage.screen.cell_under(event)
        if isinstance(event, events.MouseDown):
            if stage.paused:
                stage.resume()
                return True
            stage.pointing = stage.pointing or cell is not None
        if stage.pointing and cell:
            stage.attempt.cursor = cell
        move = self._buttons.take(event, cell, stage.board)
        # A click beside the board is a wasted click only once the game is on.
        if move and (cell or stage.attempt.under_way):
            self._playing.play(move)
        return True
