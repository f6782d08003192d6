"""The games of one run of the program: the current attempt, and the one that it replaced."""

import time
from dataclasses import replace

from ..engine.moves import Move
from .attempt import Attempt
from .clock import Now
from .setup import Setup


class Sitting:
    def __init__(self, setup: Setup, now: Now = time.monotonic) -> None:
        self.now = now
        self.attempt = Attempt(setup, now)
        self._replaced: Attempt | None = None
        self._retried: Attempt | None = None

    @property
    def can_bring_back(self) -> bool:
        return self._replaced is not None and self.attempt.untouched

    def begin(self, setup: Setup) -> None:
        attempt = Attempt(setup, self.now)
        if setup.start is None and attempt.board.grid == self.attempt.board.grid:
            attempt.cursor = self.attempt.cursor
        self._switch_to(attempt)

    def retry(self) -> None:
        """Cover the same layout and start again. An undealt board just loses its marks."""
        old = self.attempt
        if old.board.layout is None:
            self.begin(old.setup)
            return
        retried = self._retried if old.untouched and self._retried else old
        self.begin(replace(old.setup, seed=old.seed, layout=old.board.layout, start=old.start, daily=None))
        self._retried = retried

    def bring_back(self) -> None:
        """Return to the game in progress that a new one replaced, as it was."""
        assert self._replaced is not None
        self.attempt, self._replaced, self._retried = self._replaced, None, None
        self.attempt.hold(False)

    def play(self, move: Move) -> bool:
        changed = self.attempt.play(move)
        if not self.attempt.untouched:
            self._spoil_retried()
        return changed

    def take_help(self) -> None:
        self.attempt.take_help()
        self._spoil_retried()

    def _switch_to(self, attempt: Attempt) -> None:
        old = self.attempt
        old.hold(True)
        if not old.untouched:
            self._replaced = old if old.under_way else None
        self.attempt, self._retried = attempt, None

    def _spoil_retried(self) -> None:
        """What a retry shows of the layout is help for the attempt that it replaced."""
        if self._retried and self._retried.under_way:
            self._retried.take_help()
        self._retried = None
