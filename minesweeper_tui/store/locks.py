"""Numbered locks shared between processes. The system frees them when their holder dies, however it dies."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PATIENCE = 10.0

if sys.platform == "win32":
    import msvcrt

    def _set(descriptor: int, number: int, held: bool) -> None:
        os.lseek(descriptor, number, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)
else:
    import fcntl

    def _set(descriptor: int, number: int, held: bool) -> None:
        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN, 1, number)


class Locks:
    """Lock n is byte n of an empty file."""

    def __init__(self, path: Path) -> None:
        self._descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        self._held: set[int] = set()

    def take(self, number: int) -> bool:
        if number not in self._held:
            try:
                _set(self._descriptor, number, True)
            except OSError as error:
                if error.errno in (errno.EACCES, errno.EAGAIN):
                    return False
                raise
            self._held.add(number)
        return True

    def free(self, number: int) -> None:
        if number in self._held:
            self._held.remove(number)
            _set(self._descriptor, number, False)

    @contextmanager
    def waiting_for(self, number: int) -> Iterator[None]:
        deadline = time.monotonic() + _PATIENCE
        while not self.take(number):
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, "another copy of the game is holding it")
            time.sleep(0.005)
        try:
            yield
        finally:
            self.free(number)

    def close(self) -> None:
        os.close(self._descriptor)
