"""Opening training. The game in hand waits, covered."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from ...engine.board import Board
from ...engine.grid import Cell
from ..screens.feature import Feature
from .ending import Ending
from .state import GameState

if TYPE_CHECKING:
    from ...training.puzzles.puzzle import Topic, TrainingRequest
    from ..training.run import Run
    from ..training.trainer import Trainer


class TrainingLauncher(Feature):
    def __init__(self, state: GameState, ending: Ending) -> None:
        self._state = state
        self._ending = ending

    @cached_property
    def _trainer(self) -> Trainer:
        from ..training.trainer import Trainer

        return Trainer(
            self._state.open_games,
            self._start,
            self._start_round,
            lambda: self._state.screen.carry_out("lessons"),
        )

    def action_train(self) -> None:
        """After an avoidable loss, at the position where it was lost."""
        attempt, missed = self._state.attempt, self._ending.missed
        if missed and (replay := attempt.replay()):
            from ...training.tasks import loss_round
            from ..training.kinds.rounds import Mistake

            self._state.open_games.save()
            game = self._state.open_games.autosave.id_of(attempt)
            self._start(Mistake(self._trainer, partial(loss_round, replay, missed, game)))
        else:
            self.action_training_home()

    def action_training_home(self) -> None:
        from ..training.page import TrainingPage

        self._state.put_aside()
        self._state.screen.app.push_screen(TrainingPage(self._trainer, self._state.keymap))

    def open(self, request: TrainingRequest) -> None:
        """Esc from the round that was asked for goes to the Training page."""
        self.action_training_home()
        if request.names_a_round:
            self._start_round(request.topic, request.seed, request.count)

    def train(self, topic: Topic | None) -> None:
        if topic:
            self._start_round(topic)
        else:
            self.action_training_home()

    def train_on(self, game: int | None, before: Board, missed: Cell | None, turn: int) -> None:
        """Drill the safe cell that a reviewed move missed. If there is none, open the Training page."""
        if missed and before.opened_count:
            from ...training.tasks import mistake_round
            from ..training.kinds.rounds import Mistake

            self._start(Mistake(self._trainer, partial(mistake_round, before, missed, game, turn)))
        else:
            self.action_training_home()

    def _start_round(self, topic: Topic | None, seed: int | None = None, count: int | None = None) -> None:
        from ...training.puzzles.puzzle import Topic
        from ..training.kinds.clicks import ClicksRound
        from ..training.kinds.rounds import Round
        from ..training.kinds.sprint import SprintRound

        if topic is Topic.CLICKS:
            self._start(ClicksRound(self._trainer, seed, count))
        elif topic is Topic.SPRINT:
            self._start(SprintRound(self._trainer, seed, count))
        else:
            self._start(Round.of(self._trainer, topic, seed, count))

    def _start(self, run: Run) -> None:
        from ..training.patch_round import PatchRound
        from ..training.patch_screen import PatchScreen
        from ..training.puzzle_screen import PuzzleScreen

        state = self._state
        state.put_aside()
        if isinstance(run, PatchRound):
            state.screen.app.push_screen(PatchScreen(self._trainer, run, state.keymap, state.preferences))
        else:
            state.screen.app.push_screen(PuzzleScreen(self._trainer, run, state.keymap))
