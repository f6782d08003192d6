"""Hints and odds for any subject, and how they make way for each other."""

from ...engine.board import Board
from ...engine.grid import Cell
from ..actions import Action
from ..board.scene import Face
from ..look.tones import BAD
from ..screens.board_screen import BoardScreen
from ..screens.feature import Feature
from ..screens.subject import Subject
from ..widgets.note import Note
from .guess_hints import GuessHints
from .odds import Odds


class Coach(Feature):
    """It imports the solver only when first asked, so that the start does not wait for it."""

    def __init__(self, subject: Subject, screen: BoardScreen) -> None:
        self._subject = subject
        self.hints = GuessHints(subject, screen)
        self.odds = Odds(subject, screen)

    @property
    def has_odds(self) -> bool:
        """Whether odds mean anything just now."""
        shown = self._subject.shown
        return not (isinstance(shown, Board) and shown.over)

    def action_hint(self) -> None:
        self.hints.ask()

    def action_odds(self) -> None:
        self.odds.on = not self.odds.on

    def intercept(self, action: Action) -> bool:
        if action.name in ("cancel", "odds", "bot"):
            self.hints.dismiss()
        if action.name in ("next_cell", "next_safe") and self.hints.table:
            self.hints.table.go_to_next()
            return True
        return False

    def update(self) -> None:
        self.hints.update()
        self.odds.update(self.odds.on and self.has_odds)

    def news(self) -> Note | None:
        trouble = Note(str(self.odds.trouble), BAD) if self.odds.trouble else None
        return self.hints.news() or self.odds.news() or trouble

    def overlay(self) -> dict[Cell, Face]:
        return self.hints.overlay()
