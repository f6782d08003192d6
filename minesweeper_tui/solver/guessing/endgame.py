"""Perfect play when few layouts are left: the guess that wins the most of them."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from ..limits import Checkpoint
from ..odds.counting import Component
from .counted_position import CountedPosition

Neighbours = Callable[[int], frozenset[int]]
Choice = tuple[int, int, list[int]]
"""A cell, the layouts in which it is safe, and those split by the number it shows. Layout n is bit n."""


class PerfectPlay(NamedTuple):
    wins: int
    """How many of the layouts perfect play wins."""
    cell: int | None
    """Where it starts. None if no cell tells anything, so that the order of the guesses does not matter."""


class OutOfStepsError(Exception):
    pass


def arrangements(component: Component, fewest: int, most: int) -> list[frozenset[int]]:
    """Every set of `fewest` to `most` mines that satisfies a component."""
    clues = list(component.clues)
    partial: list[frozenset[int]] = [frozenset()]
    placed: set[int] = set()
    for cells, _ in component.groups:
        placed.update(cells)
        touched = [(members, need, len(members - placed)) for members, need in clues if cells[0] in members]
        grown = []
        for mines in partial:
            needs = [(need - len(members & mines), room) for members, need, room in touched]
            least = max(0, *(need - room for need, room in needs))
            for number in range(least, min(most - len(mines), *(need for need, _ in needs)) + 1):
                grown += [mines.union(chosen) for chosen in combinations(cells, number)]
        partial = grown
        if len(partial) > 50_000:
            raise OutOfStepsError
    return [mines for mines in partial if len(mines) >= fewest]


def all_layouts(position: CountedPosition) -> list[frozenset[int]]:
    """Every set of mines among the undecided cells that fits."""
    components, mines = position.frontier.components, position.frontier.mines
    interior = sorted(position.interior)
    layouts: list[frozenset[int]] = [frozenset()]
    fewest = sum(each.fewest for each in components)
    most = fewest + sum(len(each.ways) - 1 for each in components) + len(interior)
    for each in components:
        fewest -= each.fewest
        most -= each.fewest + len(each.ways) - 1
        sizes = [len(layout) for layout in layouts]
        parts = arrangements(each, mines - most - max(sizes), mines - fewest - min(sizes))
        layouts = [
            one | part for one in layouts for part in parts if fewest <= mines - len(one) - len(part) <= most
        ]
    return [layout.union(rest) for layout in layouts for rest in combinations(interior, mines - len(layout))]


def best_play(
    layouts: list[frozenset[int]],
    cells: Iterable[int],
    neighbours: Neighbours,
    steps: int,
    checkpoint: Checkpoint,
) -> PerfectPlay:
    choices = [
        (cell, safe, shown) for cell, safe, shown in choices_among(layouts, cells, neighbours) if shown[1:]
    ]
    return PerfectPlay(*_Search(steps, checkpoint).best((1 << len(layouts)) - 1, choices))


def choices_among(
    layouts: list[frozenset[int]], cells: Iterable[int], neighbours: Neighbours
) -> list[Choice]:
    @cache
    def mined(cell: int) -> int:
        return int("".join(["1" if cell in layout else "0" for layout in reversed(layouts)]), 2)

    choices: list[Choice] = []
    for cell in sorted(cells):
        safe = (1 << len(layouts)) - 1 ^ mined(cell)
        shown = [safe]
        for near in map(mined, neighbours(cell)):  # Where it is a mine, a layout moves up one number.
            shown = [same & ~near | lower & near for lower, same in pairwise([0, *shown, 0])]
        choices.append((cell, safe, [each for each in shown if each]))
    return choices


class _Search:
    def __init__(self, steps: int, checkpoint: Checkpoint) -> None:
        self._steps = steps
        self._checkpoint = checkpoint
        self._wins: dict[int, int] = {}

    def best(self, layouts: int, choices: list[Choice]) -> tuple[int, int | None]:
        """How many of these layouts perfect play wins, and where it starts."""
        self._steps -= len(choices)
        if self._steps < 0:
            raise OutOfStepsError
        if not len(self._wins) % 512:
            self._checkpoint()
        living: list[Choice] = []
        for cell, safe, shown in choices:
            safe &= layouts
            if not safe:
                continue
            for each in shown:
                if part := each & safe:
                    break
            if part == safe:  # A cell that can show only one number teaches nothing, now or later.
                continue
            if safe == layouts:
                return sum([self.count(part, choices) for each in shown if (part := each & safe)]), cell
            living.append((cell, safe, shown))

        most, best = 1, None
        living.sort(key=lambda choice: -choice[1].bit_count())
        for cell, safe, shown in living:
            bound = safe.bit_count()
            if bound <= most:
                break
            for each in shown:
                part = each & safe
                bound -= part.bit_count() - self.count(part, living)
                if bound <= most:
                    break
            else:
                most, best = bound, cell
        return most, best

    def count(self, layouts: int, choices: list[Choice]) -> int:
        if not layouts & (layouts - 1):
            return 1 if layouts else 0
        if layouts not in self._wins:
            self._wins[layouts] = self.best(layouts, choices)[0]
        return self._wins[layouts]
