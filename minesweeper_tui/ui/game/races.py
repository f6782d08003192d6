"""Starting a race, and leading on from its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.errors import MinesweeperError
from ...engine.replay import Replay
from ...play.clock import format_time
from ...store.games import GameError
from ..look.tones import MUTED
from ..screens.feature import Feature
from .state import GameState

if TYPE_CHECKING:
    from ...formats.values import SharedBoard
    from ...play.race import Ghost


class Races(Feature):
    def __init__(self, state: GameState) -> None:
        self._state = state

    def start(self, ghost: Ghost) -> None:
        """From any screen. It shows nothing of the layout: the first move asks, if that costs a rank."""
        from ...play.ghosts import setup_against

        state = self._state
        state.open_games.begin(setup_against(ghost))
        state.come_to_front()
        state.go_to(ghost.first_cell)
        state.screen.sync()

    def start_on(self, game: int | None, replay: Replay | None = None) -> None:
        """Race a stored game, or else the replay. Raises `RaceError` or `GameError` with the reason."""
        from ...play.ghosts import ghost_of_game, ghost_of_source

        use = self._state.open_games.autosave.use
        if game is not None and (ghost := use(lambda database: ghost_of_game(database, game))):
            self.start(ghost)
        elif replay:
            self.start(ghost_of_source(replay))
        else:
            raise GameError(f"Game {game} cannot be read.")

    def offer(self, challenge: SharedBoard) -> None:
        from ...play.ghosts import ghost_of_source, setup_against

        state, ghost = self._state, ghost_of_source(challenge)
        who, board = ghost.label if ghost.name else "Someone", setup_against(ghost).title
        leave = "Leave your game to race" if state.attempt.under_way else "Race"
        how = format_time(ghost.time_ms) + (", with help" if ghost.helped else "")
        question = f"{who} cleared this board ({board}) in {how}. {leave} them?"
        state.ask("Challenge", question, "Race", lambda: self.start(ghost))

    def action_race(self) -> None:
        """After a race it is a rematch, since a retry would race your own best."""
        from ...play.ghosts import ghost_of_attempt

        state, attempt = self._state, self._state.attempt
        if not attempt.board.over:
            state.say(f"Win this game to race it, or pick one with {state.keymap.key('games')}.", MUTED)
            return
        try:
            self.start(attempt.setup.ghost or ghost_of_attempt(attempt))
        except MinesweeperError as error:
            state.say(str(error), MUTED)
