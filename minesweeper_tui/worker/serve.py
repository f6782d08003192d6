"""What runs inside a worker process."""

from __future__ import annotations

import ctypes
import os
import pickle
import signal
import sys
from contextlib import suppress
from multiprocessing import parent_process
from multiprocessing.queues import SimpleQueue
from threading import Thread
from typing import NamedTuple

from ..engine.errors import MinesweeperError
from .work import Answer, Failed, Work, run

CANCEL_SLOTS = 4096
_NICENESS, _BELOW_NORMAL_PRIORITY = 5, 0x4000


class Link(NamedTuple):
    """What a pool shares with its workers. Each piece of work has a number, from 1."""

    answers: SimpleQueue[tuple[int, Answer]]
    """Results come this way too, so that none overtakes the progress before it."""
    cancelled: ctypes.Array[ctypes.c_int64]

    def cancel(self, number: int) -> None:
        self.cancelled[number % CANCEL_SLOTS] = number

    def is_cancelled(self, number: int) -> bool:
        return bool(self.cancelled[number % CANCEL_SLOTS] == number)


_link: Link


def prepare(link: Link) -> None:
    """Leave ctrl+c, the terminal and the processor to the game, and end when it does."""
    global _link
    _link = link
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _BELOW_NORMAL_PRIORITY)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


def perform(number: int, work: Work) -> None:
    def send(answer: Answer) -> None:
        _link.answers.put((number, answer))

    if not _link.is_cancelled(number) and (ending := run(work, lambda: _link.is_cancelled(number), send)):
        send(Failed(_portable(ending.error)) if isinstance(ending, Failed) else ending)


def _portable(error: MinesweeperError) -> MinesweeperError:
    """An error with a constructor of its own may not survive pickling. Its words must."""
    with suppress(Exception):
        if str(pickle.loads(pickle.dumps(error))) == str(error):
            return error
    return MinesweeperError(str(error))
