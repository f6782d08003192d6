"""Sprint: clear a front of an Expert board against the clock."""

from collections.abc import Iterator
from functools import partial

from textual.content import Content

from ....deal.seeds import seed_or_random
from ....play.clock import format_time
from ....training.patches.sprint import FRONT_BBBV, route_length, sprint_front
from ....training.pictures import PICTURES
from ....training.puzzles.puzzle import SPRINTS_A_ROUND, Puzzle, Topic
from ....training.trends import TrainingProgress
from ...look.tones import ACCENT, GOOD, MUTED, TEXT
from ...screens.jobs import Job
from ...widgets.panel import Figure
from ...widgets.text import badge, toned
from ..entry import Entry, Trend
from ..patch_question import PatchQuestion
from ..patch_round import PatchRound
from ..run import NextRun
from ..trainer import Trainer
from .rounds import results_of


class SprintRound(PatchRound):
    WAY = "Short route"

    def __init__(self, trainer: Trainer, seed: int | None = None, count: int | None = None) -> None:
        super().__init__(trainer, Topic.SPRINT.heading, count or SPRINTS_A_ROUND, supply=None)
        self._seed, self._asked = seed_or_random(seed), 0
        self._chosen_seed = seed is not None
        self._earlier_best = trainer.best_sprint()

    def prepare(self, job: Job) -> None:
        """One front ahead, so that the first need not wait for the rest."""
        if self._asked < self.length and not (self._ready or job.busy or self.trouble):
            job.start(sprint_front, self._asked, self._seed, done=self._add, failed=self._failed, slow=True)
            self._asked += 1

    def place(self, number: int) -> str:
        return f"{self.title} {number} of {self.length}" if self.length > 1 else self.title

    def task(self, question: PatchQuestion) -> tuple[str, str]:
        return "Open every {front} that is safe.", "Some are mines. No guess is needed."

    def gauge(self, question: PatchQuestion) -> Content:
        left = toned("Left ", MUTED) + toned(str(len(question.clearing.left)), TEXT, bold=True)
        best = self._best_of(len(self.answers))
        return left if best is None else left + toned(f"   Best {format_time(best)}", MUTED)

    def verdict(self, question: PatchQuestion) -> tuple[bool, str]:
        ms, clearing = question.clock.elapsed_ms, question.clearing
        best = self._best_of(len(self.answers) - 1)
        if question.tries > 1:
            standing = " on a front that you had seen"
        elif self._chosen_seed:
            standing = " on a chosen seed, which sets no best"
        else:
            standing = ", a new best" if best is None or ms < best else f" (best {format_time(best)})"
        return True, (
            f"{format_time(ms)}{standing}. {clearing.clicks} clicks for 3BV {FRONT_BBBV}. "
            f"Your route was {route_length(clearing.moves):.0f} cells."
        )

    def way_in_words(self, question: PatchQuestion) -> Content:
        return Content(f"The route shown is {route_length(question.patch.best):.0f} cells.")

    def finish(self) -> Content:
        best, cleared = self._best_of(len(self.answers)), f"{self.score} of {len(self.answers)} cleared"
        if best is not None and best != self._earlier_best:
            return badge(f"★ New best: {format_time(best)} ★", GOOD) + f" {cleared}."
        return badge(cleared) + ("" if best is None else f" Your best is {format_time(best)}.")

    def next_runs(self) -> list[NextRun]:
        return [NextRun("Sprint again", SprintRound(self._trainer))]

    def _add(self, front: Puzzle) -> None:
        self._ready.append(front._replace(chosen_seed=self._chosen_seed))

    def _best_of(self, answers: int) -> int | None:
        """Your best time as it stood after so many answers of this round."""
        times = [self._earlier_best, *(each.ms for each in self.answers[:answers] if each.can_set_best)]
        return min((ms for ms in times if ms is not None), default=None)


def entries(trainer: Trainer, progress: TrainingProgress) -> Iterator[Entry]:
    best, picture = trainer.best_sprint(), PICTURES[Topic.SPRINT]
    trend = next(each for each in progress.topics if each.topic is Topic.SPRINT)
    standing = toned("no time yet" if trend.stats.tries else "not tried", MUTED)
    yield Entry(
        Topic.SPRINT.heading,
        picture.gist,
        [standing if best is None else toned(f"★ Best {format_time(best)}", ACCENT, bold=True)],
        picture.sentence,
        picture,
        partial(trainer.start_round, Topic.SPRINT),
        f"Start {SPRINTS_A_ROUND} sprints",
        [
            *([] if best is None else [Figure("Best time", format_time(best), ACCENT)]),
            *results_of(trend.stats),
        ],
        [Trend("In sprints", trend.drills, "sprint")],
    )
