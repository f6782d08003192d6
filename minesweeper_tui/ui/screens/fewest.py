"""The search for the fewest clicks of a board that has been won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.board import Board
from ...engine.errors import MinesweeperError
from .jobs import Jobs

if TYPE_CHECKING:
    from ...review.clicks.fewest import Fewest


class FewestSearch:
    """It always runs in a worker, so that no key waits for it."""

    def __init__(self, jobs: Jobs) -> None:
        self._job = jobs.new()
        self._begun = False
        self.found: Fewest | None = None

    @property
    def busy(self) -> bool:
        return self._job.busy

    def begin(self, board: Board) -> None:
        """Once, until `forget`. Like 3BV, the fewest clicks assume the flood."""
        if self._begun or not (board.layout and board.flood and board.safe_cells):
            return
        self._begun = True
        from ...review.clicks.fewest import MAX_AREA, fewest_clicks

        if board.grid.area <= MAX_AREA:
            self._job.start(fewest_clicks, board.layout, done=self._take, failed=self._failed, slow=True)

    def forget(self) -> None:
        self._job.cancel()
        self._begun, self.found = False, None

    def _take(self, fewest: Fewest) -> None:
        self.found = fewest

    def _failed(self, _: MinesweeperError) -> None:
        """The screens then give the clicks alone."""
