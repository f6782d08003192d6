"""Running the game for a picture."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL.Image import Image

from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.solver.rules.levels import Pattern
from tests.insights.simulated import EXPERT, INTERMEDIATE
from tests.terminal.driver import Terminal
from tests.terminal.process import Size

from . import homes
from .moves import Stuck, stuck_at
from .paint import paint, text_of
from .window import window

_QUIET = 0.6
"""Seconds of silence after which nothing more is on its way. It is less than a tick of the clock."""
_PATIENCE = 10


class Studio:
    """What the scenes share. Each part is made when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def intermediate(self) -> Stuck:
        """This seed's last moves open a lot, and its pattern is near the middle."""
        return stuck_at(Pattern.ONE_TWO_ONE, INTERMEDIATE, first_seed=1293)

    @cached_property
    def expert(self) -> Stuck:
        return stuck_at(Pattern.ONE_TWO, EXPERT, first_seed=13)

    @cached_property
    def _history(self) -> Path:
        homes.add_history(self._folder)
        return self._folder

    @contextmanager
    def _home(self) -> Iterator[Path]:
        with TemporaryDirectory() as folder:
            yield Path(shutil.copytree(self._history, folder, dirs_exist_ok=True))

    @contextmanager
    def launch(self, size: Size, *args: str) -> Iterator[Terminal]:
        with self._home() as home, Terminal(*args, size=size, home=home) as terminal:
            terminal.wait_for("Help")
            yield terminal

    @contextmanager
    def resume(self, size: Size, game: Stuck, *args: str, moves_left: int = 0) -> Iterator[Terminal]:
        """In the middle of a game, with the cursor where the last move was made."""
        with self._home() as home:
            homes.leave_unfinished(home, game, game.moves[: len(game.moves) - moves_left])
            with Terminal(*args, size=size, home=home) as terminal:
                terminal.wait_for("Paused")
                terminal.press("p")
                terminal.wait_for(lambda: "Paused" not in terminal.text)
                yield terminal


def key_for(move: Move) -> str:
    return "f" if move.kind is Kind.FLAG else "z"


def settle(terminal: Terminal, *shows: str) -> None:
    """Wait for these texts, and then for the screen to come to rest."""
    for text in shows:
        terminal.wait_for(text)
    deadline = time.monotonic() + _PATIENCE
    while terminal.read(_QUIET) and time.monotonic() < deadline:
        pass
    for text in shows:
        terminal.wait_for(text)


def photograph(terminal: Terminal, *shows: str, title: str = "minesweeper-tui") -> Image:
    settle(terminal, *shows)
    return window(paint(text_of(terminal.screen)), [title])
