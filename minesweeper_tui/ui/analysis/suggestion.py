"""The cell worth looking at in a position: the easiest safe one, or else the guesses."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.grid import Cell
from ...engine.position import Position
from ...solver.guessing.sealed import sealed_sets
from ...solver.guessing.winning import Guesses, weigh_solution
from ...solver.limits import Checkpoint
from ...solver.odds.analysis import Solution
from ...solver.proofs.logic import Logic


class Suggestion(NamedTuple):
    easiest_safe: Cell | None = None
    guesses: Guesses | None = None
    """Only where no cell is safe, and the total is known."""
    sealed: Sequence[frozenset[Cell]] = ()
    """Where some cell is safe. Otherwise the guesses have them."""


def suggest(position: Position, near: Cell, any_safe: bool, check: Checkpoint) -> Suggestion:
    if any_safe:
        easiest = Logic.of(position, check).easiest_safe(near)
        sealed = [] if position.mines is None else sealed_sets(Solution.of(position, check), check)
        return Suggestion(easiest.cell if easiest else None, sealed=sealed)
    if position.mines is None:
        return Suggestion()
    solution = Solution.of(position, check)
    return Suggestion(guesses=weigh_solution(solution, check) if solution.knowledge.unknown else None)
