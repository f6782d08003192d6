"""The fewest clicks that win on a known layout, and a way to play them."""

from typing import NamedTuple

from ...engine.board import Board
from ...engine.errors import MinesweeperError
from ...engine.grid import Cell, nearness
from ...engine.layout import Layout
from ...engine.moves import Kind, Move, apply
from ...solver.limits import Checkpoint, never_cancel
from .chords import Chords
from .sweep import cheapest_chords

MAX_AREA = 2_500


class TooLargeError(MinesweeperError):
    """A board is past the size for which the fewest clicks are searched."""


class Fewest(NamedTuple):
    clicks: int
    proven: bool
    """False if the search reached its work cap. The fewest is then at most `clicks`."""
    path: tuple[Move, ...]
    """Reveals, flags and chords that win in `clicks`."""


def fewest_clicks(layout: Layout, checkpoint: Checkpoint = never_cancel, *, flood: bool = True) -> Fewest:
    """Without `flood` a zero opens nothing by itself, and can be chorded like any number."""
    if layout.grid.area > MAX_AREA:
        raise TooLargeError(
            f"The fewest clicks are found for boards of up to {MAX_AREA:,} cells. "
            f"This one has {layout.grid.area:,}."
        )
    if layout.count == layout.grid.area:
        return Fewest(layout.count, True, tuple(Move(Kind.FLAG, cell) for cell in layout.mines))
    cells, proven = cheapest_chords(Chords(layout, flood, checkpoint), checkpoint)
    path = _play(layout, flood, cells)
    return Fewest(len(path), proven, path)


def _play(layout: Layout, flood: bool, chords: list[Cell]) -> tuple[Move, ...]:
    """Make these chords, the nearest open one first, and then reveal what they leave."""
    board, here = Board.of(layout, flood), (0, 0)
    path: list[Move] = []

    def click(kind: Kind, cell: Cell) -> None:
        nonlocal board
        path.append(Move(kind, cell))
        board = apply(board, path[-1])

    waiting = set(chords)
    while waiting:
        here = min((cell not in board.opened, nearness(here, cell), cell) for cell in waiting)[-1]
        waiting.remove(here)
        if board.can_open(here):
            click(Kind.REVEAL, here)
        covered = [cell for cell in layout.grid.neighbours(here) if board.can_open(cell)]
        if any(cell not in layout.mines for cell in covered):
            for cell in covered:
                if cell in layout.mines:
                    click(Kind.FLAG, cell)
            click(Kind.CHORD, here)
    for cell in (*layout.zeros, *~layout.mines):
        if board.can_open(cell):
            click(Kind.REVEAL, cell)
    return tuple(path)
