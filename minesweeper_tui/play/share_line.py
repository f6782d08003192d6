"""A result as one line to send to a friend."""

from ..engine.board import Status
from ..engine.moves import Kind
from ..engine.replay import Mode
from ..review.figures import Figures
from .attempt import Attempt
from .clock import format_time

SEPARATOR = " · "
_HELP = {Mode.UPK: "helped: layout seen before", Mode.BOT: "helped: the bot played"}


def describe_help(attempt: Attempt) -> str:
    """Empty for a game that was the player's unaided work."""
    if attempt.mode.helped:
        return _HELP.get(attempt.mode, "helped")
    ending = attempt.first_ending
    taken_back = ending and ending.board.status is Status.LOST and attempt.board is not ending.board
    return "helped: a loss was undone" if taken_back else ""


def share_line(attempt: Attempt, figures: Figures, streak: int = 0) -> str:
    """`figures` are those of the finished board. A win that was undone and played again is told as it was."""
    setup, board = attempt.setup, attempt.board
    ending = attempt.first_ending
    if ending and ending.board.status is Status.WON and board is not ending.board:
        board, figures = ending.board, attempt.result_figures()
    parts = [setup.title if setup.daily else attempt.options.description]
    if board.status is Status.WON:
        parts.append(format_time(figures.time_ms))
        if figures.bbbv_per_second is not None:
            parts.append(f"{figures.bbbv_per_second:.2f} 3BV/s")
        if figures.efficiency is not None:
            parts.append(f"{figures.efficiency:.0%}")
    else:
        on_time = attempt.record[-1].move.kind is Kind.TIME_UP
        parts.append(f"{'out of time' if on_time else 'lost'} after {format_time(figures.time_ms)}")
        parts.append(f"{100 * board.opened_count // max(board.safe_cells, 1)}% cleared")
    parts += [f"streak {streak}" if streak else "", describe_help(attempt)]
    return SEPARATOR.join(filter(None, parts))
