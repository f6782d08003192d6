"""A stopwatch over a monotonic time source."""

import sys
import time
from collections.abc import Callable

Now = Callable[[], float]
"""Monotonic seconds. Live play takes `time.perf_counter`: before Python 3.13, `time.monotonic` moves only
every 15.6 ms on Windows."""

COUNTS_SLEEP = sys.platform == "win32"
"""Whether `time.perf_counter` runs on while the computer sleeps."""


def now_with_sleep() -> float:
    """A `Now` that runs on while the computer sleeps, for a board that cannot be covered."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.perf_counter()


class Clock:
    def __init__(self, now: Now) -> None:
        self._now = now
        self._banked_ms = 0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed_ms(self) -> int:
        running_ms = 0 if self._since is None else round((self._now() - self._since) * 1000)
        return self._banked_ms + running_ms

    def start(self) -> None:
        if self._since is None:
            self._since = self._now()

    def stop_at(self, elapsed_ms: int) -> None:
        self._banked_ms, self._since = elapsed_ms, None


def format_clock(elapsed_ms: int) -> str:
    """Whole seconds, as 0:07 or 1:02:03."""
    minutes, seconds = divmod(elapsed_ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def format_time(time_ms: int) -> str:
    """A result, as 7.250 s or 1:02.500."""
    if time_ms < 60_000:
        return f"{time_ms / 1000:.3f} s"
    return f"{format_clock(time_ms)}.{time_ms % 1000:03}"


def format_average(time_ms: float) -> str:
    """An average or an estimate, as 7.25 s or 1:02.50."""
    text = format_time(round(time_ms / 10) * 10)
    return f"{text[:-3]} s" if text.endswith(" s") else text[:-1]
