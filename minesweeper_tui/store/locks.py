"""Numbered locks shared between processes. The system frees them when their holder dies, however it dies."""

import errno
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

_RETRY_SECONDS = 0.005

if sys.platform == "win32":
    import ctypes
    import msvcrt

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)

    def _set(descriptor: int, number: int, held: bool) -> None:
        """Not `msvcrt.locking`, which under Wine does not say why it failed."""
        change = _kernel.LockFile if held else _kernel.UnlockFile
        high, low = map(ctypes.c_uint32, divmod(number, 2**32))
        if not change(ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), low, high, 1, 0):
            raise ctypes.WinError(ctypes.get_last_error())
else:
    import fcntl

    def _set(descriptor: int, number: int, held: bool) -> None:
        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN, 1, number)


@dataclass
class _LockFile:
    descriptor: int
    users: int = 0
    holders: dict[int, "Locks"] = field(default_factory=dict)


_open_files: dict[tuple[int, int], _LockFile] = {}
"""The open lock files, by device and inode. Closing any descriptor of a file drops all of a process's POSIX
locks on it, so a process opens each file once."""
_guard = threading.RLock()


def _identity(status: os.stat_result) -> tuple[int, int]:
    return status.st_dev, status.st_ino


class Locks:
    """Lock n is byte n of an empty file. Two of these exclude each other, even in one process."""

    def __init__(self, path: Path) -> None:
        with _guard:
            file = _open_files.get(_identity(path.stat())) if path.exists() else None
            self._file = file or _LockFile(os.open(path, os.O_RDWR | os.O_CREAT, 0o666))
            self._key = _identity(os.fstat(self._file.descriptor))
            self._file.users += 1
            _open_files[self._key] = self._file

    def take(self, number: int) -> bool:
        with _guard:
            if number not in self._file.holders:
                try:
                    _set(self._file.descriptor, number, True)
                except OSError as error:
                    if error.errno in (errno.EACCES, errno.EAGAIN):
                        return False
                    raise
                self._file.holders[number] = self
            return self._file.holders[number] is self

    def free(self, number: int) -> None:
        with _guard:
            if self._file.holders.get(number) is self:
                del self._file.holders[number]
                _set(self._file.descriptor, number, False)

    @contextmanager
    def waiting_for(self, number: int, seconds: float) -> Iterator[None]:
        deadline = time.monotonic() + seconds
        while not self.take(number):
            if time.monotonic() >= deadline:
                raise TimeoutError
            time.sleep(_RETRY_SECONDS)
        try:
            yield
        finally:
            self.free(number)

    def close(self) -> None:
        with _guard:
            for number in list(self._file.holders):
                self.free(number)
            self._file.users -= 1
            if not self._file.users:
                del _open_files[self._key]
                os.close(self._file.descriptor)
