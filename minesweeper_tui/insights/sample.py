"""The games under study, with their moves sorted for counting."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from heapq import nlargest
from statistics import median
from typing import NamedTuple

from ..deal.options import Luck, Options
from ..engine.moves import Kind
from ..solver.rules.levels import Pattern
from ..store.scores import Entry
from .facts import GameFacts, GuessedMove, LostClicks, ProvenMove
from .findings import GameTurn, TimePart

BREAK_MS = 30_000
"""A move counts for no more than this in an estimate, as the player may have walked away."""
MOST_MOMENTS = 200
QUICKEST_MS = 100
"""A pace below this is a burst of clicks that were thought out beforehand."""
NEXT_DOOR = 2
"""A move of fewer cells than this sets the pace."""
_ENOUGH_FOR_A_PACE = 10
_STRAY_FLAGS = 0.01
"""The share of clicks that may be flags in no-flag play: a slip of the finger, or a 50/50 marked."""


class JudgedGame(NamedTuple):
    entry: Entry
    facts: GameFacts

    @property
    def share_cleared(self) -> float:
        if self.facts.won:
            return 1
        return (self.entry.solved_bbbv or 0) / self.entry.bbbv if self.entry.bbbv else 0

    @property
    def is_flagged(self) -> bool:
        return self.facts.flags > _STRAY_FLAGS * self.facts.clicks

    def part_ms(self, part: TimePart) -> int:
        return int(getattr(self.facts.time, part))


class Sample:
    def __init__(self, games: Sequence[JudgedGame]) -> None:
        """`games` are oldest first."""
        self.games = [game for game in games if not game.facts.helped or game.facts.judged_moves]
        self.unhelped = [game for game in self.games if not game.facts.helped]
        self.moves: dict[Pattern, list[tuple[int, ProvenMove]]] = {pattern: [] for pattern in Pattern}
        """The proven moves of each pattern. Each comes with its game's id, as each of `guesses` does."""
        for entry, facts in self.games:
            for move in facts.proven:
                self.moves[move.pattern].append((entry.id, move))
        self.guesses = [(entry.id, guess) for entry, facts in self.games for guess in facts.guesses]
        self.move_count = sum(facts.judged_moves for _, facts in self.games)
        self.clicks = sum(facts.counted_clicks for _, facts in self.games)
        flags = sum(facts.flags for _, facts in self.unhelped)
        flags += sum(
            move.kind is Kind.FLAG for _, facts in self.games if facts.helped for move in facts.proven
        )
        self.never_flags = flags <= _STRAY_FLAGS * self.clicks
        whole_games = self._whole_games()
        self.scaled = whole_games >= 1
        self.whole_games = max(whole_games, 1)
        """How many games played to the end all these moves amount to. Less than one is never scaled up."""
        self.wins = [game for game in self.rated() if game.facts.won and game.facts.judged_moves]
        """The rated wins, but for any by the first click, which have no time to speak of."""
        near = [move for _, move in self.moves[Pattern.SINGLE] if move.distance < NEXT_DOOR]
        singles = defaultdict(list)
        for move in near or [move for _, move in self.moves[Pattern.SINGLE]]:
            singles[move.kind, move.wasted > 0].append(move.ms)
        for times in singles.values():
            times.sort()  # Once, so that each median below has only sorted runs to merge.
        self.single_ms = median([ms for times in singles.values() for ms in times] or [0])
        self.single_reading_ms = median([move.reading_ms for move in near] or [0])
        self._paces = {like: median(ms) for like, ms in singles.items() if len(ms) >= _ENOUGH_FOR_A_PACE}

    def extras(self, facts: GameFacts) -> list[LostClicks]:
        """A game's extra clicks. A player who never flags is compared with no-flag play."""
        return [each for each in facts.extras if not (self.never_flags and each.needs_flags)]

    def pace(self, kind: Kind, after_waste: bool) -> float:
        """The usual milliseconds for such a move next door, when one number proves it."""
        return self._paces.get((kind, after_waste), self.single_ms)

    def seconds_a_game(self, times_ms: Iterable[float]) -> float:
        return sum([ms if ms < BREAK_MS else BREAK_MS for ms in times_ms]) / 1000 / self.whole_games

    def rated(self) -> list[JudgedGame]:
        """Results compare only under the same rules, so these are the games under those played most."""
        counts = Counter(_rules(game.entry.options) for game in self.unhelped)
        usual = max(counts, key=lambda rules: (counts[rules], rules == _PLAIN), default=_PLAIN)
        return [game for game in self.unhelped if _rules(game.entry.options) == usual]

    def _whole_games(self) -> float:
        cleared = sum(game.share_cleared for game in self.unhelped)
        moves = sum(game.facts.judged_moves for game in self.unhelped)
        if cleared and moves:
            return cleared * self.move_count / moves
        return sum(game.share_cleared for game in self.games)


_PLAIN = (Luck.NORMAL, False, None, True, False)


def _rules(options: Options) -> tuple[object, ...]:
    return options.luck, options.no_guess, options.logic, options.flood, options.safe_edges


def played_here(games: Iterable[JudgedGame]) -> list[JudgedGame]:
    """Only games played here give a win rate or luck: people import their wins and discard their losses."""
    return [game for game in games if not game.entry.imported]


def costliest(places: Iterable[tuple[float, int, int]]) -> tuple[GameTurn, ...]:
    """Each place is its cost, its game and its turn."""
    return tuple(dict.fromkeys(GameTurn(game, turn) for _, game, turn in nlargest(MOST_MOMENTS, places)))


def slowest(moves: Iterable[tuple[int, ProvenMove | GuessedMove]]) -> tuple[GameTurn, ...]:
    longest = nlargest(MOST_MOMENTS, moves, lambda each: each[1].reading_ms)
    return tuple(GameTurn(game, move.turn) for game, move in longest)
