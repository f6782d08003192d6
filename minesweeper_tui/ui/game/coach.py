"""The coach in live play, where help costs a game its rank."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ...play.luck_text import guess_caveat, odds_caveat
from ..coach.coach import Coach
from ..look.tones import MUTED
from ..widgets.note import Note
from .narration import all_mines_rule
from .stage import Stage

if TYPE_CHECKING:
    from ...solver.hint import Hint


class GameCoach(Coach):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.screen)
        self._stage = stage

    @property
    def has_odds(self) -> bool:
        return super().has_odds and self._start_hint() is None

    def action_hint(self) -> None:
        stage = self._stage
        if stage.board.over:
            stage.say(f"The game is over. Undo with {stage.keymap.key('undo')} to get a hint.", MUTED)
        elif not stage.board.safe_cells:
            stage.say(all_mines_rule(stage))
        elif (start := self._start_hint()) and not stage.attempt.started:
            stage.say(start.text)  # It gives nothing away.
        elif stage.accept_help("hint", "A hint"):
            self.hints.show(start) if start else self.hints.ask()

    def action_odds(self) -> None:
        stage = self._stage
        if not stage.board.safe_cells and not stage.board.over:
            stage.say(all_mines_rule(stage))
        elif stage.attempt.ranked and not stage.attempt.started and (start := self._start_hint()):
            stage.say(f"{start.text} There are no odds before it.")
        elif self.odds.on or stage.accept_help("odds", "Seeing the odds"):
            super().action_odds()

    def on_new_attempt(self) -> None:
        self.odds.on = False

    def news(self) -> Note | None:
        if self._stage.paused or self._stage.board.over:
            return None
        return self._hint_news() or (self._odds_news() if self.odds.on else None)

    def _hint_news(self) -> Note | None:
        note, key = self.hints.news(), self._stage.keymap.key
        hint, caveat = self.hints.hint, guess_caveat(self._stage.attempt)
        if note and hint and hint.verdict == "guess" and caveat:
            return replace(note, text=f"{note.text} {caveat}")
        if note is None or not self.hints.teaches_a_mine or self.hints.has_more_steps:
            return note
        onward = f"{key('flag')} flags it; {key('hint')} goes on towards the safe cell."
        return replace(note, onward=onward)

    def _odds_news(self) -> Note | None:
        if start := self._start_hint():
            return Note(f"{start.text} The odds appear after it.")
        if self.odds.trouble:
            return Note(f"{self.odds.trouble} Hints still work.")
        return self.odds.news(odds_caveat(self._stage.attempt))

    def _start_hint(self) -> Hint | None:
        from ...play.advice import start_hint

        return start_hint(self._stage.attempt)
