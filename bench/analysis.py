"""An edit on the analysis board, from its key to the new odds on the terminal."""

import time
from collections.abc import Iterator
from statistics import median

from minesweeper_tui import Position, analyze, new_game
from minesweeper_tui.engine.grid import Cell
from minesweeper_tui.formats.text import position_text
from minesweeper_tui.ui.analysis.editor import Editor
from minesweeper_tui.ui.look.glyphs import GLYPHS
from tests.terminal.inputs import keys, walk
from tests.terminal.process import TIMEOUT, PtyProcess

from .bot_games import positions
from .programs import EXPERT, SETTLED
from .table import Row
from .timing import p95

GAMES = 20
_SAFE = GLYPHS["sure_safe"].encode()
_ONE_FRAME = 0.001
"""Seconds of silence that end the frame which holds the odds."""


def rows() -> Iterator[Row]:
    times = []
    with EXPERT.started() as process:
        for position, cell, number in _edits():
            process.send(b"\x1b[200~" + position_text.write(position).encode() + b"\x1b[201~")
            process.read_until_quiet(SETTLED if times else 3 * SETTLED)
            process.send(walk(Editor(position).cursor, cell))
            process.read_until_quiet(SETTLED)
            times.append(_until_a_safe_cell_shows(process, number))
            process.read_until_quiet(SETTLED / 3)
    yield Row(f"{len(times)} edits of Expert positions, median", median(times), "ms", limit=16)
    yield Row(f"{len(times)} edits of Expert positions, p95", p95(times), "ms")


def _edits() -> Iterator[tuple[Position, Cell, str]]:
    """Positions with no safe cell, each with a number that proves one. Only the new odds can draw that."""
    for seed in range(1, GAMES + 1):
        numbers = new_game(16, 30, 99, seed, first_click="safe").reveal(0, 0).board()
        for position in positions(16, 30, 99, seed, lucky=True):
            if not analyze(position).safe and (edit := _proving_edit(position, numbers)):
                yield position, *edit


def _proving_edit(position: Position, numbers: list[list[int]]) -> tuple[Cell, str] | None:
    for at, character in enumerate(position.cells):
        row, col = divmod(at, position.cols)
        if character == "." and numbers[row][col] > 0:
            editor = Editor(position)
            editor.go_to((row, col))
            editor.put(number := str(numbers[row][col]))
            if analyze(editor.shown).safe:
                return (row, col), number
    return None


def _until_a_safe_cell_shows(process: PtyProcess, key: str) -> float:
    before, sent = len(process.output), time.perf_counter()
    process.send(keys(key))
    while _SAFE not in process.output[before:]:
        if not process.read(TIMEOUT):
            raise RuntimeError(f"Typing {key} showed no safe cell.")
    painted = time.perf_counter()
    while process.read(_ONE_FRAME):
        painted = time.perf_counter()
    return (painted - sent) * 1000
