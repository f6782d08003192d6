"""Sealed sets, which no waiting can settle, and dead cells, whose number is known before they are opened."""

from collections.abc import Iterable
from math import prod

from ...engine.grid import Cell
from ..limits import Checkpoint, never_cancel
from ..odds.analysis import Solution
from .parts import Part, Parts

MOST_ARRANGEMENTS = 5000
"""A set with more than this is the open board rather than a pocket of it, and is not called sealed."""


def sealed_sets(solution: Solution, checkpoint: Checkpoint = never_cancel) -> list[frozenset[Cell]]:
    """Undecided cells that hold a fixed number of mines, whose arrangements no other cell can tell apart.

    The smallest come first. One may lie within another, when its numbers tell about the other's cells.
    """
    if not solution.knowledge.unknown:
        return []
    return list(sealed_parts(Parts(solution, checkpoint)))


def are_sealed(cells: Iterable[Cell], solution: Solution, checkpoint: Checkpoint = never_cancel) -> bool:
    """Whether each of these cells lies in a sealed set, which makes a guess at them forced at any time."""
    return frozenset().union(*sealed_sets(solution, checkpoint)).issuperset(cells)


def dead_among(parts: Parts) -> frozenset[Cell]:
    """The covered cells, safe ones included, that can show only one number."""
    return frozenset(map(parts.now.packing.cell, parts.dead()))


def sealed_parts(parts: Parts) -> dict[frozenset[Cell], list[Part]]:
    """Each sealed set, and the parts that it is made of."""
    witnesses = {
        at: list(parts.witnesses(part))
        for at, part in enumerate(parts.all)
        if part.frontier.layouts <= MOST_ARRANGEMENTS
    }
    found = {}
    for start in witnesses:
        members = _with_witnesses(parts, start, witnesses)
        if members and not _is_just_the_board(parts, members):
            found[frozenset(parts.now.packing.cell(cell) for part in members for cell in part.cells)] = (
                members
            )
    return {cells: found[cells] for cells in sorted(found, key=lambda cells: (len(cells), sorted(cells)))}


def _with_witnesses(parts: Parts, start: int, witnesses: dict[int, list[int]]) -> list[Part]:
    """A part and all that can see into it, and so on. Empty if that takes in a safe cell, or too much."""
    reached = [start]
    for at in reached:
        if at not in witnesses or not parts.safe.isdisjoint(witnesses[at]):
            return []
        reached += {parts.part_of[cell] for cell in witnesses[at]}.difference(reached)
    members = [parts.all[at] for at in sorted(reached)]
    return members if prod(part.frontier.layouts for part in members) <= MOST_ARRANGEMENTS else []


def _is_just_the_board(parts: Parts, members: list[Part]) -> bool:
    """All that is left has no outside, which is worth saying only of a last 50/50."""
    return not parts.safe and len(members) == len(parts.all) and parts.now.layouts > 2
