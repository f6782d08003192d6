"""Read the position in a screenshot."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...engine.grid import Cell
from ...engine.position import Position
from ..values import FormatError


@dataclass(frozen=True)
class Reading:
    position: Position
    doubtful: frozenset[Cell]
    """The cells that may have been misread."""


def read_pixels(pixels: NDArray[np.uint8]) -> Reading:
    """The board in an RGB picture. The mine total is left unknown."""
    raise FormatError("No Minesweeper board was found in the picture.")
