"""From options, a seed and a first cell to a layout, the same on every platform and release."""

from collections.abc import Callable
from random import Random

from ..engine.grid import Cell
from ..engine.layout import Layout
from .options import Options
from .uniform import scatter


def deal(
    options: Options, seed: int, cell: Cell | None, progress: Callable[[float], None] = lambda _: None
) -> Layout:
    """The layout for a game that starts at `cell`. With None, it is uniform over all cells."""
    if cell is not None:
        options.grid.check(cell)
        if options.logic:
            from .graded.search import deal_graded

            return deal_graded(options, options.logic, Random(seed), cell, progress)
        if options.no_guess:
            from .no_guess.search import deal_no_guess

            return deal_no_guess(options, Random(seed), cell, progress)
    return scatter(options, Random(seed), cell)
