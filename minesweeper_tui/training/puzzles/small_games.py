"""Small games, played to the end, as a source of positions. Sets of cells are packed as in the solver."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

from ...deal.uniform import draw
from ...engine.grid import Grid
from ...engine.position import COVERED, FLAG, Position
from ...solver.rules.knowledge import Knowledge
from ...solver.rules.levels import Level
from ...solver.rules.packing import Packing, packing_for

T = TypeVar("T")

_PLANTED_MINE, _PLANTED_START = "*", "o"
_OPENING = ("...", ".o.", "...")


class Deal(NamedTuple):
    packing: Packing
    mines: int
    start: int


class Stop(NamedTuple):
    """A moment between moves. `knowledge` knows only mines that single numbers prove."""

    knowledge: Knowledge
    level: Level
    """`single` if one number gives a safe cell, `pair` if two side by side do, and otherwise `chain`."""

    def position(self, flagged: bool) -> Position:
        knowledge, packing = self.knowledge, self.knowledge.packing
        numbers, opened, mines = map(packing.digits, (knowledge.numbers, knowledge.opened, knowledge.mines))
        cells = [
            numbers[at] if opened[at] == "1" else FLAG if flagged and mines[at] == "1" else COVERED
            for at in packing.members(packing.everywhere)
        ]
        return Position(packing.grid, "".join(cells), knowledge.total)


def pick(random: Random, choices: Sequence[T]) -> T:
    """By `random()` alone, the one method whose sequence Python promises to keep."""
    return choices[int(random.random() * len(choices))]


def deal(random: Random, grid: Grid, density: float, planted: Sequence[str] = ()) -> Deal:
    """A random layout around `planted`: rows of "*" for a mine, "." for none and "o" for the first click."""
    packing, shape = packing_for(grid), planted or _OPENING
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
    return Deal(packing, mines, marked(_PLANTED_START))


def stops(random: Random, dealt: Deal) -> Iterator[Stop]:
    """The player opens what single numbers prove, or else one harder safe cell, or else a lucky one."""
    packing, mines, chosen = dealt
    numbers, goal = packing.around(mines), packing.everywhere ^ mines
    zeros = packing.everywhere ^ packing.touching(mines)
    opened = known = 0
    while True:
        opened |= chosen
        while (flooded := opened | packing.touching(opened & zeros)) != opened:
            opened = flooded
        if opened == goal:
            return
        unknown = packing.everywhere ^ opened ^ known
        knowledge = Knowledge(packing, mines.bit_count(), opened, numbers & opened * 15, unknown, known)
        while not knowledge.safe and knowledge.apply_singles():
            pass
        known, chosen = knowledge.mines, knowledge.safe
        if chosen:
            yield Stop(knowledge, Level.SINGLE)
            continue
        ahead = replace(knowledge)
        while not ahead.safe and (ahead.apply_pairs() or ahead.apply_singles()):
            pass
        yield Stop(knowledge, Level.PAIR if ahead.safe else Level.CHAIN)
        left = goal ^ opened
        choices = ahead.safe or left & packing.touching(opened) or left
        chosen = packing.set_of([pick(random, packing.members(choices))])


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
