"""Storing answers, and what they add up to. The menu imports this, so it must stay light."""

from collections.abc import Sequence
from datetime import UTC, datetime, time
from statistics import median
from typing import NamedTuple

from ..play import daily
from ..store.database import Database
from ..store.training import Card, StoredAnswer, Today, Training
from .puzzles.puzzle import Answer, Topic

RECENT_ANSWERS = 30
"""Accuracy and time are those of this many latest answers to a topic, so that early ones stop counting."""


class TopicStats(NamedTuple):
    tries: int = 0
    accuracy: float | None = None
    """From 0 to 1."""
    usual_ms: int | None = None
    """The median of `times_of`."""


def record_answer(database: Database, answer: Answer, now: datetime) -> datetime | None:
    """For one of the player's own mistakes, says when it comes back. It is due from the start of that day."""
    puzzle, training = answer.puzzle, Training(database)
    right, card, back = answer.right and not answer.hinted, None, None
    if puzzle.game is not None and puzzle.turn is not None and not puzzle.patch:
        from .schedule import after_answer

        known = (each for each in training.cards(puzzle.game) if each.turn == puzzle.turn)
        card = next(known, Card(puzzle.game, puzzle.turn, puzzle.topic.value, now))
        memory, wait = after_answer(card.memory, right, answer.ms, now)
        back = now + wait
        due = datetime.combine(now.astimezone().date() + wait, time()).astimezone()
        card = card._replace(due=due, tries=card.tries + 1, memory=memory)
    stored = StoredAnswer(now, puzzle.topic.value, right, answer.hinted, answer.ms, puzzle.familiar)
    return back if training.add_answer(stored, card) else None


def topic_stats(database: Database) -> dict[Topic, TopicStats]:
    """The recent results of every topic, tried or not."""
    training = Training(database)
    counts, stats = training.answer_counts(), dict.fromkeys(Topic, TopicStats())
    for topic in Topic:
        if answers := training.answers(topic.value, RECENT_ANSWERS):
            accuracy, times = sum(each.right for each in answers) / len(answers), times_of(answers)
            tries = counts.get(topic.value, len(answers))
            stats[topic] = TopicStats(tries, accuracy, round(median(times)) if times else None)
    return stats


def times_of(answers: Sequence[StoredAnswer]) -> list[int]:
    """The times of right answers to puzzles that were new."""
    return [each.ms for each in answers if each.right and not each.familiar]


def due_count(database: Database, now: datetime) -> int:
    """How many known mistakes are due. It judges no new game, so a round may find more."""
    return Training(database).count_due(now, Today(daily.today()))


def record_rush(database: Database, score: int, now: datetime | None = None) -> None:
    Training(database).add_rush(score, now or datetime.now(UTC))


def best_rush(database: Database) -> int | None:
    return Training(database).best_rush()


def best_sprint(database: Database) -> int | None:
    return Training(database).best_ms(Topic.SPRINT.value)
