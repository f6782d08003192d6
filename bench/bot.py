"""The bot on classic Expert, in CPU time. Win rates come from `selfplay`."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from minesweeper_tui import analyze, best_guess
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.play.selfplay import bot_wins
from minesweeper_tui.solver.odds.counting import count
from minesweeper_tui.solver.odds.opening import count_by_number

from .bot_games import positions
from .table import Row
from .timing import p95

SEEDS = range(1, 201)


def rows() -> Iterator[Row]:
    stuck = [each for seed in SEEDS for each in positions(16, 30, 99, seed) if not analyze(each).safe]
    times = []
    for position in stuck:
        count.cache_clear()
        count_by_number.cache_clear()
        began = process_time()
        best_guess(position)
        times.append(1000 * (process_time() - began))
    yield Row(f"Best guess, {len(stuck)} forced guesses, median", median(times), "ms")
    yield Row("Best guess, p95", p95(times), "ms", limit=100)
    classic = Options(*LEVELS["expert"], FirstClick.SAFE)
    began = process_time()
    for seed in SEEDS:
        bot_wins(classic, seed)
    yield Row("Self-play, games a CPU-second", len(SEEDS) / (process_time() - began), "", floor=14)
