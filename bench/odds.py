"""From rows of text to every cell's exact odds. The peer is ms-toollib's cal_probability_onboard."""

from collections.abc import Iterator

import ms_toollib

from minesweeper_tui import Position, analyze
from minesweeper_tui.solver.odds.counting import count

from .bot_games import positions
from .table import Row
from .timing import ms

EXPERT_GAMES, LARGE_GAMES = 100, 5


def rows() -> Iterator[Row]:
    expert = [each for seed in range(1, EXPERT_GAMES + 1) for each in positions(16, 30, 99, seed)]
    ours, peers = _means(expert, cached=True)
    yield Row(f"{len(expert):,} Expert positions in game order, mean", ours, "ms", peers, ratio_limit=0.8)
    large = [
        next(each for each in positions(100, 100, 2000, seed, lucky=True) if each.cells.count(".") < 6000)
        for seed in range(1, LARGE_GAMES + 1)
    ]
    ours, peers = _means(large, cached=False)
    yield Row("100x100/2000 half open, nothing cached, mean", ours, "ms", peers, ratio_limit=0.2)


def _means(samples: list[Position], cached: bool) -> tuple[float, float]:
    count.cache_clear()
    ours = peers = 0.0
    for position in samples:
        if not cached:
            count.cache_clear()
        lines = position.to_rows()
        view = [[10 if char == "." else int(char) for char in line] for line in lines]
        ours += ms(_read_every_cell, lines, position.mines)
        peers += ms(ms_toollib.cal_probability_onboard, view, position.mines)
    return ours / len(samples), peers / len(samples)


def _read_every_cell(lines: list[str], mines: int) -> list[list[float]]:
    result = analyze(Position.from_rows(lines, mines))
    return [[result.probability(row, col) for col in range(len(lines[0]))] for row in range(len(lines))]
