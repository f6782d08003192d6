"""Whether each topic is getting quicker, in drills and in real games."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from datetime import UTC, datetime
from enum import Enum, auto
from itertools import pairwise
from math import sqrt
from pathlib import Path
from statistics import median
from typing import NamedTuple

from ..insights.facts import GameFacts
from ..insights.loading import scopes
from ..insights.sample import BREAK_MS
from ..store.database import Database
from ..store.finished import latest_of_size
from ..store.training import RECENT_GAMES, Training
from .log import TopicStats, best_rush, due_count, times_of, topic_stats
from .puzzles.puzzle import Topic
from .weakness import topics_of

FEWEST_TIMES = 12
POINTS = 10
_DRILLS_COMPARED = 200
_BEYOND_CHANCE = 2.8
"""In standard deviations. A page of twenty steady trends then shows a false change about one time in ten."""
_WORTH_SAYING = 0.05


class Direction(Enum):
    TOO_FEW = auto()
    UNCLEAR = auto()
    QUICKER = auto()
    SLOWER = auto()


class Pace(NamedTuple):
    direction: Direction = Direction.TOO_FEW
    times: int = 0
    """How many it rests on: one for each right answer, or for each game."""
    earlier_ms: float = 0
    later_ms: float = 0
    """The medians of the two halves. With too few times, both are that of them all."""
    points: tuple[float, ...] = ()
    """Medians of equal stretches, oldest first."""

    @property
    def change(self) -> float:
        return self.later_ms / self.earlier_ms - 1 if self.earlier_ms else 0


class TopicTrend(NamedTuple):
    topic: Topic
    stats: TopicStats = TopicStats()
    drills: Pace = Pace()
    games: Pace = Pace()


class TrainingProgress(NamedTuple):
    topics: tuple[TopicTrend, ...] = tuple(map(TopicTrend, Topic))
    due: int = 0
    best_rush: int | None = None
    size: str = ""
    """That of the games: the one played most."""


def load_progress(store_path: Path, report: Callable[[], None]) -> TrainingProgress:
    """A job for a worker."""
    with closing(Database(store_path)) as database:
        return progress_in(database, datetime.now(UTC), report)


def progress_in(database: Database, now: datetime, checkpoint: Callable[[], None]) -> TrainingProgress:
    # The page imports this module to name the job, and need not wait for these.
    from ..insights.library import facts_for
    from .puzzles.due import collect_cards, recent_facts

    size, in_games = "", _times_in([])
    for scope in scopes(database)[:1]:
        entries = latest_of_size(database, (scope.rows, scope.cols, scope.mines), RECENT_GAMES)
        facts = facts_for(database, [each.id for each in entries], checkpoint=checkpoint)
        size, in_games = scope.title, _times_in(facts[each.id] for each in entries if each.id in facts)
    collect_cards(database, recent_facts(database, checkpoint), now, checkpoint)
    training = Training(database)
    topics = tuple(
        TopicTrend(
            topic,
            stats,
            pace_of(times_of(training.answers(topic.value, _DRILLS_COMPARED))),
            pace_of(in_games[topic]),
        )
        for topic, stats in topic_stats(database).items()
    )
    return TrainingProgress(topics, due_count(database, now), best_rush(database), size)


def pace_of(times: Sequence[float]) -> Pace:
    """Compares the later half with the earlier, by the rank test of Mann and Whitney."""
    count = len(times)
    if count < FEWEST_TIMES:
        usual = median(times) if times else 0
        return Pace(Direction.TOO_FEW, count, usual, usual)
    earlier, later = times[: count // 2], times[count // 2 :]
    edges = [count * at // POINTS for at in range(POINTS + 1)]
    points = tuple(median(times[start:stop]) for start, stop in pairwise(edges))
    pace = Pace(Direction.UNCLEAR, count, median(earlier), median(later), points)
    lead = sum((new > old) - (new < old) for old in earlier for new in later)
    deviations = lead / sqrt(len(earlier) * len(later) * (count + 1) / 3)
    if deviations <= -_BEYOND_CHANCE and pace.change <= -_WORTH_SAYING:
        return pace._replace(direction=Direction.QUICKER)
    if deviations >= _BEYOND_CHANCE and pace.change >= _WORTH_SAYING:
        return pace._replace(direction=Direction.SLOWER)
    return pace


def _times_in(games: Iterable[GameFacts]) -> dict[Topic, list[float]]:
    """One time for each game, since the moves of a game are quick or slow together."""
    times: dict[Topic, list[float]] = {topic: [] for topic in Topic}
    for facts in games:
        moves = defaultdict(list)
        for move in facts.proven:
            for topic in topics_of(move):
                # Travel is fitted to the one-number moves, so their reading alone could show no change.
                moves[topic].append(move.ms if topic is Topic.SINGLE else move.reading_ms)
        moves[Topic.GUESS] = [guess.reading_ms for guess in facts.guesses if guess.is_choice]
        moves[Topic.FIFTY] = [guess.reading_ms for guess in facts.guesses if guess.sealed]
        for topic, taken in moves.items():
            if at_the_board := [ms for ms in taken if ms < BREAK_MS]:
                times[topic].append(median(at_the_board))
    return times
