"""What training's screens share: the store, and the ways to start something."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from ...play.open_games import OpenGames
from ...training import log
from ...training.puzzles.puzzle import Answer, Topic
from .run import Run


class Trainer:
    """Whatever goes wrong with the store, training goes on."""

    def __init__(
        self,
        open_games: OpenGames,
        start: Callable[[Run], None],
        start_round: Callable[[Topic | None], None],
        open_lessons: Callable[[], object],
    ) -> None:
        self.autosave = open_games.autosave
        self.now = open_games.now
        self.start = start
        self.start_round = start_round
        self.open_lessons = open_lessons
        self._best_rush = 0
        self._sprint_times: list[int] = []
        """Both are kept since the launch, in case the store could not save them."""

    def record(self, answer: Answer) -> int | None:
        """Store the answer, and say in how many days the puzzle comes back, if it does."""
        if answer.puzzle.topic is Topic.SPRINT and answer.can_set_best:
            self._sprint_times.append(answer.ms)
        now = datetime.now(UTC)
        back = self.autosave.queue(partial(log.record_answer, answer=answer, now=now))
        return None if back is None else (back - now).days

    def record_rush(self, score: int) -> None:
        self._best_rush = max(self._best_rush, score)
        self.autosave.queue(partial(log.record_rush, score=score, now=datetime.now(UTC)))

    def best_rush(self) -> int:
        stored = self.autosave.use(log.best_rush)
        return max(stored or 0, self._best_rush)

    def best_sprint(self) -> int | None:
        times = [self.autosave.use(log.best_sprint), *self._sprint_times]
        return min((ms for ms in times if ms is not None), default=None)

    def due(self) -> int:
        return self.autosave.use(partial(log.due_count, now=datetime.now(UTC))) or 0

    def stats(self) -> dict[Topic, log.TopicStats]:
        return self.autosave.use(log.topic_stats) or dict.fromkeys(Topic, log.TopicStats())
