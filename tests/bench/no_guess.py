"""Dealing a no-guess board from the centre. For 3BV, the peer is a standard board of the same size."""

import time
from collections.abc import Iterator
from statistics import mean, median

from minesweeper_tui import Game, new_game

from .table import Row

# Rows, columns, mines, seeds, and the target for the median in milliseconds.
SIZES = (
    (16, 30, 99, 101, 30),
    (16, 30, 130, 31, None),
    (16, 30, 170, 31, 1000),
    (50, 50, 500, 11, None),
    (100, 100, 2000, 11, 3000),
)
_DENSEST, _LEAST_BBBV = (16, 30, 170), 200


def rows() -> Iterator[Row]:
    for height, width, mines, seeds, limit in SIZES:
        size, name = (height, width, mines), f"{width}x{height}/{mines}"
        times, games = zip(*(_deal(size, seed, no_guess=True) for seed in range(seeds)), strict=True)
        yield Row(f"{name}, median", median(times), "ms", limit=limit)
        if size == _DENSEST:
            standard = (_deal(size, seed, no_guess=False)[1] for seed in range(seeds))
            ours, peers = mean(map(_bbbv, games)), mean(map(_bbbv, standard))
            yield Row(f"{name}, mean 3BV (target: {_LEAST_BBBV} or more)", ours, "", peers)


def _deal(size: tuple[int, int, int], seed: int, no_guess: bool) -> tuple[float, Game]:
    began = time.perf_counter()
    game = new_game(*size, seed, no_guess=no_guess).reveal(size[0] // 2, size[1] // 2)
    return (time.perf_counter() - began) * 1000, game


def _bbbv(dealt: Game) -> int:
    """The clicks that it takes to win without flags: zeros first, then what they leave covered."""
    board = dealt.board()
    game, clicks = Game.from_board(board), 0
    cells = [(value, row, col) for row, line in enumerate(board) for col, value in enumerate(line)]
    for _, row, col in sorted(cell for cell in cells if cell[0] >= 0):
        before, game = game, game.reveal(row, col)
        clicks += game is not before
    return clicks
