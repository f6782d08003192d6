"""From options, a seed and a first cell to a layout, the same on every platform and release."""

from random import Random

from ..engine.grid import Cell
from ..engine.layout import Layout
from .options import Options
from .uniform import scatter


def deal(options: Options, seed: int, cell: Cell | None) -> Layout:
    """The layout for a game that starts at `cell`. With None, no cell is kept free."""
    if cell is not None:
        options.grid.check(cell)
    return scatter(options, Random(seed), cell)
