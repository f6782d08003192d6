"""The hint for an attempt's first click, which depends on what that click was promised."""

from ..engine.board import Status
from ..solver.guessing.guess import first_cell
from ..solver.hint import Hint
from .attempt import Attempt


def start_hint(attempt: Attempt) -> Hint | None:
    """Advice on the first reveal, which gives nothing away and so costs no rank."""
    board, options = attempt.board, attempt.options
    if board.status is not Status.READY:
        return None
    if board.layout:
        start = attempt.safe_start_cell
        return Hint("safe", start, "This cell is where the board starts, so it is safe.") if start else None
    cell = first_cell(options.grid, options.first_click_in_force)
    if attempt.promises_safe(cell):
        return Hint("safe", cell, "The first click is safe wherever it is.")
    if options.safe_edges and min(options.grid.rows, options.grid.cols) > 2:
        return Hint("guess", cell, "The first click is least risky on an edge.")
    return Hint("guess", cell, "The first click has the same risk wherever it is.")
