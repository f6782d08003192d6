"""Choosing how to argue: directly, by counting, by supposing the opposite, or at last by cases."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from ..limits import Checkpoint, TooComplexError
from ..minimal import minimal
from ..odds.counting import split
from ..odds.frontier import Frontier
from .bounds import Bound, Part, Rule, bounds

_MOST_CASES = 40
_MOST_TO_SHRINK = 150
"""Of more numbers than this, none is dropped."""
_MOST_PACKINGS = 3000
_LONGEST_COUNTED = 4
"""A bound that takes more steps than this is not tried in a count."""


class Refutation(NamedTuple):
    """The `supposed` cell leads to an impossible bound, once the `cases` within it are ruled out."""

    supposed: Bound
    cases: tuple[Refutation, ...]
    clash: Bound

    def suppositions(self) -> int:
        return reduce(or_, [case.suppositions() for case in self.cases], self.clash.suppositions())


class Exhaustion(NamedTuple):
    """Stands in for more cases than anyone would read."""

    rules: Sequence[Rule]
    is_mine: bool


Argument = Bound | Refutation | Exhaustion


def shortest_argument(
    rules: list[Rule], total: Rule | None, cell: int, is_mine: bool, checkpoint: Checkpoint
) -> Argument:
    """The shortest argument for a cell that these numbers prove, with the total if there is one."""

    def proves(chosen: list[Rule]) -> bool:
        checkpoint()
        return _leaves_no_layout([*chosen, Rule(None, cell, int(not is_mine))], total)

    argument = None
    with suppress(TooComplexError):
        argument = _Arguer(rules, total, 0, checkpoint).argue(cell, is_mine)
        rules = [rule for rule in cited(argument) if rule.at]
    if argument and len(rules) <= 2 and not total:
        return argument
    rules = sorted(rules, key=lambda rule: not rule.cells & cell)
    fewer = minimal(rules, proves) if len(rules) <= _MOST_TO_SHRINK else rules
    if argument and len(fewer) == len(rules):
        return argument
    with suppress(TooComplexError):
        leaner = _Arguer(fewer, total, 0 if argument else _MOST_CASES, checkpoint).argue(cell, is_mine)
        if isinstance(leaner, Bound) or not isinstance(argument, Bound):
            return leaner
    return argument or Exhaustion([*fewer, total] if total else fewer, is_mine)


def cited(argument: Argument) -> list[Rule]:
    if isinstance(argument, Exhaustion):
        return list(argument.rules)
    if isinstance(argument, Refutation):
        rules = [rule for case in argument.cases for rule in cited(case)] + cited(argument.clash)
    else:
        rules = [rule for part in argument.parts for rule in cited(part.bound)]
        rules += [argument.rule] if argument.rule else []
    return list(dict.fromkeys(rules))


def _leaves_no_layout(rules: list[Rule], total: Rule | None) -> bool:
    try:
        components = split((frozenset(map(int.bit_length, bits(rule.cells))), rule.need) for rule in rules)
        if total is None:
            return not all(each.ways for each in components)
        outside = total.cells.bit_count() - sum(len(each.cells) for each in components)
        return not Frontier(components, outside, total.need).layouts
    except TooComplexError:
        return False


class _Arguer:
    def __init__(self, rules: Sequence[Rule], total: Rule | None, cases: int, checkpoint: Checkpoint) -> None:
        self._rules, self._total, self._checkpoint = rules, total, checkpoint
        self._cases_left = cases

    def argue(self, cell: int, is_mine: bool) -> Bound | Refutation:
        """Raises `TooComplexError` if it would take more cases than were allowed."""
        found = []
        for bound in bounds(self._rules):
            if bound.decides(cell, is_mine):
                return bound
            if self._total and bound.steps > _LONGEST_COUNTED:
                break
            found.append(bound)
        if self._total:
            counted = _count(self._total, found, not is_mine, apart=cell)
            if counted.decides(cell, is_mine):
                return counted
        return self._refute([Bound.supposed(cell, not is_mine)])

    def _refute(self, supposed: list[Bound]) -> Refutation:
        self._checkpoint()
        if clash := self._clash(supposed):
            return Refutation(supposed[-1], (), clash)
        self._cases_left -= 1
        if self._cases_left < 0 or not (cell := self._busiest_cell(supposed)):
            raise TooComplexError
        as_mine = self._refute([*supposed, Bound.supposed(cell, True)])
        if not as_mine.suppositions() & cell:
            return as_mine._replace(supposed=supposed[-1])
        as_safe = self._refute([*supposed, Bound.supposed(cell, False)])
        needed = (as_mine,) if as_safe.suppositions() & cell else ()
        return Refutation(supposed[-1], needed + as_safe.cases, as_safe.clash)

    def _clash(self, supposed: list[Bound]) -> Bound | None:
        found = []
        for bound in bounds(self._rules, supposed):
            if bound.impossible:
                return bound
            found.append(bound)
        if not self._total:
            return None
        found = [
            each
            for each in found
            if each.steps <= _LONGEST_COUNTED or each.strength(each.cells) == each.cells.bit_count()
        ]
        counts = (_count(self._total, found, at_most) for at_most in (True, False))
        return min((each for each in counts if each.impossible), key=lambda each: each.steps, default=None)

    def _busiest_cell(self, supposed: list[Bound]) -> int:
        undecided = reduce(or_, [rule.cells for rule in self._rules], 0)
        for bound in bounds(self._rules, supposed):
            if bound.strength(bound.cells) == bound.cells.bit_count():
                undecided &= ~bound.cells
        return max(
            bits(undecided), key=lambda cell: sum(bool(rule.cells & cell) for rule in self._rules), default=0
        )


def bits(cells: int) -> Iterator[int]:
    while cells:
        yield cells & -cells
        cells &= cells - 1


def _count(total: Rule, found: list[Bound], at_most: bool, apart: int = 0) -> Bound:
    """What the total has left after the strongest bounds that share no cell, and leave some `apart`."""
    useful: dict[int, Part] = {}
    for bound in found:
        whole = bound.cells & ~apart
        if not whole or bound.at_most == at_most:
            continue
        # Decided sets may overlap, so their cells can also be counted one by one.
        decided = bound.strength(whole) == whole.bit_count()
        for cells in [whole, *bits(whole)] if decided else [whole]:
            if bound.strength(cells) > (useful[cells].bound.strength(cells) if cells in useful else 0):
                useful[cells] = Part(bound, cells)
    rest = Bound(total.cells, at_most, total.need, total, (), 1)
    for group in _linked(list(useful.values())):
        for bound, cells in _strongest(group):
            rest = rest._replace(
                cells=rest.cells ^ cells,
                mines=rest.mines - bound.on(cells),
                parts=(*rest.parts, Part(bound, cells)),
                steps=rest.steps + bound.steps,
            )
    return rest


def _linked(parts: list[Part]) -> list[list[Part]]:
    groups: dict[int, list[Part]] = {}
    for part in parts:
        cells, members = part.cells, [part]
        for other in [each for each in groups if each & part.cells]:
            cells |= other
            members += groups.pop(other)
        groups[cells] = members
    return list(groups.values())


def _strongest(parts: list[Part]) -> tuple[Part, ...]:
    """Parts that share no cell, with the most strength and then the fewest steps."""
    # Each choice is kept under the cells it takes that a later part could want.
    best: dict[int, tuple[tuple[int, int], tuple[Part, ...]]] = {0: ((0, 0), ())}
    parts.sort(key=lambda part: part.cells & -part.cells)
    wanted = list(accumulate([part.cells for part in reversed(parts[1:])], or_, initial=0))
    for part in parts:
        later, strength = wanted.pop(), part.bound.strength(part.cells)
        options = list(best.items()) + [
            (taken | part.cells, ((score + strength, saved - part.bound.steps), (*chosen, part)))
            for taken, ((score, saved), chosen) in best.items()
            if not taken & part.cells
        ]
        best = {}
        for taken, (merit, chosen) in options:
            rival, _ = best.get(taken & later, (None, ()))
            if rival is None or merit > rival:
                best[taken & later] = merit, chosen
        if len(best) > _MOST_PACKINGS:
            raise TooComplexError
    _, strongest = best[0]
    return strongest
