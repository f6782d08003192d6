"""An argument as steps, in words that a beginner follows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...engine.grid import Cell
from ...engine.words import plural, spelled_out
from .argument import Argument, Exhaustion, Refutation, bits
from .bounds import Bound, Part, Rule
from .names import letters, number_name
from .proof import CellGroup, ProofStep, TargetCell, Word

SHOWN_AT_ONCE = 3
"""A proof of more steps is shown a step at a time, with only that step's numbers lit."""
_MOST_LISTED = 3
"""A count that adds up more sets than this first gives them one letter."""


class _Number(NamedTuple):
    """Stands for a number's name, which depends on what else the finished proof cites."""

    at: Cell


_Words = list[Word | _Number]


class StepWriter:
    """Collects the steps of one proof. Sets are ints, whose bits stand for `cells`."""

    def __init__(self, target: Cell, cells: Sequence[Cell], number_at: Callable[[Cell], int]) -> None:
        self._target, self._cells, self._number_at = target, cells, number_at
        self._letters = letters()
        self._groups: dict[int, CellGroup] = {}
        self._drafts: list[tuple[_Words, ProofStep]] = []
        self._supposing: tuple[tuple[Cell, bool], ...] = ()
        self._told: set[tuple[int, bool, int]] = set()

    def steps(self) -> tuple[ProofStep, ...]:
        cited = [at for _, step in self._drafts for at in step.clues]
        steps = []
        for draft, step in self._drafts:
            lit = cited if len(self._drafts) <= SHOWN_AT_ONCE else step.clues
            numbers = {at: self._number_at(at) for at in lit}
            words: list[Word] = []
            for each in draft:
                word = number_name(each.at, numbers) if isinstance(each, _Number) else each
                if isinstance(word, str) and words and isinstance(words[-1], str):
                    words[-1] += word
                else:
                    words.append(word)
            steps.append(step._replace(words=tuple(words)))
        return tuple(steps)

    def argue(self, argument: Argument, cells: int) -> None:
        """The steps that decide these cells."""
        if isinstance(argument, Bound):
            self._tell(argument, cells)
        elif isinstance(argument, Refutation):
            self._refute(argument)
        else:
            self._exhaust(argument, cells)

    def _tell(self, bound: Bound, cells: int) -> None:
        """The steps that lead to a bound on these cells."""
        rule, key = bound.rule, (cells, bound.at_most, bound.on(cells))
        if rule is None or key in self._told:
            return
        self._told.add(key)
        sources = self._tell_parts(bound)
        if rule.at is None:
            words = self._count(bound, rule, cells, sources)
        elif bound.parts:
            words = self._passed_on(bound, rule, rule.at, cells, sources)
        else:
            words = self._alone(bound, rule, rule.at, cells)
        self._add(words, [rule], cells, _range(Part(bound, cells)))

    def _refute(self, refutation: Refutation) -> None:
        """Suppose, follow it to what it breaks, and conclude the opposite."""
        cell, is_mine = refutation.supposed.cells, not refutation.supposed.at_most
        outer, told = self._supposing, set(self._told)
        self._supposing += ((self._members(cell)[0], is_mine),)
        lead = "Suppose also that " if outer else "Suppose "
        self._add([lead, *self._verdict(cell, is_mine), "."], [], cell, (int(is_mine), int(is_mine)))
        for case in refutation.cases:
            self._refute(case)
        clash, rule = refutation.clash, refutation.clash.rule
        assert rule is not None
        self._add(
            self._clash(clash, rule, self._tell_parts(clash)), [rule], rule.cells, (rule.need, rule.need)
        )
        self._supposing, self._told = outer, told
        words = ["That cannot be, so ", *self._verdict(cell, not is_mine), "."]
        self._add(words, [rule], cell, (int(not is_mine), int(not is_mine)))

    def _exhaust(self, exhaustion: Exhaustion, cell: int) -> None:
        rules, is_mine = exhaustion
        numbers = plural(sum(rule.at is not None for rule in rules), "number", spelled=True)
        total = " and the mine count" if any(rule.at is None for rule in rules) else ""
        words = [f"In every way of fitting these {numbers}{total}, ", *self._verdict(cell, is_mine), "."]
        self._add(words, rules, cell, (int(is_mine), int(is_mine)))

    def _add(self, words: _Words, rules: Sequence[Rule], cells: int, mines: tuple[int, int]) -> None:
        clues = tuple(rule.at for rule in rules if rule.at is not None)
        step = ProofStep((), clues, self._members(cells), mines, self._supposing, len(clues) < len(rules))
        self._drafts.append((words, step))

    def _members(self, cells: int) -> tuple[Cell, ...]:
        return tuple(sorted(self._cells[bit.bit_length() - 1] for bit in bits(cells)))

    def _name(self, cells: int) -> Word:
        members = self._members(cells)
        if members == (self._target,):
            return TargetCell(self._target)
        if cells not in self._groups:
            self._groups[cells] = CellGroup(next(self._letters), members)
        return self._groups[cells]

    def _listed(self, sets: Sequence[int], joined_by: str = "and") -> _Words:
        words: _Words = []
        for at, cells in enumerate(sets):
            if at:
                words.append(f" {joined_by} " if at == len(sets) - 1 else ", ")
            words.append(self._name(cells))
        return words

    def _verdict(self, cells: int, is_mine: bool) -> _Words:
        if cells.bit_count() == 1:
            return [self._name(cells), " is a mine" if is_mine else " is safe"]
        return [self._name(cells), " is all mines" if is_mine else " is all safe"]

    def _conclusion(self, bound: Bound, cells: int) -> _Words:
        if bound.strength(cells) == cells.bit_count():
            return [", so ", *self._verdict(cells, not bound.at_most), "."]
        amount = _amount([Part(bound, cells)], bound.at_most)
        return [", so ", self._name(cells), f" holds {amount}."]

    def _tell_parts(self, bound: Bound) -> list[int]:
        """Tells what it rests on, and returns the sets to speak of."""
        parts = list(bound.parts)
        if bound.rule and bound.rule.at is None and len(parts) > _MOST_LISTED:
            return [self._tell_sum(parts, not bound.at_most)]
        for part in parts:
            self._tell(*part)
        return [part.cells for part in parts]

    def _tell_sum(self, parts: list[Part], at_most: bool) -> int:
        whole = {rule: part for part in parts if (rule := part.bound.rule) and part.cells == rule.cells}
        if len(whole) == 1:
            whole = {}
        others = [
            part for part in parts if part.bound.rule not in whole or whole[part.bound.rule] is not part
        ]
        for part in others:
            self._tell(*part)
        if whole:
            cells, need = sum(rule.cells for rule in whole), sum(rule.need for rule in whole)
            lead = f"These {spelled_out(len(whole))} numbers share no cells. Between them they still need "
            self._add([lead, _mines(need), ", in ", self._name(cells), "."], list(whole), cells, (need, need))
        cells = sum(part.cells for part in parts)
        if others:
            least, most = map(sum, zip(*map(_range, parts), strict=True))
            words: _Words = ["Put those sets together as ", self._name(cells)]
            self._add([*words, f". Its mines add up to {_amount(parts, at_most)}."], [], cells, (least, most))
        return cells

    def _needs(self, rule: Rule, at: Cell) -> str:
        return plural(rule.need, "mine" if rule.need == self._number_at(at) else "more mine", spelled=True)

    def _alone(self, bound: Bound, rule: Rule, at: Cell, cells: int) -> _Words:
        number, size = self._number_at(at), rule.cells.bit_count()
        the: _Words = ["The ", _Number(at)]
        if not rule.need:
            full = f" already has its {_its_mines(number)}" if number else " touches no mines"
            return [*the, full, *self._conclusion(bound, cells)]
        needs = f" needs {self._needs(rule, at)}"
        if rule.need == size and not bound.at_most:
            room = f" and has only {plural(size, 'cell', spelled=True)} left"
            return [*the, needs, room, *self._conclusion(bound, cells)]
        if cells == rule.cells and rule.need == number:
            return [*the, f" has its {_its_mines(number)} in ", self._name(cells), "."]
        if cells == rule.cells:
            more = (
                f" has {_mines(number - rule.need)} already, so it needs {spelled_out(rule.need)} more, in "
            )
            return [*the, more, self._name(cells), "."]
        if bound.at_most:
            return [*the, f" needs only {self._needs(rule, at)}", *self._conclusion(bound, cells)]
        outside = f" and has only {plural(size - cells.bit_count(), 'cell', spelled=True)} outside "
        return [*the, needs, outside, self._name(cells), *self._conclusion(bound, cells)]

    def _passed_on(self, bound: Bound, rule: Rule, at: Cell, cells: int, sources: list[int]) -> _Words:
        lead: _Words = ["Then the " if bound.suppositions() else "The ", _Number(at)]
        needs, listed = f" needs {self._needs(rule, at)}", self._listed(sources)
        if bound.at_most and not bound.mines:
            last = "" if rule.need == self._number_at(at) else "last "
            return [
                *lead,
                f" gets its {last}{_its_mines(rule.need)} from ",
                *listed,
                *self._conclusion(bound, cells),
            ]
        if bound.mines == rule.need:
            middle: _Words = [" and gets none from ", *self._listed(sources, "or")]
        else:
            middle = [f" and gets {_amount(bound.parts, not bound.at_most)} from ", *listed]
        spare = (bound.cells & ~cells).bit_count()
        if bound.at_most or not spare:
            return [*lead, needs, *middle, *self._conclusion(bound, cells)]
        if bound.strength(cells) == cells.bit_count():
            rest = f". It has {plural(bound.cells.bit_count(), 'other cell', spelled=True)}"
        else:
            rest = f". Only {spelled_out(spare)} can go elsewhere"
        return [*lead, needs, *middle, rest, *self._conclusion(bound, cells)]

    def _count(self, bound: Bound, rule: Rule, cells: int, sources: list[int]) -> _Words:
        ending, listed = self._conclusion, self._listed(sources)
        if not rule.need:
            return ["Every mine on the board is found", *ending(bound, cells)]
        lead = f"The board has {_mines(rule.need)} left"
        if bound.at_most:
            all_of = {1: "it", 2: "both"}.get(rule.need, "all of them")
            return [f"{lead}, and {all_of} must be in ", *listed, *ending(bound, cells)]
        size = bound.cells.bit_count()
        if not sources:
            return [f"{lead} and only {plural(size, 'cell', spelled=True)} to hide in", *ending(bound, cells)]
        rest = f". It has only {plural(size, 'other cell', spelled=True)}"
        return [f"{lead}, {_amount(bound.parts, True)} in ", *listed, rest, *ending(bound, cells)]

    def _clash(self, bound: Bound, rule: Rule, sources: list[int]) -> _Words:
        listed, given = self._listed(sources), rule.need - bound.mines
        if rule.at is None:
            lead: _Words = [f"But the board has {_mines(rule.need)} left"]
        else:
            lead = ["But the ", _Number(rule.at), f" needs {self._needs(rule, rule.at)}"]
        if bound.at_most:
            return [*lead, f", and would get {spelled_out(given)} from ", *listed, ": too many."]
        amount = f"at most {spelled_out(given)}" if given else "none"
        others = f", with only {plural(bound.cells.bit_count(), 'other cell', spelled=True)}"
        return [
            *lead,
            f", and would get {amount} from ",
            *listed,
            others if bound.cells else "",
            ": too few.",
        ]


def _mines(count: int) -> str:
    return plural(count, "mine", spelled=True)


def _its_mines(count: int) -> str:
    return "mine" if count == 1 else _mines(count)


def _range(part: Part) -> tuple[int, int]:
    """The least and the most mines in its cells."""
    bound, cells = part
    mines = bound.on(cells)
    if cells == bound.cells and all(least == most for least, most in map(_range, bound.parts)):
        return mines, mines
    return (0, mines) if bound.at_most else (mines, cells.bit_count())


def _amount(parts: Sequence[Part], at_most: bool) -> str:
    """As "at most two", for all of them together."""
    least, most = map(sum, zip(*map(_range, parts), strict=True))
    if least == most:
        return f"exactly {spelled_out(least)}" if least else "none"
    return f"at most {spelled_out(most)}" if at_most else f"at least {spelled_out(least)}"
