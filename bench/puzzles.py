"""Making a puzzle of each topic, and how many of them differ."""

from collections.abc import Iterator

from minesweeper_tui.training.puzzles.generating import generate
from minesweeper_tui.training.puzzles.puzzle import ONE_CELL_TOPICS

from .table import Row
from .timing import ms, p95

SEEDS = range(200)


def rows() -> Iterator[Row]:
    for topic in ONE_CELL_TOPICS:
        yield Row(f"{topic}, p95", p95([ms(generate, topic, seed) for seed in SEEDS]), "ms", limit=100)
        positions = {generate(topic, seed).position for seed in SEEDS}
        yield Row(f"{topic}, different of {len(SEEDS)}", len(positions), "", floor=len(SEEDS) - 2)
