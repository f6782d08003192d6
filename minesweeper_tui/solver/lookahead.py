"""Choosing among guesses by what each is likely to lead to.

A guess's score estimates the logarithm of the chance to win after it, up to a constant. The weights
were fitted to the outcomes of Expert games played on from competing guesses; see docs/solver.md.
"""

from collections import Counter
from collections.abc import Iterable
from heapq import nsmallest
from math import inf, log

from .coin_flips import Threat
from .limits import Checkpoint
from .prospects import Prospects

SAFETY = 0.72
"""On the logarithm of the guess's own safety. Below 1, since a risk avoided now often returns later."""
NEXT_RISKS = (0.5, 0.22, 0.17)
"""Against the expected risk of the three safest cells afterwards."""
SETTLES_THREAT, BREAKS_THREAT = 0.55, 0.42
"""For being one of the cells, or one of the walls, of a 50/50 that may form."""
MINES_PROVEN, MOST_MINES_COUNTED = 0.02, 6
FRONTIER_NEIGHBOUR, INTERIOR_NEIGHBOUR = 0.0056, 0.00175
"""Against each undecided neighbour, which blurs the number shown. It matters less as the board empties."""
IN_INTERIOR = 0.005

SAFETY_MARGIN = 0.87
"""Cells at least this safe, as a share of the safest, are worth a look."""
INTERIOR_CANDIDATES = 12
MOST_CANDIDATES = 60


class Lookahead:
    def __init__(self, prospects: Prospects, threats: Iterable[Threat]) -> None:
        self._now = prospects
        self._dead = _dead_cells(prospects)
        # For each cell, the layouts with a 50/50 that opening it now would settle, or break up.
        self._settles: Counter[int] = Counter()
        self._breaks: Counter[int] = Counter()
        for threat in threats:
            self._settles.update(dict.fromkeys(threat.cells, threat.layouts))
            self._breaks.update(dict.fromkeys(threat.walls, threat.layouts))

    def choose(self, checkpoint: Checkpoint) -> int:
        now = self._now
        best, best_score = min(sorted(now.unknown), key=now.weight), -inf
        for cell in self._candidates():
            checkpoint()
            score = self._own_score(cell)
            if score + MINES_PROVEN > best_score and not now.is_dead(cell):
                score += self._outlook(cell)
                if round(score, 10) > best_score:  # Rounded, so that mirror images tie on every platform.
                    best, best_score = cell, round(score, 10)
        return best

    def _candidates(self) -> list[int]:
        """The cells worth a look, safest first."""
        now = self._now
        cells = [cell for cell in now.weights if cell not in self._dead] + _interior_candidates(now)
        cells.sort(key=lambda cell: (now.weight(cell), cell))
        floor = now.safety(cells[0]) * SAFETY_MARGIN if cells else 0
        relief = self._settles + self._breaks
        worthy = [cell for cell in cells if now.safety(cell) + relief[cell] / now.layouts >= floor]
        return worthy[:MOST_CANDIDATES]

    def _own_score(self, cell: int) -> float:
        now = self._now
        survivors, near = now.layouts - now.weight(cell), now.neighbours(cell)
        inside = len(near & now.interior)
        blur = INTERIOR_NEIGHBOUR * inside + FRONTIER_NEIGHBOUR * (len(near) - inside)
        return (
            SAFETY * (log(survivors) - log(now.layouts))
            + SETTLES_THREAT * (self._settles[cell] / survivors)
            + BREAKS_THREAT * (self._breaks[cell] / survivors)
            - blur * len(now.unknown) / now.packing.grid.area
            - IN_INTERIOR * (cell in now.interior)
        )

    def _outlook(self, cell: int) -> float:
        """The average, over the numbers that the cell could show, of how good the position then is."""
        survivors, total = self._now.layouts - self._now.weight(cell), 0.0
        for outcome in self._now.outcomes(cell):
            layouts, weights = outcome.layouts, outcome.weights
            useful = [weight for at, weight in weights.items() if not weight or at not in self._dead]
            useful += [outcome.interior_weight] * min(outcome.frontier.interior, len(NEXT_RISKS))
            safest = nsmallest(len(NEXT_RISKS), [weight for weight in useful if weight < layouts]) or [0]
            safest += safest[-1:] * (len(NEXT_RISKS) - len(safest))
            proven = min(list(weights.values()).count(layouts) / MOST_MINES_COUNTED, 1)
            risk = sum(share * (weight / layouts) for share, weight in zip(NEXT_RISKS, safest, strict=True))
            total += layouts / survivors * (MINES_PROVEN * proven - risk)
        return total


def _dead_cells(prospects: Prospects) -> frozenset[int]:
    """Only the safer cells matter, and one that touches the interior can show several numbers."""
    return frozenset(
        cell
        for cell, weight in prospects.weights.items()
        if 2 * weight <= prospects.layouts
        and prospects.interior.isdisjoint(prospects.neighbours(cell))
        and prospects.is_dead(cell)
    )


def _interior_candidates(prospects: Prospects) -> list[int]:
    """Those with the fewest undecided neighbours, such as corners: their numbers say the most."""
    packing = prospects.packing
    inside, beside = (
        packing.digits(packing.around(packing.set_of(cells)) & packing.everywhere * 15)
        for cells in (prospects.interior, prospects.weights)
    )
    kinds: dict[tuple[str, str, int], int] = {}
    # Away from the frontier, cells with as many neighbours are alike.
    for cell in sorted(prospects.interior):
        kinds.setdefault((inside[cell], beside[cell], 0 if beside[cell] == "0" else cell), cell)
    return [kinds[kind] for kind in nsmallest(INTERIOR_CANDIDATES, kinds)]
