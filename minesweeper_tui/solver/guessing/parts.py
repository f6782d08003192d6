"""The undecided cells, split into parts whose mines lie independently, and who can see into each part."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import combinations, islice
from typing import NamedTuple

from ..limits import Checkpoint, TooComplexError
from ..odds.analysis import Solution
from ..odds.counting import Component, split
from ..odds.frontier import Frontier
from ..rules.clues import Clue
from .counted_position import CountedPosition
from .endgame import all_layouts

_TOTAL_CELLS = 500
"""With more undecided cells than this, the mine total is not asked whether a count is fixed."""
_RECOUNT_STEPS = 5000
"""A component that costs more than this to count is not counted again."""


class Part(NamedTuple):
    """Cells that hold a fixed number of mines, in arrangements that go with any of the other parts'."""

    cells: frozenset[int]
    frontier: Frontier


class Parts:
    """Where work is left out, parts stay joined and counts are taken to vary, so what it says is true."""

    def __init__(self, solution: Solution, checkpoint: Checkpoint) -> None:
        self.now = now = CountedPosition.of(solution)
        self._solution = solution
        self._checkpoint = checkpoint
        knowledge, packing = solution.knowledge, now.packing
        self.safe = frozenset(packing.members(knowledge.safe))
        has_edges = knowledge.edge_mines is not None
        self._ring = frozenset(packing.members(knowledge.unknown & packing.ring) if has_edges else ())
        self._component = {cell: each for each in now.frontier.components for cell in each.cells}
        self._fixed = {cells: True for each in now.frontier.components for cells, _ in each.clues}
        self._uses_total = len(now.unknown) <= _TOTAL_CELLS

    @cached_property
    def all(self) -> list[Part]:
        """Those that only the mine total ties together are one part, the last."""
        whole = self.now.frontier
        components = [piece for each in whole.components for piece in self._pieces(each)]
        parts, tied, mines = [], [], whole.mines
        for each in components:
            count = self._only_count(each, components)
            if count is None or not self._has_fixed_ring(each.cells):
                tied.append(each)
            else:
                parts.append(Part(each.cells, Frontier([each], 0, count)))
                mines -= count
        if rest := self.now.interior.union(*[each.cells for each in tied]):
            parts.append(Part(rest, Frontier(tied, whole.interior, mines)))
        return parts

    def witnesses(self, part: Part) -> Iterator[int]:
        """The covered cells outside a part whose number depends on how its mines lie."""
        around = {cell + step for cell in part.cells for step in self.now.packing.offsets} - part.cells
        for cell in sorted((around & self.now.unknown) | (around & self.safe)):
            if not self._is_fixed(self.now.neighbours(cell) & part.cells):
                yield cell

    def layouts(self, parts: Iterable[Part]) -> list[frozenset[int]]:
        """Every way for the mines of some parts to lie."""
        layouts: list[frozenset[int]] = [frozenset()]
        for part in parts:
            own = all_layouts(CountedPosition(self.now.packing, part.cells, part.frontier))
            if ring := self._ring & part.cells:
                weights = self._solution.weights()
                on_ring = sum(weights[cell] for cell in ring) // self._solution.odds.layouts
                own = [each for each in own if len(each & ring) == on_ring]
            layouts = [one | other for one in layouts for other in own]
        return layouts

    def dead(self) -> Iterator[int]:
        """The covered cells that can show only one number."""
        knowledge, packing = self._solution.knowledge, self.now.packing
        cells = knowledge.unknown | knowledge.safe
        if self._interior_varies:
            cells &= ~packing.nonzero(packing.around(knowledge.interior) - knowledge.interior)
        return filter(self._is_dead, packing.members(cells))

    def _is_dead(self, cell: int) -> bool:
        self._checkpoint()
        near = self.now.neighbours(cell)
        if cell in self.safe:
            return self._is_fixed(near)
        return self._has_one_count(near, (frozenset([cell]), 0))

    def _pieces(self, component: Component) -> list[Component]:
        """A number that sees all of a 50/50 and other cells too does not tie the two together."""
        self._checkpoint()
        if len(component.clues) < 2 or component.steps > _RECOUNT_STEPS:
            return [component]
        group_of = {cell: frozenset(cells) for cells, _ in component.groups for cell in cells}
        clues = set()
        for cells, _ in component.clues:
            while cells:
                piece = self._smallest_fixed({group_of[cell] for cell in cells})
                clues.add((piece, self._weight(piece) // self.now.layouts))
                cells -= piece
        return [component] if clues == component.clues else split(clues)

    def _smallest_fixed(self, groups: set[frozenset[int]]) -> frozenset[int]:
        """The fewest of these groups that hold a fixed count, as all of them together do."""
        ordered, empty = sorted(groups, key=min), frozenset[int]()
        sizes = range(1, len(groups) // 2 + 1)
        unions = (empty.union(*chosen) for size in sizes for chosen in combinations(ordered, size))
        return next(filter(self._is_fixed, unions), empty.union(*groups))

    def _only_count(self, component: Component, components: list[Component]) -> int | None:
        """The mines that a component holds, if every layout gives it as many."""
        if len(component.ways) == 1:
            return component.fewest
        if not self._uses_total:
            return None
        whole, others = self.now.frontier, [each for each in components if each is not component]
        counts = [count for count, ways in enumerate(component.ways, component.fewest) if ways]
        fitting = (count for count in counts if Frontier(others, whole.interior, whole.mines - count).layouts)
        first, *more = islice(fitting, 2)
        return None if more else first

    def _has_fixed_ring(self, cells: frozenset[int]) -> bool:
        """With safer edges, the count of mines on the outer ring is one more number that sees these cells."""
        sides = min(cells & self._ring, cells - self._ring, key=len)
        return len(sides) <= 8 and self._is_fixed(sides)

    def _weight(self, cells: Collection[int]) -> int:
        return sum(map(self.now.weight, cells))

    def _is_fixed(self, cells: frozenset[int]) -> bool:
        """Whether up to eight cells hold as many mines in every layout."""
        if cells not in self._fixed:
            whole_on_average = not self._weight(cells) % self.now.layouts
            self._fixed[cells] = whole_on_average and self._has_one_count(cells)
        return self._fixed[cells]

    def _has_one_count(self, cells: frozenset[int], *given: Clue) -> bool:
        if not cells:
            return True
        asked = cells.union(*[clue[0] for clue in given])
        touched = {id(each): each for cell in asked if (each := self._component.get(cell))}.values()
        if sum(each.steps for each in touched) > _RECOUNT_STEPS:
            return False
        if not cells.isdisjoint(self.now.interior) and self._interior_varies:
            return False
        known = [clue for each in touched for clue in each.clues]

        def fits(count: int) -> bool:
            clues = [*given, (cells, count)]
            if self._uses_total:
                return self.now.frontier.given(clues).layouts > 0
            return all(each.ways for each in split(known + clues))

        try:
            return len(list(islice(filter(fits, range(len(cells) + 1)), 2))) == 1
        except TooComplexError:
            return False

    @cached_property
    def _interior_varies(self) -> bool:
        """Whether the interior is so large that a few of its cells are not worth asking about."""
        return len(self.now.interior) > 12

    @cached_property
    def part_of(self) -> dict[int, int]:
        """For each undecided cell, the index of its part."""
        return {cell: at for at, part in enumerate(self.all) for cell in part.cells}

    def games(self) -> list[tuple[list[Part], frozenset[int]]]:
        """Parts that must be played together, and the cells to play them with, safe ones included."""
        joined: defaultdict[int, set[int]] = defaultdict(set)
        for part in self.all:
            cells = set(part.cells).union(self.witnesses(part))
            cells = cells.union(*[joined[cell] for cell in cells if cell in joined])
            joined.update(dict.fromkeys(cells, cells))
        games = sorted({id(cells): frozenset(cells) for cells in joined.values()}.values(), key=min)
        return [([part for part in self.all if part.cells <= cells], cells) for cells in games]
