"""What a covered cell could show when it is opened, and the winning chance after each number."""

from contextlib import suppress
from typing import NamedTuple

from ...engine.grid import Cell
from ...engine.position import Position
from ..limits import Checkpoint, ContradictionError, never_cancel
from ..odds.analysis import Solution
from ..odds.frontier import COUNTABLE_INTERIOR, chance
from ..rules.knowledge import Knowledge
from .winning import weigh_solution


class Outcome(NamedTuple):
    number: int
    chance: float | None
    """With the cell's risk, these add up to 1. None on a board too large to count its layouts."""
    win_chance: float | None = None
    """With perfect play from then on, if that is known exactly."""


def showing(position: Position, cell: Cell, character: str) -> Position:
    at = cell[0] * position.cols + cell[1]
    cells = position.cells[:at] + character + position.cells[at + 1 :]
    return Position(position.grid, cells, position.mines, position.edge_mines)


def outcomes_of(position: Position, cell: Cell, checkpoint: Checkpoint = never_cancel) -> list[Outcome]:
    """The numbers that a covered cell can show, without their winning chances. A mine shows none."""
    before = Solution.of(position, checkpoint)
    countable = before.knowledge.unknown.bit_count() <= COUNTABLE_INTERIOR
    found = []
    for number in range(len(position.grid.neighbours(cell)) + 1):
        with suppress(ContradictionError):
            layouts = Solution(Knowledge.of(showing(position, cell, str(number))), checkpoint).odds.layouts
            found.append(Outcome(number, chance(layouts, before.odds.layouts) if countable else None))
    return found


def with_win_chances(
    position: Position, cell: Cell, outcomes: list[Outcome], checkpoint: Checkpoint = never_cancel
) -> list[Outcome]:
    return [
        each._replace(win_chance=_win_chance(showing(position, cell, str(each.number)), checkpoint))
        for each in outcomes
    ]


def _win_chance(position: Position, checkpoint: Checkpoint) -> float | None:
    solution = Solution.of(position, checkpoint)
    return weigh_solution(solution, checkpoint).best_win_chance if solution.knowledge.unknown else 1.0
