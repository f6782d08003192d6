"""Opening the progress screen, and acting on the games that are picked there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.open_games import OpenGames
from ..screens.feature import Feature
from .sharing import Sharing
from .stage import Stage
from .training import Training

if TYPE_CHECKING:
    from ...training.puzzles.puzzle import Topic


class PastGames(Feature):
    """The progress screen's `Host`."""

    def __init__(self, stage: Stage, sharing: Sharing, training: Training) -> None:
        self._stage = stage
        self._sharing = sharing
        self._training = training

    @property
    def open_games(self) -> OpenGames:
        return self._stage.open_games

    def action_games(self) -> None:
        self._show("Games")

    def action_insights(self) -> None:
        self._show("Insights")

    def review(self, game: int, turn: int | None = None) -> None:
        self._sharing.review(self.open_games.stored(game, to_play=False), turn, game)

    def play(self, game: int) -> None:
        self.open_games.switch_to(self.open_games.stored(game))
        self._stage.pause()
        self._stage.come_to_front()

    def retry(self, game: int) -> None:
        self.open_games.retry(self.open_games.stored(game, to_play=False))
        self._stage.come_to_front()

    def train(self, topic: Topic | None) -> None:
        self._training.train(topic)

    def _show(self, tab: str) -> None:
        from ..progress.screen import ProgressScreen

        stage = self._stage
        stage.open_games.save()
        keymap = stage.preferences.keymap("progress_keys")
        stage.screen.app.push_screen(ProgressScreen(self, tab, keymap))
