"""Read the position in a screenshot."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...engine.grid import Cell
from ...engine.position import COVERED, FLAG, Position
from ..values import FormatError
from .clues import HIDDEN, around
from .grid import cut_cells, find_grids
from .ink import CELL
from .naming import Naming, name_cells

_CONVINCING = 10
"""The merit at which a grid without doubts ends the search."""


@dataclass(frozen=True)
class Reading:
    position: Position
    doubtful: frozenset[Cell]
    """The cells that may have been misread."""


def read_pixels(pixels: NDArray[np.uint8]) -> Reading:
    """The board in an RGB picture. The mine total is left unknown."""
    grids = find_grids(pixels)
    if not grids:
        raise FormatError("No Minesweeper board was found in the picture: it has no grid of cells.")
    namings = []
    for grid in grids:
        naming = name_cells(cut_cells(pixels, grid, CELL))
        namings.append(naming)
        if _merit(naming) >= _CONVINCING and not naming.doubtful.any():
            break
    # A grid that takes in a strip of the frame has the same numbers, but some doubts.
    best = max(namings, key=lambda naming: _merit(naming) * (1 if naming.doubtful.any() else 1.1))
    if not any((naming.board > 0).any() for naming in namings):
        raise FormatError("No Minesweeper position was found in the picture: its grid shows no numbers.")
    if _merit(best) <= 0:
        raise FormatError("No Minesweeper board was found in the picture: its grid does not read as one.")
    symbols = np.where(best.flags, FLAG, np.where(best.board == HIDDEN, COVERED, best.board.astype(str)))
    doubtful = frozenset((int(row), int(col)) for row, col in np.argwhere(best.doubtful))
    return Reading(Position.from_rows("".join(row) for row in symbols), doubtful)


def _merit(naming: Naming) -> int:
    """Above zero if the grid reads as a board: the numbers that are sure outweigh what is amiss."""
    numbers = naming.board > 0
    # Digits spread evenly from 1 to 8, as in a sudoku, would take a board that is more than half mines.
    if not naming.has_covers or naming.board[numbers].sum() > 4 * (numbers.sum() + 2):
        return 0
    # A flag of a strange shape is doubtful, but it is no sign of a wrong grid if it stands by a number.
    sure = naming.legible & ~naming.doubtful
    amiss = naming.doubtful & (numbers | (around(sure) < 2))
    return int(sure.sum() - amiss.sum() - naming.doubtful.sum() // 2)
