"""Finding the shortest argument: limits on sets of cells, passed from number to number.

A set of cells is an int with a bit for each. `proving_steps.py` puts the argument into words.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from ...engine.grid import Cell

_MOST_LIMITS = 1500
"""How many one search looks at."""


class Rule(NamedTuple):
    """A number, or the mine total if it is `at` no cell: its undecided cells hold `need` mines."""

    at: Cell | None
    cells: int
    need: int


class Limit(NamedTuple):
    """`cells` hold at most, or at least, so many `mines`.

    That is what the `rule` has left after its `parts`, which are limits the other way on its other
    cells. With no rule, it is supposed.
    """

    cells: int
    at_most: bool
    mines: int
    rule: Rule | None = None
    parts: tuple[Part, ...] = ()
    steps: int = 0

    @classmethod
    def supposed(cls, cell: int, is_mine: bool) -> Limit:
        return cls(cell, not is_mine, int(is_mine))

    def on(self, cells: int) -> int:
        """The limit on some of its cells."""
        return self.mines if self.at_most else self.mines - (self.cells & ~cells).bit_count()

    def strength(self, cells: int) -> int:
        """How many of these cells it shows to be safe (at most) or mines (at least)."""
        return cells.bit_count() - self.mines if self.at_most else self.on(cells)

    @property
    def impossible(self) -> bool:
        return self.strength(self.cells) > self.cells.bit_count()

    def decides(self, cell: int, is_mine: bool) -> bool:
        return bool(self.cells & cell) and self.at_most != is_mine and self.strength(cell) == 1

    def less(self, other: Limit) -> Limit | None:
        """What is left of it after a limit the other way, if that tells it anything."""
        shared = self.cells & other.cells
        if not shared or other.strength(shared) <= 0:
            return None
        parts = (*self.parts, Part(other, shared))
        mines, steps = self.mines - other.on(shared), self.steps + other.steps
        return Limit(self.cells ^ shared, self.at_most, mines, self.rule, parts, steps)

    def suppositions(self) -> int:
        """The cells whose supposed values it rests on."""
        cells = 0 if self.rule else self.cells
        for part in self.parts:
            cells |= part.limit.suppositions()
        return cells


class Part(NamedTuple):
    """A limit, as it bears on some of its cells."""

    limit: Limit
    cells: int


def limits(rules: Sequence[Rule], supposed: Sequence[Limit] = ()) -> Iterator[Limit]:
    """What follows from the numbers, by fewest steps first."""
    return islice(_limits(rules, supposed), _MOST_LIMITS)


def _limits(rules: Sequence[Rule], supposed: Sequence[Limit]) -> Iterator[Limit]:
    order = count()
    starts = [Limit(rule.cells, most, rule.need, rule, (), 1) for rule in rules for most in (True, False)]
    queue = [(limit.steps, 0, next(order), limit) for limit in (*supposed, *starts)]
    seen: set[tuple[Rule | None, int, bool, int]] = set()
    own: dict[tuple[Rule, bool], list[Limit]] = {(rule, most): [] for rule in rules for most in (True, False)}
    heard: dict[tuple[Rule, bool], dict[tuple[int, int], Limit]] = {key: {} for key in own}

    def offer(limit: Limit | None) -> None:
        if limit and limit.strength(limit.cells) > 0:
            heappush(queue, (limit.steps, len(limit.parts), next(order), limit))

    while queue:
        limit = heappop(queue)[-1]
        if (key := (limit.rule, limit.cells, limit.at_most, limit.mines)) in seen:
            continue
        seen.add(key)
        yield limit
        if limit.rule:
            own[limit.rule, limit.at_most].append(limit)
            for other in heard[limit.rule, limit.at_most].values():
                offer(limit.less(other))
        for rule in rules:
            shared = rule.cells & limit.cells
            if not shared or rule is limit.rule or limit.strength(shared) <= 0:
                continue
            listener = rule, not limit.at_most
            if heard[listener].setdefault((shared, limit.on(shared)), limit) is limit:
                for other in own[listener]:
                    offer(other.less(limit))
