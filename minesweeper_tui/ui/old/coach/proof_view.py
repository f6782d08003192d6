"""A proof on the board and in words: all at once if it is short, and otherwise a step at a time."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ....engine.grid import Cell
from ....engine.position import FLAG
from ...board.scene import Face, FaceKind
from ...screens.subject import Subject
from ..pens import ACCENT, MUTED, TEXT, Pen
from ..screen.base import BoardScreen
from ..widgets.cells import cell_span
from ..widgets.message import Message
from ..widgets.parts import chip
from ..widgets.text import Span, gap

if TYPE_CHECKING:
    from ....solver.proofs.proof import Proof, ProofStep

_MOST_AT_ONCE = 3
_LEAD_LENGTH = 75
"""Characters allowed for the banner and the sentence that come before the steps."""


class ProofView:
    def __init__(self, proof: Proof, subject: Subject, screen: BoardScreen) -> None:
        self.proof = proof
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
        above = self._screen.arrangement.message
        fits = not above or self._length + _LEAD_LENGTH <= (above.width - 8) * above.height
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

    def message(self, lead: str, banner: str, pen: Pen = ACCENT, key: str = "") -> Message:
        """`key` is the one that goes to the next step."""
        steps, in_panel = self.proof.steps, not self._screen.arrangement.message
        spans = [Span(lead + ("\n\n" if in_panel else " "), TEXT.bold if in_panel else TEXT)] if lead else []
        if self.at_once:
            for number, step in enumerate(steps, 1):
                numbered = [Span(f"{number}. ", MUTED)] if in_panel and len(steps) > 1 else []
                spans += [*numbered, *self._words(step), Span("\n" if in_panel else " ")]
            return Message(tuple(spans[:-1]), pen, banner)
        place = [chip("‹", click=partial(self.step, -1)), Span(f" {self._index + 1}/{len(steps)} ", MUTED)]
        place += [chip("›", click=partial(self.step, 1)), Span("\n") if in_panel else gap(1)]
        spans = spans if in_panel or not self._index else []
        onward = f"{key} shows the next step." if key and not self.finished else ""
        return Message((*spans, *place, *self._words(steps[self._index])), pen, banner, onward)

    def _words(self, step: ProofStep) -> list[Span]:
        from ....solver.proofs.proof import CellGroup

        look, spans = self._screen.look, []
        for word in step.words:
            if isinstance(word, str):
                spans.append(Span(word))
            else:
                face = _lettered(word.letter) if isinstance(word, CellGroup) else self._target(step)
                spans.append(cell_span(look, face))
        return spans

    def _target(self, step: ProofStep) -> Face:
        finding = self.proof.finding
        supposed = dict(step.supposing).get(finding.cell)
        return _decided(finding.is_mine, False) if supposed is None else _decided(supposed, True)


def _lettered(letter: str) -> Face:
    return Face(FaceKind.LETTER, letter=letter)


def _decided(is_mine: bool, supposed: bool) -> Face:
    if supposed:
        return Face(FaceKind.SUPPOSED_MINE if is_mine else FaceKind.SUPPOSED_SAFE)
    return Face(FaceKind.SURE_MINE if is_mine else FaceKind.SURE_SAFE)
