"""The level and the pattern of every cell that a position proves.

A cell's level is the lowest that proves it, when that level and those below are applied over and over
without opening anything. Flags are no evidence.

Where a round proves a cell in several ways, the one that rests on the fewest earlier pairs names it; then a
plain pattern comes before a reduced one, and the order is 1-1, 1-2-1, 1-2-2-1, 1-2, pair.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...engine.grid import Cell, nearness
from ...engine.position import Position
from ..limits import Checkpoint, TooComplexError, never_cancel
from ..odds.counting import Component, count, link
from ..odds.frontier import Frontier
from ..rules.clues import Clue
from ..rules.knowledge import SILENT, Knowledge
from ..rules.levels import Finding, Level, Pattern
from ..rules.packing import Packing
from ..rules.patterns import EASIEST_FIRST
from ..rules.rounds import Derivation, Rounds

_CHAINS_COMPARED = 6
"""Of the safe cells that need a chain, how many of the nearest compete for the fewest numbers."""


class Deduction(NamedTuple):
    """How a cell was decided."""

    finding: Finding
    rule: Level
    """That of this last step alone: `single` for a cell that falls to one number after a pair."""
    numbers: tuple[Cell, ...]
    """For a pair, the one beside the cell comes last. A chain or a count may list more than it needs."""
    rests_on: tuple[Cell, ...]
    """The cells, safe or mines, that it takes as decided. Each has an earlier deduction of its own."""

    @property
    def level(self) -> Level:
        return self.finding.level


class Total(NamedTuple):
    mines: int
    interior: int
    """The covered cells that touch no number, as a packed set."""


class Logic:
    """Works out a level only when it is asked for. Raises `ContradictionError` if it then meets one."""

    def __init__(
        self,
        packing: Packing,
        clues: dict[int, Clue],
        shown: Callable[[int], int],
        total: Total | None = None,
        checkpoint: Checkpoint = never_cancel,
    ) -> None:
        """`clues` may be reduced already by what `single` proves; `shown` gives a number as on the board."""
        self.past_cap = False
        """Some numbers were too entangled to count, so a cell with no finding may yet be provable."""
        self._packing = packing
        self._total = total
        self._checkpoint = checkpoint
        self._rounds = Rounds(clues, shown, packing.stride, checkpoint)
        self._reasons = self._rounds.reasons
        self._uncounted: list[frozenset[Clue]] | None = None
        self._components: list[Component] = []

    @classmethod
    def of(cls, position: Position, checkpoint: Checkpoint = never_cancel) -> Logic:
        """With no mine total, or on a window of a larger board, there is no `count` level."""
        knowledge = Knowledge.of(position)
        clues, mines = knowledge.clues(), position.mines
        total = None if mines is None or SILENT in position.cells else Total(mines, knowledge.interior)
        return cls(knowledge.packing, clues, lambda at: clues[at][1], total, checkpoint)

    def finding(self, cell: Cell) -> Finding | None:
        """None for a cell that is open, or that nothing proves."""
        at = self._packing.index(cell)
        for level in Level:
            if at not in self._reasons:
                self._apply(level, at)
        return self._finding(at) if at in self._reasons else None

    def of_move(self, cells: Iterable[Cell]) -> Finding | None:
        """The hardest of these cells, and the first in a tie. None if any is unproven."""
        findings = []
        for cell in cells:
            if not (finding := self.finding(cell)):
                return None
            findings.append(finding)

        def hardness(finding: Finding) -> tuple[int, int, bool, int]:
            reason = self._reasons[self._packing.index(finding.cell)]
            return finding.level.rank, reason.hard_prior, reason.reduced, reason.order

        return max(findings, key=hardness, default=None)

    def findings(self, up_to: Level = Level.COUNT) -> dict[Cell, Finding]:
        """Every cell proven at this level or below, in row order."""
        return {self._packing.cell(at): self._finding(at) for at in sorted(self._decided(up_to))}

    def easiest_safe(self, near: Cell) -> Finding | None:
        """The safe cell of the lowest level, then fewest prior deductions, then unreduced, then nearest."""

        def distance(at: int) -> tuple[int, Cell]:
            return nearness(near, self._packing.cell(at))

        for level in Level:
            safe = sorted((at for at in self._decided(level) if not self._reasons[at].is_mine), key=distance)
            if safe and level is Level.CHAIN:
                return self._finding(min(safe[:_CHAINS_COMPARED], key=lambda at: len(self._chain_for(at))))
            if safe:
                reasons = self._reasons
                return self._finding(min(safe, key=lambda at: (reasons[at].prior, reasons[at].reduced)))
        return None

    def deduction(self, cell: Cell) -> Deduction | None:
        if not (finding := self.finding(cell)):
            return None
        at, rule = self._packing.index(cell), finding.level
        numbers, rests_on = self._reasons[at].numbers, self._reasons[at].rests_on
        if rule is Level.CHAIN:
            numbers = self._chain_for(at)
            rests_on = self._rounds.decided_beside(numbers)
        elif rule is Level.COUNT:
            numbers = tuple(sorted(self._rounds.clues))
            rests_on = frozenset(self._decided(Level.PAIR))
        elif len(numbers) == 1:
            rule = Level.SINGLE
        to_cell = self._packing.cell
        return Deduction(finding, rule, tuple(map(to_cell, numbers)), tuple(map(to_cell, sorted(rests_on))))

    def _finding(self, at: int) -> Finding:
        reason = self._reasons[at]
        return Finding(self._packing.cell(at), reason.is_mine, reason.pattern, reason.reduced)

    def _decided(self, up_to: Level) -> list[int]:
        levels = list(Level)[: up_to.rank + 1]
        for level in levels:
            self._apply(level)
        patterns = {pattern for pattern in Pattern if pattern.level in levels}
        return [at for at, reason in self._reasons.items() if reason.pattern in patterns]

    def _apply(self, level: Level, only: int | None = None) -> None:
        """The levels below must have been applied. Chains that cannot reach the cell `only` are left."""
        match level:
            case Level.SINGLE:
                self._rounds.apply_singles()
            case Level.PAIR:
                self._rounds.apply_pairs()
            case Level.CHAIN:
                self._apply_chains(only)
            case Level.COUNT if self._total:
                self._apply_chains(None)
                self._apply_total(self._total)
                self._total = None

    def _apply_chains(self, only: int | None) -> None:
        if self._uncounted is None:
            self._uncounted = link(self._rounds.clues.values())
        for linked in self._uncounted.copy():
            if only is not None and not any(only in cells for cells, _ in linked):
                continue
            self._checkpoint()
            try:
                component = count(linked)
            except TooComplexError:
                self.past_cap = True
            else:
                self._record(Pattern.CHAIN, *component.certain())
                self._components.append(component)
            self._uncounted.remove(linked)

    def _apply_total(self, total: Total) -> None:
        if self.past_cap:
            return
        self._checkpoint()
        known = sum(self._reasons[at].is_mine for at in self._decided(Level.PAIR))
        try:
            certain = Frontier(self._components, total.interior.bit_count(), total.mines - known).certain()
        except TooComplexError:
            self.past_cap = True
            return
        self._record(Pattern.COUNT, certain.safe, certain.mines)
        if certain.interior_safe:
            self._record(Pattern.COUNT, self._packing.members(total.interior), [])
        elif certain.interior_mined:
            self._record(Pattern.COUNT, [], self._packing.members(total.interior))

    def _record(self, pattern: Pattern, safe: list[int], mines: list[int]) -> None:
        for cells, is_mine in ((safe, False), (mines, True)):
            reason = Derivation(0, False, EASIEST_FIRST.index(pattern), 0, (), frozenset(), is_mine)
            for at in cells:
                self._reasons.setdefault(at, reason)

    def _chain_for(self, at: int) -> tuple[int, ...]:
        """The numbers beside a `chain` cell, then those linked to them, and so on until they prove it."""
        clues, numbers = self._rounds.clues, self._rounds.numbers_beside([at])
        while True:
            self._checkpoint()
            wider = self._rounds.numbers_beside(cell for number in numbers for cell in clues[number][0])
            if wider == numbers or _proves(frozenset(clues[number] for number in numbers), at):
                return tuple(sorted(numbers))
            numbers = wider


def _proves(linked: frozenset[Clue], at: int) -> bool:
    try:
        return any(at in cells for cells in count(linked).certain())
    except TooComplexError:
        return False
