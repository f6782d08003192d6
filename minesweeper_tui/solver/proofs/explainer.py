"""The proof of a safe cell or a mine, complete with the cells that it rests on."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

from ...engine.grid import Cell
from ...engine.position import COVERED, FLAG, Position
from ..limits import Checkpoint, TooComplexError, never_cancel
from ..odds.window import WHOLE_AREA, Window, window_around
from ..rules.levels import Finding, Level
from .argument import Argument, cited, shortest_argument
from .bounds import Bound, Rule, bounds
from .logic import Logic
from .proof import Proof
from .steps import StepWriter


def prove(
    position: Position, cell: Cell, known: Collection[Cell] = (), checkpoint: Checkpoint = never_cancel
) -> Proof | None:
    """None for an open or unproven cell. Mines in `known` count as flagged, if they are proven."""
    if position.at(cell) not in (COVERED, FLAG):
        return None
    whole = Window(position, (0, 0))
    for window in [window_around(position, cell), whole] if position.grid.area > WHOLE_AREA else [whole]:
        with suppress(TooComplexError):
            if proof := Explainer(position, window, known, checkpoint, doubted=cell).proof(cell):
                return proof
    return None


class _CellArgument(NamedTuple):
    """The argument for one cell, and the decided cells that it takes for granted."""

    argument: Argument
    rests_on: list[Cell]


class Explainer:
    """Proofs from what one window shows. All cells are those of the whole board."""

    def __init__(
        self,
        position: Position,
        window: Window,
        known: Collection[Cell],
        checkpoint: Checkpoint,
        doubted: Cell | None = None,
    ) -> None:
        """A flag on the `doubted` cell is ignored, so that its proof cannot rest on it."""
        self._doubted = doubted
        self.logic = Logic.of(window.position, checkpoint)
        self._position, self._window, self._known, self._checkpoint = position, window, known, checkpoint
        self._bits: dict[Cell, int] = {}
        self._arguments: dict[Cell, _CellArgument] = {}

    def finding(self, cell: Cell) -> Finding | None:
        finding = self.logic.finding(self._window.from_board(cell))
        return finding._replace(cell=cell) if finding else None

    def falls_to_one_number(self, safe: Cell) -> bool:
        """Some number beside it has all its mines flagged or known."""
        return any(
            sum(map(self._is_known, self._covered_beside(at))) == self._number(at)
            for at in self._numbers_beside(safe)
        )

    def first_step_to(self, cell: Cell) -> Cell:
        """The proven cell itself, or else a cell on the way to it that rests only on known mines."""
        while new := [each for each in self._argument_for(cell).rests_on if not self._is_known(each)]:
            cell = min(new, key=lambda each: (abs(each[0] - cell[0]) + abs(each[1] - cell[1]), each))
        return cell

    def proof(self, cell: Cell) -> Proof | None:
        if not (finding := self.finding(cell)):
            return None
        order = self._in_order(cell)
        needed = {each for at in order for each in self._argument_for(at).rests_on}
        given = set(filter(self._is_given, needed))
        untold = self._set_of(needed - given)
        writer = StepWriter(cell, list(self._bits), self._number)
        for at in order:
            argument, bit = self._argument_for(at).argument, self._set_of([at])
            together = argument.cells & untold if isinstance(argument, Bound) and at != cell else bit
            if together:
                writer.argue(argument, together)
            untold &= ~together
        return Proof(finding, writer.steps(), tuple(sorted(given)))

    def _in_order(self, goal: Cell) -> list[Cell]:
        """The cells to argue for, each after those that it rests on. One argument may settle several."""
        order, waiting, settled = [], [goal], 0
        while waiting:
            cell = waiting[-1]
            argument, rests_on = self._argument_for(cell)
            new = (at for at in rests_on if not self._is_given(at) and not self._set_of([at]) & settled)
            if earlier := next(new, None):
                waiting.append(earlier)
                continue
            order.append(waiting.pop())
            settled |= argument.cells if isinstance(argument, Bound) else self._set_of([cell])
        return order

    def _argument_for(self, cell: Cell) -> _CellArgument:
        if cell not in self._arguments:
            self._checkpoint()
            self._arguments[cell] = self._find_argument(cell)
        return self._arguments[cell]

    def _find_argument(self, cell: Cell) -> _CellArgument:
        deduction = self.logic.deduction(self._window.from_board(cell))
        assert deduction is not None
        numbers = [self._window.to_board(at) for at in deduction.numbers]
        rests_on = {self._window.to_board(at) for at in deduction.rests_on}
        is_mine, bit = deduction.finding.is_mine, self._set_of([cell])
        # The player's own mines may allow a shorter way than the one that sets the level.
        for at in self._numbers_beside(cell):
            decided = {each for each in self._covered_beside(at) if each != cell and self._is_known(each)}
            for bound in bounds([self._rule(at, decided)]):
                if bound.decides(bit, is_mine):
                    return _CellArgument(bound, sorted(decided))
        counts = deduction.rule is Level.COUNT
        around = self._covered() if counts else [each for at in numbers for each in self._covered_beside(at)]
        decided = {each for each in around if each != cell and (each in rests_on or self._is_known(each))}
        rules = [rule for at in numbers if (rule := self._rule(at, decided)).cells]
        total = None
        if counts and self._position.mines is not None:
            left = self._position.mines - sum(map(self._is_mine, decided))
            total = Rule(None, self._set_of(each for each in around if each not in decided), left)
        argument = shortest_argument(rules, total, bit, is_mine, self._checkpoint)
        used = [rule.at for rule in cited(argument)]
        if None not in used:
            decided &= {each for at in used if at for each in self._covered_beside(at)}
        return _CellArgument(argument, sorted(decided))

    def _rule(self, at: Cell, decided: set[Cell]) -> Rule:
        beside = self._covered_beside(at)
        found = sum(self._is_mine(each) for each in beside if each in decided)
        return Rule(
            at, self._set_of(each for each in beside if each not in decided), self._number(at) - found
        )

    def _set_of(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self._bits.setdefault(cell, len(self._bits)) for cell in cells)

    def _is_mine(self, cell: Cell) -> bool:
        finding = self.finding(cell)
        return finding is not None and finding.is_mine

    def _is_known(self, cell: Cell) -> bool:
        marked = cell in self._known or self._position.at(cell) == FLAG
        return marked and cell != self._doubted and self._is_mine(cell)

    def _is_given(self, cell: Cell) -> bool:
        """Mines that single numbers show would swamp the proof of a player who never flags."""
        finding = self.finding(cell)
        return bool(finding and finding.is_mine and (finding.level is Level.SINGLE or self._is_known(cell)))

    def _number(self, at: Cell) -> int:
        return int(self._position.at(at))

    def _covered(self) -> list[Cell]:
        position = self._position
        return [
            divmod(at, position.cols) for at, char in enumerate(position.cells) if char in (COVERED, FLAG)
        ]

    def _covered_beside(self, at: Cell) -> list[Cell]:
        position = self._position
        return [each for each in position.grid.neighbours(at) if position.at(each) in (COVERED, FLAG)]

    def _numbers_beside(self, cell: Cell) -> list[Cell]:
        seen = self._window.position
        beside = seen.grid.neighbours(self._window.from_board(cell))
        return [self._window.to_board(at) for at in beside if seen.at(at).isdigit()]
