"""Hints that also compare the guesses, and point out a true 50/50 that need not wait."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ...engine.board import Board
from ...engine.grid import Cell
from ..board.scene import Face
from ..screens.board_screen import BoardScreen
from ..screens.subject import Subject
from ..widgets.note import Note
from .hint_display import HintDepth, sealed_faces
from .hints import Hints

if TYPE_CHECKING:
    from ...solver.hint import Hint
    from .guess_view import GuessView


class GuessHints(Hints):
    def __init__(self, subject: Subject, screen: BoardScreen) -> None:
        super().__init__(subject, screen)
        self._search = screen.jobs.new()
        self._coin_flips: list[frozenset[Cell]] = []
        """Shown with the first press only, since they would crowd a proof."""
        self.table: GuessView | None = None

    def show(self, hint: Hint | None) -> None:
        from ...play.tasks import SMALL_AREA, coin_flips_on
        from .guess_view import GuessView

        super().show(hint)
        self._forget()
        shown = self._subject.shown
        if not (hint and hint.exact) or (isinstance(shown, Board) and not shown.opened_count):
            return
        if self._depth is HintDepth.ANSWER and hint.guesses:
            self.table = GuessView(hint.guesses, self._subject, self._screen)
        elif self._depth is HintDepth.OUTLOOK and shown.grid.area <= SMALL_AREA:
            # Where they cannot be found, as with no mine total, the hint stands without them.
            self._search.start(coin_flips_on, shown, done=self._coin_flips.extend, failed=lambda _: None)

    def dismiss(self) -> None:
        super().dismiss()
        self._forget()

    def news(self) -> Note | None:
        if self.table:
            keymap = self._screen.keymap
            key = keymap.key("next_cell" if "next_cell" in keymap.actions else "next_safe")
            return self.table.note(f"{key} goes to the next guess.")
        note = super().news()
        if note and self._coin_flips:
            mark = self._screen.look.glyphs["sealed"]
            return replace(note, text=note.text + f" {mark} marks a true 50/50: you may as well take it now.")
        return note

    def overlay(self) -> dict[Cell, Face]:
        if self.table:
            return self.table.overlay()
        return sealed_faces(self._coin_flips) | super().overlay()

    def _forget(self) -> None:
        self._search.cancel()
        self.table, self._coin_flips = None, []
