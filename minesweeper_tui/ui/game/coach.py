"""The coach in live play, where help costs a game its rank."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ...play.luck_text import guess_caveat, odds_caveat
from ..coach.coach import Coach
from ..look.tones import MUTED
from ..widgets.note import Note
from .narration import all_mines_rule
from .state import GameState

if TYPE_CHECKING:
    from ...solver.hint import Hint


class GameCoach(Coach):
    def __init__(self, state: GameState) -> None:
        super().__init__(state, state.screen)
        self._state = state

    @property
    def has_odds(self) -> bool:
        return super().has_odds and self._start_hint() is None

    def action_hint(self) -> None:
        state = self._state
        if state.board.over:
            state.say(f"The game is over. Undo with {state.keymap.key('undo')} to get a hint.", MUTED)
        elif not state.board.safe_cells:
            state.say(all_mines_rule(state))
        elif (start := self._start_hint()) and not state.attempt.started:
            state.say(start.text)  # It gives nothing away.
        elif state.accept_help("hint", "A hint"):
            self.hints.show(start) if start else self.hints.ask()

    def action_odds(self) -> None:
        state = self._state
        if not state.board.safe_cells and not state.board.over:
            state.say(all_mines_rule(state))
        elif state.attempt.ranked and not state.attempt.started and (start := self._start_hint()):
            state.say(f"{start.text} There are no odds before it.")
        elif self.odds.on or state.accept_help("odds", "Seeing the odds"):
            super().action_odds()

    def on_new_attempt(self) -> None:
        self.odds.on = False

    def news(self) -> Note | None:
        if self._state.paused or self._state.board.over:
            return None
        return self._hint_news() or (self._odds_news() if self.odds.on else None)

    def _hint_news(self) -> Note | None:
        note, key = self.hints.news(), self._state.keymap.key
        hint, caveat = self.hints.hint, guess_caveat(self._state.attempt)
        if note and hint and hint.verdict == "guess" and caveat:
            return replace(note, text=note.text + f" {caveat}")
        if note is None or not self.hints.teaches_a_mine or self.hints.has_more_steps:
            return note
        onward = f"{key('flag')} flags it; {key('hint')} goes on towards the safe cell."
        return replace(note, onward=onward)

    def _odds_news(self) -> Note | None:
        if start := self._start_hint():
            return Note(f"{start.text} The odds appear after it.")
        if self.odds.trouble:
            return Note(f"{self.odds.trouble} Hints still work.")
        return self.odds.news(odds_caveat(self._state.attempt))

    def _start_hint(self) -> Hint | None:
        from ...play.advice import start_hint

        return start_hint(self._state.attempt)
