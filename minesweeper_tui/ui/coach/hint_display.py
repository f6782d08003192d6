"""How much of a hint each press shows."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import TYPE_CHECKING

from ...engine.grid import Cell
from ...engine.position import FLAG
from ...engine.words import plural
from ..board.scene import Face, FaceKind
from ..widgets.note import Note

if TYPE_CHECKING:
    from ...solver.hint import Hint
    from .proof_view import ProofView

_ANSWERS = {"safe": FaceKind.SURE_SAFE, "mine": FaceKind.SURE_MINE, "guess": FaceKind.GUESS}


class HintDepth(IntEnum):
    NONE = 0
    OUTLOOK = 1
    CLUES = 2
    ANSWER = 3

    @property
    def deeper(self) -> HintDepth:
        return HintDepth(min(self + 1, HintDepth.ANSWER))


def hint_note(hint: Hint, depth: HintDepth, key: str) -> Note:
    if depth is HintDepth.ANSWER:
        return Note(hint.text, banner=hint.verdict.title())
    if depth is HintDepth.OUTLOOK:
        wrong = len(hint.wrong_flags)
        count = plural(wrong, "flag", spelled=True).capitalize()
        flags = f"{count} {'is' if wrong == 1 else 'are'} provably wrong."
        flags = flags if wrong else f"No flag{'' if hint.exact else ' nearby'} is provably wrong."
        return Note(
            f"{_outlook(hint)} {flags}", banner="Hint", onward=f"Press {key} again for where to look."
        )
    if hint.verdict == "guess":
        return before_the_answer("No number can settle this, so it comes down to the odds.", key)
    return before_the_answer(where_to_look(len(hint.clues), hint.uses_total), key)


def before_the_answer(text: str, key: str) -> Note:
    return Note(text, banner="Hint", onward=f"Press {key} again for the answer.")


def where_to_look(clues: int, uses_total: bool) -> str:
    numbers = "the highlighted numbers" if clues > 1 else "the highlighted number"
    if uses_total:
        return f"Look at the mine counter, and at {numbers}." if clues else "Look at the mine counter."
    return f"Look at {numbers}."


def lead_for(hint: Hint) -> str:
    """The sentence before a proof's steps. One number needs no introduction."""
    from ...solver.rules.levels import Pattern

    assert hint.proof is not None
    pattern = hint.proof.finding.pattern
    lead = [] if pattern is Pattern.SINGLE else [f"By {pattern.phrase}."]
    return " ".join([*lead, "Its flag is wrong."] if hint.cell in hint.wrong_flags else lead)


def sealed_faces(sealed: Iterable[Iterable[Cell]]) -> dict[Cell, Face]:
    return {cell: Face(FaceKind.SEALED) for cells in sealed for cell in cells}


def _outlook(hint: Hint) -> str:
    if hint.verdict == "guess":
        return "A guess is forced." if hint.exact else "No safe move was found nearby."
    return "Only mines are left." if hint.verdict == "mine" and hint.uses_total else "There is a safe move."


def highlights(
    hint: Hint, depth: HintDepth, proof: ProofView | None, seen_at: Callable[[Cell], str]
) -> dict[Cell, Face]:
    wrong_flags = dict.fromkeys(hint.wrong_flags, Face(FaceKind.WRONG_FLAG))
    if proof:
        return proof.overlay() | wrong_flags
    if depth < HintDepth.CLUES:
        return {}
    faces = {cell: Face(FaceKind.CLUE, int(seen_at(cell))) for cell in hint.clues}
    faces |= {cell: Face(FaceKind.SURE_MINE) for cell in hint.flags if seen_at(cell) != FLAG}
    faces |= wrong_flags
    if depth is HintDepth.ANSWER:
        faces.setdefault(hint.cell, Face(_ANSWERS[hint.verdict]))
    return faces
