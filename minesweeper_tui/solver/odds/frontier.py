"""Joining independent components, and the interior, through the mine total."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache, reduce
from math import comb, nextafter, perm, prod
from operator import mul, or_
from typing import NamedTuple

from ..limits import MAX_STEPS, ContradictionError, NoTotalError, TooComplexError
from ..rules.clues import Clue
from ..rules.knowledge import Knowledge
from .counting import Component, split

COUNTABLE_INTERIOR = 12_000
"""Past this many interior cells, layouts are weighed against each other but not counted."""


class LayoutCounts(NamedTuple):
    """Exact ints: a cell's chance of a mine is its weight over `layouts`."""

    layouts: int
    groups: list[tuple[list[int], int]]
    """Cells, and the weight of each one of them."""
    interior: int

    def cells_weighing(self, weight: int) -> list[int]:
        """The cells of the groups with this weight: 0 gives the safe ones, and `layouts` the mines."""
        return [at for cells, each in self.groups if each == weight for at in cells]


class Certain(NamedTuple):
    """The cells whose odds are 0 or 1."""

    safe: list[int]
    mines: list[int]
    interior_safe: bool
    interior_mined: bool

    def teach(self, knowledge: Knowledge) -> bool:
        """Add these cells to `knowledge`, and say whether any was new."""
        interior, set_of = knowledge.interior, knowledge.packing.set_of
        safe = set_of(self.safe) | (interior if self.interior_safe else 0)
        return knowledge.learn(safe, set_of(self.mines) | (interior if self.interior_mined else 0))


