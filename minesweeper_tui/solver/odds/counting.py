"""Counting the ways to put mines among one set of linked numbers."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

from ..limits import MAX_STEPS, ContradictionError, TooComplexError
from ..rules.clues import Clue


class Component(NamedTuple):
    """Clues that share cells, counted. Each sequence runs over the mines used, from `fewest` up."""

    clues: frozenset[Clue]
    cells: frozenset[int]
    fewest: int
    ways: list[int]
    """Empty if the clues contradict each other."""
    groups: Sequence[tuple[list[int], Sequence[int]]]
    """Cells that touch the same clues, and the mines among them summed over all the ways."""
    steps: int

    def certain(self) -> tuple[list[int], list[int]]:
        """Its safe cells and its mines, whatever the mine total."""
        if not (ways := sum(self.ways)):
            raise ContradictionError
        safe = [at for cells, tally in self.groups if not any(tally) for at in cells]
        return safe, [at for cells, tally in self.groups if sum(tally) == ways * len(cells) for at in cells]


class SweepStep(NamedTuple):
    """One group's turn in a sweep."""

    cells: list[int]
    reached: dict[int, int]
    """The polynomial of each state before this group."""
    edges: list[tuple[int, int, int, int]]
    """A state, the state after it, the mines put in the group, and the ways to put them there."""
    shift: int
    """How many bits each of its mines moves a polynomial."""


class Sweep(NamedTuple):
    """A *state* packs what each clue still needs, four bits a clue, so the last state is 0.

    Its value is a *polynomial*: the ways to reach it for each count of mines used, `width` bits a count.
    """

    stages: list[SweepStep]
    width: int
    whole: int
    """The last state's polynomial; 0 if the clues contradict each other."""
    steps: int


def split(clues: Iterable[Clue]) -> list[Component]:
    """Sort clues into independent components, and count each."""
    components, steps = [], 0
    for linked in link(clues):
        components.append(count(linked))
        steps += components[-1].steps
        if steps > MAX_STEPS:
            raise TooComplexError
    return components


def link(clues: Iterable[Clue]) -> list[frozenset[Clue]]:
    """The sets of clues that are joined by shared cells."""
    waiting = dict.fromkeys(clues)
    touching: dict[int, list[Clue]] = {}
    for clue in waiting:
        for cell in clue[0]:
            touching.setdefault(cell, []).append(clue)
    sets = []
    while waiting:
        linked = [waiting.popitem()[0]]
        for clue in linked:
            for cell in clue[0]:
                for other in touching.pop(cell, ()):
                    if other in waiting:
                        del waiting[other]
                        linked.append(other)
        sets.append(frozenset(linked))
    return sets


def sweep_forward(clues: frozenset[Clue], watched: frozenset[int] = frozenset(), width: int = 0) -> Sweep:
    """Place the groups one by one, in an order that depends only on the clues.

    Mines in `watched` cells are counted apart: a polynomial then has a term for each pair of counts, at
    `watched mines + other mines * (len(watched) + 1)`. A `width` may be given if it is known to be enough.
    """
    ordered = sorted(clues, key=lambda clue: (sorted(clue[0]), clue[1]))
    sets = [members for members, _ in ordered]
    cells = watched.union(*sets)
    width = width or len(cells) + 4
    if any(not 0 <= need <= len(members) for members, need in ordered):
        return Sweep([], width, 0, 0)
    room = list(map(len, sets))
    layer = {sum([need << 4 * at for at, (_, need) in enumerate(ordered)]): 1}
    stages, steps = [], 0
    edge_steps = 1 + len(cells) ** 3 // 1_000_000  # Long polynomials cost more.
    for touched, members in _sweep_order([*sets, watched] if watched else sets):
        size, one_each, shift = len(members), 0, width * (len(watched) + 1)
        if members[0] in watched:
            touched, shift = touched[:-1], width
        for at in touched:
            room[at] -= size
            one_each += 1 << 4 * at
        edges = []
        following: dict[int, int] = {}
        for state, reached in layer.items():
            least, most = 0, size
            for at in touched:
                need = state >> 4 * at & 15
                if need < most:
                    most = need
                if need - room[at] > least:
                    least = need - room[at]
            for mines in range(least, most + 1):
                after, ways = state - mines * one_each, comb(size, mines)
                edges.append((state, after, mines, ways))
                following[after] = following.get(after, 0) + (reached * ways << mines * shift)
        steps += len(edges) * edge_steps
        if steps > MAX_STEPS:
            raise TooComplexError
        stages.append(SweepStep(members, layer, edges, shift))
        layer = following
    return Sweep(stages, width, layer.get(0, 0), steps)


def sweep_backward(stages: list[SweepStep]) -> list[tuple[list[int], int]]:
    """Each group, and the polynomial of the mines in it, summed over all the ways."""
    tallies, ahead = [], {0: 1}
    for members, layer, edges, shift in reversed(stages):
        behind: dict[int, int] = {}
        tally = 0
        for state, after, mines, ways in edges:
            if after in ahead:
                onward = ahead[after]
                if mines:
                    onward = onward * ways << mines * shift
                    tally += layer[state] * mines * onward
                behind[state] = behind.get(state, 0) + onward
        tallies.append((members, tally))
        ahead = behind
    return tallies


@lru_cache(maxsize=4096)
def count(clues: frozenset[Clue]) -> Component:
    """Sweep the groups forward, then backward."""
    cells = frozenset().union(*[clue[0] for clue in clues])
    stages, width, whole, steps = sweep_forward(clues)
    if not whole:
        return Component(clues, cells, 0, [], [], steps)
    mask = (1 << width) - 1
    fewest = ((whole & -whole).bit_length() - 1) // width
    shifts = range(fewest * width, whole.bit_length(), width)
    groups = [(group, [tally >> at & mask for at in shifts]) for group, tally in sweep_backward(stages)]
    return Component(clues, cells, fewest, [whole >> at & mask for at in shifts], groups, steps)


def _sweep_order(clues: list[frozenset[int]]) -> list[tuple[tuple[int, ...], list[int]]]:
    """Groups of cells with the clues that they touch, ordered so that few clues are half-done at once."""
    touched: dict[int, tuple[int, ...]] = {}
    for at, cells in enumerate(clues):
        alone = (at,)
        for cell in cells:
            touched[cell] = touched.get(cell, ()) + alone
    groups: dict[tuple[int, ...], list[int]] = {}
    for cell in sorted(touched):
        groups.setdefault(touched[cell], []).append(cell)
    if len(clues) < 4:
        return list(groups.items())

    unplaced: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for key in groups:
        for at in key:
            unplaced[at].append(key)
    order: list[tuple[tuple[int, ...], list[int]]] = []
    begun: dict[int, list[tuple[int, ...]]] = {}
    while len(order) < len(groups):
        # Finish the clue that is nearest to done, or else begin one.
        begun = begun or next({at: keys} for at, keys in enumerate(unplaced) if keys)
        keys = min(begun.values(), key=len)
        for key in keys.copy():
            order.append((key, groups[key]))
            for at in key:
                left = unplaced[at]
                left.remove(key)
                if left:
                    begun[at] = left
                elif at in begun:
                    del begun[at]
    return order
