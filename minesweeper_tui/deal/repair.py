"""Moving a few mines so that a stuck solver can go on."""

from random import Random

from ..engine.grid import Cell
from ..solver.counting import link
from .trial import Trial

_AREA_PER_REPAIR = 800
"""A large board is stuck in many places that have nothing to do with each other; mend several at once."""


def repair(trial: Trial, free: list[Cell], keep_edges: bool, random: Random) -> bool:
    """Says whether anything could be moved. The mine count holds, on the outer ring too if `keep_edges`."""
    packing, field = trial.packing, trial.field
    movable = packing.everywhere ^ packing.set_of(map(packing.index, free))
    zones = [movable]
    if keep_edges:
        inner = packing.everywhere & ~packing.nonzero(
            packing.around(packing.everywhere) ^ packing.everywhere * 9
        )
        zones = [movable & inner, movable & ~inner]

    flips = _cheapest_flips(trial, random)
    for spot, flipped in flips:
        changes = flipped
        for zone in zones:
            surplus = (flipped & zone & trial.mines).bit_count() - (flipped & zone & ~trial.mines).bit_count()
            partners = zone & ~packing.touching(spot) & (~trial.mines if surplus > 0 else trial.mines)
            # The fewer numbers a partner touches, the less of the proof so far it disturbs.
            for pool in (field.interior, field.unknown, packing.everywhere):
                if not surplus or (partners & pool).bit_count() >= abs(surplus):
                    changes |= _pick(trial, partners & pool, abs(surplus), random)
                    break
            else:
                return False
        trial.flip(changes)
    return bool(flips)


def _cheapest_flips(trial: Trial, random: Random) -> list[tuple[int, int]]:
    """Places to mend, each with the cells to flip so that some number there decides all its cells."""
    packing, field = trial.packing, trial.field
    clues = sorted(field.clues().values(), key=lambda _: random.random())
    if not clues:  # Proven mines wall off the rest, so one of them must go.
        wall = field.mines & packing.touching(field.unknown) & packing.touching(field.opened)
        brick = _pick(trial, wall or field.mines & packing.touching(field.opened), 1, random)
        return [(brick, brick)] if brick else []

    rank = {clue: (min(clue[1], len(clue[0]) - clue[1]), at) for at, clue in enumerate(clues)}
    best = sorted((min(linked, key=rank.__getitem__) for linked in link(clues)), key=rank.__getitem__)
    flips = []
    for cells, need in best[: 1 + packing.grid.area // _AREA_PER_REPAIR]:
        spot = packing.set_of(cells)
        clear = 2 * need < len(cells) or (2 * need == len(cells) and random.random() < 0.5)
        flips.append((spot, spot & (trial.mines if clear else ~trial.mines)))
    return flips


def _pick(trial: Trial, cells: int, number: int, random: Random) -> int:
    """Some of the cells, at random."""
    packing, picked = trial.packing, 0
    for _ in range(min(number, cells.bit_count())):
        members = packing.members(cells ^ picked)
        picked |= packing.set_of([members[int(random.random() * len(members))]])
    return picked
