"""Spreading a command's work over the cores."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import islice
from queue import SimpleQueue
from typing import TypeVar, cast

from .pool import Pool
from .work import Answer, Failed, Report, Work

T = TypeVar("T")
R = TypeVar("R")

_BATCHES_AHEAD = 4
"""For each process, so that one slow batch leaves no other idle."""


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    function: Callable[[T], R], items: Iterable[T], processes: int, batch: int = 1
) -> Iterator[R]:
    """As `map`. It raises `WorkError` if a process is killed."""
    if processes == 1:
        yield from map(function, items)
        return
    waiting, running = iter(items), deque[SimpleQueue[Answer]]()
    with closing(Pool(processes)) as pool:
        while True:
            while len(running) < _BATCHES_AHEAD * processes and (some := list(islice(waiting, batch))):
                running.append(SimpleQueue())
                pool.submit(Work(_map, (function, some)), running[-1].put)
            if not running:
                return
            answer = running.popleft().get()
            if isinstance(answer, Failed):
                raise answer.error
            yield from cast(list[R], answer.value)


def _map(function: Callable[[T], R], items: list[T], _: Report) -> list[R]:
    return [function(item) for item in items]
