"""Two ways to change the part of a board that play has not yet reached."""

from dataclasses import replace
from itertools import compress
from random import Random

from ...engine.grid import Cell
from ...solver.rules.levels import Grade
from ..no_guess.effort import Work
from ..no_guess.repair import repair, zones_of
from ..no_guess.trial import Trial
from ..options import Options
from ..uniform import draw, kept_free
from .grading import Grader

_PASSES = 10
"""Of repair, before giving up on a layout."""


def redealt(kept: Grader, safe_edges: bool, random: Random) -> Grader:
    """With the mines that touch no number scattered afresh. That changes no step already taken."""
    packing, mines = kept.field.packing, kept.mines
    for zone in zones_of(packing, kept.field.interior, safe_edges):
        cells = packing.members(zone)
        drawn = draw(len(cells), (mines & zone).bit_count(), [], random)
        mines = mines & ~zone | packing.set_of(compress(cells, map(int, drawn.decode())))
    return kept.with_mines(mines)


def mended(
    kept: Grader, grade: Grade, options: Options, start: Cell, effort: Work, random: Random
) -> int | None:
    """The mines, repaired until the rest of the board falls to single numbers, and pairs unless `easy`."""
    trial = _LocalTrial(kept, grade is not Grade.EASY, start, effort)
    free = kept_free(options, start)
    for _ in range(_PASSES):
        trial.restart()
        if trial.solve():
            return trial.mines
        # Near the end, two stuck places can hand a mine back and forth for ever.
        for _ in range(options.mines):
            if not repair(trial, free, options.safe_edges, random) or trial.solve():
                break
        else:
            return None
    return None


class _LocalTrial(Trial):
    """It starts where a grader has got to, and never counts."""

    def __init__(self, kept: Grader, pairs: bool, start: Cell, effort: Work) -> None:
        self._kept = kept.field
        self._pairs = pairs
        super().__init__(kept.field.packing, kept.mines, start, effort)

    def restart(self) -> None:
        known = self.packing.everywhere ^ self._kept.unknown
        self.field = replace(self._kept, opened=known & ~self.mines, mines=known & self.mines, safe=0)

    def _apply_pairs(self) -> bool:
        return self._pairs and super()._apply_pairs()

    def _count(self) -> bool:
        return False
