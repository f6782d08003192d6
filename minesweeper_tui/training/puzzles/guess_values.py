"""The best guess as a puzzle, by the solver's exact winning chances."""

from ...engine.grid import Cell
from ...solver.guessing.winning import Guesses, weigh_solution
from ...solver.limits import Checkpoint, never_cancel
from ...solver.odds.analysis import Solution
from ...solver.wording import percent
from .puzzle import Puzzle

_CLEAR_LEAD = 0.08
"""The winning chance by which the best guess must beat the next best."""
_MOST_COUNTED = 100
"""More layouts than this are spoken of in percent."""


def best_guesses(guesses: Guesses) -> tuple[Cell, ...]:
    """Every cell that wins most often, in row order. Empty unless the chances are exact."""
    best = guesses.best_win_chance
    return tuple(sorted(each.cell for each in guesses.candidates if best and each.win_chance == best))


def has_clear_best(guesses: Guesses) -> bool:
    """At most a third of the cells are best, and no other comes close."""
    best = best_guesses(guesses)
    if not best or 3 * len(best) > len(guesses.candidates):
        return False
    return (guesses.best_win_chance or 0) - (guesses.candidates[len(best)].win_chance or 0) >= _CLEAR_LEAD


def best_is_safest(guesses: Guesses) -> bool:
    safest, best = max(each.safe_chance for each in guesses.candidates), best_guesses(guesses)
    return all(each.safe_chance == safest for each in guesses.candidates if each.cell in best)


def why_guess(puzzle: Puzzle, cell: Cell, checkpoint: Checkpoint = never_cancel) -> str:
    """How a covered cell of a `guess` puzzle compares with the best."""
    solution = Solution.of(puzzle.position, checkpoint)
    risk, layouts = solution.risk_of([cell]), solution.odds.layouts
    if risk == 1:
        return "This cell must be a mine."
    guesses = weigh_solution(solution, checkpoint)
    own, best = guesses.candidate(cell), guesses.candidates[0]
    if own is None or own.win_chance is None or best.win_chance is None:
        return f"This cell is safe {percent(1 - risk)} of the time."

    def share(chance: float) -> str:
        return str(round(chance * layouts)) if layouts <= _MOST_COUNTED else percent(chance)

    facts = (
        f"The mines can lie in {layouts:,} ways. This cell is safe in {share(own.safe_chance)}, "
        f"and perfect play from it wins {share(own.win_chance)}."
    )
    wins = share(best.win_chance)
    if own.win_chance == best.win_chance:
        return f"{facts} No guess wins more."
    if best.safe_chance > own.safe_chance:
        return f"{facts} The best guess is safe in {share(best.safe_chance)}, and wins {wins}."
    return f"{facts} The best guess is no safer, but leaves less to luck afterwards: it wins {wins}."
