"""The programs that are measured, each in a pty whose output is searched but never parsed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.formats.boards import challenge
from minesweeper_tui.formats.values import Challenge, SharedBoard
from tests.terminal.inputs import keys
from tests.terminal.process import GAME, Environment, PtyProcess

SIZE = (120, 40)
SETTLED = 0.3
"""Seconds of silence after which a program has finished drawing. The clocks tick less often."""


@dataclass(frozen=True)
class Program:
    command: tuple[str, ...]
    ready: bytes
    """Text of the first frame that shows a board."""
    env: Environment = field(default_factory=dict)

    @contextmanager
    def started(self) -> Iterator[PtyProcess]:
        with PtyProcess(self.command, SIZE, self.env) as process:
            process.read_until(self.ready)
            yield process

    @contextmanager
    def playing(self) -> Iterator[PtyProcess]:
        """After the first reveal, with the clock running unless that won."""
        with self.started() as process:
            process.send(keys("space"))
            process.read_until_quiet(SETTLED)
            yield process


def game(*args: str) -> Program:
    return Program((*GAME, "--seed", "1", *args), b"Mines")


def huge_game(percent: int) -> Program:
    return game("--size", "1000x1000", "--mines", f"{percent}%")


def expert_race() -> Program:
    """On the board that `EXPERT` deals, against a ghost that takes a minute."""
    splits = tuple(60_000 * (share + 1) // challenge.SPLITS for share in range(challenge.SPLITS))
    layout = deal(Options(*LEVELS["expert"]), 1, (8, 15))
    word = challenge.write(SharedBoard(layout, (8, 15), Challenge("", splits[-1], splits)))
    return Program((*GAME, "race", word.strip()), b"Mines")


EXPERT = game("--level", "expert")
MINIMAL = Program((sys.executable, "-m", "bench.peers.minimal_app"), b"Ready", {"TEXTUAL_FPS": "240"})
