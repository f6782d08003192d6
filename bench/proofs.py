"""From an Expert position to the proof of its easiest safe cell, with no flags and nothing cached."""

from collections.abc import Iterator

from minesweeper_tui.solver.odds.counting import count
from minesweeper_tui.solver.proofs.explainer import prove
from minesweeper_tui.solver.proofs.logic import Logic
from minesweeper_tui.solver.rules.levels import Level

from .bot_games import positions
from .table import Row
from .timing import ms, p95

GAMES = 100


def rows() -> Iterator[Row]:
    times: dict[Level, list[float]] = {level: [] for level in Level}
    for seed in range(1, GAMES + 1):
        for position in positions(16, 30, 99, seed, lucky=True):
            if finding := Logic.of(position).easiest_safe(position.grid.centre):
                count.cache_clear()
                times[finding.level].append(ms(prove, position, finding.cell))
    every = [time for each in times.values() for time in each]
    yield Row(f"{len(every):,} Expert proofs, p95", p95(every), "ms", limit=20)
    for level, each in times.items():
        yield Row(f"the {len(each):,} at level {level}, p95", p95(each), "ms", limit=20)
