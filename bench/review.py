"""Reviewing games: Expert, how the time grows with the moves, and the largest board in the app."""

import tempfile
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import median

from minesweeper_tui import best_guess
from minesweeper_tui.cli.reports.analysis import report_on
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.engine.replay import Replay
from minesweeper_tui.formats import detect
from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.play.attempt import Attempt
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.review.clicks.extra import visible_extras
from minesweeper_tui.review.review import Review, judged_turns
from minesweeper_tui.solver.odds.counting import count as count_component
from tests.terminal.inputs import keys
from tests.terminal.process import GAME, PtyProcess

from . import long_games, usage
from .programs import EXPERT, SETTLED, SIZE
from .table import Row

GAMES = 15
PERCENTS = (16, 20)
RUNS = 3
STEPS = 30
HUGE, HUGE_MOVES = Grid(10_000, 1000), 20_000


def rows() -> Iterator[Row]:
    yield from _expert()
    yield from _screen()
    yield from _growth()
    if usage.AVAILABLE:
        yield from _huge()


def _expert() -> Iterator[Row]:
    times, judging, extras = [], [], []
    for attempt in islice((each for each in map(_play, count()) if each.result.won), GAMES):
        data = rawvf.write(attempt.replay()).encode()
        began = time.perf_counter()
        Review.of(detect.read(data))
        times.append((time.perf_counter() - began) * 1000)
        judging.append(_judging_ms(attempt.replay()))
        began = time.process_time()
        visible_extras(attempt.replay())
        extras.append((time.process_time() - began) * 1000)
    yield Row(f"Expert, median of {GAMES} games", median(times), "ms", limit=1000)
    yield Row("Expert, slowest", max(times), "ms", limit=1000)
    yield Row("Expert judged with levels, median", median(judging), "ms", limit=100)
    yield Row("Expert judged with levels, slowest", max(judging), "ms", limit=100)
    yield Row("Expert's visible extra clicks, median CPU", median(extras), "ms", limit=15)


def _screen() -> Iterator[Row]:
    """The first opening, which imports the screen, and then steps through a won Expert game."""
    attempt = next(each for each in map(_play, count()) if each.result.won)
    with EXPERT.started() as process:
        process.send(keys("z"))
        process.read_until_quiet(SETTLED)
        began = time.perf_counter()
        process.send(keys("v"))
        process.read_until(b"paused")
        yield Row("the review opens", _ms_since(began), "ms", limit=400)
        process.send(b"\x1b[200~" + rawvf.write(attempt.replay()).encode() + b"\x1b[201~")
        process.read_until(b"You pasted")
        process.send(keys("y"))
        process.read_until(b"mistakes")
        process.send(keys("home"))
        steps = []
        for move in range(2, 2 + STEPS):
            process.read_until_quiet(SETTLED / 3)
            began = time.perf_counter()
            process.send(keys("right"))
            process.read_until(f"Move {move} ".encode())
            steps.append(_ms_since(began))
        yield Row(f"a step in the review, median of {STEPS}", median(steps), "ms")


def _ms_since(began: float) -> float:
    return (time.perf_counter() - began) * 1000


def _judging_ms(replay: Replay) -> float:
    count_component.cache_clear()
    began = time.perf_counter()
    list(judged_turns(replay))
    return (time.perf_counter() - began) * 1000


def _play(seed: int) -> Attempt:
    attempt = Attempt(Setup(Options(*LEVELS["expert"]), seed=seed), time.monotonic)
    while not attempt.board.over:
        attempt.play(Move(Kind.REVEAL, best_guess(attempt.board.position())))
    return attempt


def _growth() -> Iterator[Row]:
    """The peer is the same player on 100x100, which takes a tenth of the moves."""
    for name, player in (("local player", long_games.local_player), ("bot", long_games.bot)):
        for percent in PERCENTS:
            games = [long_games.game(player, Grid(side, side), percent) for side in (100, 316)]
            runs = [list(map(_analyze_ms, games)) for _ in range(RUNS)]
            small, large = map(median, zip(*runs, strict=True))
            yield Row(f"analyze 316x316 at {percent}%, {name}", large, "ms", small, ratio_limit=15)


def _analyze_ms(replay: Replay) -> float:
    count_component.cache_clear()
    began = time.process_time()
    report_on(replay).text()
    return (time.process_time() - began) * 1000


def _huge() -> Iterator[Row]:
    name = f"v on {HUGE}, {HUGE_MOVES:,} moves"
    with tempfile.TemporaryDirectory() as folder:
        whole = long_games.store(Path(folder), HUGE, PERCENTS[0], HUGE_MOVES)
        with PtyProcess(GAME, SIZE, home=Path(folder)) as process:
            process.read_until(b"Mines")
            process.read_until_quiet(SETTLED)
            began = time.perf_counter()
            process.send(keys("v"))
            process.read_until(b"Move 1")  # Until then there is no move to step to.
            process.send(keys("right"))
            process.read_until(b"Move 2")
            yield Row(f"{name}: first step", time.perf_counter() - began, "s")
            process.read_until(b"judging")
            process.read_until(whole, timeout=120)
            yield Row(f"{name}: whole", time.perf_counter() - began, "s")
            peaks = map(usage.peak_megabytes, [process.pid, *usage.children(process.pid)])
            yield Row(f"{name}: with worker", sum(peaks), "MB", limit=250)
