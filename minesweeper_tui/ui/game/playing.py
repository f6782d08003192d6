"""Making moves, taking them back, and pausing."""

from collections.abc import Callable
from functools import partial

from ...engine.board import Board, Status
from ...engine.grid import Cell
from ...engine.moves import Kind, Move, cycle_mark, open_or_chord, toggle_flag, why_no_chord
from ..actions import Action, Group
from ..look.tones import MUTED
from ..screens.feature import Feature
from .dealer import Dealer
from .stage import Stage

_ENTER_GRACE = 0.5
"""Seconds after the end in which Enter is still taken for a late move, not a wish for a new game."""


class Playing(Feature):
    def __init__(self, stage: Stage, dealer: Dealer) -> None:
        self._stage = stage
        self._dealer = dealer
        self._changed_at = stage.open_games.now()

    @property
    def ready_for_next(self) -> bool:
        return self._stage.board.over and self._stage.open_games.now() - self._changed_at >= _ENTER_GRACE

    def play(self, move: Move) -> None:
        self._make(lambda _: move)

    def intercept(self, action: Action) -> bool:
        """Any key that moves starts the daily board, so that nobody looks it over first."""
        starts = action.group is Group.MOVE and self._stage.attempt.awaits_start
        if starts:
            self.action_open()
        return starts

    def action_open(self) -> None:
        self._at_cursor(open_or_chord)

    def action_flag(self) -> None:
        self._at_cursor(toggle_flag)

    def action_mark(self) -> None:
        self._at_cursor(cycle_mark)

    def action_next_cell(self) -> None:
        stage = self._stage
        if not stage.paused and (cell := stage.board.frontier().next_after(stage.cursor)):
            stage.go_to(cell)

    def action_undo(self) -> None:
        stage, was_ranked = self._stage, self._stage.attempt.ranked
        if self._dealer.busy:
            self._dealer.cancel()
        elif stage.open_games.can_bring_back:
            stage.open_games.bring_back()
        elif not stage.attempt.history.depth:
            stage.say("Nothing to undo.", MUTED)
        elif not stage.attempt.started or stage.accept_help("undo", "Undo"):
            stage.resume()
            stage.open_games.play(Move(Kind.UNDO))
            stage.say_if_practice_now(was_ranked)
            if stage.board.status is Status.READY and stage.attempt.start:
                stage.go_to(stage.attempt.start)

    def action_redo(self) -> None:
        self._stage.resume()
        if not self._stage.open_games.play(Move(Kind.REDO)):
            self._stage.say("Nothing to redo.", MUTED)

    def action_pause(self) -> None:
        stage = self._stage
        if stage.paused:
            stage.resume()
        elif stage.attempt.under_way:
            stage.pause()
        else:
            stage.say("The clock is not running, so there is nothing to pause.", MUTED)

    def action_cancel(self) -> None:
        self._dealer.cancel()

    def _at_cursor(self, move_at: Callable[[Board, Cell], Move]) -> None:
        stage, cell = self._stage, self._stage.cursor
        if stage.paused:  # A blind move could lose the game, so this key only uncovers the board.
            stage.resume()
            return
        if not stage.pointing:
            stage.go_to(cell)
        self._make(lambda board: move_at(board, cell))

    def _make(self, move_on: Callable[[Board], Move]) -> None:
        """A move typed during the deal waits for it, and is then worked out on the dealt board."""
        stage = self._stage
        move = move_on(stage.board)
        if self._dealer.busy or stage.attempt.needs_deal(move):
            self._dealer.when_dealt(move.cell or stage.cursor, lambda: self._make(move_on))
        elif move.kind is Kind.REVEAL and stage.open_games.playing_would_unrank:
            question = (
                "A ranked game on this board is not finished. Playing here makes that one a practice game."
            )
            stage.ask("Same board", question, "Play anyway", partial(stage.open_games.play, move))
        else:
            refusal = why_no_chord(stage.board, move)
            stage.open_games.play(move)
            if refusal:
                stage.say(refusal, MUTED)

    def on_new_board(self) -> None:
        self._changed_at = self._stage.open_games.now()
