"""Hints for an attempt, which also knows what its first click was promised."""

from collections.abc import Callable
from functools import partial

from ..deal.uniform import kept_free
from ..engine.board import Status
from ..solver.guess import first_cell
from ..solver.hint import Hint, find_hint
from ..solver.limits import Checkpoint
from .attempt import Attempt

Advice = Callable[[Checkpoint], Hint | None]


def start_hint(attempt: Attempt) -> Hint | None:
    """Before the first reveal, the cell that the rules promise is safe."""
    board, options = attempt.board, attempt.options
    cell = attempt.start if board.layout else first_cell(options.grid, options.first_click_in_force)
    if board.status is not Status.READY or cell is None or not kept_free(options, cell):
        return None
    if board.layout:
        return Hint("safe", cell, "This cell is where the board starts, so it is safe.")
    return Hint("safe", cell, "The first click is safe wherever it is.")


def advice(attempt: Attempt, builds_on_hints: bool = True) -> Advice:
    """The work of finding a hint for the attempt as it is now, to be done here or on another thread."""
    start, board, cursor = start_hint(attempt), attempt.board, attempt.cursor
    find = partial(find_hint, cursor=cursor, taught=frozenset(attempt.taught if builds_on_hints else ()))
    return lambda checkpoint: start or find(board.position(), checkpoint=checkpoint)
