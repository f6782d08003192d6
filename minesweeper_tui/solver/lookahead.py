"""Choosing among guesses by what each is likely to lead to."""

from collections.abc import Iterable

from .coin_flips import Threat
from .limits import Checkpoint
from .prospects import Prospects

SAFETY_MARGIN = 0.9
"""Cells at least this safe, as a share of the safest, are worth a look."""
INTERIOR_CANDIDATES = 8
MOST_CANDIDATES = 40
BEST_NEXT_SHARE = 0.8
"""The next move's safety is mostly that of the best cell, and partly that of the second best."""
PROGRESS_BONUS = 0.001
THREAT_BONUS = 0.9
"""The part of a guess's risk that is forgiven where it would otherwise return as a 50/50."""


def choose(prospects: Prospects, threats: Iterable[Threat], checkpoint: Checkpoint) -> int:
    relief = _relief(threats)
    dead = _dead_cells(prospects)
    best, best_score = None, -1.0
    for cell in _candidates(prospects, relief, dead):
        checkpoint()
        survivors = prospects.layouts - prospects.weight(cell)
        bonus = 1 + THREAT_BONUS * (relief.get(cell, 0) / survivors)
        if prospects.safety(cell) * bonus * (1 + PROGRESS_BONUS) <= best_score or prospects.is_dead(cell):
            continue
        score = bonus * _score(prospects, cell, dead)
        if score > best_score:
            best, best_score = cell, score
    return min(sorted(prospects.unknown), key=prospects.weight) if best is None else best


def _relief(threats: Iterable[Threat]) -> dict[int, int]:
    """For each cell, the layouts with a 50/50 that opening it now would settle or break up."""
    relief: dict[int, int] = {}
    for threat in threats:
        for cell in (*threat.cells, *threat.walls):
            relief[cell] = relief.get(cell, 0) + threat.layouts
    return relief


def _dead_cells(prospects: Prospects) -> frozenset[int]:
    """Only the safer cells matter, and one that touches the interior can show several numbers."""
    weights = prospects.weights
    return frozenset(
        cell
        for cell, weight in weights.items()
        if 2 * weight <= prospects.layouts
        and weights.keys() >= prospects.neighbours(cell)
        and prospects.is_dead(cell)
    )


def _candidates(prospects: Prospects, relief: dict[int, int], dead: frozenset[int]) -> list[int]:
    """The cells worth a look, safest first."""
    cells = [cell for cell in prospects.weights if cell not in dead] + _interior_candidates(prospects)
    cells.sort(key=lambda cell: (prospects.weight(cell), cell))
    floor = prospects.safety(cells[0]) * SAFETY_MARGIN if cells else 0
    hopeful = [
        cell for cell in cells if prospects.safety(cell) + relief.get(cell, 0) / prospects.layouts >= floor
    ]
    return hopeful[:MOST_CANDIDATES]


def _interior_candidates(prospects: Prospects) -> list[int]:
    """Those with the fewest interior neighbours, such as corners: their numbers say the most."""
    frontier = prospects.weights.keys()
    kinds: dict[tuple[int, frozenset[int]], int] = {}
    for cell in prospects.interior:
        near = prospects.neighbours(cell)
        shared = near.intersection(frontier) if not frontier.isdisjoint(near) else frozenset()
        kinds.setdefault((len(near) - len(shared), shared), cell)
    ranked = sorted(kinds, key=lambda kind: (kind[0], len(kind[1]), kinds[kind]))
    return [kinds[kind] for kind in ranked[:INTERIOR_CANDIDATES]]


def _score(prospects: Prospects, cell: int, dead: frozenset[int]) -> float:
    """The chance to survive this guess and the move after it."""
    survival = progress = 0.0
    for outcome in prospects.outcomes(cell):
        chance = outcome.layouts / prospects.layouts
        weights = [weight for at, weight in outcome.weights.items() if at not in dead or not weight]
        weights += [outcome.interior_weight] * min(outcome.frontier.interior, 2)
        weights = sorted(weight for weight in weights if weight < outcome.layouts)[:2] or [0]
        risk = BEST_NEXT_SHARE * (weights[0] / outcome.layouts)
        risk += (1 - BEST_NEXT_SHARE) * (weights[-1] / outcome.layouts)
        survival += chance * (1 - risk)
        progress += 0 if weights[0] else chance
    return survival * (1 + PROGRESS_BONUS * progress)
