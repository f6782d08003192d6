"""Playing a layout by logic alone. This side knows the mines; the solver is shown only open numbers."""

from __future__ import annotations

from ...engine.cellset import CellSet
from ...engine.grid import Cell
from ...engine.layout import Layout
from ...solver.limits import MAX_STEPS, TooComplexError
from ...solver.odds.counting import split
from ...solver.odds.frontier import Frontier
from ...solver.rules.clues import Clue
from ...solver.rules.knowledge import Knowledge
from ...solver.rules.packing import Packing, packing_for
from .budget import WorkMeter


def packed_mines(layout: Layout) -> int:
    stride = packing_for(layout.grid).stride
    return int("".join([f"{bits:0{stride}b}" for bits in reversed(layout.mines.bits)]), 16)


def unpacked_layout(packing: Packing, mines: int) -> Layout:
    return Layout(CellSet.of(packing.grid, packing.cells(mines)))


class Playthrough:
    """Finds whether logic can finish a layout, by the cheapest rules first. Sets of cells are packed."""

    def __init__(self, packing: Packing, mines: int, start: Cell, budget: WorkMeter) -> None:
        self.packing = packing
        self.mines = mines
        self._start = packing.set_of([packing.index(start)])
        self.budget = budget
        self.restart()

    @classmethod
    def of(cls, layout: Layout, start: Cell, budget: WorkMeter) -> Playthrough:
        return cls(packing_for(layout.grid), packed_mines(layout), start, budget)

    def restart(self) -> None:
        self.knowledge = Knowledge.at_start(self.packing, self.mines.bit_count(), self._start)

    def solve(self) -> bool:
        """Go on until every safe cell is open, or until only a guess would help."""
        knowledge = self.knowledge
        self.budget.sweeps(1)
        numbers, goal = self.packing.around(self.mines), self.packing.everywhere ^ self.mines
        while True:
            self.budget.round(knowledge)
            knowledge.open_safe(numbers)
            if knowledge.opened == goal:
                return True
            if not (knowledge.apply_singles() or self._apply_pairs() or self._count()):
                return False

    def flip(self, cells: int) -> None:
        """Turn mines into safe cells and the reverse, keeping what is known true."""
        knowledge = self.knowledge
        self.mines ^= cells
        known = cells & ~knowledge.unknown
        knowledge.mines ^= known
        knowledge.opened ^= known

    def has_coin_flip(self) -> bool:
        """A quick, sure sign of a guess: a mine and a safe cell that every other safe cell sees alike."""
        packing, mines = self.packing, self.mines
        safe, movable = packing.everywhere ^ mines, packing.everywhere ^ self._start
        for along, across in ((4, packing.row_shift), (packing.row_shift, 4)):
            lines = (safe | safe << across | safe >> across) & packing.everywhere
            pairs = (mines ^ mines >> along) & movable & movable >> along
            if pairs & ~(lines << along | lines >> 2 * along):
                return True
        return False

    def clues(self) -> list[Clue]:
        clues = list(self.knowledge.clues().values())
        self.budget.clues(len(clues))
        return clues

    def _apply_pairs(self) -> bool:
        self.budget.sweeps(2)
        return self.knowledge.apply_pairs()

    def _count(self) -> bool:
        knowledge = self.knowledge
        try:
            frontier = Frontier.of(knowledge, split(self.clues()))
        except TooComplexError:
            self.budget.counting(2 * MAX_STEPS)
            return False
        self.budget.counting(frontier.steps + sum([each.steps for each in frontier.components]))
        certain = frontier.certain()
        self.budget.packing(len(certain.safe) + len(certain.mines))
        certain.teach(knowledge)
        return bool(knowledge.safe)
