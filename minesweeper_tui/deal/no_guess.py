"""Layouts that logic alone can finish from the first cell.

Dealing again until one is solvable has no bias, so it comes first. Where that would take too long,
a layout is repaired wherever the solver gets stuck, and then proven again from the start.
"""

from collections.abc import Callable
from random import Random

from ..engine.cellset import CellSet
from ..engine.errors import NoGuessError
from ..engine.grid import Cell
from ..engine.layout import Layout
from .options import Options
from .repair import repair
from .trial import Trial
from .uniform import kept_free, scatter

Progress = Callable[[float], None]
"""Told now and then how much of the board the best try so far has solved. Raising from it cancels."""

_PASSES = 30
"""Of repair, before starting over from a fresh layout."""


def deal_no_guess(options: Options, random: Random, start: Cell, progress: Progress) -> Layout:
    grid = options.grid
    options.check_no_guess_size()
    effort = _Effort(options, progress)
    if options.mines == grid.area:
        return scatter(options, random, start)

    for _ in range(_fair_tries(options)):
        layout = scatter(options, random, start)
        trial = Trial.of(layout, start, effort.spend)
        if not trial.has_coin_flip() and trial.solve():
            return layout
    while True:
        trial = Trial.of(scatter(options, random, start), start, effort.spend)
        for _ in range(_PASSES):
            trial.restart()
            if trial.solve():
                return Layout(CellSet.of(grid, trial.packing.cells(trial.mines)))
            while repair(trial, kept_free(options, start), options.safe_edges, random) and not trial.solve():
                pass


def _fair_tries(options: Options) -> int:
    """Part of the promise on seeds: a board found within these tries must always be found.

    Expert gets 260, which all fail once in about ten billion deals from a corner.
    """
    area = options.grid.area
    tries = min(60_000_000 // area**2, 500)
    return tries if options.mines * 100 <= area * 24 else tries // 10


class _Effort:
    """Bounds the search in work rather than seconds, so that a seed has the same outcome anywhere."""

    def __init__(self, options: Options, progress: Progress) -> None:
        self._options = options
        self._progress = progress
        area = options.grid.area
        self._steps = min(area * 400, 3_000_000_000 // (area + 10_000)) + 2000
        self._best = 0

    def spend(self, trial: Trial) -> None:
        self._steps -= 1
        if self._steps < 0:
            raise NoGuessError(
                f"No {self._options.grid} board with this many mines was found "
                "that needs no guess from this cell."
            )
        if self._steps % 8 == 0:
            self._best = max(self._best, trial.field.opened.bit_count())
            self._progress(self._best / (self._options.grid.area - self._options.mines))
