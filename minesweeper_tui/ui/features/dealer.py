"""Laying the mines without freezing the screen."""

from collections.abc import Callable

from ...engine.errors import MinesweeperError
from ...engine.grid import Cell
from ...engine.layout import Layout
from ..stage import Stage
from ..widgets.bars import Message

_INSTANT_AREA = 40_000
"""Boards up to this size are dealt within a frame or two."""


class Dealer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._job = stage.job()
        self._waiting: list[Callable[[], None]] = []
        stage.on_new_attempt.append(self.cancel)

    @property
    def busy(self) -> bool:
        return self._job.busy

    def when_dealt(self, start: Cell, then: Callable[[], None]) -> None:
        """Deal for this first cell, unless a deal is under way. What waits on it runs in order."""
        self._waiting.append(then)
        attempt = self._stage.attempt

        def dealt(layout: Layout) -> None:
            attempt.lay(layout, start)
            waiting, self._waiting = self._waiting, []
            for carry_on in waiting:
                carry_on()

        if self.busy:
            return
        if attempt.board.grid.area <= _INSTANT_AREA:
            dealt(attempt.deal(start))
        else:
            self._job.start(lambda: attempt.deal(start), dealt, self._failed)

    def cancel(self) -> None:
        self._job.cancel()
        self._waiting.clear()

    def news(self) -> Message | None:
        return Message(f"Dealing. {self._stage.keymap.key('cancel')} cancels.") if self.busy else None

    def _failed(self, error: MinesweeperError) -> None:
        self._waiting.clear()
        self._stage.say(str(error), "bad")
