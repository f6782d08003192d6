"""How many layouts perfect play wins after each cell, where `endgame.best_play` finds only the best cell."""

from collections.abc import Iterable

from ..limits import Checkpoint
from .endgame import Neighbours, OutOfStepsError, choices_among

_Choice = tuple[int, list[int]]
"""The layouts in which a cell is safe, and those split by the number it shows. Layout n is bit n."""


class Budget:
    """Steps that several searches share. A step is a look at one cell in one position."""

    def __init__(self, steps: int, checkpoint: Checkpoint) -> None:
        self.left = steps
        self._checkpoint = checkpoint
        self._next_check = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < self._next_check:
            if self.left < 0:
                raise OutOfStepsError
            self._next_check = max(self.left - 10_000, 0)
            self._checkpoint()


def wins_after_each(
    layouts: list[frozenset[int]], cells: Iterable[int], neighbours: Neighbours, budget: Budget
) -> dict[int, int]:
    choices = choices_among(layouts, cells, neighbours)
    budget.spend(len(layouts) * len(choices) // 4)
    search, telling = _Search(budget), [(safe, shown) for _, safe, shown in choices if shown[1:]]
    return {cell: sum(search.wins(part, telling) for part in shown) for cell, _, shown in choices}


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._spend = budget.spend
        self._wins: dict[int, int] = {}

    def wins(self, layouts: int, choices: list[_Choice]) -> int:
        if not layouts & (layouts - 1):
            return 1 if layouts else 0
        if layouts not in self._wins:
            self._wins[layouts] = self._search(layouts, choices)
        return self._wins[layouts]

    def _search(self, layouts: int, choices: list[_Choice]) -> int:
        self._spend(len(choices))
        living = []
        for safe, shown in choices:
            safe &= layouts
            if not safe:
                continue
            for each in shown:
                if part := each & safe:
                    break
            if part == safe:
                continue
            if safe == layouts:
                return sum([self.wins(part, choices) for each in shown if (part := each & safe)])
            living.append((safe, shown))
        most = 1
        living.sort(key=lambda choice: -choice[0].bit_count())
        for safe, shown in living:
            bound = safe.bit_count()
            if bound <= most:
                break
            for each in shown:
                part = each & safe
                bound -= part.bit_count() - self.wins(part, living)
                if bound <= most:
                    break
            else:
                most = bound
        return most
