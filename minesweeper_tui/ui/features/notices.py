"""News about the store, kept on screen for long enough to be read."""

from ...formats.decoding import printable
from ..stage import Stage
from ..widgets.bars import Message

_READING_TIME = 6.0
"""Seconds. After that, the next move or new game takes it away."""


class Notices:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._message: Message | None = None
        self._since = 0.0
        self.given: list[str] = []
        stage.on_new_board.append(self._expire)

    def news(self) -> Message | None:
        sitting = self._stage.sitting
        if self._message is None and (text := sitting.keeper.take_notice()):
            self._message, self._since = Message(printable(text), "bad"), sitting.now()
            self.given.append(printable(text))
        return self._message

    def dismiss(self) -> None:
        self._message = None

    def _expire(self) -> None:
        if self._stage.board.over or self._stage.sitting.now() - self._since > _READING_TIME:
            self.dismiss()
