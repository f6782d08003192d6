"""How much each topic needs practice, by drills and by real games."""

from collections import Counter
from collections.abc import Sequence

from ..insights.facts import GameFacts, ProvenMove
from ..insights.sample import BREAK_MS
from .log import RECENT_ANSWERS, TopicStats
from .puzzles.puzzle import ONE_CELL_TOPICS, Topic

_FAMILIAR_TRIES, _FAMILIAR_MOVES = 5, 20
_NEW_AT_ONCE = 4
_NEW, _UPKEEP = 0.2, 0.05
"""The weights of a topic that is next to be met, and of one that gives no trouble."""
_SLIP = 0.1
"""What a miss of a plain number counts for in a game, where it is mostly a slip of the hand."""
_THOUGHT_MS, _SLOW_DRILL_MS = 2_000, 30_000


def weaknesses(drills: dict[Topic, TopicStats], games: Sequence[GameFacts]) -> dict[Topic, float]:
    """Easiest first. With no history, only the easiest few have any weight."""
    moves: Counter[Topic] = Counter()
    thought: Counter[Topic] = Counter()
    for facts in games:
        for move in facts.proven:
            for topic in topics_of(move):
                moves[topic] += 1
                if topic is not Topic.SINGLE and _THOUGHT_MS < move.reading_ms < BREAK_MS:
                    thought[topic] += move.reading_ms - _THOUGHT_MS
    missed = Counter(Topic(guess.missed.value) for facts in games for guess in facts.guesses if guess.missed)
    misses = {topic: missed[topic] * (_SLIP if topic is Topic.SINGLE else 1) for topic in Topic}
    unmet = [
        each
        for each in ONE_CELL_TOPICS
        if drills[each].tries < _FAMILIAR_TRIES and moves[each] < _FAMILIAR_MOVES
    ]
    weights = {}
    for topic in ONE_CELL_TOPICS:
        base = _UPKEEP if topic not in unmet else _NEW if topic in unmet[:_NEW_AT_ONCE] else 0
        # The constant in each divisor keeps one or two events from looking like a habit.
        share_of_misses = misses[topic] / (sum(misses.values()) + 3)
        share_of_thought = thought[topic] / (thought.total() + BREAK_MS)
        weights[topic] = base + _in_drills(drills[topic]) + share_of_misses + share_of_thought / 2
    return weights


def topics_of(move: ProvenMove) -> tuple[Topic, ...]:
    topic = _TOPICS[move.pattern]
    return (topic, Topic.REDUCTION) if move.reduced else (topic,)


_TOPICS = {topic.pattern: topic for topic in Topic if topic.pattern}


def _in_drills(stats: TopicStats) -> float:
    if stats.accuracy is None:
        return 0
    tries = min(stats.tries, RECENT_ANSWERS)
    slowness = min((stats.usual_ms or 0) / _SLOW_DRILL_MS, 1)
    return (2 * (1 - stats.accuracy) + slowness / 2) * tries / (tries + 3)
