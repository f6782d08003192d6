"""Rush: as many puzzles as can be solved in three minutes, or before three misses."""

from collections.abc import Iterator

from textual.content import Content

from ....deal.seeds import seed_or_random
from ....engine.words import plural
from ....training.pictures import RUSH
from ....training.rounds import rush_puzzle
from ....training.trends import TrainingProgress
from ...look.tones import ACCENT, GOOD, MUTED, TEXT
from ...screens.jobs import Job
from ...widgets.panel import Figure
from ...widgets.text import badge, toned
from ..entry import Entry
from ..run import MISS, TO_COME, NextRun, Run
from ..trainer import Trainer
from .rounds import practice_for

_MS, _MISSES = 180_000, 3
_READY_AHEAD = 3


class Rush(Run):
    STOPS_WHEN_RIGHT = False

    def __init__(self, trainer: Trainer) -> None:
        super().__init__("Rush")
        self._trainer = trainer
        self._seed = seed_or_random(None)
        self._asked = 0

    @property
    def over(self) -> bool:
        return self.timed_out or self.misses >= _MISSES

    @property
    def ms_left(self) -> int:
        return 0 if self.timed_out else max(_MS - sum(answer.ms for answer in self.answers), 0)

    def prepare(self, job: Job) -> None:
        if len(self._ready) < _READY_AHEAD and not (job.busy or self.trouble or self.over):
            job.start(
                rush_puzzle, self._asked, self._seed, done=self._ready.append, failed=self._failed, slow=True
            )
            self._asked += 1

    def tally(self) -> Content:
        misses = Content(" ").join(MISS if at < self.misses else TO_COME for at in range(_MISSES))
        return toned(f"{self.score} right", TEXT, bold=True) + toned("   Misses ", MUTED) + misses

    def finish(self) -> Content:
        best = self._trainer.best_rush()
        self._trainer.record_rush(self.score)
        score = f"{plural(self.score, 'puzzle')} solved"
        why = " Time is up." if self.timed_out else " Three misses."
        if self.score > best:
            return badge(f"★ New best: {score} ★", GOOD) + why
        return badge(score) + why + (f" Your best is {best}." if best else "")

    def next_runs(self) -> list[NextRun]:
        return [NextRun("Rush again", Rush(self._trainer)), *practice_for(self._trainer, self.answers)]


def entries(trainer: Trainer, progress: TrainingProgress) -> Iterator[Entry]:
    best = progress.best_rush
    yield Entry(
        "Rush",
        "Three minutes, or three misses",
        [toned(f"★ Best {best}", ACCENT, bold=True) if best else Content()],
        "Solve as many puzzles as you can in three minutes. They get harder as you go, "
        "and the third miss ends it.",
        RUSH,
        lambda: trainer.start(Rush(trainer)),
        results=[Figure("Most puzzles solved", str(best or "none yet"), ACCENT if best else TEXT)],
    )
