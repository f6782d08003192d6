"""Exact odds where the edges are safer: the outer ring and the inside then each have a total of their own.

Every layout that fits the numbers and both totals is equally likely. The components' sweeps are run one
after another, with the mines that each part of the board has taken so far added to the state.
"""

from collections import Counter
from math import comb
from typing import NamedTuple

from ..limits import MAX_STEPS, Checkpoint, ContradictionError, TooComplexError, never_cancel
from ..rules.clues import Clue
from ..rules.knowledge import Knowledge
from .counting import SweepStep, sweep_forward
from .frontier import Frontier, LayoutCounts, interior_ways

_MOST_STEPS = 10 * MAX_STEPS
"""A step here is one multiplication, so far cheaper than one of counting."""

_Used = tuple[int, int]
"""Mines on the ring, and mines inside."""
_Layer = dict[int, Counter[_Used]]
"""For each state of a sweep, a count of ways by the mines used."""


class _Group(NamedTuple):
    """Cells that touch the same numbers, by the part of the board that they are in."""

    on_ring: list[int]
    inside: list[int]
    edges: list[tuple[int, int, int, int, int]]
    """A state, the state after it, the mines put on the ring and inside, and the ways to put them there."""


def odds_with_edges(knowledge: Knowledge, checkpoint: Checkpoint = never_cancel) -> LayoutCounts:
    """The ring's cells that touch no number are given as a group, so `interior` is for those inside."""
    assert knowledge.total is not None and knowledge.edge_mines is not None
    packing, ring = knowledge.packing, knowledge.packing.ring
    ring_left = knowledge.edge_mines - (knowledge.mines & ring).bit_count()
    inside_left = knowledge.total - knowledge.edge_mines - (knowledge.mines & ~ring).bit_count()
    undecided_ring = frozenset(packing.members(knowledge.unknown & ring))
    components = Frontier.of(knowledge).components
    groups = [group for each in components for group in _groups(each.clues, undecided_ring)]
    layers = _sweep(groups, ring_left, inside_left, checkpoint)

    far_ring = packing.members(knowledge.interior & ring)
    far_inside = (knowledge.interior & ~ring).bit_count()
    ends = layers.pop().get(0, Counter())
    longest = max((max(used) for used in ends), default=0) + 1
    ring_ways = interior_ways(len(far_ring), ring_left, longest)
    inside_ways = interior_ways(far_inside, inside_left, longest)
    rest = Counter({used: ring_ways[used[0]] * inside_ways[used[1]] for used in ends})
    layouts = sum(ends[used] * rest[used] for used in ends)
    if not layouts:
        raise ContradictionError
    far_ring_mines = sum(ends[used] * rest[used] * (ring_left - used[0]) for used in ends)
    far_inside_mines = sum(ends[used] * rest[used] * (inside_left - used[1]) for used in ends)
    tallies = [(far_ring, far_ring_mines), *_sweep_back(groups, layers, rest, checkpoint)]
    weights = [(cells, mines // len(cells)) for cells, mines in tallies if cells]
    return LayoutCounts(layouts, weights, far_inside_mines // far_inside if far_inside else 0)


def _groups(clues: frozenset[Clue], ring: frozenset[int]) -> list[_Group]:
    """One component's groups. Its first state is renamed 0, which is where the component before it ends."""
    sweep = sweep_forward(clues)
    if not sweep.whole:
        raise ContradictionError
    return [_divided(stage, ring, first=at == 0) for at, stage in enumerate(sweep.stages)]


def _divided(stage: SweepStep, ring: frozenset[int], first: bool) -> _Group:
    on_ring, inside = [at for at in stage.cells if at in ring], [at for at in stage.cells if at not in ring]
    edges = [
        (0 if first else state, after, outer, mines - outer, ways)
        for state, after, mines, _ in stage.edges
        for outer in range(mines + 1)
        if (ways := comb(len(on_ring), outer) * comb(len(inside), mines - outer))
    ]
    return _Group(on_ring, inside, edges)


def _sweep(groups: list[_Group], ring_left: int, inside_left: int, checkpoint: Checkpoint) -> list[_Layer]:
    """The ways to reach each state before each group, and after the last."""
    layers: list[_Layer] = [{0: Counter({(0, 0): 1})}]
    steps = 0
    for group in groups:
        checkpoint()
        following: _Layer = {}
        for state, after, outer, inner, ways in group.edges:
            reached, onward = layers[-1][state], following.setdefault(after, Counter())
            steps += len(reached)
            if steps > _MOST_STEPS:
                raise TooComplexError
            for (on_ring, inside), count in reached.items():
                if on_ring + outer <= ring_left and inside + inner <= inside_left:
                    onward[on_ring + outer, inside + inner] += count * ways
        layers.append(following)
    return layers


def _sweep_back(
    groups: list[_Group], layers: list[_Layer], rest: Counter[_Used], checkpoint: Checkpoint
) -> list[tuple[list[int], int]]:
    """Cells, and the mines among them summed over all layouts. `rest` is the ways to fill the interior."""
    tallies, ahead = [], {0: rest}
    for group, layer in zip(reversed(groups), reversed(layers), strict=True):
        checkpoint()
        behind: _Layer = {state: Counter() for state in layer}
        ring_mines = inside_mines = 0
        for state, after, outer, inner, ways in group.edges:
            layouts, onward = 0, ahead.get(after, Counter())
            for (on_ring, inside), count in layer[state].items():
                if finishes := onward.get((on_ring + outer, inside + inner)):
                    behind[state][on_ring, inside] += ways * finishes
                    layouts += count * ways * finishes
            ring_mines += outer * layouts
            inside_mines += inner * layouts
        tallies += [(group.on_ring, ring_mines), (group.inside, inside_mines)]
        ahead = behind
    return tallies
