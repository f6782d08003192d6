"""Lines of play after a guess: each number that it could show, the likely reply, and so on."""

from bisect import insort
from math import inf, log

from ..limits import Checkpoint
from .counted_position import CountedPosition
from .strategy import Strategy

DIGITS = 10
"""Scores are rounded before they are compared, so that mirror images tie on every platform."""
_ROUNDING = 10.0 ** (1 - DIGITS)
_INTERIOR_REPLIES = 2


class LineSearch:
    def __init__(
        self,
        start: CountedPosition,
        dead: frozenset[int],
        inside: list[int],
        strategy: Strategy,
        checkpoint: Checkpoint,
    ) -> None:
        """`dead` cells are never guessed. `inside` are the interior's best cells, in order."""
        self._start = start
        self._dead = dead
        self._inside = inside
        self._strategy = strategy
        self._checkpoint = checkpoint
        self._covered_share = len(start.unknown) / start.packing.grid.area
        self._met: dict[frozenset[tuple[int, int]], CountedPosition] = {}
        self._prospects: dict[CountedPosition, tuple[float, bool]] = {}

    def after(self, cell: int, plies: int, floor: float = -inf) -> float:
        """How good the position is on average once this cell, and `plies` - 1 replies, prove safe.

        The answer may be minus infinity instead of one that is below `floor`.
        """
        return self._after(self._start, cell, plies, 1.0, floor)

    def blur(self, position: CountedPosition, cell: int) -> float:
        """What a cell's undecided neighbours take from its score, by making its number say less."""
        strategy, near = self._strategy, position.neighbours(cell)
        beside = len(position.weights.keys() & near)
        blur = strategy.frontier_neighbour * beside + strategy.interior_neighbour * (len(near) - beside)
        return blur * self._covered_share + strategy.in_interior * (cell not in position.weights)

    def _after(self, position: CountedPosition, cell: int, plies: int, chance: float, floor: float) -> float:
        self._checkpoint()
        # No line is worth more than `best`, so the total only falls as they are looked at.
        total = best = max(self._strategy.mines_proven, 0)
        if total < floor - _ROUNDING:
            return -inf
        survivors = position.layouts - position.weight(cell)
        for outcome in sorted(position.outcomes(cell), key=lambda each: -each.layouts):
            share = outcome.layouts / survivors
            same = self._met.setdefault(outcome.shown, outcome)  # The order of the openings does not matter.
            total -= share * (best - self._worth(same, plies - 1, chance * share))
            if total < floor - _ROUNDING:
                return -inf
        return total

    def _worth(self, position: CountedPosition, plies: int, chance: float) -> float:
        """`chance` is that of the line that led here."""
        if position not in self._prospects:
            self._prospects[position] = self._prospect(position)
        worth, at_risk = self._prospects[position]
        goes_on = plies > 0 and at_risk and round(chance, DIGITS) >= self._strategy.least_chance
        if goes_on and (reply := self._reply(position, chance)) is not None:
            return self._survival(position, reply) + self._after(position, reply, plies, chance, -inf)
        return worth

    def _prospect(self, position: CountedPosition) -> tuple[float, bool]:
        """What a position is worth as it stands, and whether any of its three safest cells has a risk."""
        strategy, layouts, weights = self._strategy, position.layouts, position.weights
        useful = [weight for at, weight in weights.items() if not weight or at not in self._dead]
        useful += [position.interior_weight] * min(position.frontier.interior, 3)
        risks = [weight / layouts for weight in sorted(useful)[:3] if weight < layouts] or [0]
        first, second, third = risks + risks[-1:] * (3 - len(risks))
        proven = min(list(weights.values()).count(layouts) / strategy.most_mines_counted, 1)
        risk = strategy.next_risk * first + strategy.second_risk * second + strategy.third_risk * third
        return strategy.mines_proven * proven - risk, third > 0

    def _reply(self, position: CountedPosition, chance: float) -> int | None:
        """The most promising cell. Only in a likely line is it worth trying a few."""
        strategy = self._strategy
        likely = round(chance, DIGITS) >= strategy.replies_chance
        cells = self._promising(position, max(strategy.replies, 1) if likely else 1)
        if len(cells) < 2:
            return cells[0] if cells else None
        reply, best = None, -inf
        for cell in cells:
            sight = self._first_sight(position, cell)
            score = round(sight + self._after(position, cell, 1, chance, best - sight), DIGITS)
            if score > best:
                reply, best = cell, score
        return reply

    def _promising(self, position: CountedPosition, most: int) -> list[int]:
        """The few safe cells, or else guesses, that are best at first sight, in order."""
        weights = position.weights
        cells = [cell for cell, weight in weights.items() if not weight]
        if not cells:
            inside = [cell for cell in self._inside if cell in position.unknown and cell not in weights]
            cells = [cell for cell in weights if cell not in self._dead] + inside[:_INTERIOR_REPLIES]
            cells.sort(key=position.weight)
        telling: list[tuple[float, int]] = []
        silent: list[tuple[float, int]] = []
        for cell in cells:
            if not position.safety(cell):
                break
            # Blur only takes away, so a riskier cell cannot catch up.
            if len(telling) >= most and self._survival(position, cell) + _ROUNDING < -telling[most - 1][0]:
                break
            rank = -round(self._first_sight(position, cell), DIGITS), cell
            insort(telling if position.neighbours(cell) else silent, rank)
        return [cell for _, cell in (telling or silent)[:most]]

    def _first_sight(self, position: CountedPosition, cell: int) -> float:
        return self._survival(position, cell) - self.blur(position, cell)

    def _survival(self, position: CountedPosition, cell: int) -> float:
        return self._strategy.safety * log(position.safety(cell))
