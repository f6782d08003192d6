"""Layouts of a given grade. Golden tests hold every draw and limit here: a change would alter seeds' boards.

Dealing again until the grade comes up is the fairest way, so it is tried first. Past that, a board is built
in play order: at a chain step, all that shows and its rim are kept, and only the rest is dealt again.
"""

from contextlib import suppress
from itertools import combinations
from random import Random

from ...engine.bbbv import bbbv
from ...engine.grid import Cell
from ...engine.layout import Layout
from ...solver.limits import TooComplexError
from ...solver.rules.levels import Grade, Level
from ...solver.rules.packing import packing_for
from ..no_guess.budget import Progress
from ..no_guess.playthrough import Playthrough, packed_mines, unpacked_layout
from ..options import GRADES, GradeNotFoundError, Options
from ..uniform import scatter
from .budget import GradedBudget, OutOfBudgetError
from .changes import redeal_interior, repair_rest
from .grading import EVIL_CHAINS, Grader

_CHAINS_NEEDED = {Grade.EASY: 0, Grade.MEDIUM: 0, Grade.HARD: 1, Grade.EVIL: EVIL_CHAINS}

_TRIES_FOR_A_CHAIN = 150
"""Tries from one kept part, before starting over."""
_DEAD_ENDS = 4
"""Tries in a row that are stuck before they leave the kept part, after which it is given up."""
_TRIES_TO_FINISH = 25
"""Tries from a kept part that has all its chains, before the rest is repaired."""


def deal_graded(options: Options, grade: Grade, random: Random, start: Cell, progress: Progress) -> Layout:
    if options.mines == options.grid.area:
        raise GradeNotFoundError(f"No {grade} {options.grid} board exists with a mine in every cell.")
    budget = GradedBudget(options.grid, progress)
    search = _Search(options, random, start, budget)
    with suppress(OutOfBudgetError):
        return _layout_of(search.fairly(grade) or search.in_play_order(grade))

    cause = f"No {grade} {options.grid} board with this many mines was found from this cell."
    others = [each for each in GRADES if each is not grade]
    for other in sorted(others, key=lambda each: abs(GRADES.index(each) - GRADES.index(grade))):
        if other not in search.seen:
            budget.allow_a_short_search()
            with suppress(OutOfBudgetError):
                search.in_play_order(other)
        if other in search.seen:
            raise GradeNotFoundError(cause, other)
    raise GradeNotFoundError(cause)


def _layout_of(grader: Grader) -> Layout:
    return unpacked_layout(grader.knowledge.packing, grader.mines)


class _Search:
    def __init__(self, options: Options, random: Random, start: Cell, budget: GradedBudget) -> None:
        self.seen: set[Grade] = set()
        """The grades for which some board would have done."""
        self._options = options
        self._packing = packing_for(options.grid)
        self._random = random
        self._start = start
        self._budget = budget
        # Hard steps come more often on boards with many numbers, so without a limit those would take over.
        usual = sorted(bbbv(scatter(options, random, start)) for _ in range(40))
        self._most_bbbv = usual[35]

    def fairly(self, grade: Grade) -> Grader | None:
        options = self._options
        tries = 0 if grade is Grade.EVIL else min(1_000_000_000 // options.grid.area**2, 4000)
        for _ in range(tries if options.mines * 100 <= options.grid.area * 24 else tries // 10):
            if self._finishes(grader := self._fresh(), grade):
                return grader
        return None

    def in_play_order(self, grade: Grade) -> Grader:
        """Build a board one chain step at a time, until one is found or the budget runs out."""
        while True:
            kept = self._with_chains(_CHAINS_NEEDED[grade])
            if kept and (grader := self._completed(kept, grade)):
                return grader

    def _fresh(self) -> Grader:
        self._budget.scattering()
        return self._grader(packed_mines(scatter(self._options, self._random, self._start)))

    def _grader(self, mines: int) -> Grader:
        return Grader(self._packing, mines, self._start, self._budget)

    def _redealt(self, kept: Grader) -> Grader:
        self._budget.scattering()
        return redeal_interior(kept, self._options.safe_edges, self._random)

    def _with_chains(self, chains: int) -> Grader | None:
        """A board played as far as that many chain steps."""
        kept = self._fresh()
        if chains and not self._reaches_a_chain(kept, chains):
            return None
        while len(kept.chains) < chains:
            if not (further := self._with_another_chain(kept, chains)):
                return None
            kept = further
        return kept

    def _with_another_chain(self, kept: Grader, chains: int) -> Grader | None:
        interior, dead_ends = kept.knowledge.interior, 0
        for _ in range(_TRIES_FOR_A_CHAIN):
            if self._reaches_a_chain(grader := self._redealt(kept), chains):
                return grader
            dead_ends = 0 if grader.knowledge.opened & interior else dead_ends + 1
            if dead_ends == _DEAD_ENDS:
                break
        return None

    def _reaches_a_chain(self, grader: Grader, chains: int) -> bool:
        """Plays on to the next one. It must leave enough of the board to hold those still to come."""
        to_come = chains - len(grader.chains) - 1
        room = self._options.grid.area * to_come // 6
        with suppress(TooComplexError):
            while (level := grader.step(Level.CHAIN)) and grader.knowledge.interior.bit_count() >= room:
                if level is Level.CHAIN:
                    return to_come > 0 or self._spread_out(grader)
        return False

    def _completed(self, kept: Grader, grade: Grade) -> Grader | None:
        for _ in range(_TRIES_TO_FINISH if kept.chains else 0):
            if self._finishes(grader := self._redealt(kept), grade):
                return grader
        with suppress(TooComplexError):
            mines = repair_rest(kept, grade, self._options, self._start, self._budget, self._random)
            # Repair may have touched the kept part, so the board is graded from its start.
            if mines is not None and self._finishes(grader := self._grader(mines), grade):
                return grader
        return None

    def _finishes(self, grader: Grader, grade: Grade) -> bool:
        """Plays to the end, and says whether the board will do for this grade."""
        if Playthrough(self._packing, grader.mines, self._start, self._budget).has_coin_flip():
            return False
        try:
            while grader.step(Level.SINGLE if grade is Grade.EASY else Level.COUNT):
                pass
        except TooComplexError:
            return False
        found = grader.grade
        if found is Grade.GUESS or (found is Grade.MEDIUM and not grader.steps[Level.PAIR]):
            return False
        if not self._spread_out(grader) or self._too_long(grader):
            return False
        self.seen.add(found)
        return found is grade

    def _too_long(self, grader: Grader) -> bool:
        """Whether its 3BV is unusually high. Easy boards are exempt, as theirs tends to be low."""
        self._budget.packing(self._options.grid.area)
        return grader.grade is not Grade.EASY and bbbv(_layout_of(grader)) > self._most_bbbv

    def _spread_out(self, grader: Grader) -> bool:
        """Of several chain steps, some two must lie well apart."""
        grid = self._options.grid
        for one, other in combinations(grader.chains, 2):
            for _ in range(min(max(grid.rows, grid.cols) // 4, 6)):
                one = self._packing.touching(one)
            if not one & other:
                return True
        return len(grader.chains) < 2
