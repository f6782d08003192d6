"""The fewest clicks of random Expert boards, in CPU time, and how far above them greedy ZiNi is."""

import os
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import mean, median
from typing import NamedTuple

from minesweeper_tui.engine.cellset import CellSet
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.review.clicks.fewest import fewest_clicks
from minesweeper_tui.review.clicks.zini import zini

from . import usage
from .table import Row

BOARDS = 40


class Search(NamedTuple):
    seconds: float
    proven: bool
    below_zini: int
    megabytes: float
    """The peak of its process so far; 0 where that cannot be read."""


def rows() -> Iterator[Row]:
    # A process of its own, so that the peak memory is not that of an earlier group.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        searches = list(pool.map(_search, range(BOARDS)))
    seconds = [each.seconds for each in searches]
    quick = sum(each.proven and each.seconds <= 5 for each in searches)
    yield Row(f"{BOARDS} Expert boards, median", median(seconds), "s", limit=1.5)
    yield Row("slowest", max(seconds), "s")
    yield Row("proven", 100 * mean(each.proven for each in searches), "%")
    yield Row("proven within 5 s", 100 * quick / BOARDS, "%", floor=90)
    if usage.AVAILABLE:
        yield Row("peak memory", max(each.megabytes for each in searches), "MB", limit=500)
    yield Row("greedy ZiNi above the fewest, mean", mean(each.below_zini for each in searches), "clicks")


def _search(seed: int) -> Search:
    grid = Grid(16, 30)
    layout = Layout(CellSet.of(grid, Random(seed).sample(list(~CellSet.of(grid)), 99)))
    began = time.process_time()
    fewest = fewest_clicks(layout)
    seconds = time.process_time() - began
    megabytes = usage.peak_megabytes(os.getpid()) if usage.AVAILABLE else 0
    return Search(seconds, fewest.proven, (zini(layout) or 0) - fewest.clicks, megabytes)
