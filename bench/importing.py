"""Importing and judging won Expert replays, by the command, with all of its processes (Linux only)."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

from minesweeper_tui import best_guess
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.play.attempt import Attempt
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.worker.parallel import core_count, map_in_order

from . import usage
from .table import Row

GAMES = 1000
MOUSE_MOVES = 20
"""Lines between clicks. They are most of a real file."""


def rows(games: int = GAMES) -> Iterator[Row]:
    if not usage.AVAILABLE:
        return
    with tempfile.TemporaryDirectory() as name:
        folder, home = Path(name, "replays"), Path(name, "home")
        folder.mkdir()
        for seed, text in enumerate(map_in_order(_replay, range(games), core_count())):
            (folder / f"{seed}.rawvf").write_text(text)
        seconds, megabytes, outcome = _run(home, "import", str(folder))
        assert outcome["added"] == games, outcome
        yield Row(f"{games:,} Expert replays, imported and judged", seconds, "s", limit=60 * games / GAMES)
        yield Row("peak memory of all its processes", megabytes, "MB", limit=200)
        seconds, _, outcome = _run(home, "import", str(folder))
        assert outcome["duplicates"] == games, outcome
        yield Row("the same again, all duplicates", seconds, "s")
        seconds, _, outcome = _run(home, "insights")
        yield Row(
            f"the first insights on {outcome['games']:,}, which weighs guesses and clicks", seconds, "s"
        )


def _replay(seed: int) -> str:
    """The bot's game, with each fatal guess left out, so that every replay is of a whole board."""
    attempt, random = Attempt(Setup(Options(*LEVELS["expert"]), seed=seed), time.monotonic), Random(seed)
    record, time_ms = [], 0
    while not attempt.board.over:
        board = attempt.board
        cell = best_guess(board.position())
        while board.layout and (cell in board.layout.mines or not board.can_open(cell)):
            cell = random.randrange(board.grid.rows), random.randrange(board.grid.cols)
        attempt.play(move := Move(Kind.REVEAL, cell))
        record.append(TimedMove(time_ms, move))
        time_ms += random.randrange(150, 600)
    lines = []
    for line in rawvf.write(Replay(attempt.board.layout, tuple(record))).splitlines(keepends=True):
        if " lc " in line:
            lines += [line.replace(" lc ", " mv ")] * MOUSE_MOVES
        lines.append(line)
    return "".join(lines)


def _run(home: Path, *arguments: str) -> tuple[float, float, dict]:
    command = [sys.executable, "-m", "minesweeper_tui", *arguments, "--json"]
    environment = os.environ | {"MINESWEEPER_TUI_HOME": str(home)}
    began, peaks = time.perf_counter(), {}
    with tempfile.TemporaryFile() as output:
        with subprocess.Popen(command, env=environment, stdout=output) as process:
            while process.poll() is None:
                with suppress(OSError, AssertionError):  # One has just ended.
                    for pid in [process.pid, *usage.children(process.pid)]:
                        peaks[pid] = usage.peak_megabytes(pid)
                time.sleep(0.05)
        seconds = time.perf_counter() - began
        output.seek(0)
        return seconds, sum(peaks.values()), json.load(output)
