"""A cursor key to the end of its paint, in mid-game. The peer is a minimal Textual line-API widget."""

import time
from collections.abc import Iterator
from statistics import median, quantiles
from typing import NamedTuple

from tests.terminal.inputs import keys
from tests.terminal.process import TIMEOUT, PtyProcess

from .programs import EXPERT, MINIMAL, Program, huge_game
from .table import Row

PRESSES = 200
_PAINT_OVER = 0.01
"""Seconds of silence that end a paint. With two programs taking turns, each gets about 40 keys a second."""


class Paint(NamedTuple):
    ms: float
    size: int


def rows() -> Iterator[Row]:
    for name, program in (("Expert", EXPERT), ("1000x1000", huge_game(15))):
        ours, peers = _paints_in_turn(program)
        our_ms, peer_ms = ([paint.ms for paint in paints] for paints in (ours, peers))
        our_size, peer_size = (median(paint.size for paint in paints) for paints in (ours, peers))
        yield Row(f"{name}, median", median(our_ms), "ms", median(peer_ms), limit=4)
        yield Row(f"{name}, p95", _p95(our_ms), "ms", _p95(peer_ms))
        yield Row(f"{name}, written", our_size, "B", peer_size, limit=1000)


def _paints_in_turn(program: Program) -> tuple[list[Paint], list[Paint]]:
    """Taking turns gives both programs the same noise."""
    ours, peers = [], []
    with program.playing() as game, MINIMAL.playing() as peer:
        for press in range(PRESSES):
            key = "right" if press % 8 < 4 else "left"
            ours.append(_paint(game, key))
            peers.append(_paint(peer, key))
    return ours, peers


def _paint(process: PtyProcess, key: str) -> Paint:
    process.read_until_quiet(0)
    before, sent = len(process.output), time.perf_counter()
    process.send(keys(key))
    if not process.read(TIMEOUT):
        raise RuntimeError(f"The key {key} painted nothing.")
    painted = time.perf_counter()
    while process.read(_PAINT_OVER):
        painted = time.perf_counter()
    return Paint((painted - sent) * 1000, len(process.output) - before)


def _p95(values: list[float]) -> float:
    return quantiles(values, n=20)[-1]
