"""Making a puzzle of each topic, and how many of them differ."""

from collections.abc import Iterator
from time import perf_counter

from minesweeper_tui.training.puzzles.generating import generate
from minesweeper_tui.training.puzzles.puzzle import ONE_CELL_TOPICS

from .table import Row
from .timing import p95

SEEDS = range(200)


def rows() -> Iterator[Row]:
    for topic in ONE_CELL_TOPICS:
        positions, times = set(), []
        for seed in SEEDS:
            began = perf_counter()
            positions.add(generate(topic, seed).position)
            times.append(1000 * (perf_counter() - began))
        yield Row(f"{topic}, p95", p95(times), "ms", limit=100)
        yield Row(f"{topic}, different of {len(SEEDS)}", len(positions), "", floor=len(SEEDS) - 2)
