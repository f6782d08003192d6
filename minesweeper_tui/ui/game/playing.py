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
from .state import GameState

_ENTER_GRACE = 0.5
"""Seconds after the end in which Enter is still taken for a late move, not a wish for a new game."""


class Playing(Feature):
    def __init__(self, state: GameState, dealer: Dealer) -> None:
        self._state = state
        self._dealer = dealer
        self._changed_at = state.open_games.now()

    @property
    def ready_for_next(self) -> bool:
        return self._state.board.over and self._state.open_games.now() - self._changed_at >= _ENTER_GRACE

    def play(self, move: Move) -> None:
        self._make(lambda _: move)

    def intercept(self, action: Action) -> bool:
        """Any key that moves starts the daily board, so that nobody looks it over first."""
        attempt = self._state.attempt
        starts = action.group is Group.MOVE and attempt.setup.daily is not None and attempt.awaits_start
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
        state = self._state
        if not state.paused and (cell := state.board.frontier().next_after(state.cursor)):
            state.go_to(cell)

    def action_undo(self) -> None:
        state, was_ranked = self._state, self._state.attempt.ranked
        if self._dealer.busy:
            self._dealer.cancel()
        elif state.open_games.can_bring_back:
            state.open_games.bring_back()
        elif not state.attempt.history.depth:
            state.say("Nothing to undo.", MUTED)
        elif not state.attempt.started or state.accept_help("undo", "Undo"):
            state.resume()
            state.open_games.play(Move(Kind.UNDO))
            state.say_if_practice_now(was_ranked)
            if state.board.status is Status.READY and state.attempt.start:
                state.go_to(state.attempt.start)

    def action_redo(self) -> None:
        self._state.resume()
        if not self._state.open_games.play(Move(Kind.REDO)):
            self._state.say("Nothing to redo.", MUTED)

    def action_pause(self) -> None:
        state = self._state
        if state.paused:
            state.resume()
        elif state.attempt.under_way:
            state.pause()
        else:
            state.say("The clock is not running, so there is nothing to pause.", MUTED)

    def action_cancel(self) -> None:
        self._dealer.cancel()

    def _at_cursor(self, move_at: Callable[[Board, Cell], Move]) -> None:
        state, cell = self._state, self._state.cursor
        if state.paused:  # A blind move could lose the game, so this key only uncovers the board.
            state.resume()
            return
        if not state.pointing:
            state.go_to(cell)
        self._make(lambda board: move_at(board, cell))

    def _make(self, move_on: Callable[[Board], Move]) -> None:
        """A move typed during the deal waits for it, and is then worked out on the dealt board."""
        state = self._state
        move = move_on(state.board)
        if self._dealer.busy or state.attempt.needs_deal(move):
            self._dealer.when_dealt(move.cell or state.cursor, lambda: self._make(move_on))
        elif (
            move.kind is Kind.REVEAL or state.attempt.awaits_start
        ) and state.open_games.playing_would_unrank:
            question = (
                "A ranked game on this board is not finished. Playing here makes that one a practice game."
            )
            state.ask("Same board", question, "Play anyway", partial(state.open_games.play, move))
        else:
            refusal = why_no_chord(state.board, move)
            state.open_games.play(move)
            if refusal:
                state.say(refusal, MUTED)

    def on_new_board(self) -> None:
        self._changed_at = self._state.open_games.now()
