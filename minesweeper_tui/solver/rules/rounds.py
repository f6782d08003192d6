"""The rules for one number and for two, with a record of how each cell was decided.

A round applies all that its rule proves at once, so the record does not depend on which way up the board is.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..limits import Checkpoint, ContradictionError
from .clues import Clue, decides_alone, deciding_pairs
from .levels import Pattern
from .patterns import EASIEST_FIRST, names_of_pair

_MOST_PRIOR = 1_000_000
"""Deductions are counted once for each use, which could double at every step of a long run."""


class Derivation(NamedTuple):
    """Why a cell is decided. Of two for one cell the lesser is easier. Cells are indexes."""

    hard_prior: int
    """How many of the `prior` deductions are above `single`."""
    reduced: bool
    order: int
    """Its pattern's place in `EASIEST_FIRST`."""
    prior: int
    """How many deductions lead up to it."""
    numbers: tuple[int, ...]
    rests_on: frozenset[int]
    is_mine: bool

    @property
    def pattern(self) -> Pattern:
        return EASIEST_FIRST[self.order]


class Rounds:
    def __init__(
        self, clues: dict[int, Clue], shown: Callable[[int], int], stride: int, checkpoint: Checkpoint
    ) -> None:
        """`shown` gives a number as it is on the board, in case `clues` are already reduced."""
        self._given = clues
        self.clues = dict(clues)
        """What each number still asks of the undecided cells."""
        self.reasons: dict[int, Derivation] = {}
        self._touching: dict[int, list[int]] = {}
        """The numbers beside each cell."""
        for at, (cells, need) in clues.items():
            if not 0 <= need <= len(cells):
                raise ContradictionError
            for cell in cells:
                self._touching.setdefault(cell, []).append(at)
        self._shown = shown
        self._stride = stride
        self._checkpoint = checkpoint
        self._untried = set(clues)
        self._unpaired = set(clues)

    def apply_singles(self) -> None:
        while self._untried:
            self._checkpoint()
            self._apply(self._singles(self._untried))

    def apply_pairs(self) -> None:
        """Apply both rules until neither proves more."""
        self.apply_singles()
        while self._unpaired:
            self._checkpoint()
            numbers, self._unpaired = self._unpaired, set()
            self._apply(self._pairs(numbers))
            self.apply_singles()

    def numbers_beside(self, cells: Iterable[int]) -> set[int]:
        return {at for cell in cells for at in self._touching.get(cell, ())}

    def decided_beside(self, numbers: Iterable[int]) -> frozenset[int]:
        return frozenset().union(*[self._given[at][0] - self.clues[at][0] for at in numbers])

    def _singles(self, numbers: set[int]) -> Iterator[tuple[frozenset[int], Derivation]]:
        reasons = self.reasons
        for at in filter(self.clues.__contains__, numbers):
            cells, need = self.clues[at]
            if not decides_alone(cells, need):
                continue
            # A full number needs only its mines to be known, and a short one only its safe cells.
            is_mine = need > 0
            rests_on = frozenset([on for on in self._given[at][0] - cells if reasons[on].is_mine != is_mine])
            hard_prior, prior = self._priors(rests_on)
            # After a pair, the cell takes the name of the hardest deduction that it rests on.
            hardest = max(map(reasons.__getitem__, rests_on)) if hard_prior else None
            reduced, order = (hardest.reduced, hardest.order) if hardest else (False, 0)
            yield cells, Derivation(hard_prior, reduced, order, prior, (at,), rests_on, is_mine)

    def _pairs(self, numbers: set[int]) -> Iterator[tuple[frozenset[int], Derivation]]:
        clues, found = self.clues, set[tuple[int, int]]()
        for at in filter(clues.__contains__, numbers):
            found.update(deciding_pairs(clues, at, self.numbers_beside(clues[at][0])))
        for more, fewer in found:
            reduced, order = min(
                (any(clues[at][1] != self._shown(at) for at in line), EASIEST_FIRST.index(pattern))
                for pattern, line in names_of_pair(clues, more, fewer, self._stride)
            )
            rests_on = self.decided_beside((more, fewer))
            hard_prior, prior = self._priors(rests_on)
            for own, other, is_mine in ((more, fewer, True), (fewer, more, False)):
                reason = Derivation(hard_prior, reduced, order, prior, (other, own), rests_on, is_mine)
                yield clues[own][0] - clues[other][0], reason

    def _priors(self, rests_on: frozenset[int]) -> tuple[int, int]:
        hard_prior = prior = 0
        for reason in map(self.reasons.__getitem__, rests_on):
            prior += reason.prior + 1
            if reason.pattern is not Pattern.SINGLE:
                hard_prior += reason.hard_prior + 1
        return min(hard_prior, _MOST_PRIOR), min(prior, _MOST_PRIOR)

    def _apply(self, found: Iterable[tuple[frozenset[int], Derivation]]) -> None:
        best: dict[int, Derivation] = {}
        for cells, reason in found:
            for cell in cells:
                if cell not in best or reason < best[cell]:
                    best[cell] = reason
        self.reasons |= best
        mines = {cell for cell, reason in best.items() if reason.is_mine}
        self._untried = self.numbers_beside(best)
        self._unpaired |= self._untried
        for at in self._untried:
            cells, need = self.clues.pop(at)
            left, need = frozenset([cell for cell in cells if cell not in best]), need - len(cells & mines)
            if not 0 <= need <= len(left):
                raise ContradictionError
            if left:
                self.clues[at] = left, need
