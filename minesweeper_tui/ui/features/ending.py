"""The figures at the end of a game, and whether it set a record."""

from ...engine.board import Status
from ...play.keeper import QUICK_FIGURES_AREA
from ...review.figures import Figures
from ..stage import Stage


class Ending:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._job = stage.job()
        self.figures: Figures | None = None
        self.new_best = False
        self.best_before: int | None = None
        stage.on_new_board.append(self._update)

    def _update(self) -> None:
        stage = self._stage
        attempt, board, keeper = stage.attempt, stage.board, stage.sitting.keeper
        self._job.cancel()
        self.figures, self.new_best, self.best_before = None, False, None
        if not board.over or attempt.first_ending is None:
            return
        first_ending = board is attempt.first_ending.board
        if first_ending and board.status is Status.WON and attempt.can_set_record and keeper.id_of(attempt):
            self.best_before = keeper.best_before(attempt)
            self.new_best = self.best_before is None or attempt.clock.elapsed_ms < self.best_before

        def measured(figures: Figures) -> None:
            self.figures = figures
            if first_ending and board.grid.area > QUICK_FIGURES_AREA:
                keeper.add_figures(attempt, figures)

        record, time_ms = attempt.record.copy(), attempt.clock.elapsed_ms
        self._job.start(lambda _: Figures.of(board, record, time_ms), measured, stage.complain)
