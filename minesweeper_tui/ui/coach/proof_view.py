"""A proof on the board and in words: all at once if it is short, and otherwise a step at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.content import Content

from ...engine.grid import Cell
from ...engine.position import FLAG
from ..board.scene import Face, FaceKind
from ..look.tones import ACCENT, MUTED, TEXT, Tone
from ..screens.board_screen import BoardScreen
from ..screens.subject import Subject
from ..widgets.cells import cell_in_sentence
from ..widgets.note import Note
from ..widgets.text import chip, link, toned

if TYPE_CHECKING:
    from ...solver.proofs.proof import Proof, ProofStep

_MOST_AT_ONCE = 3
_LEAD_LENGTH = 75
"""Characters allowed for the banner and the sentence that come before the steps."""


class ProofView:
    def __init__(
        self, proof: Proof, subject: Subject, screen: BoardScreen, mine: FaceKind = FaceKind.SURE_MINE
    ) -> None:
        self.proof = proof
        self._mine = mine
        self._subject = subject
        self._screen = screen
        self._index = 0
        groups = {group for step in proof.steps for group in step.groups}
        lettered = [cell for group in groups for cell in group.cells]
        plain = len(lettered) == len(set(lettered)) and not any(step.supposing for step in proof.steps)
        self._short = len(proof.steps) == 1 or (plain and len(proof.steps) <= _MOST_AT_ONCE)
        self._length = sum(len(step.text) + 1 for step in proof.steps)

    @property
    def at_once(self) -> bool:
        lines = self._screen.arrangement.note_lines
        fits = not lines or self._length + _LEAD_LENGTH <= (self._screen.app.size.width - 8) * lines
        return self._short and (fits or len(self.proof.steps) == 1)

    @property
    def finished(self) -> bool:
        """Its last step is on view."""
        return self.at_once or self._index == len(self.proof.steps) - 1

    def step(self, by: int) -> None:
        """Round from the last step to the first."""
        self._index = (self._index + by) % len(self.proof.steps)
        if clues := self.proof.steps[self._index].clues:
            self._screen.view.reveal(clues[0])

    def overlay(self) -> dict[Cell, Face]:
        proof, seen_at = self.proof, self._subject.shown.at
        steps = proof.steps if self.at_once else proof.steps[self._index : self._index + 1]
        supposing = steps[-1].supposing
        faces = dict.fromkeys(proof.known_mines, Face(FaceKind.SURE_MINE))
        for step in proof.steps if self.at_once else proof.steps[: self._index]:
            if step.supposing == supposing[: len(step.supposing)] and step.mines in (
                (0, 0),
                (len(step.cells),) * 2,
            ):
                faces |= dict.fromkeys(step.cells, _decided(step.mines[0] > 0, bool(step.supposing)))
        faces = {
            cell: face
            for cell, face in faces.items()
            if seen_at(cell) != FLAG or face.kind is not FaceKind.SURE_MINE
        }
        for step in steps:
            faces |= {cell: Face(FaceKind.CLUE, int(seen_at(cell))) for cell in step.clues}
            faces |= {cell: _lettered(group.letter) for group in step.groups for cell in group.cells}
        faces |= {cell: _decided(is_mine, True) for cell, is_mine in supposing}
        cell = proof.finding.cell
        faces[cell] = self._target(steps[-1])._replace(letter=faces[cell].letter if cell in faces else "")
        return faces

    def note(self, lead: str, banner: str, tone: Tone = ACCENT, key: str = "") -> Note:
        """`key` is the one that goes to the next step."""
        self._screen.step_proof = self.step
        steps, in_panel = self.proof.steps, not self._screen.arrangement.note_lines
        between = Content("\n" if in_panel else " ")
        opening = toned(lead + ("\n\n" if in_panel else " "), TEXT, bold=in_panel) if lead else Content()
        if self.at_once:
            numbered = in_panel and len(steps) > 1
            lines = (
                toned(f"{at}. " * numbered, MUTED) + self._words(step) for at, step in enumerate(steps, 1)
            )
            return Note(opening + between.join(lines), tone, banner)
        text = Content.assemble(
            opening if in_panel or not self._index else "",
            link(chip("‹"), "previous_step"),
            (f"{self._index + 1}/{len(steps)}", MUTED),
            link(chip("›"), "next_step"),
            between,
            self._words(steps[self._index]),
        )
        return Note(text, tone, banner, f"{key} shows the next step." if key and not self.finished else "")

    def _words(self, step: ProofStep) -> Content:
        from ...solver.proofs.proof import CellGroup

        def shown(word: object) -> str | Content:
            if isinstance(word, str):
                return word
            face = _lettered(word.letter) if isinstance(word, CellGroup) else self._target(step)
            return cell_in_sentence(self._screen.look, face)

        return Content.assemble(*map(shown, step.words))

    def _target(self, step: ProofStep) -> Face:
        finding = self.proof.finding
        supposed = dict(step.supposing).get(finding.cell)
        if supposed is not None:
            return _decided(supposed, True)
        return Face(self._mine if finding.is_mine else FaceKind.SURE_SAFE)


def _lettered(letter: str) -> Face:
    return Face(FaceKind.LETTER, letter=letter)


def _decided(is_mine: bool, supposed: bool) -> Face:
    if supposed:
        return Face(FaceKind.SUPPOSED_MINE if is_mine else FaceKind.SUPPOSED_SAFE)
    return Face(FaceKind.SURE_MINE if is_mine else FaceKind.SURE_SAFE)
