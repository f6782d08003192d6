"""Two ways to change the part of a board that play has not yet reached."""

from dataclasses import replace
from itertools import compress
from random import Random

from ...engine.grid import Cell
from ...solver.rules.levels import Grade
from ..no_guess.budget import WorkMeter
from ..no_guess.playthrough import Playthrough
from ..no_guess.repair import repair, zones_of
from ..options import Options
from ..uniform import draw, kept_free
from .grading import Grader

_PASSES = 10
"""Passes of repair before a layout is given up."""


def redeal_interior(kept: Grader, safe_edges: bool, random: Random) -> Grader:
    """A copy with the mines that touch no number scattered afresh, which changes no step so far."""
    packing, mines = kept.knowledge.packing, kept.mines
    for zone in zones_of(packing, kept.knowledge.interior, safe_edges):
        cells = packing.members(zone)
        drawn = draw(len(cells), (mines & zone).bit_count(), [], random)
        mines = mines & ~zone | packing.set_of(compress(cells, map(int, drawn.decode())))
    return kept.with_mines(mines)


def repair_rest(
    kept: Grader, grade: Grade, options: Options, start: Cell, budget: WorkMeter, random: Random
) -> int | None:
    """The mines, repaired until the rest of the board falls to single numbers, and pairs unless `easy`."""
    playthrough = _LocalPlaythrough(kept, grade is not Grade.EASY, start, budget)
    free = kept_free(options, start)
    for _ in range(_PASSES):
        playthrough.restart()
        if playthrough.solve():
            return playthrough.mines
        # Near the end, two stuck places can hand a mine back and forth for ever.
        for _ in range(options.mines):
            if not repair(playthrough, free, options.safe_edges, random) or playthrough.solve():
                break
        else:
            return None
    return None


class _LocalPlaythrough(Playthrough):
    """A playthrough that starts where a grader has got to, and uses only the local rules."""

    def __init__(self, kept: Grader, pairs: bool, start: Cell, budget: WorkMeter) -> None:
        self._kept = kept.knowledge
        self._pairs = pairs
        super().__init__(kept.knowledge.packing, kept.mines, start, budget)

    def restart(self) -> None:
        known = self.packing.everywhere ^ self._kept.unknown
        self.knowledge = replace(self._kept, opened=known & ~self.mines, mines=known & self.mines, safe=0)

    def _apply_pairs(self) -> bool:
        return self._pairs and super()._apply_pairs()

    def _count(self) -> bool:
        return False
