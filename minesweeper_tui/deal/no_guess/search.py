"""Layouts that logic alone can finish from the first cell.

Dealing again until one is solvable has no bias, so it comes first. Where that would take too long,
a layout is repaired wherever the solver gets stuck, and then proven again from the start.
"""

from random import Random

from ...engine.grid import Cell
from ...engine.layout import Layout
from ...solver.limits import TooComplexError
from ..options import Options
from ..uniform import kept_free, scatter
from .budget import NoGuessBudget, Progress
from .playthrough import Playthrough, unpacked_layout
from .repair import repair

_PASSES = 30
"""Passes of repair before starting over from a fresh layout."""


def deal_no_guess(options: Options, random: Random, start: Cell, progress: Progress) -> Layout:
    options.check_no_guess_size()
    budget = NoGuessBudget(options, progress)
    if options.mines == options.grid.area:
        return scatter(options, random, start)

    for _ in range(_fair_tries(options)):
        layout = scatter(options, random, start)
        playthrough = Playthrough.of(layout, start, budget)
        if not playthrough.has_coin_flip() and playthrough.solve():
            return layout
    try:
        return _repaired(options, random, start, budget)
    except TooComplexError:
        raise budget.refusal() from None


def _repaired(options: Options, random: Random, start: Cell, budget: NoGuessBudget) -> Layout:
    budget.limit_work()
    free = kept_free(options, start)
    while True:
        budget.scattering()
        playthrough = Playthrough.of(scatter(options, random, start), start, budget)
        for _ in range(_PASSES):
            playthrough.restart()
            if playthrough.solve():
                return unpacked_layout(playthrough.packing, playthrough.mines)
            while repair(playthrough, free, options.safe_edges, random) and not playthrough.solve():
                pass


def _fair_tries(options: Options) -> int:
    """Part of the promise on seeds: a board found within these tries must always be found.

    Expert gets 260, which all fail once in about ten billion deals from a corner.
    """
    area = options.grid.area
    tries = min(60_000_000 // area**2, 500)
    return tries if options.mines * 100 <= area * 24 else tries // 10
