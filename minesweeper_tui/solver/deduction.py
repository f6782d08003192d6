"""The easiest chain of reasoning that ends at a safe cell."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import IntEnum
from typing import NamedTuple

from .counting import Clue, link, split
from .frontier import Frontier
from .limits import Checkpoint, TooComplexError
from .minimal import minimal

_TARGETS_TRIED = 4
"""Of the safe cells that need a set of numbers, how many of the nearest compete for the smallest set."""
_MOST_TO_SHRINK = 150
"""A proof by the mine total that uses more numbers than this is given whole."""

Distance = Callable[[int], tuple[int, int]]


class Method(IntEnum):
    ONE = 1
    TWO = 2
    SET = 3
    TOTAL = 4


class Step(NamedTuple):
    """One deduction. Cells are indexes."""

    method: Method
    cell: int
    is_mine: bool
    clues: tuple[int, ...]
    """For `Method.TWO`: first the number that limits the shared cells, then the one beside `cell`."""
    mines: frozenset[int]
    """The known mines that it relies on."""


class Reasoner:
    """`numbers` maps each open cell to all its covered neighbours and its number."""

    def __init__(
        self, numbers: dict[int, Clue], known: set[int], distance: Distance, checkpoint: Checkpoint
    ) -> None:
        self._numbers = numbers
        self._known = set(known)
        self._distance = distance
        self._checkpoint = checkpoint
        self._derived: dict[int, Step] = {}
        self._clues: dict[int, Clue] = {}

    def first_step(self, safe: set[int], whole: tuple[int, int] | None) -> Step | None:
        """The first step towards one of the `safe` cells: a mine, if the way there rests on one.

        `whole` is the count of covered cells and the mine total, where the total may be used.
        """
        while True:
            self._checkpoint()
            self._reduce()
            steps = (
                list(self._singles())
                or list(self._pairs())
                or self._sets(safe)
                or self._by_total(safe, whole)
            )
            steps.sort(key=lambda step: (self._distance(step.cell), len(step.mines), step.clues))
            if not steps:
                return None
            goal = next((step for step in steps if not step.is_mine), None)
            if goal:
                return self._earliest(goal)
            for step in steps:
                self._derived.setdefault(step.cell, step)
                self._known.add(step.cell)

    def _reduce(self) -> None:
        known = self._known
        self._clues = {
            at: (cells - known, number - len(cells & known))
            for at, (cells, number) in self._numbers.items()
            if not cells <= known
        }

    def _earliest(self, step: Step) -> Step:
        while untaught := [cell for cell in step.mines if cell in self._derived]:
            step = self._derived[min(untaught, key=self._distance)]
        return step

    def _step(self, method: Method, cell: int, is_mine: bool, *clues: int) -> Step:
        beside = frozenset().union(*[self._numbers[at][0] for at in clues])
        mines = frozenset(self._known) if method is Method.TOTAL else beside & self._known
        return Step(method, cell, is_mine, clues, mines)

    def _singles(self) -> Iterator[Step]:
        for at, (cells, need) in self._clues.items():
            if need in (0, len(cells)):
                yield from (self._step(Method.ONE, cell, need > 0, at) for cell in cells)

    def _pairs(self) -> Iterator[Step]:
        touching: dict[int, list[int]] = {}
        for at, (cells, _) in self._clues.items():
            for cell in cells:
                touching.setdefault(cell, []).append(at)
        for second, (cells, need) in self._clues.items():
            for first in {at for cell in cells for at in touching[cell]}:
                other_cells, other_need = self._clues[first]
                own = cells - other_cells
                filled = other_need - len(other_cells - cells) == need
                if filled or need - other_need == len(own):
                    yield from (self._step(Method.TWO, cell, not filled, first, second) for cell in own)

    def _sets(self, safe: set[int]) -> list[Step]:
        steps: list[Step] = []
        for linked in sorted(link(self._clues.values()), key=self._nearest):
            with suppress(TooComplexError):
                cells = [cell for cell in certain_cells(linked)[0] if cell in safe]
                for cell in sorted(cells, key=self._distance)[: _TARGETS_TRIED - len(steps)]:
                    members = [at for at, clue in self._clues.items() if clue in linked]
                    steps.append(self._step(Method.SET, cell, False, *self._proof(cell, members, None)))
        fewest = min((len(step.clues) for step in steps), default=0)
        return [step for step in steps if len(step.clues) == fewest]

    def _by_total(self, safe: set[int], whole: tuple[int, int] | None) -> list[Step]:
        if not (safe and whole):
            return []
        cell, clues = min(safe, key=self._distance), sorted(self._clues)
        if len(clues) <= _MOST_TO_SHRINK:
            clues = self._proof(cell, clues, whole)
        return [self._step(Method.TOTAL, cell, False, *clues)]

    def _nearest(self, linked: frozenset[Clue]) -> tuple[int, int]:
        return min(self._distance(cell) for cells, _ in linked for cell in cells)

    def _proof(self, cell: int, numbers: list[int], whole: tuple[int, int] | None) -> list[int]:
        """Numbers that prove a cell safe, of which none can be dropped."""

        def proves(chosen: list[int]) -> bool:
            self._checkpoint()
            try:
                components = split([*(self._clues[at] for at in chosen), (frozenset([cell]), 1)])
                if whole is None:
                    return not all(each.ways for each in components)
                outside = whole[0] - len(self._known) - sum(len(each.cells) for each in components)
                return not Frontier(components, outside, whole[1] - len(self._known)).layouts
            except TooComplexError:
                return False

        return sorted(minimal(sorted(numbers, key=lambda at: (cell not in self._clues[at][0], at)), proves))


def certain_cells(linked: frozenset[Clue]) -> tuple[list[int], list[int]]:
    """The safe cells and the mines that linked clues prove without the mine total."""
    (component,) = split(linked)
    ways = sum(component.ways)
    safe = [cell for cells, tally in component.groups if not any(tally) for cell in cells]
    mines = [cell for cells, tally in component.groups if sum(tally) == ways * len(cells) for cell in cells]
    return safe, mines
