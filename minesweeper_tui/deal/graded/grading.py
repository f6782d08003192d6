"""The grade of a board: the levels of logic that it takes, step by step from its start cell."""

from __future__ import annotations

from copy import copy
from typing import NamedTuple

from ...engine.grid import Cell
from ...engine.layout import Layout
from ...solver.limits import Checkpoint, TooComplexError, check_area, never_cancel
from ...solver.odds.counting import split
from ...solver.odds.frontier import Frontier, learn_from
from ...solver.rules.all_pairs import apply_all_pairs
from ...solver.rules.knowledge import Knowledge
from ...solver.rules.levels import Grade, Level
from ...solver.rules.packing import Packing, packing_for
from ..no_guess.budget import WorkMeter
from ..no_guess.playthrough import packed_mines

EVIL_CHAINS = 3
"""The fewest `chain` steps that make a board evil."""
_MAX_WORK = 5_000_000


class Grading(NamedTuple):
    grade: Grade
    steps: dict[Level, int] | None
    """How many at each level, with every level present. None for a board that needs a guess."""


def grade_board(layout: Layout, start: Cell, checkpoint: Checkpoint = never_cancel) -> Grading:
    """Raises `TooComplexError` past the solver's caps. A board that starts on a mine is graded `guess`."""
    layout.grid.check(start)
    check_area(layout.grid.area)
    if start in layout.mines:
        return Grading(Grade.GUESS, None)
    packing = packing_for(layout.grid)
    grader = Grader(packing, packed_mines(layout), start, _CappedWork(packing, checkpoint))
    while grader.step():
        pass
    return Grading(grader.grade, grader.steps if grader.solved else None)


class Grader:
    """Plays a layout a step at a time. Unlike a `Playthrough`, it always takes the lowest level."""

    def __init__(self, packing: Packing, mines: int, start: Cell, work: WorkMeter) -> None:
        first = packing.set_of([packing.index(start)])
        self.knowledge = Knowledge.at_start(packing, mines.bit_count(), first)
        self.steps = dict.fromkeys(Level, 0)
        self.chains: tuple[int, ...] = ()
        """The cells that each `chain` step proved."""
        self._work = work
        self._lay(mines)

    def with_mines(self, mines: int) -> Grader:
        """A copy that goes on in another layout, which must agree with this one outside the interior."""
        other = copy(self)
        other.knowledge, other.steps = copy(self.knowledge), self.steps.copy()
        other._lay(mines)
        return other

    @property
    def solved(self) -> bool:
        return self.knowledge.opened | self.mines == self.knowledge.packing.everywhere

    @property
    def grade(self) -> Grade:
        """Once there is no step left to take."""
        if not self.solved:
            return Grade.GUESS
        if self.chains:
            return Grade.EVIL if len(self.chains) >= EVIL_CHAINS else Grade.HARD
        return Grade.MEDIUM if self.steps[Level.PAIR] or self.steps[Level.COUNT] else Grade.EASY

    def step(self, up_to: Level = Level.COUNT) -> Level | None:
        """Open what is proven safe, then apply the lowest level that proves more. None if won or stuck."""
        self.knowledge.open_safe(self._numbers, self._zeros, self._work.flood)
        level = None if self.solved else self._prove(up_to)
        if level:
            self.steps[level] += 1
        return level

    def _lay(self, mines: int) -> None:
        packing = self.knowledge.packing
        self.mines = mines
        self._numbers = packing.around(mines)
        self._zeros = packing.everywhere ^ packing.touching(mines)

    def _prove(self, up_to: Level) -> Level | None:
        self._work.round(self.knowledge)
        if self.knowledge.apply_singles():
            return Level.SINGLE
        if up_to is Level.SINGLE:
            return None
        self._work.sweeps(10)
        if apply_all_pairs(self.knowledge):
            return Level.PAIR
        return None if up_to is Level.PAIR else self._count(with_total=up_to is Level.COUNT)

    def _count(self, with_total: bool) -> Level | None:
        clues = self.knowledge.clues()
        self._work.clues(len(clues))
        components = split(clues.values())
        self._work.counting(sum([each.steps for each in components]))
        if proven := learn_from(self.knowledge, components):
            self.chains += (proven,)
            return Level.CHAIN
        if not with_total:
            return None
        frontier = Frontier.of(self.knowledge, components)
        self._work.counting(frontier.steps)
        return Level.COUNT if frontier.certain().teach(self.knowledge) else None


class _CappedWork(WorkMeter):
    def __init__(self, packing: Packing, checkpoint: Checkpoint) -> None:
        super().__init__(packing)
        self._checkpoint = checkpoint
        self._left = _MAX_WORK

    def _spend(self, work: int) -> None:
        self._checkpoint()
        self._left -= work
        if self._left < 0:
            raise TooComplexError("grading it takes too many steps")
