"""Opening the list of games, and acting on what is picked there."""

from ...store.games import GameError, kind_of
from ..stage import Stage
from .sharing import Sharing


class PastGames:
    def __init__(self, stage: Stage, sharing: Sharing) -> None:
        self._stage = stage
        self._sharing = sharing

    def action_games(self) -> None:
        from ..dialogs.games import GamesDialog

        stage = self._stage
        stage.sitting.save()
        kind = kind_of(stage.attempt.options, stage.attempt.setup.daily)
        stage.screen.app.push_screen(GamesDialog(stage.sitting, kind), self._picked)

    def _picked(self, choice: tuple[str, int] | None) -> None:
        stage, sitting = self._stage, self._stage.sitting
        try:
            match choice:
                case "continue", game:
                    sitting.switch_to(sitting.stored(game))
                    stage.notice_changes()
                    stage.paused = stage.attempt.under_way
                case "review", game:
                    self._sharing.review(sitting.stored(game, to_play=False))
                case "retry", game:
                    sitting.retry(sitting.stored(game, to_play=False))
        except GameError as error:
            stage.complain(error)
        stage.screen.draw()
