"""Uniform layouts. Golden tests hold every draw made here: a change would alter every seed's board."""

from array import array
from collections.abc import Sequence
from itertools import compress
from random import Random

from ..engine.cellset import CellSet
from ..engine.first_click import FirstClick
from ..engine.grid import Cell, Grid
from ..engine.layout import Layout
from .options import Options

_SAFE, _MINE = b"01"


def kept_free(options: Options, cell: Cell | None) -> list[Cell]:
    """The cells that the first-click rule keeps free of mines, as far as there is room."""
    room = options.grid.area - options.mines
    if cell is None or options.first_click_in_force is FirstClick.ANY or not room:
        return []
    opening = sorted([cell, *options.grid.neighbours(cell)])
    return opening if options.first_click_in_force is FirstClick.OPENING and len(opening) <= room else [cell]


def edge_share(grid: Grid, mines: int, free: Sequence[Cell] = ()) -> int:
    """The mines that safer edges put on the outer ring: half its share, as far as there is room."""
    ring, ring_free = grid.ring_size, sum(map(grid.on_edge, free))
    room_inside = grid.area - ring - (len(free) - ring_free)
    return min(max(mines * ring // (2 * grid.area), mines - room_inside), ring - ring_free)


def scatter(options: Options, random: Random, cell: Cell | None) -> Layout:
    grid, free = options.grid, kept_free(options, cell)
    if options.safe_edges and min(grid.rows, grid.cols) > 2:
        cells = _with_safer_edges(grid, options.mines, free, random)
    else:
        cells = draw(grid.area, options.mines, [row * grid.cols + col for row, col in free], random)
    return Layout(CellSet.from_text(grid, cells.decode()))


def _with_safer_edges(grid: Grid, mines: int, free: list[Cell], random: Random) -> bytearray:
    """The outer ring and the inside, drawn apart and put together in row order."""
    width = grid.cols - 2
    inner_size = (grid.rows - 2) * width
    inner_free, ring_free = [], []
    for row, col in free:
        inner_before = min(max(row - 1, 0) * width, inner_size)
        if 0 < row < grid.rows - 1:
            inner_before += max(col - 1, 0)
        if grid.on_edge((row, col)):
            ring_free.append(row * grid.cols + col - inner_before)
        else:
            inner_free.append(inner_before)

    ring_mines = edge_share(grid, mines, free)
    ring = draw(grid.ring_size, ring_mines, ring_free, random)
    inner = draw(inner_size, mines - ring_mines, inner_free, random)

    cells = ring[: grid.cols]
    for row in range(grid.rows - 2):
        left = grid.cols + 2 * row
        cells += ring[left : left + 1] + inner[row * width : (row + 1) * width] + ring[left + 1 : left + 2]
    return cells + ring[-grid.cols :]


def draw(size: int, mines: int, free: list[int], random: Random) -> bytearray:
    """`size` cells as "0" and "1", with no mine at the ascending `free` indexes.

    A partial Fisher-Yates shuffle picks whichever is rarer, mines or safe cells. It calls only
    `random()`, the one method whose sequence Python promises to keep.
    """
    pool = size - len(free)
    picks, picked, rest = (mines, _MINE, _SAFE) if 2 * mines <= pool else (pool - mines, _SAFE, _MINE)
    moved = array("I", [0]) * pool  # The index swapped into each slot; 0 while it holds its own.
    fraction, kept = random.random, pool - picks
    for last in range(pool - 1, kept - 1, -1):
        moved[int(fraction() * (last + 1))] = moved[last] or last
    # The picks are the end of the shuffled pool: the indexes that began there, less those swapped to
    # the front, plus those they displaced. Reading them off now spares the loop a cache miss a pick.
    cells = bytearray([rest]) * kept + bytearray([picked]) * picks
    for slot in compress(range(kept), moved):
        cells[slot], cells[moved[slot]] = picked, rest
    for index in free:
        cells.insert(index, _SAFE)
    return cells
