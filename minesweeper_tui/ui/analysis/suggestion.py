"""The cell worth looking at in a position: the easiest safe one, or else the best guess."""

from typing import NamedTuple

from ...engine.grid import Cell
from ...engine.position import Position
from ...solver.guessing.guess import Guess, choose_guess
from ...solver.limits import Checkpoint
from ...solver.odds.analysis import Solution
from ...solver.proofs.logic import Logic


class Suggestion(NamedTuple):
    easiest_safe: Cell | None = None
    guess: Guess | None = None
    """Only where no cell is safe, and the total is known."""


def suggest(position: Position, near: Cell, any_safe: bool, check: Checkpoint) -> Suggestion:
    if any_safe:
        easiest = Logic.of(position, check).easiest_safe(near)
        return Suggestion(easiest_safe=easiest.cell if easiest else None)
    if position.mines is None:
        return Suggestion()
    solution = Solution.of(position, check)
    return Suggestion(guess=choose_guess(solution, check) if solution.knowledge.unknown else None)
