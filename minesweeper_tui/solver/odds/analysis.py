"""Every covered cell's exact chance of a mine."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from ...engine.grid import Cell
from ...engine.position import Position
from ..limits import Checkpoint, ContradictionError, NoTotalError, never_cancel
from ..rules.knowledge import Knowledge
from .contradiction import explain
from .counting import split
from .edges import odds_with_edges
from .frontier import Frontier, chance, learn_from


class Solution:
    """A position worked out in full, in the solver's own terms. `knowledge` holds every certain cell."""

    def __init__(self, knowledge: Knowledge, checkpoint: Checkpoint = never_cancel) -> None:
        knowledge.settle(checkpoint)
        self.knowledge = knowledge
        self.frontier = Frontier.of(knowledge)
        checkpoint()
        has_edges = knowledge.edge_mines is not None
        self.odds = odds = odds_with_edges(knowledge, checkpoint) if has_edges else self.frontier.odds()
        safe, mines = (knowledge.packing.set_of(odds.cells_weighing(each)) for each in (0, odds.layouts))
        if odds.interior == 0:
            safe |= knowledge.even_interior
        elif odds.interior == odds.layouts:
            mines |= knowledge.even_interior
        knowledge.learn(safe, mines)

    @classmethod
    def of(cls, position: Position, checkpoint: Checkpoint = never_cancel) -> Solution:
        try:
            return cls(Knowledge.of(position), checkpoint)
        except ContradictionError:
            raise explain(position) from None

    def chance(self, weight: int) -> float:
        return chance(weight, self.odds.layouts)

    def weights(self) -> dict[int, int]:
        """For each undecided cell, the layouts in which it is a mine."""
        listed = {at: weight for cells, weight in self.odds.groups for at in cells}
        return {
            at: listed.get(at, self.odds.interior)
            for at in self.knowledge.packing.members(self.knowledge.unknown)
        }

    def risk_of(self, cells: Collection[Cell]) -> float:
        """The chance that at least one of these covered cells is a mine."""
        packing = self.knowledge.packing
        chosen = packing.set_of(map(packing.index, cells))
        if chosen & self.knowledge.mines:
            return 1.0
        unknown = frozenset(packing.members(chosen & self.knowledge.unknown))
        if not unknown:
            return 0.0
        if self.knowledge.edge_mines is None:
            return self.frontier.risk_of(unknown)
        first = min(unknown)
        risk = self.chance(self.weights()[first])
        if len(unknown) == 1:
            return risk
        survived = replace(self.knowledge)
        survived.learn(packing.set_of([first]), 0)
        return 1 - (1 - risk) * (1 - Solution(survived).risk_of(cells))


def proven_without_total(position: Position, checkpoint: Checkpoint = never_cancel) -> Knowledge:
    knowledge = Knowledge.of(position)
    try:
        knowledge.settle(checkpoint)
        learn_from(knowledge, split(knowledge.clues().values()))
    except ContradictionError:
        raise explain(position) from None
    return knowledge


class Analysis:
    """What `analyze` found. The odds take every layout that fits the position as equally likely."""

    def __init__(self, position: Position, checkpoint: Checkpoint = never_cancel) -> None:
        self._by_digit = {"0": 0.0, "1": 1.0}
        self._frontier: dict[int, float] = {}
        if position.mines is None:
            self._knowledge = knowledge = proven_without_total(position, checkpoint)
        else:
            solution = Solution.of(position, checkpoint)
            self._knowledge = knowledge = solution.knowledge
            self._by_digit["2"] = solution.chance(solution.odds.interior)
            for cells, weight in solution.odds.groups:
                self._frontier.update(dict.fromkeys(cells, solution.chance(weight)))
        packing = knowledge.packing
        self._rows, self._cols, self._stride = packing.grid.rows, packing.grid.cols, packing.stride
        self._digits = packing.digits(knowledge.mines + 2 * knowledge.unknown)

    @cached_property
    def safe(self) -> frozenset[Cell]:
        """The covered cells, flagged or not, that are certainly safe."""
        return frozenset(self._knowledge.packing.cells(self._knowledge.safe))

    @cached_property
    def mines(self) -> frozenset[Cell]:
        """The covered cells, flagged or not, that are certainly mines."""
        return frozenset(self._knowledge.packing.cells(self._knowledge.mines))

    def probability(self, row: int, col: int) -> float:
        """The chance of a mine: exactly 0 or 1 only when that is certain. An open cell gives 0.

        Without a mine total, a cell that is not certain raises `MinesweeperError`.
        """
        if not (type(row) is type(col) is int and 0 <= row < self._rows and 0 <= col < self._cols):
            self._knowledge.packing.grid.check((row, col))
        at = row * self._stride + col
        try:
            return self._frontier[at] if at in self._frontier else self._by_digit[self._digits[at]]
        except KeyError:
            raise NoTotalError from None

    def __repr__(self) -> str:
        return f"<Analysis: {len(self.safe)} safe, {len(self.mines)} mined>"


def analyze(position: Position) -> Analysis:
    """Exact odds for a position. Raises `MinesweeperError` for a contradiction, or past the work cap."""
    return Analysis(position)