class Frontier:
    """The undecided part of a position: components, a number of cells outside them, and the mines left."""

    def __init__(self, components: list[Component], interior: int, mines: int) -> None:
        self.components = components
        self.interior = interior
        self.mines = mines
        self._varying = [each for each in components if len(each.ways) > 1]
        self._spare = mines - sum([each.fewest for each in components])
        self._fixed_ways = prod([sum(each.ways) for each in components if len(each.ways) < 2])

        # _prefixes[n][k]: the ways for the first n varying components to use k spare mines.
        self._prefixes = [[1]]
        steps = 0
        for each in self._varying:
            steps += len(self._prefixes[-1]) * len(each.ways) * (1 + len(self._prefixes) // 100)
            if steps > MAX_STEPS:
                raise TooComplexError
            self._prefixes.append(convolve(self._prefixes[-1], each.ways))
        self.steps = steps
        self._interior_ways = interior_ways(interior, self._spare, len(self._prefixes[-1]))
        self.layouts = self._fixed_ways * sum(map(mul, self._prefixes[-1], self._interior_ways))
        """How many layouts fit; 0 for a contradiction."""

    @classmethod
    def of(cls, knowledge: Knowledge, components: list[Component] | None = None) -> Frontier:
        """`components` are those of its clues, if they are counted already."""
        if knowledge.total is None:
            raise NoTotalError
        if components is None:
            components = split(knowledge.clues().values())
        return cls(components, knowledge.interior.bit_count(), knowledge.total - knowledge.mines.bit_count())

    def odds(self) -> LayoutCounts:
        layouts, fixed = self.layouts, self._fixed_ways
        if not layouts:
            raise ContradictionError
        groups = []
        for each in self.components:
            if len(each.ways) == 1:
                rest = layouts // each.ways[0]
                groups += [(cells, tally[0] * rest // len(cells)) for cells, tally in each.groups]
        after = [ways * fixed for ways in self._interior_ways]
        inside = sum(map(mul, map(mul, self._prefixes[-1], after), range(self._spare, -len(after), -1)))
        for each, before in zip(reversed(self._varying), reversed(self._prefixes[:-1]), strict=True):
            ways = each.ways
            others = [sum(map(mul, before, after[used:])) for used in range(len(ways))]
            groups += [(cells, sum(map(mul, tally, others)) // len(cells)) for cells, tally in each.groups]
            after = [sum(map(mul, ways, after[used : used + len(ways)])) for used in range(len(before))]
        return LayoutCounts(layouts, groups, inside // self.interior if self.interior else 0)

    def risk_of(self, cells: Collection[int]) -> float:
        """The chance that at least one of these cells is a mine. None of them may be certain."""
        # Counted as the share of a larger whole, since a huge interior's counts are only relative.
        survival, frontier = 1.0, self
        for done, at in enumerate(sorted(cells), 1):
            layouts, groups, interior = frontier.odds()
            weight = next((weight for members, weight in groups if at in members), interior)
            if weight == layouts:
                return 1.0
            survival *= 1 - weight / layouts
            if done < len(cells):
                frontier = frontier.given([(frozenset([at]), 0)])
        return min(max(1 - survival, nextafter(0, 1)), nextafter(1, 0))

    def certain(self) -> Certain:
        """Far cheaper than `odds`: it asks only which counts of mines can occur, held as a bit a count."""
        if not self.layouts:
            raise ContradictionError
        reachable = [1]
        for each in self.components:
            reachable.append(_union(reachable[-1] << used for used, ways in enumerate(each.ways) if ways))
        wanted = _union(1 << used for used, ways in enumerate(self._interior_ways) if ways)
        totals = wanted & reachable.pop()
        certain = Certain(
            safe=[],
            mines=[],
            interior_safe=self._spare == (totals & -totals).bit_length() - 1,
            interior_mined=self._spare - self.interior == totals.bit_length() - 1,
        )
        for each, before in zip(reversed(self.components), reversed(reachable), strict=True):
            possible = [used for used, ways in enumerate(each.ways) if ways and before << used & wanted]
            for cells, tally in each.groups:
                if not any(tally[used] for used in possible):
                    certain.safe.extend(cells)
                elif all(tally[used] == each.ways[used] * len(cells) for used in possible):
                    certain.mines.extend(cells)
            wanted = _union(wanted >> used for used in possible)
        return certain

    def share_mines(self, pick: Callable[[list[int]], int]) -> list[tuple[Component, int]]:
        """Each component with a number of mines. `pick` chooses an index from the layouts behind each."""
        shares = [(each, each.fewest) for each in self.components if len(each.ways) == 1]
        left = pick(list(map(mul, self._prefixes[-1], self._interior_ways)))
        for each, before in zip(reversed(self._varying), reversed(self._prefixes[:-1]), strict=True):
            others = [
                before[left - at] if 0 <= left - at < len(before) else 0 for at in range(len(each.ways))
            ]
            used = pick(list(map(mul, each.ways, others)))
            shares.append((each, each.fewest + used))
            left -= used
        return shares

    def given(self, clues: Collection[Clue]) -> Frontier:
        """This frontier with more clues, about any of its cells or the interior's."""
        cells = frozenset().union(*[clue[0] for clue in clues])
        kept, merged, from_interior = [], list(clues), len(cells)
        for each in self.components:
            if cells.isdisjoint(each.cells):
                kept.append(each)
            else:
                merged += each.clues
                from_interior -= len(cells & each.cells)
        return Frontier(kept + split(merged), self.interior - from_interior, self.mines)


def learn_from(knowledge: Knowledge, components: Iterable[Component]) -> int:
    """Add what these components prove without the mine total. Returns the set of cells decided."""
    found, before = [each.certain() for each in components], knowledge.unknown
    safe = knowledge.packing.set_of([at for cells, _ in found for at in cells])
    knowledge.learn(safe, knowledge.packing.set_of([at for _, cells in found for at in cells]))
    return before ^ knowledge.unknown


def _union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def chance(weight: int, layouts: int) -> float:
    """Rounded, but never to 0 or 1 unless it is certain."""
    share = weight / layouts
    return share if 0 < share < 1 or weight in (0, layouts) else nextafter(share, 0.5)


def convolve(first: list[int], second: list[int]) -> list[int]:
    result = [0] * (len(first) + len(second) - 1)
    for shift, factor in enumerate(second):
        for at, value in enumerate(first, shift):
            result[at] += value * factor
    return result


@lru_cache(maxsize=256)
def interior_ways(cells: int, spare: int, length: int) -> tuple[int, ...]:
    """The ways to put the rest in the interior when components use 0, 1, 2... of the spare mines."""
    result = [0] * length
    least, most = max(spare - length + 1, 0), min(spare, cells)
    if least <= most:
        # Only ratios matter, so a huge binomial gives way to a small int that keeps each division exact.
        ways = comb(cells, least) if cells <= COUNTABLE_INTERIOR else perm(most, most - least) * cells
        for mines in range(least, most + 1):
            result[spare - mines] = ways
            ways = ways * (cells - mines) // (mines + 1)
    return tuple(result)
