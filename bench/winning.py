"""Every cell's winning chance in the bot's own Expert games, and sealed sets at each guess."""

from collections.abc import Iterator
from statistics import median

from minesweeper_tui import Position
from minesweeper_tui.solver.guessing.sealed import sealed_sets
from minesweeper_tui.solver.guessing.winning import weigh_guesses
from minesweeper_tui.solver.odds.analysis import Solution

from .bot_games import positions
from .table import Row
from .timing import ms, p95

GAMES = 200
BANDS = ((500, 2000, 2000), (2001, 10_000, None))
"""The fewest and the most layouts, and the limit in milliseconds."""


def rows() -> Iterator[Row]:
    guesses = list(_guesses())
    for fewest, most, limit in BANDS:
        endgames = [each for each, solution in guesses if fewest <= solution.odds.layouts <= most]
        exact, times = zip(*map(_weigh, endgames), strict=True)
        name = f"{len(endgames)} endgames of {fewest:,} to {most:,} layouts"
        yield Row(f"{name}, exact", 100 * sum(exact) / len(exact), "%")
        yield Row(f"{name}, median", median(times), "ms")
        yield Row(f"{name}, slowest", max(times), "ms", limit=limit)
    times = [ms(sealed_sets, each) for _, each in guesses]
    yield Row(f"Sealed sets at {len(guesses):,} guesses, p95", p95(times), "ms")


def _guesses() -> Iterator[tuple[Position, Solution]]:
    for seed in range(1, GAMES + 1):
        for position in positions(16, 30, 99, seed, lucky=True):
            solution = Solution.of(position)
            if not solution.knowledge.safe and not position.untouched:
                yield position, solution


def _weigh(position: Position) -> tuple[bool, float]:
    exact = []
    took = ms(lambda: exact.append(weigh_guesses(position).exact))
    return exact[0], took
