"""Hints in three presses: whether there is a safe move, where to look, and the answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.board import Board
from ...engine.errors import MinesweeperError
from ...engine.grid import Cell
from ..board.scene import Face
from ..look.tones import BAD
from ..screens.board_screen import BoardScreen
from ..screens.subject import Subject, numbers_shown
from ..widgets.note import Note
from .hint_display import HintDepth, highlights, hint_note, lead_for
from .proof_view import ProofView

if TYPE_CHECKING:
    from ...solver.hint import Hint


class Hints:
    def __init__(self, subject: Subject, screen: BoardScreen) -> None:
        self._subject = subject
        self._screen = screen
        self._job = screen.jobs.new()
        self._asked_of: object = None
        self._depth = HintDepth.NONE
        self._trouble = ""
        self._taught_on: object = None
        """The numbers shown when a mine was last taught. Until they change, a press gives the next step."""
        self.hint: Hint | None = None
        self._proof: ProofView | None = None

    @property
    def asked(self) -> bool:
        return self._depth is not HintDepth.NONE

    @property
    def teaches_a_mine(self) -> bool:
        return self.hint is not None and self._depth is HintDepth.ANSWER and self.hint.verdict == "mine"

    @property
    def has_more_steps(self) -> bool:
        return self._proof is not None and not self._proof.finished

    def ask(self) -> None:
        from ...play.tasks import SMALL_AREA, hint_on

        if self._proof and (self.has_more_steps or not self.teaches_a_mine):
            self._proof.step(1)
            return
        subject, shown = self._subject, self._subject.shown
        next_step = self._taught_on is numbers_shown(subject)
        self._asked_of, self._depth = shown, HintDepth.ANSWER if next_step else self._depth.deeper
        if next_step or not (self.hint or self._job.busy):
            self.hint, self._proof, self._taught_on, self._trouble = None, None, None, ""
            values, slow = (shown, subject.cursor, frozenset(subject.taught)), shown.grid.area > SMALL_AREA
            self._job.start(hint_on, *values, done=self.show, failed=self._failed, slow=slow)
        elif self.hint:
            self.show(self.hint)

    def show(self, hint: Hint | None) -> None:
        subject, shown = self._subject, self._subject.shown
        self.hint = hint
        if hint is None:
            from ...solver.hint import why_no_hint

            self._trouble = "" if isinstance(shown, Board) else why_no_hint(shown)
        elif self._depth is HintDepth.ANSWER or (isinstance(shown, Board) and not shown.opened_count):
            self._asked_of, self._depth = shown, HintDepth.ANSWER
            self._proof = ProofView(hint.proof, subject, self._screen) if hint.proof else None
            subject.go_to(hint.cell)
            if hint.verdict == "mine":
                subject.taught.add(hint.cell)
                self._taught_on = numbers_shown(subject)
        elif self._depth is HintDepth.CLUES and hint.clues:
            self._screen.view.reveal(hint.clues[0])

    def dismiss(self) -> None:
        self._job.cancel()
        self.hint, self._proof, self._depth, self._trouble = None, None, HintDepth.NONE, ""

    def update(self) -> None:
        if self.asked and self._asked_of is not self._subject.shown:
            self.dismiss()

    def news(self) -> Note | None:
        if self.hint and self._proof:
            key = self._screen.keymap.key("hint")
            return self._proof.note(lead_for(self.hint), self.hint.verdict.title(), key=key)
        if self.hint:
            return hint_note(self.hint, self._depth, self._screen.keymap.key("hint"))
        if self._trouble:
            return Note(self._trouble, BAD)
        return Note("Thinking.", banner="Hint") if self._job.busy else None

    def overlay(self) -> dict[Cell, Face]:
        return highlights(self.hint, self._depth, self._proof, self._subject.shown.at) if self.hint else {}

    def _failed(self, error: MinesweeperError) -> None:
        self._trouble = str(error)
