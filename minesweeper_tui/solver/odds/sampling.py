"""Drawing one layout, uniformly, from all that fit a position.

Every choice is weighted by an exact count, and made from `random()` alone, the one method whose sequence
Python promises to keep. Golden tests hold the draws: a change would alter every seed's game under luck.
"""

from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate
from random import Random

from ...engine.cellset import CellSet
from ...engine.grid import Cell
from ...engine.layout import Layout
from ...engine.position import Position
from ..limits import ContradictionError, TooComplexError
from ..rules.knowledge import Knowledge
from .counting import Component, sweep_forward
from .frontier import COUNTABLE_INTERIOR, Frontier

_RANDOM_BITS = 53
"""`random()` is a whole number of this many bits, over a power of two."""


def draw_layout(
    position: Position, random: Random, *, safe: Collection[Cell] = (), mine_among: Collection[Cell] = ()
) -> Layout:
    """A layout with no mine in `safe`, and at least one in `mine_among` if that is given.

    Raises `ContradictionError` if there is none, and `TooComplexError` past the work cap.
    """
    cases = list(_cases(Knowledge.of(position), safe, mine_among))
    if not cases:
        raise ContradictionError
    if len(cases) > 1 and any(frontier.interior > COUNTABLE_INTERIOR for _, frontier in cases):
        raise TooComplexError(f"more than {COUNTABLE_INTERIOR:,} of its cells touch no number")
    knowledge, frontier = cases[_pick(random, [frontier.layouts for _, frontier in cases])]
    packing = knowledge.packing
    mines: list[int] = []
    for component, share in frontier.share_mines(partial(_pick, random)):
        mines += _arrange(random, component, share)
    mines += _choose(random, packing.members(knowledge.interior), frontier.mines - len(mines))
    mines += packing.members(knowledge.mines)
    return Layout(CellSet.of(position.grid, map(packing.cell, mines)))


def _cases(
    knowledge: Knowledge, safe: Collection[Cell], mine_among: Collection[Cell]
) -> Iterator[tuple[Knowledge, Frontier]]:
    """The layouts wanted, in sets that do not overlap: one for each cell that can be the first mine."""
    packing = knowledge.packing
    knowledge.learn(packing.set_of(map(packing.index, set(safe))), 0)
    if not mine_among:
        yield from _counted(knowledge)
    for cell in sorted(mine_among):
        first, case = packing.set_of([packing.index(cell)]), replace(knowledge)
        if case.learn(0, first):
            yield from _counted(case)
        knowledge.learn(first, 0)


def _counted(knowledge: Knowledge) -> list[tuple[Knowledge, Frontier]]:
    """Empty if no layout fits."""
    try:
        knowledge.settle()
        frontier = Frontier.of(knowledge)
    except ContradictionError:
        return []
    return [(knowledge, frontier)] if frontier.layouts else []


def _arrange(random: Random, component: Component, mines: int) -> list[int]:
    """Walk the sweep from its end, taking each edge as often as the arrangements that lead to it."""
    stages, width, _, _ = sweep_forward(component.clues)
    mask, state = (1 << width) - 1, 0
    chosen: list[int] = []
    for cells, reached, edges, _ in reversed(stages):
        left = mines - len(chosen)
        into = [
            (before, used, ways) for before, after, used, ways in edges if after == state and used <= left
        ]
        weights = [ways * (reached[before] >> (left - used) * width & mask) for before, used, ways in into]
        state, used, _ = into[_pick(random, weights)]
        chosen += _choose(random, cells, used)
    return chosen


def _choose(random: Random, cells: list[int], how_many: int) -> list[int]:
    """A partial Fisher-Yates shuffle."""
    pool = cells.copy()
    for at in range(how_many):
        other = at + _below(random, len(pool) - at)
        pool[at], pool[other] = pool[other], pool[at]
    return pool[:how_many]


def _pick(random: Random, weights: list[int]) -> int:
    """An index, as likely as its weight."""
    totals = list(accumulate(weights))
    return bisect_right(totals, _below(random, totals[-1]))


def _below(random: Random, limit: int) -> int:
    """Each whole number from 0 up to a limit of any size is exactly as likely."""
    bits = (limit - 1).bit_length()
    while True:
        number = drawn = 0
        while drawn < bits:
            number = number << _RANDOM_BITS | int(random.random() * (1 << _RANDOM_BITS))
            drawn += _RANDOM_BITS
        number >>= drawn - bits
        if number < limit:
            return number
