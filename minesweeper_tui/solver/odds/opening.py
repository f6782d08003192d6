"""Counting what follows when a cell is opened: one sweep serves every number that it could show."""

from functools import cached_property, lru_cache
from struct import unpack

from ..rules.clues import Clue
from .counting import Component, split, sweep_backward, sweep_forward

_STRUCT_CODES = {16: "H", 32: "I", 64: "Q"}
"""Terms of these widths are unpacked in one call."""


class Joined:
    """The components around an opened cell, joined by one number that it could show."""

    def __init__(self, number: int, whole: Component) -> None:
        self.number = number
        self.whole = whole

    @cached_property
    def pieces(self) -> list[Component]:
        """The same count with its certain cells set apart, which makes the next opening cheaper."""
        safe, mines = map(frozenset, self.whole.certain())
        if not (certain := safe | mines):
            return [self.whole]
        left = [(cells - certain, need - len(cells & mines)) for cells, need in self.whole.clues]
        return [decided(safe, mines), *split(clue for clue in left if clue[0])]


def decided(safe: frozenset[int], mines: frozenset[int]) -> Component:
    """Certain cells, as a component with one arrangement."""
    clues = [clue for clue in ((safe, 0), (mines, len(mines))) if clue[0]]
    groups = [(sorted(cells), (need,)) for cells, need in clues]
    return Component(frozenset(clues), safe | mines, len(mines), [1], groups, 0)


@lru_cache(maxsize=256)
def count_by_number(clues: frozenset[Clue], near: frozenset[int], most_ways: int) -> list[Joined]:
    """For each number of mines that `near` can hold, from the lowest, the count with that as a clue.

    `most_ways` is a bound on the arrangements of all these cells.
    """
    cells = near.union(*[clue[0] for clue in clues])
    # A tally counts each arrangement once for each mine in a group, which has at most eight.
    width = max(16, 1 << (8 * most_ways).bit_length().bit_length())
    stages, _, whole, steps = sweep_forward(clues, near, width)
    period, length, found = len(near) + 1, whole.bit_length() // width + 2, []
    totals = _terms(whole, width, length)
    tallies = [(group, _terms(tally, width, length)) for group, tally in sweep_backward(stages)]
    for number in range(period):
        if used := [at for at in range(number, length, period) if totals[at]]:
            its = slice(used[0], used[-1] + 1, period)
            groups = [(group, terms[its]) for group, terms in tallies]
            known = clues | {(near, number)} if near else clues
            whole_count = Component(known, cells, number + used[0] // period, [*totals[its]], groups, steps)
            found.append(Joined(number, whole_count))
    return found


def _terms(polynomial: int, width: int, length: int) -> tuple[int, ...]:
    if code := _STRUCT_CODES.get(width):
        return unpack(f"<{length}{code}", polynomial.to_bytes(length * width // 8, "little"))
    return tuple(polynomial >> at * width & (1 << width) - 1 for at in range(length))
