"""Opening the progress screen, and acting on the games that are picked there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.open_games import OpenGames
from ..screens.feature import Feature
from .opener import Opener
from .races import Races
from .state import GameState
from .training import TrainingLauncher

if TYPE_CHECKING:
    from ...training.puzzles.puzzle import Topic


class PastGames(Feature):
    """The progress screen's `Host`."""

    def __init__(self, state: GameState, opener: Opener, training: TrainingLauncher, races: Races) -> None:
        self._races = races
        self._state = state
        self._opener = opener
        self._training = training

    @property
    def open_games(self) -> OpenGames:
        return self._state.open_games

    def action_games(self) -> None:
        self._show("Games")

    def action_insights(self) -> None:
        self._show("Insights")

    def review(self, game: int, turn: int | None = None, view: str | None = None) -> None:
        self._opener.review(self.open_games.stored(game, to_play=False), turn, game, view)

    def play(self, game: int) -> None:
        self.open_games.switch_to(self.open_games.stored(game))
        self._state.pause()
        self._state.come_to_front()

    def retry(self, game: int) -> None:
        self.open_games.retry(self.open_games.stored(game, to_play=False))
        self._state.come_to_front()

    def race(self, game: int) -> None:
        self._races.start_on(game)

    def train(self, topic: Topic | None) -> None:
        self._training.train(topic)

    def _show(self, tab: str) -> None:
        from ..progress.screen import ProgressScreen

        state = self._state
        state.open_games.save()
        keymap = state.preferences.keymap("progress_keys")
        state.screen.app.push_screen(ProgressScreen(self, tab, keymap))
