"""The work that every view of a review builds on: the verdicts, and then a win's fewest clicks."""

from ...engine.board import Status
from ...engine.errors import MinesweeperError
from ...review.live import LiveReview, review_in_parts
from ...review.timing import TimeSplit, split_time
from ..screens.feature import Feature
from ..screens.fewest import FewestSearch
from ..screens.jobs import Jobs


class ReviewWork(Feature):
    def __init__(self, review: LiveReview, jobs: Jobs) -> None:
        self._review = review
        self._job = jobs.new()
        self._begun = False
        self._split: TimeSplit | None = None
        self.fewest = FewestSearch(jobs)
        self.failure: MinesweeperError | None = None

    @property
    def judging(self) -> bool:
        return self._job.busy

    def reading_ms(self, turn: int) -> int | None:
        """None until every move is judged, since the player's travel is fitted to them all."""
        if not self._review.all_judged:
            return None
        self._split = self._split or split_time(self._review.turns)
        return self._split.turns[turn].reading_ms

    def update(self) -> None:
        review, replay = self._review, self._review.replay
        if not self._begun:
            self._begun = True
            slow = len(replay.record) > 100 or replay.layout.grid.area > 10_000
            self._job.start(
                review_in_parts,
                replay,
                progress=review.take,
                done=review.take,
                failed=self._failed,
                slow=slow,
            )
        elif review.all_played and review.end.status is Status.WON:
            self.fewest.begin(review.end)

    def _failed(self, error: MinesweeperError) -> None:
        self.failure = error
