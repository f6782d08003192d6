"""A proof in a sentence or two, for a hint."""

from ...engine.position import Position
from ...engine.words import plural, spelled_out
from ..rules.levels import Level
from .names import number_name
from .proof import Proof


def summary(proof: Proof, position: Position) -> str:
    """A proof that rests only on known mines, in a sentence or two that need no letters on the board."""
    first, last = proof.steps[0], proof.steps[-1]
    verdict = "a mine" if proof.finding.is_mine else "safe"
    these = plural(len(proof.clues), "number", spelled=True)
    if len(proof.steps) == 1:
        return first.text
    if proof.uses_total and position.mines is not None:
        left = plural(position.mines - len(proof.known_mines), "mine", spelled=True)
        return f"Count the mines: {left} to go. That fits the {these} marked only if this cell is {verdict}."
    if len(proof.steps) > 2 or first.mines in ((0, 0), (len(first.cells),) * 2):
        return f"Follow these {these} from one to the next: they all fit only if this cell is {verdict}."
    lit = {at: int(position.at(at)) for at in proof.clues}
    one, other = (number_name(step.clues[0], lit) for step in (first, last))
    found = len(set(proof.known_mines).intersection(position.grid.neighbours(last.clues[0])))
    need = lit[last.clues[0]] - found
    lead = proof.finding.pattern.phrase.capitalize() + ": the" if proof.finding.level is Level.PAIR else "The"
    needs = f"{lead} {other} needs {plural(need, 'more mine' if found else 'mine', spelled=True)}"
    if proof.finding.is_mine:
        allowed = spelled_out(first.mines[1])
        return (
            f"{needs}, but the {one} allows only {allowed} in the cells they share. So this cell is a mine."
        )
    them = "it" if need == 1 else "them"
    return f"{needs}, and the {one} puts {them} in the cells they share. So this cell is safe."
