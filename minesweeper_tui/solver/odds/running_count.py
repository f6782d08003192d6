"""Exact odds through a game, counting again only the numbers that have changed."""

from collections import Counter
from collections.abc import Collection, Iterable

from ..limits import MAX_STEPS, Checkpoint, TooComplexError, never_cancel
from ..rules.clues import Clue
from ..rules.tracker import ClueTracker
from .counting import Component, count
from .frontier import Frontier, chance, convolve


class RunningCount:
    """Follows the clues of a `ClueTracker`, and teaches it what sets of numbers and the mine total prove."""

    def __init__(self, tracker: ClueTracker, total: int, checkpoint: Checkpoint = never_cancel) -> None:
        self._tracker = tracker
        self._total = total
        self._checkpoint = checkpoint
        self._components: dict[frozenset[int], Component] = {}
        """The counted components, each under the set of its numbers."""
        self._linked: dict[int, frozenset[int]] = {}
        """For each counted number, those of its component."""
        self._uncounted: set[int] = set()
        self._too_complex: frozenset[Clue] = frozenset()
        self._fewest = 0
        self._ways = [1]
        """The ways for all the components together to use each number of mines over `_fewest`."""
        self._factors: Counter[tuple[int, ...]] = Counter()
        """What `_ways` has yet to be multiplied by, or divided by where negative."""
        self._lowest_risk: float | None = None

    def prove_all(self) -> None:
        """Prove every certain cell. The whole board must have been read."""
        self._lowest_risk = None
        self._count_all()
        tracker = self._tracker
        spare = self._total - tracker.mine_count - self._fewest
        # While the interior can make up for whatever the components hold, the total proves nothing.
        if not len(self._all_ways()) <= spare < tracker.interior:
            self._weigh_all()
            self._count_all()

    def risk_of(self, cells: Collection[int]) -> float:
        """After `prove_all`, the chance that at least one of these covered cells is a mine."""
        tracker = self._tracker
        if any(tracker.has(at, is_mine=True) for at in cells):
            return 1.0
        undecided = set(cells) - tracker.safe
        if not undecided:
            return 0.0
        near = [
            self._components[key] for key in {self._linked[at] for at in tracker.numbers_beside(undecided)}
        ]
        ways, fewest = self._all_ways(), self._fewest
        for each in near:
            ways = _divide(ways, each.ways) if len(each.ways) > 1 else ways
            fewest -= each.fewest
        others = Component(frozenset(), frozenset(), fewest, ways, [], 0)
        return self._frontier([others, *near]).risk_of(undecided)

    def lowest_risk(self) -> float:
        """The risk of the safest cell, once `prove_all` has found none that is safe."""
        return self._weigh_all() if self._lowest_risk is None else self._lowest_risk

    def _frontier(self, components: list[Component]) -> Frontier:
        return Frontier(components, self._tracker.interior, self._total - self._tracker.mine_count)

    def _weigh_all(self) -> float:
        """Learn what the mine total proves, and give the lowest risk."""
        self._checkpoint()
        tracker = self._tracker
        layouts, groups, interior = odds = self._frontier(list(self._components.values())).odds()
        if tracker.interior:
            groups.append((tracker.interior_cells() if interior in (0, layouts) else [], interior))
        tracker.learn(odds.cells_weighing(0), odds.cells_weighing(layouts))
        self._lowest_risk = chance(min((weight for _, weight in groups), default=layouts), layouts)
        return self._lowest_risk

    def _count_all(self) -> None:
        self._drop_changed()
        while self._uncounted:
            self._count_from(next(iter(self._uncounted)))

    def _count_from(self, first: int) -> None:
        self._checkpoint()
        tracker = self._tracker
        numbers = tracker.linked_to({first})
        component = self._count(frozenset(tracker.clues[at] for at in numbers))
        self._drop(numbers)  # A new number may have joined components that were counted apart.
        key = frozenset(numbers)
        self._components[key] = component
        self._linked.update(dict.fromkeys(key, key))
        self._uncounted -= key
        self._include(component, 1)
        tracker.learn(*component.certain())
        self._drop_changed()

    def _count(self, clues: frozenset[Clue]) -> Component:
        if clues == self._too_complex:
            raise TooComplexError
        try:
            return count(clues)
        except TooComplexError:
            self._too_complex = clues
            raise

    def _drop_changed(self) -> None:
        tracker = self._tracker
        tracker.apply_pairs()
        self._drop(tracker.changed)
        for at in tracker.changed:
            (self._uncounted.add if at in tracker.clues else self._uncounted.discard)(at)
        tracker.changed.clear()

    def _drop(self, numbers: Iterable[int]) -> None:
        for at in numbers:
            if key := self._linked.get(at):
                self._include(self._components.pop(key), -1)
                self._uncounted |= key
                for member in key:
                    del self._linked[member]

    def _include(self, component: Component, sign: int) -> None:
        self._fewest += sign * component.fewest
        if len(component.ways) > 1:  # One that always holds as many mines changes no other's odds.
            self._factors[tuple(component.ways)] += sign

    def _all_ways(self) -> list[int]:
        gained, lost = list(self._factors.elements()), list((-self._factors).elements())
        length = len(self._ways) + sum(len(each) - 1 for each in gained) - sum(len(each) - 1 for each in lost)
        if length**2 > 2 * MAX_STEPS:
            raise TooComplexError
        for factor in lost:
            self._ways = _divide(self._ways, list(factor))
        for factor in gained:
            self._ways = convolve(self._ways, list(factor))
        self._factors.clear()
        return self._ways


def _divide(product: list[int], factor: list[int]) -> list[int]:
    """The reverse of `convolve`."""
    rest, first, later = product.copy(), factor[0], factor[1:]
    length = len(product) - len(later)
    for at in range(length):
        rest[at] = value = rest[at] // first
        for step, each in enumerate(later, at + 1):
            rest[step] -= value * each
    return rest[:length]
