"""A guess, weighed by the chance of winning that it keeps. The best one is often not the safest."""

from collections.abc import Mapping
from math import isclose

from ..engine.board import Board
from ..engine.grid import Cell
from ..solver.guessing.sealed import are_sealed
from ..solver.guessing.winning import STEPS, Candidate, Guesses, weigh_solution
from ..solver.limits import Checkpoint, TooComplexError
from ..solver.odds.analysis import Solution
from .verdicts import GuessGrade, Judgement, Verdict

MOST_CELLS = 10_000
"""Weighing reads the whole board, so on a larger one a guess is judged by its risk alone."""
COSTLY_FROM = 0.03
"""The winning chance that a costly guess gives away."""
_CLEAR_GAP = 0.1
"""An estimate blames a guess only for being worse than the best by this share of its chance."""
_SAME_SCORE = 0.005
FORCED_STEPS = STEPS // 3
"""Enough for 2,000 layouts. A game has several guesses, and Insights weighs those of 200 games."""
_NEEDLESS_STEPS = STEPS // 20
"""No grade rests on the search of a needless guess, so it is kept short."""


def weighed(
    judgement: Judgement, board: Board, risks: Mapping[Cell, float], check: Checkpoint, grades: bool
) -> Judgement:
    """Complete the judgement of a guess. `risks` holds each cell that it opens which may be a mine."""
    if board.grid.area > MOST_CELLS:
        return judgement
    try:
        solution = Solution.of(board.position(), check)
        if are_sealed(risks, solution, check):
            judgement = judgement.with_nothing_missed(Verdict.FORCED)._replace(sealed=True)
        if not grades:
            return judgement
        guesses = weigh_solution(
            solution, check, FORCED_STEPS if judgement.verdict is Verdict.FORCED else _NEEDLESS_STEPS
        )
    except TooComplexError:
        return judgement
    # A chord is the same guess as one of its cells, if the rest are safe whenever that one is.
    cell = next((cell for cell, risk in risks.items() if isclose(risk, judgement.risk or 0)), None)
    if cell and guesses.exact:
        judgement = judgement._replace(
            win_chance=guesses.win_chance(cell), best_win_chance=guesses.best_win_chance
        )
    if judgement.verdict is not Verdict.FORCED:
        return judgement
    within = guesses.within_sealed(cell or min(risks))
    if judgement.win_chance is not None:
        grade = _by_loss(judgement.given_away)
        best = within.best if within and judgement.sealed else guesses.best
    elif within and cell:
        grade, best = _by_loss(within.best_chance - within.chances[cell]), within.best
    elif solution.knowledge.safe:
        return judgement  # The only cells to compare it with are safe ones, and it was no worse to take now.
    else:
        rival = _rival(guesses)
        grade, best = _by_estimate(board, cell, 1 - (judgement.risk or 0), guesses, rival), rival.cell
    if grade is GuessGrade.BEST:
        return judgement._replace(grade=grade)
    return judgement._replace(grade=grade, better=best, better_risk=solution.risk_of([best]))


def _by_loss(given_away: float) -> GuessGrade:
    if given_away <= 0:
        return GuessGrade.BEST
    return GuessGrade.CLOSE if given_away < COSTLY_FROM else GuessGrade.COSTLY


def _rival(guesses: Guesses) -> Candidate:
    """The best guess outside the sealed sets, whose risk is run sooner or later whatever comes first."""
    outside = (each for each in guesses.candidates if not guesses.within_sealed(each.cell))
    return next(outside, guesses.candidates[0])


def _by_estimate(
    board: Board, cell: Cell | None, safety: float, guesses: Guesses, rival: Candidate
) -> GuessGrade:
    """Costly only if the risk and the look-ahead, where it has a view, both find a clear gap."""
    own = guesses.candidate(cell) if cell else None
    if own and own.score is not None and rival.score is not None:
        behind = rival.score - own.score
        if behind < _CLEAR_GAP:
            return GuessGrade.BEST if behind < _SAME_SCORE else GuessGrade.CLOSE
    elif cell and isclose(safety, rival.safe_chance) and _covered(board, cell) == _covered(board, rival.cell):
        return GuessGrade.BEST  # The look-ahead scores only one of several cells that are alike.
    return GuessGrade.COSTLY if safety < (1 - _CLEAR_GAP) * rival.safe_chance else GuessGrade.CLOSE


def _covered(board: Board, cell: Cell) -> int:
    return sum(near not in board.opened for near in board.grid.neighbours(cell))
