"""The bot without a screen."""

from collections.abc import Iterator
from functools import partial
from math import sqrt

from ..deal.options import Options
from ..engine.board import Board, Status
from ..engine.grid import Cell
from ..engine.moves import Kind, Move
from ..game import deal_and_apply, fresh_board
from ..solver.guessing.guess import next_cells
from ..solver.hint import find_hint
from ..solver.limits import TooComplexError
from ..worker.parallel import map_in_order

_Z95 = 1.959964


def bot_wins(options: Options, seed: int) -> bool:
    board = fresh_board(options)
    if not board.safe_cells:
        return True  # Flagging every cell takes no skill.
    last = options.grid.centre
    while not board.over:
        for cell in _choose(board, options, last):
            board, last = deal_and_apply(board, Move(Kind.REVEAL, cell), options, seed), cell
    return board.status is Status.WON


def _choose(board: Board, options: Options, last: Cell) -> list[Cell]:
    position = board.position()
    try:
        return next_cells(position, options.first_click_in_force)
    except TooComplexError:
        mines: set[Cell] = set()
        while (hint := find_hint(position, last, mines)) and hint.verdict == "mine":
            mines.add(hint.cell)
        assert hint is not None
        return [hint.cell]


def results(options: Options, seeds: range, jobs: int) -> Iterator[bool]:
    """Whether each game was won, in the order of the seeds however many processes play them."""
    batch = max(min(len(seeds) // (jobs * 8), 2000 // options.grid.area), 1)
    return map_in_order(partial(bot_wins, options), seeds, jobs, batch)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    spread = _Z95 * sqrt(wins * (games - wins) / max(games, 1) + _Z95**2 / 4)
    centre, scale = wins + _Z95**2 / 2, games + _Z95**2
    return (centre - spread) / scale if wins else 0.0, (centre + spread) / scale if wins < games else 1.0
