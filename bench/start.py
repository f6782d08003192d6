"""From launch to a board on the screen. The peer is a minimal Textual app."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

from tests.terminal.process import GAME

from .programs import EXPERT, MINIMAL, Program
from .store import fill
from .table import Row

RUNS, STORED = 21, 100_000


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as home:
        fill(Path(home, "games.db"), STORED)
        bare = Program(GAME, b"Mines", {"MINESWEEPER_TUI_HOME": home})
        with replace(EXPERT, env=bare.env).playing():
            pass  # Leaves a game for the bare launch to resume.
        # Taking turns gives the programs the same noise. The first turn only fills the caches.
        _, *turns = [[_start_ms(each) for each in (EXPERT, bare, MINIMAL)] for _ in range(RUNS + 1)]
    first, resumed, peer = map(median, zip(*turns, strict=True))
    yield Row("First launch, Expert, median", first, "ms", peer, ratio_limit=1.3)
    yield Row(f"Resuming Expert, {STORED:,} stored games, median", resumed, "ms", peer, ratio_limit=1.3)
    yield Row("Textual modules that --help imports", _textual_imports("--help"), "", limit=0)


def _start_ms(program: Program) -> float:
    began = time.perf_counter()
    with program.started():
        return (time.perf_counter() - began) * 1000


def _textual_imports(*args: str) -> int:
    command = [sys.executable, "-X", "importtime", "-m", "minesweeper_tui", *args]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return sum(line.rpartition("|")[2].strip().startswith("textual") for line in log.splitlines())
