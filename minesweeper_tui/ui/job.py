"""Slow work on a thread, whose answer is dropped once it is no longer wanted."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from textual.dom import DOMNode
from textual.worker import Worker, get_current_worker

from ..engine.errors import MinesweeperError

T = TypeVar("T")


class _CancelledError(Exception):
    pass


def checkpoint() -> None:
    """Called now and then by work on a thread: ends that work if it has been cancelled."""
    if get_current_worker().is_cancelled:
        raise _CancelledError


class Job:
    """At most one piece of work at a time: starting another cancels the last."""

    def __init__(self, owner: DOMNode, redraw: Callable[[], None]) -> None:
        self._owner = owner
        self._redraw = redraw
        self._worker: Worker[None] | None = None

    @property
    def busy(self) -> bool:
        return self._worker is not None

    def start(
        self, work: Callable[[], T], done: Callable[[T], None], failed: Callable[[MinesweeperError], None]
    ) -> None:
        """`done` or `failed` is called on the main thread, and then the screen is redrawn."""
        self.cancel()

        async def run() -> None:
            try:
                outcome = await asyncio.to_thread(attempt)
            finally:
                if self._worker is worker:
                    self._worker = None
            if outcome is not None and not worker.is_cancelled:
                outcome()
                self._redraw()

        def attempt() -> Callable[[], None] | None:
            with suppress(_CancelledError):
                try:
                    result = work()
                except MinesweeperError as error:
                    failure = error
                    return lambda: failed(failure)
                return lambda: done(result)
            return None

        worker = self._worker = self._owner.run_worker(run)

    def cancel(self) -> None:
        if self._worker:
            self._worker.cancel()
            self._worker = None
