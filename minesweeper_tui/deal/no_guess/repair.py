"""Moving a few mines so that a stuck solver can go on."""

from collections.abc import Iterator
from random import Random

from ...engine.grid import Cell
from ...solver.odds.counting import link
from ...solver.rules.packing import Packing
from .playthrough import Playthrough

_AREA_PER_REPAIR = 800
"""A large board is stuck in many places that have nothing to do with each other; mend several at once."""


def repair(playthrough: Playthrough, free: list[Cell], keep_edges: bool, random: Random) -> bool:
    """Says whether anything could be moved. The mine count holds, on the outer ring too if `keep_edges`."""
    packing, knowledge = playthrough.packing, playthrough.knowledge
    movable = packing.everywhere ^ packing.set_of(map(packing.index, free))
    zones = zones_of(packing, movable, keep_edges)

    moved = False
    for spot, flipped in _cheapest_flips(playthrough, random):
        playthrough.budget.sweeps(len(zones))
        changes, mines = flipped, playthrough.mines
        for zone in zones:
            surplus = (flipped & zone & mines).bit_count() - (flipped & zone & ~mines).bit_count()
            partners = zone & ~packing.touching(spot) & (~mines if surplus > 0 else mines)
            # The fewer numbers a partner touches, the less of the proof so far it disturbs.
            for pool in (knowledge.interior, knowledge.unknown, packing.everywhere):
                if not surplus or (partners & pool).bit_count() >= abs(surplus):
                    changes |= _pick(playthrough, partners & pool, abs(surplus), random)
                    break
            else:
                return False
        playthrough.flip(changes)
        moved = True
    return moved


def zones_of(packing: Packing, cells: int, keep_edges: bool) -> list[int]:
    """The cells, in parts that must each keep their number of mines."""
    return [cells & ~packing.ring, cells & packing.ring] if keep_edges else [cells]


def _cheapest_flips(playthrough: Playthrough, random: Random) -> Iterator[tuple[int, int]]:
    """Places to mend, each with the cells to flip so that some number there decides all its cells."""
    packing, knowledge = playthrough.packing, playthrough.knowledge
    clues = sorted(playthrough.clues(), key=lambda _: random.random())
    if not clues:  # Proven mines wall off the rest, so one of them must go.
        wall = knowledge.mines & packing.touching(knowledge.unknown) & packing.touching(knowledge.opened)
        brick = _pick(playthrough, wall or knowledge.mines & packing.touching(knowledge.opened), 1, random)
        if brick:
            yield brick, brick
        return

    rank = {clue: (min(clue[1], len(clue[0]) - clue[1]), at) for at, clue in enumerate(clues)}
    best = sorted((min(linked, key=rank.__getitem__) for linked in link(clues)), key=rank.__getitem__)
    places = [
        (cells, 2 * need < len(cells) or (2 * need == len(cells) and random.random() < 0.5))
        for cells, need in best[: 1 + packing.grid.area // _AREA_PER_REPAIR]
    ]
    mines = playthrough.mines
    for cells, clear in places:  # One at a time, as each set is as large as the board.
        playthrough.budget.packing(len(cells))
        spot = packing.set_of(cells)
        yield spot, spot & (mines if clear else ~mines)


def _pick(playthrough: Playthrough, cells: int, number: int, random: Random) -> int:
    """Some of the cells, at random."""
    packing, picked = playthrough.packing, 0
    for _ in range(min(number, cells.bit_count())):
        playthrough.budget.sweeps(1)
        left = cells ^ picked
        picked |= packing.set_of([packing.nth_member(left, int(random.random() * left.bit_count()))])
    return picked
