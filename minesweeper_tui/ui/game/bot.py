"""The bot on screen: it shows each move and its reason, and then makes it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual import events
from textual.geometry import clamp

from ...engine.errors import MinesweeperError
from ...engine.grid import Cell
from ...engine.moves import Kind, Move
from ...play.luck_text import guess_caveat
from ..actions import Action, Group
from ..board.scene import Face
from ..coach.hint_display import HintDepth, highlights, lead_for
from ..coach.proof_view import ProofView
from ..look.tones import MUTED
from ..screens.feature import Feature
from ..widgets.note import Note
from .dealer import Dealer
from .playing import Playing
from .state import GameState

if TYPE_CHECKING:
    from ...solver.hint import Hint

_DELAYS = (4.0, 2.0, 1.0, 0.4, 0.15, 0.05, 0.005)
"""Seconds for which a move is shown before it is made."""


class Bot(Feature):
    def __init__(self, state: GameState, playing: Playing, dealer: Dealer) -> None:
        self._state = state
        self._playing = playing
        self._dealer = dealer
        self._job = state.screen.jobs.new()
        self._hint: Hint | None = None
        self._proof: ProofView | None = None
        self._due: float | None = None
        """When the move that is shown will be made."""
        self._speed = 3
        self.on = False

    @property
    def pace(self) -> str:
        return f"bot at speed {self._speed + 1} of {len(_DELAYS)}"

    def action_bot(self) -> None:
        state = self._state
        if self.on:
            self._stop()
        elif state.board.over:
            state.say("The game is over, so the bot has nothing to play.", MUTED)
        else:
            self.on = state.accept_help("bot", "The bot")

    def action_faster(self) -> None:
        self._change_speed(1)

    def action_slower(self) -> None:
        self._change_speed(-1)

    def intercept(self, action: Action) -> bool:
        takes_over = action.group in (Group.PLAY, Group.MOVE) or action.name == "hint"
        if not self.on or not takes_over or action.name == "pause":
            return False
        self._stop()
        if action.group is not Group.PLAY:
            return False
        self._dealer.cancel()
        return True  # The cursor is where the bot left it, so the key must not act there.

    def take_mouse(self, event: events.MouseEvent) -> bool:
        stops = self.on and isinstance(event, events.MouseDown)
        if stops:
            self._stop()
        return stops

    def on_new_attempt(self) -> None:
        self._stop()

    def on_new_board(self) -> None:
        self._forget()

    def update(self) -> None:
        state = self._state
        if not self.on or self._job.busy or self._dealer.busy:
            return
        if state.board.over or self._dealer.failed:
            self._stop()
        elif self._hint is None:
            self._think()
        elif state.away:
            self._due = None
        elif self._due is None:
            self._wait()
        elif state.open_games.now() >= self._due:
            self._go_on(self._hint)

    def news(self) -> Note | None:
        if not self.on or self._state.paused:
            return None
        if self._hint and self._proof:
            return self._proof.note(lead_for(self._hint), "Bot")
        if self._hint and self._hint.verdict == "guess":
            return Note(f"{self._hint.text} {guess_caveat(self._state.attempt)}".rstrip(), banner="Bot")
        return Note(self._hint.text if self._hint else "Thinking.", banner="Bot")

    def overlay(self) -> dict[Cell, Face]:
        return (
            highlights(self._hint, HintDepth.ANSWER, self._proof, self._state.board.at) if self._hint else {}
        )

    def _stop(self) -> None:
        self.on = False
        self._forget()

    def _forget(self) -> None:
        self._job.cancel()
        self._hint = self._proof = self._due = None

    def _change_speed(self, step: int) -> None:
        self._speed, self._due = clamp(self._speed + step, 0, len(_DELAYS) - 1), None
        if not self.on:
            self._state.say(f"Press {self._state.keymap.key('bot')} for the {self.pace}.", MUTED)

    def _think(self) -> None:
        from ...play.advice import start_hint
        from ...play.tasks import SMALL_AREA, hint_on

        board, cursor = self._state.board, self._state.cursor
        if start := start_hint(self._state.attempt):
            self._show(start)
        else:
            slow = board.grid.area > SMALL_AREA
            self._job.start(hint_on, board, cursor, (), done=self._show, failed=self._failed, slow=slow)

    def _show(self, hint: Hint | None) -> None:
        self._hint, self.on = hint, hint is not None
        if hint:
            self._proof = ProofView(hint.proof, self._state, self._state.screen) if hint.proof else None
            self._state.go_to(hint.cell)
            self._wait()

    def _failed(self, error: MinesweeperError) -> None:
        self._stop()
        self._state.complain(error)

    def _wait(self) -> None:
        delay, screen = _DELAYS[self._speed], self._state.screen
        self._due = self._state.open_games.now() + delay
        screen.wake_after(delay)

    def _go_on(self, hint: Hint) -> None:
        """To the next step of the proof, and after the last to the move."""
        if self._proof and not self._proof.finished:
            self._proof.step(1)
            self._wait()
            return
        flagged = hint.cell in self._state.board.flags
        kind = Kind.FLAG if hint.verdict == "mine" else Kind.UNMARK if flagged else Kind.REVEAL
        self._forget()
        self._state.attempt.let_bot_play()
        self._playing.play(Move(kind, hint.cell))
