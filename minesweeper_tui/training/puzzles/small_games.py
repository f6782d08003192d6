"""Small games, played to the end, as a source of positions. Sets of cells are packed as in the solver."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

from ...deal.uniform import draw
from ...engine.grid import Grid
from ...solver.rules.knowledge import Knowledge
from ...solver.rules.levels import Level
from ...solver.rules.packing import Packing, packing_for

T = TypeVar("T")

_PLANTED_MINE, _PLANTED_START = "*", "o"
_OPENING = ("...", ".o.", "...")


class Stop(NamedTuple):
    """A moment between moves, valid until the next. Its known mines are those that single numbers prove."""

    knowledge: Knowledge
    level: Level
    """`single` if one number gives a safe cell, `pair` if two side by side do, and otherwise `chain`."""


def pick(random: Random, choices: Sequence[T]) -> T:
    """By `random()` alone, the one method whose sequence Python promises to keep."""
    return choices[int(random.random() * len(choices))]


def _deal(random: Random, packing: Packing, density: float, planted: Sequence[str]) -> tuple[int, int]:
    """The mines and the first cell, around `planted`: rows of "*" (mine), "." (none) and "o" (first)."""
    grid, shape = packing.grid, planted or _OPENING
    # The outermost cells of a shape may hang over the edge of the board.
    top = pick(random, range(0 if planted else -1, grid.rows - len(shape) + 2))
    left = pick(random, range(-1, grid.cols - len(shape[0]) + 2))
    fixed = {
        (top + row, left + col): char
        for row, line in enumerate(shape)
        for col, char in enumerate(line)
        if (top + row, left + col) in grid
    }
    kept = [row * grid.cols + col for row, col in fixed]
    scattered = draw(grid.area, round(density * (grid.area - len(kept))), kept, random)

    def marked(mark: str) -> int:
        return packing.set_of(packing.index(cell) for cell, char in fixed.items() if char == mark)

    mines = packing.pack(packing.spaced(scattered.decode()).replace("_", "0")) | marked(_PLANTED_MINE)
    return mines, marked(_PLANTED_START)


def stops(random: Random, grid: Grid, density: float, planted: Sequence[str]) -> Iterator[Stop]:
    """One game. It opens what single numbers prove, or else one harder safe cell, or else a lucky one."""
    packing = packing_for(grid)
    mines, first = _deal(random, packing, density, planted)
    numbers, goal = packing.around(mines), packing.everywhere ^ mines
    zeros = packing.everywhere ^ packing.touching(mines)
    knowledge = Knowledge.at_start(packing, mines.bit_count(), first)
    while True:
        knowledge.open_safe(numbers, zeros)
        if knowledge.opened == goal:
            return
        while not knowledge.safe and knowledge.apply_singles():
            pass
        if knowledge.safe:
            yield Stop(knowledge, Level.SINGLE)
            continue
        ahead = replace(knowledge)
        while not ahead.safe and (ahead.apply_pairs() or ahead.apply_singles()):
            pass
        yield Stop(knowledge, Level.PAIR if ahead.safe else Level.CHAIN)
        left = goal ^ knowledge.opened
        choices = ahead.safe or left & packing.touching(knowledge.opened) or left
        knowledge.learn(packing.set_of([pick(random, packing.members(choices))]), 0)


def shows_line(knowledge: Knowledge, line: Sequence[int]) -> bool:
    """Whether these numbers stand in a row or a column, beside undecided cells and no known mine."""
    packing = knowledge.packing
    plain = knowledge.opened & packing.touching(knowledge.unknown) & ~packing.touching(knowledge.mines)
    showing = {number: plain & ~packing.nonzero(knowledge.numbers ^ plain * number) for number in set(line)}
    for step in (4, -4, packing.row_shift, -packing.row_shift):
        ends = showing[line[0]]
        for number in line[1:]:
            ends = showing[number] & (ends << step if step > 0 else ends >> -step)
        if ends:
            return True
    return False
