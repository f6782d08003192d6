"""One thing that a player can do on a board screen."""

from __future__ import annotations

from collections.abc import Mapping

from textual import events

from ...engine.grid import Cell
from ..actions import Action
from ..board.scene import Face
from ..widgets.note import Note


class Feature:
    """A method `action_NAME` carries out that action. A screen keeps its features in one list.

    Where two want the same input, note or cell, the earlier has it. Order decides nothing else:
    the `on_` hooks only forget, and all of them run before any `update`.
    """

    def intercept(self, action: Action) -> bool:
        """Told of each action before it is carried out. True stops it."""
        return False

    def take_mouse(self, event: events.MouseEvent) -> bool:
        """True keeps the event from later features."""
        return False

    def on_new_attempt(self) -> None:
        """Another game is in hand."""

    def on_new_board(self) -> None:
        """A move was made, or another game is in hand."""

    def update(self) -> None:
        """Start whatever work the state now calls for. It runs after every event, so it must be cheap."""

    def news(self) -> Note | None:
        """What the feature has to say in the screen's note. It must change no state."""
        return None

    def overlay(self) -> Mapping[Cell, Face]:
        """Faces that replace the usual ones. It must change no state."""
        return {}
