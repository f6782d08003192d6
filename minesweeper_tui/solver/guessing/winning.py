"""Guesses weighed by their chance of winning: the share of layouts that perfect play wins after each."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from math import inf, prod
from typing import NamedTuple

from ...engine.errors import MinesweeperError
from ...engine.grid import Cell
from ...engine.position import Position
from ..limits import Checkpoint, never_cancel
from ..odds.analysis import Solution
from ..wording import percent
from .endgame import OutOfStepsError
from .every_guess import Budget, wins_after_each
from .guess import Guesser, choose_guess
from .parts import Part, Parts
from .sealed import dead_among, sealed_parts
from .strategy import BEST

STEPS = 3_000_000
"""The cap on the search of the whole board. The sealed sets, together, get as much again."""
MOST_LAYOUTS, MOST_CELLS = 10_000, 200
"""The most that is searched as one. Parts that cannot affect each other each get this."""


class Candidate(NamedTuple):
    cell: Cell
    safe_chance: float
    win_chance: float | None = None
    """None unless it is exact."""
    score: float | None = None
    """In an estimate, the look-ahead's: about the logarithm of the winning chance, up to a constant."""


class SealedGuesses(NamedTuple):
    """A sealed set, played by itself as if the cells around it were known."""

    cells: frozenset[Cell]
    arrangements: int
    chances: Mapping[Cell, float]
    """For each cell, the chance of getting through the set by opening it first."""
    best: Cell

    @property
    def best_chance(self) -> float:
        return self.chances[self.best]


@dataclass(frozen=True)
class Guesses:
    candidates: tuple[Candidate, ...]
    """Best first, safe cells included. If exact, all that may be safe; else those worth a look."""
    safest: Cell
    """The best of those with the least risk."""
    win_chances: Mapping[Cell, float] | None
    """For every covered cell, or None past the cap."""
    sealed: list[frozenset[Cell]]
    dead: frozenset[Cell]
    sealed_guesses: tuple[SealedGuesses, ...]
    """For the sealed sets that could be searched, the smallest first."""

    @property
    def exact(self) -> bool:
        return self.win_chances is not None

    @property
    def best(self) -> Cell:
        return self.candidates[0].cell

    @property
    def best_win_chance(self) -> float | None:
        return self.candidates[0].win_chance

    def win_chance(self, cell: Cell) -> float | None:
        """None past the cap, and for an open cell."""
        return None if self.win_chances is None else self.win_chances.get(cell)

    def candidate(self, cell: Cell) -> Candidate | None:
        return next((each for each in self.candidates if each.cell == cell), None)

    def within_sealed(self, cell: Cell) -> SealedGuesses | None:
        """The smallest sealed set that holds this cell, even if the whole board is past the cap."""
        return next((each for each in self.sealed_guesses if cell in each.cells), None)

    @property
    def is_coin_flip(self) -> bool:
        """Whether the best guess is a true 50/50."""
        within = self.within_sealed(self.best)
        return within is not None and within.arrangements == 2

    @property
    def reason(self) -> str:
        """Why the best beats the safest; empty when they are the same."""
        best, safest = self.candidates[0], self.candidate(self.safest)
        if safest is None or safest is best:
            return ""
        other = f"the safest cell ({percent(safest.safe_chance)} safe)"
        if best.win_chance is None or safest.win_chance is None:
            if (within := self.within_sealed(best.cell)) and safest.cell not in within.cells:
                return f"It is sealed, so it would still be a guess after {other}."
            if safest.cell in self.dead:
                return f"It is an estimate: {other} can show only one number."
            return f"It is an estimate: it should leave less to luck than {other}."
        if best.win_chance == safest.win_chance:
            return f"It wins as often as {other}, and is a 50/50 that must be faced anyway."
        ours, theirs = percent(best.win_chance), percent(safest.win_chance)
        wins = f"It wins {ours} against {theirs}" if ours != theirs else "It wins slightly more often"
        if safest.cell in self.dead:
            return f"{wins}: {other} can show only one number."
        if best.win_chance == best.safe_chance:
            return f"{wins}: it is the last guess, unlike {other}."
        return f"{wins}: it leaves less to luck than {other}."


def weigh_guesses(position: Position, checkpoint: Checkpoint = never_cancel, steps: int = STEPS) -> Guesses:
    """Raises `MinesweeperError` where `analyze` does, with no mine total, or with nothing left to open."""
    return weigh_solution(Solution.of(position, checkpoint), checkpoint, steps)


