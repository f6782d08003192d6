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
    return {cell: sum(search.wins(part, telling, 0) for part in shown) for cell, _, shown in choices}


class _Search:
    """Each count is exact if it is above its `floor`. Otherwise it is only an upper bound."""

    def __init__(self, budget: Budget) -> None:
        self._spend = budget.spend
        self._exact: dict[int, int] = {}
        self._at_most: dict[int, int] = {}

    def wins(self, layouts: int, choices: list[_Choice], floor: int) -> int:
        """How many of these layouts perfect play wins."""
        if not layouts & (layouts - 1):
            return 1
        if known := self._exact.get(layouts):
            return known
        wins = self._at_most[layouts] = self._best(layouts, choices, floor)
        if wins > floor:
            self._exact[layouts] = wins
        return wins

    def _best(self, layouts: int, choices: list[_Choice], floor: int) -> int:
        self._spend(len(choices))
        guesses, outcomes = [], [layouts]
        for safe, shown in choices:
            safe &= layouts
            if not safe:
                continue
            for each in shown:
                if part := each & safe:
                    break
            if part == safe:  # A cell that can show only one number teaches nothing, now or later.
                continue
            if safe == layouts:
                outcomes = [part for whole in outcomes for each in shown if (part := whole & each)]
            else:
                guesses.append((safe, shown))
        if len(outcomes) > 1:  # Safe cells cost nothing, so all are opened before any guess.
            return self._total(outcomes, guesses, floor)

        most, tried = 1, list[int]()
        guesses.sort(key=lambda choice: -choice[0].bit_count())
        for safe, shown in guesses:
            if (survivors := safe.bit_count()) <= max(most, floor):
                return max(most, survivors)
            for other in tried:
                if safe & other == safe:  # A cell that is safe whenever this one is does at least as well.
                    break
            else:
                tried.append(safe)
                outcomes = [part for each in shown if (part := each & safe)]
                most = max(most, self._total(outcomes, guesses, max(most, floor)))
        return most

    def _total(self, outcomes: list[int], choices: list[_Choice], floor: int) -> int:
        """The wins over all that could show."""
        self._spend(len(outcomes))
        bounds = [(self._at_most.get(each) or each.bit_count(), each) for each in outcomes]
        total = sum([bound for bound, _ in bounds])
        for bound, each in sorted(bounds, reverse=True):
            if total <= floor:
                break
            total -= bound
            total += self.wins(each, choices, floor - total)
        return total
