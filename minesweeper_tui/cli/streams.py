"""The standard streams, which behave differently on Windows."""

import errno
import io
import os
import stat
import sys
from contextlib import suppress
from typing import TextIO


def prepare_output() -> None:
    """After this, printing any text to either stream succeeds."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # Closed, as by `>&-`.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            # A pipe or a file on Windows would get a code page, which lacks most of the world's names.
            use_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if use_utf8 else None, errors="backslashreplace")


def is_closed_pipe(error: OSError) -> bool:
    """Whether this is Windows' error for a closed pipe, as after `| head`. Click knows those of others."""
    if sys.platform != "win32" or error.errno != errno.EINVAL or error.filename is not None:
        return False
    return stat.S_ISFIFO(os.fstat(1).st_mode)


def is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":  # Where `isatty` is true of NUL too.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def screen_stream() -> TextIO:
    """The stream that Textual draws on."""
    return sys.stdout if sys.platform == "win32" else sys.stderr


def read_keys_from_terminal() -> None:
    """For when a pipe on standard input is used up. With no terminal, nothing changes."""
    if is_terminal(screen_stream()):
        with suppress(OSError):
            if sys.platform == "win32":
                name = "CONIN$"
            else:
                name = os.ttyname(screen_stream().fileno())
            os.dup2(os.open(name, os.O_RDWR), 0)
