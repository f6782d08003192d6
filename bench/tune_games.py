"""Several strategies on one board. Each gets a score whose mean is its win rate, with far less noise.

All play apart only from where their choices differ. A guess is charged its exact risk and then survives, so
the score is the product of the chances of surviving. If the cell was a mine, the layout is drawn again from
those in which it is safe; the interior takes its mines in an order that no move has shown, so that all keep
nearly the same board. A searched endgame is not played: its exact chance of a win ends the product.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.solver.guessing.guess import Guesser, first_cell
from minesweeper_tui.solver.guessing.strategy import Strategy
from minesweeper_tui.solver.odds.analysis import Solution
from minesweeper_tui.solver.odds.sampling import draw_layout
from minesweeper_tui.solver.rules.knowledge import Knowledge
from minesweeper_tui.solver.rules.packing import packing_for


def scores(options: Options, strategies: Sequence[Strategy], seed: int) -> list[float]:
    """In the order of the strategies. None of them depends on which others are played beside it."""
    table = Table(options, seed)
    return [table.score(strategy) for strategy in strategies]


class Turn:
    """A game played on from a safe cell until it is won or needs a guess. Its sets of cells are packed."""

    def __init__(self, knowledge: Knowledge, layout: int, cell: int) -> None:
        self.knowledge, self.layout = replace(knowledge), layout
        self.knowledge.learn(knowledge.packing.set_of([cell]), 0)
        self.solution = self._open_safe_cells()

    def _open_safe_cells(self) -> Solution | None:
        knowledge = self.knowledge
        numbers = knowledge.packing.around(self.layout)
        while True:
            knowledge.open_safe(numbers)
            if not knowledge.unknown & ~self.layout:
                return None
            if not (knowledge.apply_singles() or knowledge.apply_pairs()):
                solution = Solution(knowledge)
                if not knowledge.safe:
                    return solution

    def is_mine(self, cell: int) -> bool:
        return bool(self.layout >> 4 * cell & 1)


class Table:
    """One seed's board. It remembers every turn, so strategies share all the play that they agree on."""

    def __init__(self, options: Options, seed: int) -> None:
        self._seed = seed
        self._packing = packing = packing_for(options.grid)
        start = first_cell(options.grid, options.first_click_in_force)
        layout = self._pack(deal(options, seed, start))
        untouched = Knowledge(packing, options.mines, opened=0, numbers=0, unknown=packing.everywhere)
        self.start = Turn(untouched, layout, packing.index(start))
        # The order in which cells that touch no number get mines, when the layout has to change.
        self._queue = packing.members(packing.everywhere)
        Random(f"queue {seed}").shuffle(self._queue)
        self._queue.sort(key=set(packing.members(layout)).__contains__, reverse=True)
        self._turns: dict[tuple[int, int, int], Turn] = {}
        self._guessers: dict[tuple[int, int], Guesser] = {}

    def score(self, strategy: Strategy) -> float:
        """The chance of surviving every guess, in a game where each of them turns out safe."""
        turn, alive = self.start, 1.0
        while turn.solution:
            seen = turn.knowledge.opened, turn.knowledge.numbers
            if seen not in self._guessers:
                self._guessers[seen] = Guesser(turn.solution)
            guesser = self._guessers[seen]
            if (win_chance := guesser.win_chance(strategy)) is not None:
                return alive * win_chance
            guess = guesser.guess(strategy)
            alive *= 1 - guess.risk
            turn = self.survive(turn, self._packing.index(guess.cell))
        return alive

    def survive(self, turn: Turn, cell: int) -> Turn:
        """Open a cell, first changing the layout if it is a mine."""
        key = turn.knowledge.opened, turn.layout, cell
        if key not in self._turns:
            layout = self._spare(turn, cell) if turn.is_mine(cell) else turn.layout
            self._turns[key] = Turn(turn.knowledge, layout, cell)
        return self._turns[key]

    def _spare(self, turn: Turn, cell: int) -> int:
        """A uniform draw from the layouts with this cell safe, whose interior is nearly the one dealt."""
        packing = self._packing
        random = Random(f"spare {self._seed} {turn.knowledge.opened.bit_count()}")
        drawn = self._pack(draw_layout(turn.knowledge.position(), random, safe=[packing.cell(cell)]))
        interior = turn.knowledge.interior & ~packing.set_of([cell])
        inside = set(packing.members(interior))
        queue = [at for at in self._queue if at in inside]
        return drawn & ~interior | packing.set_of(queue[: (drawn & interior).bit_count()])

    def _pack(self, layout: Layout) -> int:
        return self._packing.set_of(map(self._packing.index, layout.mines))
