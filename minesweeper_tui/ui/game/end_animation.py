"""The ring of colour that spreads from the last move of a game."""

import time
from math import hypot

from textual import events

from ...engine.board import Status
from ..actions import Action
from ..board.scene import Wave
from ..look.tones import Tone
from ..screens.feature import Feature
from .ending import Ending
from .state import GameState

_SECONDS, _FRAME = 0.4, 0.033
_THICKNESS = 0.22
"""The ring's thickness, as a share of the distance that it travels."""


class EndAnimation(Feature):
    """It changes only colours, so the result can be read at once; and any key or click ends it."""

    def __init__(self, state: GameState, ending: Ending) -> None:
        self._state = state
        self._ending = ending
        self._began: float | None = None
        self.wave: Wave | None = None

    def intercept(self, action: Action) -> bool:
        self._began = None
        return False

    def take_mouse(self, event: events.MouseEvent) -> bool:
        if isinstance(event, events.MouseDown):
            self._began = None
        return False

    def on_new_board(self) -> None:
        state = self._state
        wanted = state.screen.app.animation_level != "none" and state.screen.look.themed
        self._began = time.perf_counter() if state.board.over and wanted else None

    def update(self) -> None:
        share = 1.0 if self._began is None else (time.perf_counter() - self._began) / _SECONDS
        state, view = self._state, self._state.screen.view.viewport
        if share >= 1 or view is None:
            self._began = self.wave = None
            return
        tone = Tone.BAD if state.board.status is Status.LOST else Tone.GOOD
        centre = state.board.hit[0] if state.board.hit else state.cursor
        reach = hypot(
            *(max(at - axis.shown.start, axis.shown.stop - at) for at, axis in zip(centre, view, strict=True))
        )
        outer = reach * (1 + _THICKNESS) * share
        self.wave = Wave(
            centre, outer - reach * _THICKNESS, outer, Tone.ACCENT if self._ending.new_best else tone
        )
        state.screen.wake_after(_FRAME)
