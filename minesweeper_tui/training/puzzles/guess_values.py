"""What each guess is worth in an endgame, found by playing out every layout that fits."""

from typing import NamedTuple

from ...engine.grid import Cell
from ...solver.guessing import endgame
from ...solver.guessing.counted_position import CountedPosition
from ...solver.limits import Checkpoint, never_cancel
from ...solver.odds.analysis import Solution
from .puzzle import Puzzle

_MOST_LAYOUTS, _MOST_CELLS, _MOST_STEPS = 2000, 80, 600_000
"""Every cell is searched to the end, so these are apart from the bot's limits."""
_CLEAR_LEAD = 0.08
"""The share of the layouts by which the best guess must beat the next best."""


class Worth(NamedTuple):
    """The layouts in which a guess is safe, and those that perfect play wins after it."""

    safe: int
    wins: int


class Guesses(NamedTuple):
    layouts: int
    worth: dict[Cell, Worth]
    """For each undecided cell, in row order."""

    @property
    def best(self) -> tuple[Cell, ...]:
        most = max(each.wins for each in self.worth.values())
        return tuple(cell for cell, each in self.worth.items() if each.wins == most)

    @property
    def has_clear_best(self) -> bool:
        """At most a third of the cells are best, and no other comes close."""
        if 3 * len(self.best) > len(self.worth):
            return False
        most, next_most, *_ = sorted({each.wins for each in self.worth.values()}, reverse=True)
        return most - next_most >= _CLEAR_LEAD * self.layouts

    @property
    def best_is_safest(self) -> bool:
        safest = max(each.safe for each in self.worth.values())
        return all(self.worth[cell].safe == safest for cell in self.best)


def weigh_guesses(solution: Solution, checkpoint: Checkpoint = never_cancel) -> Guesses | None:
    """For a position with no safe cell. None if too much is left to search."""
    position = CountedPosition.of(solution)
    if position.layouts > _MOST_LAYOUTS or not 0 < len(position.unknown) <= _MOST_CELLS:
        return None
    try:
        wins = endgame.wins_by_cell(position, _MOST_STEPS, checkpoint)
    except endgame.OutOfStepsError:
        return None
    to_cell, total = position.packing.cell, position.layouts
    return Guesses(total, {to_cell(at): Worth(total - position.weight(at), won) for at, won in wins.items()})


def why_guess(puzzle: Puzzle, cell: Cell) -> str:
    """How a covered cell of a `guess` puzzle compares with the best."""
    solution = Solution.of(puzzle.position)
    risk = solution.risk_of([cell])
    if risk == 1:
        return "This cell must be a mine."
    if not (guesses := weigh_guesses(solution)) or cell not in guesses.worth:
        return f"This cell is safe {1 - risk:.0%} of the time."
    own, best = guesses.worth[cell], max(guesses.worth[each] for each in guesses.best)
    facts = (
        f"The mines can lie in {guesses.layouts} ways. This cell is safe in {own.safe}, "
        f"and perfect play from it wins {own.wins}."
    )
    if own.wins == best.wins:
        return f"{facts} No guess wins more."
    if best.safe > own.safe:
        return f"{facts} The best guess is safe in {best.safe}, and wins {best.wins}."
    return f"{facts} The best guess is no safer, but leaves less to luck afterwards: it wins {best.wins}."
