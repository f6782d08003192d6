"""Spreading a command's work over the cores."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from typing import TypeVar

from .work import WorkError

T = TypeVar("T")
R = TypeVar("R")

_MOST_PROCESSES = 60
"""Windows can wait on no more."""


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    function: Callable[[T], R], items: Iterable[T], processes: int, batch: int = 1
) -> Iterator[R]:
    """The processes start afresh, since a forked one would share this one's open store and its locks."""
    if processes == 1:
        yield from map(function, items)
        return
    processes, waiting = min(processes, _MOST_PROCESSES), iter(items)
    ignore_ctrl_c = signal.SIGINT, signal.SIG_IGN  # Only this process should act on it.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), signal.signal, ignore_ctrl_c)
    running: deque[Future[list[R]]] = deque()
    try:
        while True:
            while len(running) < 4 * processes and (some := list(islice(waiting, batch))):
                running.append(pool.submit(_map, function, some))
            if not running:
                return
            yield from running.popleft().result()
    except BrokenExecutor as error:
        raise WorkError("A background process was stopped, perhaps for lack of memory.") from error
    finally:
        for process in pool._processes.values():
            process.kill()
        pool.shutdown(cancel_futures=True)


def _map(function: Callable[[T], R], items: list[T]) -> list[R]:
    return [function(item) for item in items]
