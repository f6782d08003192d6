"""From launch to a board on the screen. The peer is a minimal Textual app."""

import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

from .programs import EXPERT, MINIMAL, Program
from .table import Row

RUNS = 15


def rows() -> Iterator[Row]:
    # Taking turns gives both programs the same noise. The first turn only fills the caches.
    _, *turns = [(_start_ms(EXPERT), _start_ms(MINIMAL)) for _ in range(RUNS + 1)]
    ours, peers = zip(*turns, strict=True)
    yield Row("To a playable Expert board, median", median(ours), "ms", median(peers), ratio_limit=1.4)
    yield Row("Textual modules that --help imports", _textual_imports("--help"), "", limit=0)


def _start_ms(program: Program) -> float:
    began = time.perf_counter()
    with program.started():
        return (time.perf_counter() - began) * 1000


def _textual_imports(*args: str) -> int:
    command = [sys.executable, "-X", "importtime", "-m", "minesweeper_tui", *args]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return sum(line.rpartition("|")[2].strip().startswith("textual") for line in log.splitlines())
