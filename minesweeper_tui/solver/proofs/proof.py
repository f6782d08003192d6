"""A proof as values: short steps that a person can check by eye."""

from typing import NamedTuple

from ...engine.grid import Cell
from ..rules.levels import Finding


class CellGroup(NamedTuple):
    """Cells that a proof speaks of by a letter, which is drawn on them."""

    letter: str
    cells: tuple[Cell, ...]


class TargetCell(NamedTuple):
    """The cell that the proof is about, which is drawn with its verdict's symbol."""

    cell: Cell


Word = str | CellGroup | TargetCell


class ProofStep(NamedTuple):
    """The numbers at `clues` show that `cells` hold from `mines[0]` to `mines[1]` mines."""

    words: tuple[Word, ...]
    clues: tuple[Cell, ...]
    cells: tuple[Cell, ...]
    mines: tuple[int, int]
    supposing: tuple[tuple[Cell, bool], ...] = ()
    """Cells that are taken to be a mine, or safe, for the sake of argument."""
    uses_total: bool = False

    @property
    def groups(self) -> list[CellGroup]:
        return [word for word in self.words if isinstance(word, CellGroup)]

    @property
    def text(self) -> str:
        """With each set as its letter in brackets."""
        return "".join(map(_spelled, self.words))


class Proof(NamedTuple):
    finding: Finding
    steps: tuple[ProofStep, ...]
    known_mines: tuple[Cell, ...] = ()
    """The proven mines that its numbers are reduced by, flagged or not."""

    @property
    def clues(self) -> tuple[Cell, ...]:
        """Every number that it cites."""
        return tuple(sorted({at for step in self.steps for at in step.clues}))

    @property
    def uses_total(self) -> bool:
        return any(step.uses_total for step in self.steps)


def _spelled(word: Word) -> str:
    if isinstance(word, CellGroup):
        return f"[{word.letter}]"
    return "this cell" if isinstance(word, TargetCell) else word
