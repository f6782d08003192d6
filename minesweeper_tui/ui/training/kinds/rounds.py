"""Rounds of puzzles: today's, one pattern's, and a single mistake."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Self

from textual.content import Content

from ....deal.seeds import seed_or_random
from ....engine.words import plural
from ....play.clock import format_average
from ....training.log import TopicStats
from ....training.pictures import PICTURES, TODAYS_ROUND
from ....training.puzzles.puzzle import Answer, Puzzle, Topic
from ....training.rounds import load_round, pattern_round
from ....training.trends import TopicTrend, TrainingProgress
from ...look.tones import ACCENT, BAD, GOOD, MUTED, TEXT, Tone
from ...screens.jobs import Job
from ...widgets.panel import Figure, Row
from ...widgets.text import badge, meter, toned
from ..entry import Entry, Trend
from ..run import MISS, RIGHT, TO_COME, NextRun, Run
from ..trainer import Trainer
from ..trend_view import change_in

ROUND = 10
_MOST_MARKS = 14
_GOOD_ACCURACY, _FAIR_ACCURACY = 0.8, 0.5


Supply = Callable[..., list[Puzzle]]
"""A job that makes a round's puzzles."""


class Round(Run):
    def __init__(self, trainer: Trainer, title: str, length: int, supply: Supply | None) -> None:
        super().__init__(title)
        self.length = length
        self._trainer = trainer
        self._supply = supply

    @classmethod
    def of(
        cls, trainer: Trainer, topic: Topic | None, seed: int | None = None, count: int | None = None
    ) -> Self:
        """With no topic, it is today's round."""
        count, seed = count or ROUND, seed_or_random(seed)
        if topic:
            return cls(trainer, topic.heading, count, partial(pattern_round, topic, count, seed))
        return cls(trainer, "Today's round", count, partial(load_round, trainer.autosave.path, count, seed))

    @property
    def over(self) -> bool:
        return len(self.answers) >= self.length

    def prepare(self, job: Job) -> None:
        if self._supply:
            job.start(
                self._supply, done=self._made, failed=self._failed, progress=self._progressed, slow=True
            )
            self._supply = None

    def place(self, number: int) -> str:
        return f"{self.title}, puzzle {number} of {self.length}" if self.length > 1 else self.title

    def tally(self) -> Content:
        if self.length > _MOST_MARKS:
            return toned(f"{self.score} of {len(self.answers)} right", TEXT, bold=True)
        given = [RIGHT if answer.right else MISS for answer in self.answers]
        return Content(" ").join(given + [TO_COME] * (self.length - len(given)))

    def finish(self) -> Content:
        return badge(f"{self.score} of {len(self.answers)} right", ACCENT if self.misses else GOOD)

    def next_runs(self) -> list[NextRun]:
        topics = {answer.puzzle.topic for answer in self.answers}
        only = topics.pop() if len(topics) == 1 else None
        again = NextRun("Another round", Round.of(self._trainer, only))
        return [again] if only else [again, *practice_for(self._trainer, self.answers)]

    def _progressed(self, judged: tuple[int, int]) -> None:
        self.judged = judged

    def _made(self, puzzles: list[Puzzle]) -> None:
        self.length = len(puzzles)
        self._ready.extend(puzzles)


class Mistake(Round):
    """One position from a game that was played or reviewed."""

    def __init__(self, trainer: Trainer, supply: Supply) -> None:
        super().__init__(trainer, "Your mistake", 1, supply)

    def tally(self) -> Content:
        return Content()

    def sequel(self) -> NextRun | None:
        if not self.answers:
            return None
        topic = self.answers[0].puzzle.topic
        return NextRun(f"More like this: {topic.heading.lower()}", Round.of(self._trainer, topic))


def practice_for(trainer: Trainer, answers: Iterable[Answer]) -> list[NextRun]:
    """A round of the topic that was missed most, if any was."""
    missed = Counter(answer.puzzle.topic for answer in answers if not answer.right)
    return [
        NextRun(f"Practise {topic.heading.lower()}", Round.of(trainer, topic))
        for topic, _ in missed.most_common(1)
    ]


def entries(trainer: Trainer, progress: TrainingProgress) -> Iterator[Entry]:
    due = toned(f"{plural(progress.due, 'mistake')} due", ACCENT, bold=True)
    patterns = [each for each in progress.topics if each.topic is not Topic.SPRINT]
    tried = [each for each in patterns if each.stats.tries]
    yield Entry(
        "Today's round",
        "Your mistakes, then your weak spots",
        [due if progress.due else Content()],
        f"{ROUND} puzzles picked for you: mistakes from your own games that are due for another try, "
        "then the patterns that you find hardest.",
        TODAYS_ROUND,
        partial(trainer.start_round, None),
        results=[
            Figure("Mistakes due", str(progress.due or "none"), ACCENT if progress.due else TEXT),
            Figure("Puzzles answered", str(sum(each.stats.tries for each in tried))),
            Figure("Patterns tried", f"{len(tried)} of {len(patterns)}"),
        ],
    )
    for trend in patterns:
        picture = PICTURES[trend.topic]
        games = f"In {progress.size} games" if progress.size else "In games"
        yield Entry(
            trend.topic.heading,
            picture.gist,
            _standing(trend),
            picture.sentence,
            picture,
            partial(trainer.start_round, trend.topic),
            f"Start {ROUND} puzzles",
            results_of(trend.stats),
            [Trend("In puzzles", trend.drills, "right answer"), Trend(games, trend.games, "game")],
            section="Patterns, easiest first",
        )


def _tone_of(accuracy: float) -> Tone:
    return GOOD if accuracy >= _GOOD_ACCURACY else ACCENT if accuracy >= _FAIR_ACCURACY else BAD


def _usual_time(stats: TopicStats) -> str:
    return "-" if stats.usual_ms is None else format_average(stats.usual_ms)


def _standing(trend: TopicTrend) -> list[Content]:
    stats = trend.stats
    if stats.accuracy is None:
        return [toned("not tried", MUTED)]
    tone = _tone_of(stats.accuracy)
    right = toned(f"{stats.accuracy:>4.0%}", tone, bold=True)
    timed = right + f" {_usual_time(stats):>8}"
    trended = timed + "  " + change_in(trend.drills).truncate(11, pad=True)
    return [meter(stats.accuracy, 16, tone) + " " + trended, trended, timed, right]


def results_of(stats: TopicStats) -> list[Row]:
    if stats.accuracy is None:
        return []
    return [
        Figure("Puzzles answered", str(stats.tries)),
        Figure("Right lately", f"{stats.accuracy:.0%}", _tone_of(stats.accuracy)),
        Figure("Usual time", _usual_time(stats)),
    ]
