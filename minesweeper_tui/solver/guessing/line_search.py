"""Lines of play after a guess: each number that it could show, the likely reply, and so on."""

from math import log

from ..limits import Checkpoint
from .counted_position import CountedPosition
from .strategy import Strategy

DIGITS = 10
"""Scores are rounded before they are compared, so that mirror images tie on every platform."""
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

    def after(self, cell: int, plies: int) -> float:
        """How good the position is on average once this cell, and `plies` - 1 replies, prove safe."""
        return self._after(self._start, cell, plies, 1.0)

    def blur(self, position: CountedPosition, cell: int) -> float:
        """What a cell's undecided neighbours take from its score, by making its number say less."""
        strategy, near = self._strategy, position.neighbours(cell)
        beside = len(position.weights.keys() & near)
        blur = strategy.frontier_neighbour * beside + strategy.interior_neighbour * (len(near) - beside)
        return blur * self._covered_share + strategy.in_interior * (cell not in position.weights)

    def _after(self, position: CountedPosition, cell: int, plies: int, chance: float) -> float:
        self._checkpoint()
        survivors, total = position.layouts - position.weight(cell), 0.0
        for outcome in position.outcomes(cell):
            share = outcome.layouts / survivors
            total += share * self._worth(outcome, plies - 1, chance * share)
        return total

    def _worth(self, position: CountedPosition, plies: int, chance: float) -> float:
        """`chance` is that of the line that led here."""
        strategy, layouts, weights = self._strategy, position.layouts, position.weights
        useful = [weight for at, weight in weights.items() if not weight or at not in self._dead]
        useful += [position.interior_weight] * min(position.frontier.interior, 3)
        risks = [weight / layouts for weight in sorted(useful)[:3] if weight < layouts] or [0]
        first, second, third = risks + risks[-1:] * (3 - len(risks))
        likely = round(chance, DIGITS) >= strategy.least_chance
        if plies > 0 and likely and third and (reply := self._reply(position, chance)) is not None:
            return self._survival(position, reply) + self._after(position, reply, plies, chance)
        proven = min(list(weights.values()).count(layouts) / strategy.most_mines_counted, 1)
        risk = strategy.next_risk * first + strategy.second_risk * second + strategy.third_risk * third
        return strategy.mines_proven * proven - risk

    def _reply(self, position: CountedPosition, chance: float) -> int | None:
        """The most promising cell. Only in a likely line is it worth trying a few."""
        strategy = self._strategy
        cells = self._promising(position)
        if len(cells) < 2 or round(chance, DIGITS) < strategy.replies_chance:
            return cells[0] if cells else None

        def score(cell: int) -> float:
            return round(self._first_sight(position, cell) + self._after(position, cell, 1, chance), DIGITS)

        return max(cells[: max(strategy.replies, 1)], key=score)

    def _promising(self, position: CountedPosition) -> list[int]:
        """The safe cells, or else the guesses, best at first sight first."""
        weights = position.weights
        cells = [cell for cell, weight in weights.items() if not weight]
        if not cells:
            inside = [cell for cell in self._inside if cell in position.unknown and cell not in weights]
            cells = [cell for cell in weights if cell not in self._dead] + inside[:_INTERIOR_REPLIES]
            cells = [cell for cell in cells if position.safety(cell)]
        telling = [cell for cell in cells if position.neighbours(cell)] or cells
        return sorted(telling, key=lambda cell: (-round(self._first_sight(position, cell), DIGITS), cell))

    def _first_sight(self, position: CountedPosition, cell: int) -> float:
        return self._survival(position, cell) - self.blur(position, cell)

    def _survival(self, position: CountedPosition, cell: int) -> float:
        return self._strategy.safety * log(position.safety(cell))
