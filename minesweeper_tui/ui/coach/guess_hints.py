"""Hints that also weigh a forced guess, and point out a true 50/50 that need not wait."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ...engine.board import Board
from ...engine.errors import MinesweeperError
from ...engine.grid import Cell
from ..board.scene import Face, FaceKind
from ..screens.board_screen import BoardScreen
from ..screens.subject import Subject
from ..widgets.note import Note
from .hint_display import HintDepth
from .hints import Hints

if TYPE_CHECKING:
    from ...solver.guessing.winning import Guesses
    from ...solver.hint import Hint
    from .guess_view import GuessView


class GuessHints(Hints):
    """The search starts at the first press, so it has usually ended by the third."""

    def __init__(self, subject: Subject, screen: BoardScreen) -> None:
        super().__init__(subject, screen)
        self._search = screen.jobs.new()
        self._guesses: GuessView | None = None
        self._coin_flips: list[frozenset[Cell]] = []

    @property
    def table(self) -> GuessView | None:
        """While it is on view."""
        return self._guesses if self._depth is HintDepth.ANSWER else None

    @property
    def _weighing(self) -> bool:
        """The answer waits for this, or the cursor could jump again just as the player opens a cell."""
        wanted = self._depth is HintDepth.ANSWER and self.hint is not None and self.hint.verdict == "guess"
        return wanted and self._search.busy

    def show(self, hint: Hint | None) -> None:
        if hint is not self.hint:
            self.hint = hint
            self._start_search()
        if not self._weighing:
            super().show(hint)

    def dismiss(self) -> None:
        super().dismiss()
        self._start_search()

    def news(self) -> Note | None:
        if self._weighing:
            return Note("Weighing the guesses.", banner="Hint")
        if self.table:
            keymap = self._screen.keymap
            key = keymap.key("next_cell" if "next_cell" in keymap.actions else "next_safe")
            return self.table.note(f"{key} goes to the next guess.")
        note = super().news()
        if note and self._coin_flips and self._depth is HintDepth.OUTLOOK:
            mark = self._screen.look.glyphs["sealed"]
            return replace(note, text=note.text + f" {mark} marks a true 50/50: you may as well take it now.")
        return note

    def overlay(self) -> dict[Cell, Face]:
        if self.table:
            return self.table.overlay()
        flips = self._coin_flips if self._depth is HintDepth.OUTLOOK else []
        sealed = {cell: Face(FaceKind.SEALED) for cells in flips for cell in cells}
        return {} if self._weighing else sealed | super().overlay()

    def _start_search(self) -> None:
        self._search.cancel()
        self._guesses, self._coin_flips = None, []
        hint, shown, start = self.hint, self._subject.shown, self._search.start
        if not (hint and hint.exact) or (isinstance(shown, Board) and not shown.opened_count):
            return
        from ...play.tasks import SMALL_AREA, coin_flips_on, guesses_on

        if hint.verdict == "guess":
            start(guesses_on, shown, done=self._weighed, failed=self._do_without, slow=True)
        elif self._depth is HintDepth.OUTLOOK and shown.grid.area <= SMALL_AREA:
            start(coin_flips_on, shown, done=self._coin_flips.extend, failed=self._do_without)

    def _weighed(self, guesses: Guesses) -> None:
        from .guess_view import GuessView

        assert self.hint
        self._guesses = GuessView(guesses, self._subject, self._screen)
        self.hint = replace(self.hint, cell=guesses.best)
        self.show(self.hint)

    def _do_without(self, _: MinesweeperError) -> None:
        """The plain hint is still true."""
        if self.hint and self.hint.verdict == "guess":
            self.show(self.hint)