def weigh_solution(solution: Solution, checkpoint: Checkpoint = never_cancel, steps: int = STEPS) -> Guesses:
    """`weigh_guesses`, for a position that is already solved."""
    knowledge, cell_at = solution.knowledge, solution.knowledge.packing.cell
    if not knowledge.unknown | knowledge.safe:
        raise MinesweeperError("There is nothing left to open: every covered cell is a mine.")
    parts = Parts(solution, checkpoint)
    sealed, dead = sealed_parts(parts), dead_among(parts)
    by_index = solution.weights() | dict.fromkeys(parts.safe, 0)

    def weight(cell: Cell) -> int:
        return by_index[knowledge.packing.index(cell)]

    def safety(cell: Cell) -> float:
        return solution.chance(solution.odds.layouts - weight(cell))

    search = _Search(parts, Budget(steps, checkpoint))
    win_chances = None
    if (wins := search.whole_board()) is not None:
        flips = {cell for cells, (part, *_) in sealed.items() if _is_coin_flip(cells, part) for cell in cells}
        first = {cell for cell in wins if not weight(cell)} or flips  # Of equals: safe cells, else a 50/50.
        ranked = sorted(wins, key=lambda at: (-wins[at], at not in first, weight(at), at in dead, at))
        candidates = [Candidate(cell, safety(cell), float(wins[cell])) for cell in ranked]
        win_chances = dict.fromkeys(knowledge.packing.cells(knowledge.mines), 0.0)
        win_chances |= {cell: float(chance) for cell, chance in wins.items()}
    else:
        scores = _estimate(solution, checkpoint)
        least = cell_at(min(by_index, key=by_index.__getitem__))
        if all(weight(cell) > weight(least) for cell in scores):
            scores[least] = None
        candidates = [Candidate(cell, safety(cell), score=score) for cell, score in scores.items()]
    safest = min(candidates, key=lambda each: weight(each.cell)).cell

    search.budget = Budget(steps, checkpoint)
    rank = {each.cell: at for at, each in enumerate(candidates)}
    within = []
    for cells, members in sealed.items():
        with suppress(OutOfStepsError):
            layouts, chances = search.chances(members, frozenset().union(*[part.cells for part in members]))
            best = min(cells, key=lambda cell: (-chances[cell], rank.get(cell, inf), weight(cell), cell))
            within.append(SealedGuesses(cells, layouts, {at: float(chances[at]) for at in cells}, best))
    return Guesses(tuple(candidates), safest, win_chances, list(sealed), dead, tuple(within))


def _is_coin_flip(cells: frozenset[Cell], part: Part) -> bool:
    return len(cells) == len(part.cells) and part.frontier.layouts == 2


def _estimate(solution: Solution, checkpoint: Checkpoint) -> dict[Cell, float | None]:
    """The safe cells; or else the bot's choice, then the others that it scores, best first."""
    knowledge = solution.knowledge
    if knowledge.safe:
        return dict.fromkeys(knowledge.packing.cells(knowledge.safe))
    if knowledge.edge_mines is not None:
        return {choose_guess(solution, checkpoint).cell: None}
    guesser = Guesser(solution, checkpoint)
    choice, scores = guesser.guess(BEST).cell, guesser.scores(BEST)
    return {cell: scores.get(cell) for cell in [choice, *sorted(scores, key=lambda cell: -scores[cell])]}


class _Search:
    def __init__(self, parts: Parts, budget: Budget) -> None:
        self._parts = parts
        self.budget = budget
        self._done: dict[frozenset[int], tuple[int, dict[Cell, Fraction]] | None] = {}

    def whole_board(self) -> dict[Cell, Fraction] | None:
        """Every game must be won, so a cell's chance is that in its own game, times the others' best."""
        parts = self._parts
        if any(part.frontier.layouts > MOST_LAYOUTS for part in parts.all):
            return None
        try:
            games = [self.chances(members, cells)[1] for members, cells in parts.games()]
        except OutOfStepsError:
            return None
        bests = [max(game.values()) for game in games]
        whole = prod(bests, start=Fraction(1))
        wins = dict.fromkeys(map(parts.now.packing.cell, parts.safe), whole)
        for game, best in zip(games, bests, strict=True):
            wins |= {cell: whole * chance / best for cell, chance in game.items()}
        return wins

    def chances(self, members: list[Part], cells: frozenset[int]) -> tuple[int, dict[Cell, Fraction]]:
        """The layouts of some parts, and the share of them that is won after each of `cells`."""
        now = self._parts.now
        if cells not in self._done:
            self._done[cells] = None  # A search that runs out of steps is not tried again.
            if len(cells) <= MOST_CELLS and prod(part.frontier.layouts for part in members) <= MOST_LAYOUTS:
                layouts = self._parts.layouts(members)
                wins = wins_after_each(layouts, cells, now.neighbours, self.budget)
                shares = {now.packing.cell(cell): Fraction(won, len(layouts)) for cell, won in wins.items()}
                self._done[cells] = len(layouts), shares
        if (found := self._done[cells]) is None:
            raise OutOfStepsError
        return found
