"""Which puzzles to ask. The functions that take `report` are jobs for a worker."""

import random
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from ..solver.limits import Checkpoint, never_cancel
from ..store.database import Database
from ..store.errors import StoreError
from ..worker.work import Report
from .log import TopicStats, topic_stats
from .puzzles.due import Judged, due_puzzles, recent_facts
from .puzzles.generating import generate
from .puzzles.puzzle import Puzzle, Topic
from .weakness import weaknesses

_RUSH_STAGES = (
    (Topic.SINGLE,),
    (Topic.ONE_ONE, Topic.ONE_TWO),
    (Topic.ONE_TWO, Topic.ONE_TWO_ONE, Topic.ONE_TWO_TWO_ONE),
    (Topic.ONE_TWO_TWO_ONE, Topic.REDUCTION),
    (Topic.REDUCTION, Topic.PAIR),
    (Topic.PAIR, Topic.COUNT),
    (Topic.COUNT, Topic.CHAIN),
)
_PUZZLES_A_STAGE = 4
_HARDER_BOARDS_FROM_STAGE = (2, 5)


def default_round(
    database: Database,
    count: int,
    seed: int,
    now: datetime,
    report: Checkpoint = never_cancel,
    progress: Judged = lambda done, total: None,
) -> list[Puzzle]:
    """What is due, then the weakest topics."""
    games = recent_facts(database, report, progress)
    due = due_puzzles(database, games, count, now, report)
    topics = _shared_out(weaknesses(topic_stats(database), list(games.values())), count - len(due))
    return due + _generated(topics, seed, report)


def load_round(
    store_path: Path | None, count: int, seed: int, report: Report = lambda value=None: None
) -> list[Puzzle]:
    """With no store, or one that cannot be read, it is a newcomer's round.

    While it judges games, it reports how many are done, and of how many.
    """
    if store_path and store_path.exists():
        with suppress(StoreError), closing(Database(store_path)) as database:
            return default_round(
                database, count, seed, datetime.now(UTC), report, lambda *counts: report(counts)
            )
    return _generated(_shared_out(weaknesses(dict.fromkeys(Topic, TopicStats()), []), count), seed, report)


def pattern_round(topic: Topic, count: int, seed: int, report: Checkpoint = never_cancel) -> list[Puzzle]:
    return _generated([topic] * count, seed, report)


def rush_puzzle(number: int, seed: int, report: Checkpoint = never_cancel) -> Puzzle:
    """`number` counts from 0, and the puzzles get harder with it."""
    chance = random.Random(f"rush {seed} {number}")
    stage = min(number // _PUZZLES_A_STAGE, len(_RUSH_STAGES) - 1)
    hardness = bisect_right(_HARDER_BOARDS_FROM_STAGE, stage)
    return generate(chance.choice(_RUSH_STAGES[stage]), chance.getrandbits(48), report, hardness)


def _shared_out(weights: dict[Topic, float], count: int) -> Sequence[Topic]:
    """In proportion, weakest first. A topic never follows itself, as the answer would then be expected."""
    topics: list[Topic] = []
    taken: Counter[Topic] = Counter()
    for _ in range(count):
        others = [topic for topic in weights if topic not in topics[-1:]]
        topics.append(max(others, key=lambda topic: weights[topic] / (taken[topic] + 1)))
        taken[topics[-1]] += 1
    return topics


def _generated(topics: Iterable[Topic], seed: int, checkpoint: Checkpoint) -> list[Puzzle]:
    chance = random.Random(seed)
    return [generate(topic, chance.getrandbits(48), checkpoint) for topic in topics]
