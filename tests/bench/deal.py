"""Deal plus first reveal, through the public API. For scaling, the peer has a tenth of the cells."""

import time
from collections.abc import Iterator
from statistics import median

from minesweeper_tui import new_game

from .table import Row

PERCENTS = (0, 5, 15, 50, 99)
SEEDS = range(5)
_SIDE, _SIDE_OF_A_TENTH = 1000, 316


def rows() -> Iterator[Row]:
    huge = {}
    for percent in PERCENTS:
        huge[percent] = _first_reveal_ms(_SIDE, percent)
        yield Row(f"1000x1000, {percent}% mines", huge[percent], "ms", limit=500)
    for percent in PERCENTS:
        tenth = _first_reveal_ms(_SIDE_OF_A_TENTH, percent)
        yield Row(f"Scaling from 316x316, {percent}% mines", huge[percent], "ms", tenth, ratio_limit=20)


def _first_reveal_ms(side: int, percent: int) -> float:
    times = []
    for seed in SEEDS:
        began = time.perf_counter()
        new_game(side, side, side * side * percent // 100, seed).reveal(side // 2, side // 2)
        times.append((time.perf_counter() - began) * 1000)
    return median(times)
