"""A position that needs a guess, and the positions that a guess could lead to."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache

from ..odds.analysis import Solution
from ..odds.frontier import Frontier
from ..odds.opening import Joined, count_by_number, decided
from ..rules.clues import Clue
from ..rules.packing import Packing


@lru_cache(maxsize=1024)
def _around(cell: int, packing: Packing) -> frozenset[int]:
    return frozenset([cell + step for step in packing.offsets])


class CountedPosition:
    def __init__(
        self,
        packing: Packing,
        unknown: frozenset[int],
        frontier: Frontier,
        shown: frozenset[tuple[int, int]] = frozenset(),
        joined: Joined | None = None,
    ) -> None:
        """`joined` is the last of the frontier's components, in a position that an opening led to."""
        self._joined = joined
        self.shown = shown
        """Each cell opened since the start, with how many of the start's undecided neighbours are mines."""
        self.packing = packing
        self.unknown = unknown
        """The cells that `frontier` is about, with its interior."""
        self.frontier = frontier
        self.layouts = frontier.layouts
        self._outcomes: dict[int, list[CountedPosition]] = {}

    @classmethod
    def of(cls, solution: Solution) -> CountedPosition:
        knowledge, packing = solution.knowledge, solution.knowledge.packing
        return cls(packing, frozenset(packing.members(knowledge.unknown)), Frontier.of(knowledge))

    @cached_property
    def _chances(self) -> tuple[dict[int, int], int]:
        _, groups, interior = self.frontier.odds()
        return {cell: weight for cells, weight in groups for cell in cells}, interior

    @cached_property
    def weights(self) -> dict[int, int]:
        """For each cell beside a number, the layouts in which it is a mine."""
        return self._chances[0]

    @property
    def interior_weight(self) -> int:
        return self._chances[1]

    @cached_property
    def interior(self) -> frozenset[int]:
        return self.unknown.difference(self.weights)

    @property
    def safest(self) -> int:
        return min(sorted(self.unknown), key=self.weight)

    def is_cheaper_than(self, cells: int, steps: int) -> bool:
        """Whether counting it again takes at most so many undecided cells and steps."""
        components = self.frontier.components
        work = sum(each.steps for each in components) + len(components) ** 2
        return len(self.unknown) <= cells and work <= steps

    def weight(self, cell: int) -> int:
        return self.weights.get(cell, self.interior_weight)

    def safety(self, cell: int) -> float:
        return 1 - self.weight(cell) / self.layouts

    def neighbours(self, cell: int) -> frozenset[int]:
        return self.unknown & _around(cell, self.packing)

    def count_with(self, mines: Iterable[int], safe: Iterable[int]) -> int:
        """The layouts in which some cells are mines and others are safe."""
        full = frozenset(mines)
        return self.frontier.given([(full, len(full)), (frozenset(safe), 0)]).layouts

    def outcomes(self, cell: int) -> list[CountedPosition]:
        """The position after this cell is opened safely, for each number that it could show."""
        if cell not in self._outcomes:
            self._outcomes[cell] = self._open(cell)
        return self._outcomes[cell]

    def is_dead(self, cell: int) -> bool:
        """Whether a cell can show only one number, so that opening it teaches nothing."""
        return len(self.outcomes(cell)) < 2

    def _open(self, cell: int) -> list[CountedPosition]:
        near = self.neighbours(cell)
        block = near | {cell}
        components = self.frontier.components
        if self._joined:
            components = components[:-1] + self._joined.pieces
        kept, inside, most_ways, mines_near = [], len(block), 1, 0
        clues: list[Clue] = []
        for each in components:
            if block.isdisjoint(each.cells):
                kept.append(each)
                continue
            inside -= len(block & each.cells)
            if each.ways == [1]:  # Certain cells add the same to every number, so they need no counting.
                safe, mines = map(frozenset, each.certain())
                if cell in mines:
                    return []
                kept.append(decided(safe - {cell}, mines))
                mines_near += len(near & mines)
                near -= each.cells
            else:
                most_ways *= sum(each.ways)
                clues += [(clue[0] - {cell}, clue[1]) if cell in clue[0] else clue for clue in each.clues]
        unknown, interior, found = self.unknown - {cell}, self.frontier.interior - inside, []
        for joined in count_by_number(frozenset(clues), near, most_ways << inside):
            after = Frontier([*kept, joined.whole], interior, self.frontier.mines)
            if after.layouts:
                shown = self.shown | {(cell, mines_near + joined.number)}
                found.append(CountedPosition(self.packing, unknown, after, shown, joined))
        return found
