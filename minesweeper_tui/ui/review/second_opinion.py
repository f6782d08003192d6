"""The bot's choice at the forced guess shown, worked out when the playback stops there."""

from ...engine.grid import Cell
from ...play.tasks import SMALL_AREA
from ...review.guesses import Comparison, compare_with_bot
from ...review.verdicts import Verdict
from ..board.scene import Face, FaceKind
from ..screens.feature import Feature
from ..screens.jobs import Job
from .playback import Playback


class SecondOpinion(Feature):
    def __init__(self, playback: Playback, job: Job) -> None:
        self._playback = playback
        self._job = job
        self._asked_at: int | None = None
        self.comparison: Comparison | None = None

    def update(self) -> None:
        playback, turn = self._playback, self._playback.turn
        judgement = turn.judgement if turn and not (playback.playing or turn.is_forgiven) else None
        at = playback.index if judgement and judgement.verdict is Verdict.FORCED else None
        if at == self._asked_at:
            return
        self._job.cancel()
        self._asked_at, self.comparison = at, None
        if at is not None and turn and judgement:
            values, slow = (playback.board, turn.move, judgement.risk), playback.board.grid.area > SMALL_AREA
            # The verdict stands without the comparison, so a failure needs no words.
            self._job.start(compare_with_bot, *values, done=self._take, failed=lambda _: None, slow=slow)

    def overlay(self) -> dict[Cell, Face]:
        cell = self.comparison and self.comparison.other_cell
        return {cell: Face(FaceKind.GUESS)} if cell else {}

    def _take(self, comparison: Comparison | None) -> None:
        self.comparison = comparison
