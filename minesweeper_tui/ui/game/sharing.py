"""Sending a game to a friend: as its board's code, as a line with a challenge, or as a replay."""

from dataclasses import replace

from ...engine.board import Status
from ...engine.replay import Replay
from ...formats.values import FormatError, SharedBoard
from ...play import daily
from ...review.figures import Figures
from ..look.tones import MUTED
from ..screens.feature import Feature
from .ending import Ending
from .state import GameState


class Sharing(Feature):
    def __init__(self, state: GameState, ending: Ending) -> None:
        self._state = state
        self._ending = ending

    def action_copy_code(self) -> None:
        from ...formats.boards import tatham
        from ..dialogs.code import CodeDialog

        state = self._state
        if layout := state.board.layout:
            code = tatham.write(SharedBoard(layout, state.attempt.safe_start_cell)).strip()
            state.show_layout(layout, "Copy", lambda: state.screen.app.push_screen(CodeDialog(code)))
        else:
            state.say("There is no code yet: the mines are laid when you open the first cell.", MUTED)

    def action_share(self) -> None:
        if figures := self._ending.figures:
            self._share(figures)
        elif self._state.board.over:
            self._state.say("The result is still being worked out. Try again in a moment.", MUTED)
        else:
            self._state.say("There is no result to share until the game ends.", MUTED)

    def action_export(self) -> None:
        from .export import export_replay

        export_replay(self._state)

    def _share(self, figures: Figures) -> None:
        from ...formats.boards import challenge
        from ...play.share_line import SEPARATOR, share_line

        attempt = self._state.attempt
        line, replay = share_line(attempt, figures, self._streak()), self._to_race()
        if replay is None:
            self._copy(line)
            return
        try:
            word = challenge.write(challenge.of(replay))
        except FormatError as error:
            self._copy(line, str(error))
            return
        note = "A friend who pastes this onto their game races you on the same board."
        if not replay.player:
            note += " To sign it, set your name in Settings."
        self._state.show_layout(replay.layout, "Share", lambda: self._copy(line + SEPARATOR + word, note))

    def _streak(self) -> int:
        attempt, day = self._state.attempt, self._state.attempt.setup.daily
        if not (day and attempt.can_set_record):
            return 0
        return self._state.open_games.autosave.scores(lambda scores: scores.daily_streak(day)) or 0

    def _to_race(self) -> Replay | None:
        """A win; but not on the daily board, even in a retry, as a challenge would spoil it."""
        attempt, replay = self._state.attempt, self._state.attempt.replay()
        on_the_daily = attempt.setup.daily or attempt.seed == daily.seed_of(daily.today())
        won = attempt.board.status is Status.WON or (attempt.result and attempt.result.won)
        if replay is None or on_the_daily or not won:
            return None
        return replace(replay, player=str(self._state.preferences["name"]))

    def _copy(self, line: str, note: str = "") -> None:
        from ..dialogs.code import CodeDialog

        self._state.screen.app.push_screen(CodeDialog(line, "Share this result", note=note))
