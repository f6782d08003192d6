"""Finding the shortest argument: bounds on sets of cells, passed from number to number.

A set of cells is an int with a bit for each. `steps.py` puts the argument into words.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from ...engine.grid import Cell

_MOST_BOUNDS = 1500
"""How many bounds one search looks at."""


class Rule(NamedTuple):
    """A number, or the mine total if it is `at` no cell: its undecided cells hold `need` mines."""

    at: Cell | None
    cells: int
    need: int


class Bound(NamedTuple):
    """`cells` hold at most, or at least, so many `mines`.

    That is what the `rule` has left after its `parts`, which are bounds the other way on its other
    cells. With no rule, it is supposed.
    """

    cells: int
    at_most: bool
    mines: int
    rule: Rule | None = None
    parts: tuple[Part, ...] = ()
    steps: int = 0

    @classmethod
    def supposed(cls, cell: int, is_mine: bool) -> Bound:
        return cls(cell, not is_mine, int(is_mine))

    def on(self, cells: int) -> int:
        """The bound on some of its cells."""
        return self.mines if self.at_most else self.mines - (self.cells & ~cells).bit_count()

    def strength(self, cells: int) -> int:
        """How many of these cells it shows to be safe (at most) or mines (at least)."""
        return cells.bit_count() - self.mines if self.at_most else self.on(cells)

    @property
    def impossible(self) -> bool:
        return self.strength(self.cells) > self.cells.bit_count()

    def decides(self, cell: int, is_mine: bool) -> bool:
        return bool(self.cells & cell) and self.at_most != is_mine and self.strength(cell) == 1

    def less(self, other: Bound) -> Bound | None:
        """What is left of it after a bound the other way, if that tells it anything."""
        shared = self.cells & other.cells
        if not shared or other.strength(shared) <= 0:
            return None
        parts = (*self.parts, Part(other, shared))
        mines, steps = self.mines - other.on(shared), self.steps + other.steps
        return Bound(self.cells ^ shared, self.at_most, mines, self.rule, parts, steps)

    def suppositions(self) -> int:
        """The cells whose supposed values it rests on."""
        cells = 0 if self.rule else self.cells
        for part in self.parts:
            cells |= part.bound.suppositions()
        return cells


class Part(NamedTuple):
    """A bound, as it bears on some of its cells."""

    bound: Bound
    cells: int


def bounds(rules: Sequence[Rule], supposed: Sequence[Bound] = ()) -> Iterator[Bound]:
    """What follows from the numbers, by fewest steps first."""
    return islice(_bounds(rules, supposed), _MOST_BOUNDS)


def _bounds(rules: Sequence[Rule], supposed: Sequence[Bound]) -> Iterator[Bound]:
    order = count()
    starts = [Bound(rule.cells, most, rule.need, rule, (), 1) for rule in rules for most in (True, False)]
    queue = [(bound.steps, 0, next(order), bound) for bound in (*supposed, *starts)]
    seen: set[tuple[Rule | None, int, bool, int]] = set()
    own: dict[tuple[Rule, bool], list[Bound]] = {(rule, most): [] for rule in rules for most in (True, False)}
    heard: dict[tuple[Rule, bool], dict[tuple[int, int], Bound]] = {key: {} for key in own}

    def offer(bound: Bound | None) -> None:
        if bound and bound.strength(bound.cells) > 0:
            heappush(queue, (bound.steps, len(bound.parts), next(order), bound))

    while queue:
        bound = heappop(queue)[-1]
        if (key := (bound.rule, bound.cells, bound.at_most, bound.mines)) in seen:
            continue
        seen.add(key)
        yield bound
        if bound.rule:
            own[bound.rule, bound.at_most].append(bound)
            for other in heard[bound.rule, bound.at_most].values():
                offer(bound.less(other))
        for rule in rules:
            shared = rule.cells & bound.cells
            if not shared or rule is bound.rule or bound.strength(shared) <= 0:
                continue
            listener = rule, not bound.at_most
            if heard[listener].setdefault((shared, bound.on(shared)), bound) is bound:
                for other in own[listener]:
                    offer(other.less(bound))
