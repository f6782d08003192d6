"""Whether a move in a lesson follows from what shows. The mines themselves are never looked at."""

from typing import NamedTuple

from ...engine.board import Board
from ...engine.grid import Cell
from ...engine.moves import Kind, Move, targets
from ...solver.guessing.winning import weigh_guesses
from ...solver.hint import find_hint
from ...solver.limits import never_cancel
from ...solver.odds.odds_map import OddsMap
from ...solver.wording import percent

_AS_GOOD = 0.005
"""Risks this close together look the same in whole percent."""


class Objection(NamedTuple):
    text: str
    proven: Cell | None = None
    """The cell whose proof shows the move to be wrong."""


def objection_to(board: Board, move: Move, to_win: bool = False) -> Objection | None:
    """Only proven mines get a flag, so a chord is always right."""
    cell = move.cell
    opens = move.kind is Kind.REVEAL and bool(targets(board, move))
    if cell is None or not (opens or (move.kind is Kind.FLAG and board.can_open(cell))):
        return None
    position = board.position()
    odds = OddsMap(position, never_cancel)
    risk = odds.probability(*cell)
    if risk == (0 if opens else 1):
        return None
    if risk == 1:
        return Objection("That is a mine, and would lose a real game.", cell)
    if risk == 0:
        return Objection("That cell is safe, so it needs no flag.", cell)
    if not opens:
        return Objection(f"Nothing proves that a mine: the chance is {percent(risk)}. Flag only when sure.")
    least = min(odds.probability(*each) for each in ~board.opened)
    if to_win:
        guesses = weigh_guesses(position)
        own, most = guesses.win_chance(cell), guesses.best_win_chance
        if own == most:
            return None
        if own is not None and most is not None and least > 0:
            return Objection(f"That guess wins {percent(own)} of the time, and another wins {percent(most)}.")
    if least == 0:
        return Objection(
            f"That was a guess, with a {percent(risk)} chance of a mine. Another cell is certainly safe."
        )
    best = find_hint(position, cell)
    if risk <= least + _AS_GOOD or (best and best.cell == cell):
        return None
    return Objection(f"The risk of a mine there is {percent(risk)}, and elsewhere only {percent(least)}.")
