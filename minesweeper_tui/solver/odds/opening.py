"""Counting what follows when a cell is opened: one sweep serves every number that it could show."""

from functools import cached_property, lru_cache

from ..rules.clues import Clue
from .counting import Component, split, sweep_backward, sweep_forward


class Joined:
    """The components around an opened cell, joined by one number that it could show."""

    def __init__(self, whole: Component) -> None:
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
    groups = [(sorted(cells), [need]) for cells, need in clues]
    return Component(frozenset(clues), safe | mines, len(mines), [1], groups, 0)


@lru_cache(maxsize=1024)
def count_by_number(clues: frozenset[Clue], near: frozenset[int], most_ways: int) -> list[Joined]:
    """For each number of mines that `near` can hold, from the lowest, the count with that as a clue.

    `most_ways` is a bound on the arrangements of all these cells.
    """
    cells = near.union(*[clue[0] for clue in clues])
    # A tally counts each arrangement once for each mine in a group, which has at most eight.
    stages, width, whole, steps = sweep_forward(clues, near, (8 * most_ways).bit_length())
    tallies = sweep_backward(stages)
    mask, period, found = (1 << width) - 1, width * (len(near) + 1), []
    for number in range(len(near) + 1):
        if used := [at for at in range(number * width, whole.bit_length(), period) if whole >> at & mask]:
            shifts = range(used[0], used[-1] + 1, period)
            ways = [whole >> at & mask for at in shifts]
            groups = [(group, [tally >> at & mask for at in shifts]) for group, tally in tallies]
            known = clues | {(near, number)} if near else clues
            found.append(Joined(Component(known, cells, number + used[0] // period, ways, groups, steps)))
    return found
