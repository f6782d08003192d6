"""The proof of whichever cell a screen asks about."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.errors import MinesweeperError
from ...engine.grid import Cell
from ..board.scene import Face, FaceKind
from ..look.tones import ACCENT, Tone
from ..screens.board_screen import BoardScreen
from ..screens.subject import Subject
from ..widgets.note import Note
from .proof_view import ProofView

if TYPE_CHECKING:
    from ...solver.proofs.proof import Proof


class Proofs:
    def __init__(self, subject: Subject, screen: BoardScreen, mine: FaceKind = FaceKind.SURE_MINE) -> None:
        """`mine` is how the cell looks if it is proved to be one."""
        self._mine = mine
        self._subject = subject
        self._screen = screen
        self._job = screen.jobs.new()
        self._cell: Cell | None = None
        self._shown: object = None
        self.view: ProofView | None = None
        self.trouble: MinesweeperError | None = None

    @property
    def proof(self) -> Proof | None:
        return self.view.proof if self.view else None

    def show_for(self, cell: Cell | None) -> None:
        """Call it on every update. Work starts only when the cell or the position has changed."""
        shown = self._subject.shown if cell else None
        if cell == self._cell and shown is self._shown:
            return
        self._job.cancel()
        self._cell, self._shown, self.view, self.trouble = cell, shown, None, None
        if cell and shown:
            from ...play.tasks import SMALL_AREA, proof_of

            slow = shown.grid.area > SMALL_AREA
            self._job.start(proof_of, shown, cell, done=self._found, failed=self._failed, slow=slow)

    def step(self, by: int) -> None:
        if self.view:
            self.view.step(by)

    def overlay(self) -> dict[Cell, Face]:
        return self.view.overlay() if self.view else {}

    def overlay_with_safe(self, safe: Cell) -> dict[Cell, Face]:
        """With this cell marked as safe, even if the proof is of another."""
        faces = self.overlay()
        if not (self.proof and self.proof.finding.cell == safe):
            faces[safe] = Face(FaceKind.SURE_SAFE, letter=faces[safe].letter if safe in faces else "")
        return faces

    def note(
        self, lead: str, banner: str, tone: Tone = ACCENT, step_action: str = "next_step"
    ) -> Note | None:
        keymap = self._screen.keymap
        key = keymap.key(step_action) if step_action in keymap.actions else ""
        return self.view.note(lead, banner, tone, key) if self.view else None

    def _found(self, proof: Proof | None) -> None:
        self.view = ProofView(proof, self._subject, self._screen, self._mine) if proof else None

    def _failed(self, error: MinesweeperError) -> None:
        self.trouble = error
