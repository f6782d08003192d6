"""The cell to open next: a safe one if there is any, else the guess most likely to win."""

from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from ...collector import collector_paused
from ...engine.errors import MinesweeperError
from ...engine.first_click import FirstClick, parse_first_click
from ...engine.grid import Cell, Grid
from ...engine.position import Position
from ..limits import Checkpoint, NoTotalError, TooComplexError, never_cancel
from ..odds.analysis import Analysis, Solution
from ..odds.frontier import COUNTABLE_INTERIOR
from ..rules.knowledge import Knowledge
from . import coin_flips, endgame
from .counted_position import CountedPosition
from .lookahead import Lookahead
from .strategy import BEST, Strategy

LOOKAHEAD_STEPS = 5000
"""Looking ahead counts the position about a hundred times, so it must be cheaper than this."""


class Guess(NamedTuple):
    cell: Cell
    risk: float
    coin_flip: bool = False
    """A true 50/50: nothing that could be opened elsewhere would decide it."""


def best_guess(position: Position, first_click: str = "opening") -> Cell:
    """The (row, col) to open next, flagged or not: a safe one if any. `first_click` picks the first."""
    rule = parse_first_click(first_click)
    if position.mines is None:
        if safe := Analysis(position).safe:
            return min(safe)
        raise NoTotalError("No cell is provably safe, and choosing a guess needs the mine total.")
    if position.untouched and position.mines < position.grid.area:
        return first_cell(position.grid, rule)
    solution = Solution.of(position)
    packing = solution.knowledge.packing
    if solution.knowledge.safe:
        return packing.cell(packing.members(solution.knowledge.safe)[0])
    return choose_guess(solution).cell


def next_cells(position: Position, first_click: FirstClick) -> list[Cell]:
    """Several safe cells at once, or else the one guess: a quicker way to play `best_guess`'s game."""
    if position.untouched:
        return [first_cell(position.grid, first_click)]
    knowledge = Knowledge.of(position)
    while not knowledge.safe and (knowledge.apply_singles() or knowledge.apply_pairs()):
        pass
    if not knowledge.safe:
        solution = Solution(knowledge)
        if not knowledge.safe:
            return [choose_guess(solution).cell]
    return knowledge.packing.cells(knowledge.safe)


def first_cell(grid: Grid, first_click: FirstClick) -> Cell:
    """A corner is likeliest to be a zero. Where a zero is promised, one further in opens more."""
    if first_click is not FirstClick.OPENING:
        return 0, 0
    inset = 3 if grid.area > 256 else 2
    return min(inset, grid.rows // 2), min(inset, grid.cols // 2)


def choose_guess(solution: Solution, checkpoint: Checkpoint = never_cancel) -> Guess:
    """The best guess in a position with no safe cell."""
    if solution.knowledge.edge_mines is not None and solution.knowledge.unknown:
        return _safest(solution)
    with collector_paused():
        return Guesser(solution, checkpoint).guess(BEST)


def _safest(solution: Solution) -> Guess:
    """The look-ahead cannot count safer edges. Of equal risks, fewer neighbours give a clearer number."""
    packing, weights = solution.knowledge.packing, solution.weights()
    neighbours = packing.digits_around(solution.knowledge.unknown)
    cell = min(weights, key=lambda at: (weights[at], neighbours[at] == "1", neighbours[at]))
    return Guess(packing.cell(cell), solution.chance(weights[cell]))


class Guesser:
    """Chooses the guess in one position with no safe cell. Strategies asked of it share their work."""

    def __init__(self, solution: Solution, checkpoint: Checkpoint = never_cancel) -> None:
        self._knowledge = solution.knowledge
        if not self._knowledge.unknown:
            raise MinesweeperError("There is nothing left to open: every covered cell is a mine.")
        self._now = CountedPosition.of(solution)
        self._can_look_ahead = self._now.is_cheaper_than(COUNTABLE_INTERIOR, LOOKAHEAD_STEPS)
        self._checkpoint = checkpoint
        self._searches: dict[int, endgame.PerfectPlay | None] = {}

    def guess(self, strategy: Strategy) -> Guess:
        now, cell, coin_flip = self._now, None, False
        if self._can_look_ahead:
            with suppress(TooComplexError):
                cell, coin_flip = self._inevitable or (self._strongest(strategy), now.layouts == 2)
        if cell is None:
            cell = now.safest
        return Guess(now.packing.cell(cell), now.weight(cell) / now.layouts, coin_flip)

    def scores(self, strategy: Strategy) -> dict[Cell, float]:
        """The look-ahead's, for the cells that it finds worth a look."""
        if self._can_look_ahead:
            with suppress(TooComplexError):
                scores = self._lookahead.scores(strategy)
                return {self._now.packing.cell(cell): score for cell, score in scores.items()}
        return {}

    def win_chance(self, strategy: Strategy) -> float | None:
        """Known when the strategy searches the whole endgame, since it plays perfectly from then on."""
        play = self._endgame(strategy) if self._can_look_ahead else None
        return play.wins / self._now.layouts if play else None

    @cached_property
    def _threats(self) -> list[coin_flips.Threat]:
        mines = frozenset(self._now.packing.members(self._knowledge.mines))
        return list(coin_flips.threats(self._now, mines))

    @cached_property
    def _lookahead(self) -> Lookahead:
        return Lookahead(self._now, self._threats, self._checkpoint)

    @cached_property
    def _inevitable(self) -> tuple[int, bool] | None:
        """A risk that must be run sooner or later is best run now, while what it shows can still help."""
        now = self._now
        if cells := next(coin_flips.all_unavoidable(now), None):
            return min(cells), True
        for threat in self._threats:
            for cell in threat.cells:
                if threat.layouts == now.weight(cell) and not now.is_dead(cell):
                    return cell, 2 * threat.layouts == now.layouts
        return None

    def _strongest(self, strategy: Strategy) -> int:
        play = self._endgame(strategy) if self._is_endgame(strategy) else self._pocket(strategy)
        if play and play.cell is not None:
            return play.cell
        return self._lookahead.choose(strategy)

    def _is_endgame(self, strategy: Strategy) -> bool:
        now = self._now
        return now.layouts <= strategy.endgame_layouts and len(now.unknown) <= strategy.endgame_cells

    def _endgame(self, strategy: Strategy) -> endgame.PerfectPlay | None:
        """Search the whole board, if little is left."""
        if not self._is_endgame(strategy):
            return None
        now, steps = self._now, strategy.endgame_steps
        if steps not in self._searches:
            try:
                layouts = endgame.all_layouts(now)
                play = endgame.best_play(layouts, now.unknown, now.neighbours, steps, self._checkpoint)
            except endgame.OutOfStepsError:
                play = None
            self._searches[steps] = play
        return self._searches[steps]

    def _pocket(self, strategy: Strategy) -> endgame.PerfectPlay | None:
        """Search a part of the board that nothing outside it can affect."""
        now, steps = self._now, strategy.endgame_steps
        with suppress(endgame.OutOfStepsError):
            for each in sorted(now.frontier.components, key=lambda each: min(each.cells)):
                small = len(each.ways) == 1 and each.ways[0] <= strategy.endgame_layouts
                if small and all(now.neighbours(cell) <= each.cells for cell in each.cells):
                    layouts = endgame.arrangements(each, each.fewest, each.fewest)
                    play = endgame.best_play(layouts, each.cells, now.neighbours, steps, self._checkpoint)
                    if play.cell is not None:
                        return play
        return None
