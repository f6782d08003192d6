"""Choosing among guesses by what each is likely to lead to.

A guess's score estimates the logarithm of the chance to win after it, up to a constant.
"""

from collections import Counter
from collections.abc import Iterable
from heapq import nlargest
from math import inf, log

from ..limits import Checkpoint
from .coin_flips import Threat
from .counted_position import CountedPosition
from .line_search import DIGITS, LineSearch
from .strategy import Strategy

DEEPER_CELLS, DEEPER_STEPS = 1000, 1000
"""The deeper look counts the position several hundred times, so it must be smaller and cheaper than this."""


class Lookahead:
    def __init__(self, position: CountedPosition, threats: Iterable[Threat], checkpoint: Checkpoint) -> None:
        self._now = position
        self._checkpoint = checkpoint
        self._dead = _dead_cells(position)
        self._inside = _interior_candidates(position)
        # For each cell, the layouts with a 50/50 that opening it now would settle, or break up.
        self._settles: Counter[int] = Counter()
        self._breaks: Counter[int] = Counter()
        for threat in threats:
            self._settles.update(dict.fromkeys(threat.cells, threat.layouts))
            self._breaks.update(dict.fromkeys(threat.walls, threat.layouts))

    def choose(self, strategy: Strategy) -> int:
        inside = self._inside[: strategy.interior_candidates]
        lines = LineSearch(self._now, self._dead, inside, strategy, self._checkpoint)
        scores = self._scores(self._candidates(inside, strategy), lines, strategy)
        if not scores:
            return self._now.safest
        close = _close(scores, strategy)
        if len(close) < 2 or strategy.plies < 2 or not self._now.is_cheaper_than(DEEPER_CELLS, DEEPER_STEPS):
            return max(scores, key=scores.__getitem__)

        choice, best = close[0], -inf
        for cell in close:
            rest = scores[cell] + strategy.deeper_safety * log(self._now.safety(cell))
            rest -= strategy.deeper * lines.after(cell, 1)
            floor = (best - rest) / strategy.deeper if strategy.deeper > 0 else -inf
            score = round(rest + strategy.deeper * lines.after(cell, strategy.plies, floor), DIGITS)
            if score > best:
                choice, best = cell, score
        return choice

    def scores(self, strategy: Strategy) -> dict[int, float]:
        inside = self._inside[: strategy.interior_candidates]
        lines = LineSearch(self._now, self._dead, inside, strategy, self._checkpoint)
        return self._scores(self._candidates(inside, strategy), lines, strategy)

    def _candidates(self, inside: list[int], strategy: Strategy) -> list[int]:
        """The cells worth a look, safest first."""
        now = self._now
        cells = [cell for cell in now.weights if cell not in self._dead] + inside
        cells.sort(key=lambda cell: (now.weight(cell), cell))
        floor = now.safety(cells[0]) * strategy.safety_margin if cells else 0
        relief = self._settles + self._breaks
        worthy = [cell for cell in cells if now.safety(cell) + relief[cell] / now.layouts >= floor]
        return worthy[: strategy.most_candidates]

    def _scores(self, cells: list[int], lines: LineSearch, strategy: Strategy) -> dict[int, float]:
        """One ply deep. A cell that cannot come close to the best is left out, or scores minus infinity."""
        now, scores, best = self._now, {}, -inf
        for cell in cells:
            survivors = now.layouts - now.weight(cell)
            score = (
                strategy.safety * (log(survivors) - log(now.layouts))
                + strategy.settles_threat * (self._settles[cell] / survivors)
                + strategy.breaks_threat * (self._breaks[cell] / survivors)
                - lines.blur(now, cell)
            )
            if score + strategy.mines_proven > best - strategy.close_margin and not now.is_dead(cell):
                scores[cell] = round(
                    score + lines.after(cell, 1, best - strategy.close_margin - score), DIGITS
                )
                best = max(best, scores[cell])
        return scores


def _close(scores: dict[int, float], strategy: Strategy) -> list[int]:
    """The cells near the best score, best first. Ties are mostly mirror images, so one stands for all."""
    first = {score: cell for cell, score in reversed(scores.items())}
    floor = max(first) - strategy.close_margin
    return [first[score] for score in nlargest(strategy.most_close, first) if score >= floor]


def _dead_cells(position: CountedPosition) -> frozenset[int]:
    """The cells that can show only one number, among those safe enough to be guessed."""
    return frozenset(
        cell
        for cell, weight in position.weights.items()
        if 2 * weight <= position.layouts
        and position.interior.isdisjoint(position.neighbours(cell))
        and position.is_dead(cell)
    )


def _interior_candidates(position: CountedPosition) -> list[int]:
    """Interior cells, those with the fewest undecided neighbours first: their numbers say the most."""
    packing = position.packing
    inside = packing.digits_around(packing.set_of(position.interior))
    beside = packing.digits_around(packing.set_of(position.weights))
    kinds: dict[tuple[str, str, int], int] = {}
    # Away from the frontier, cells with as many neighbours are alike.
    for cell in sorted(position.interior):
        kinds.setdefault((inside[cell], beside[cell], 0 if beside[cell] == "0" else cell), cell)
    return [kinds[kind] for kind in sorted(kinds)]
