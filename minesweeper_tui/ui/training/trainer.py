"""What training's screens share: the runs that can be started, and the store."""

from datetime import UTC, datetime
from functools import partial

from ...deal.seeds import seed_or_random
from ...play.open_games import OpenGames
from ...training import log
from ...training.puzzles.puzzle import Answer, Topic
from ...training.rounds import load_round, pattern_round
from .run import ROUND, Round, Rush, Supply


class Trainer:
    """Whatever goes wrong with the store, training goes on."""

    def __init__(self, open_games: OpenGames) -> None:
        self.autosave = open_games.autosave
        self.now = open_games.now
        self._best_rush = 0
        """Since this was made, in case the store has not taken it."""

    def round(self, topic: Topic | None, seed: int | None = None, count: int | None = None) -> Round:
        count, seed = count or ROUND, seed_or_random(seed)
        if topic:
            return Round(topic.heading.lower(), count, Supply(pattern_round, (topic, count, seed)))
        return Round("today's round", count, Supply(load_round, (self.autosave.path, count, seed)))

    def rush(self) -> Rush:
        return Rush(seed_or_random(None))

    def record(self, answer: Answer) -> int | None:
        """In how many days the puzzle comes back, if it does."""
        now = datetime.now(UTC)
        back = self.autosave.queue(partial(log.record_answer, answer=answer, now=now))
        return None if back is None else (back - now).days

    def finish_rush(self, score: int) -> int:
        """Gives the best before it."""
        before = self.best_rush()
        self._best_rush = max(before, score)
        self.autosave.queue(partial(log.record_rush, score=score, now=datetime.now(UTC)))
        return before

    def best_rush(self) -> int:
        stored = self.autosave.use(log.best_rush)
        return max(stored or 0, self._best_rush)

    def stats(self) -> dict[Topic, log.TopicStats]:
        return self.autosave.use(log.topic_stats) or dict.fromkeys(Topic, log.TopicStats())

    def usual_times(self) -> dict[Topic, int | None]:
        return {topic: stats.usual_ms for topic, stats in self.stats().items()}
