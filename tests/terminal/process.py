"""A process in a real pty, as bytes in and bytes out. Nothing here parses them."""

import errno
import os
import select
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

if sys.platform != "win32":  # There the tests are still collected, and counted as skipped.
    import fcntl
    import pty
    import termios

GAME = (sys.executable, "-m", "minesweeper_tui")
TIMEOUT = 20.0
"""Seconds. Only a failure waits this long."""

Size = tuple[int, int]
"""Columns and lines."""
Environment = Mapping[str, str | None]
"""Changes to the environment. None removes a variable."""

_PROJECT = Path(__file__).parents[2]
_INHERITED = ("PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH")
_MODERN_TERMINAL = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}


class PtyProcess:
    """Runs a command with a new pty as its controlling terminal, and a temporary home for the game."""

    def __init__(
        self,
        command: Sequence[str],
        size: Size = (80, 24),
        env: Environment | None = None,
        home: Path | None = None,
        stdin: int | None = None,
    ) -> None:
        with ExitStack() as cleanup:
            self.home = home or Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
            self._master, slave = pty.openpty()
            cleanup.callback(os.close, self._master)
            self.resize(size)
            self.termios_before = self.termios
            self.output = bytearray()
            with open(slave, "wb") as tty:
                self._child = subprocess.Popen(
                    command,
                    stdin=tty if stdin is None else stdin,
                    stdout=tty,
                    stderr=tty,
                    cwd=_PROJECT,
                    env=_environment(self.home, env or {}),
                    start_new_session=True,
                    preexec_fn=_take_terminal,
                )
            self._cleanup = cleanup.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._child.kill()
        self._child.wait()
        self._cleanup.close()

    @property
    def pid(self) -> int:
        return self._child.pid

    @property
    def exit_code(self) -> int | None:
        """None while it runs; minus the signal's number if one killed it."""
        return self._child.poll()

    @property
    def termios(self) -> list:
        return termios.tcgetattr(self._master)

    @property
    def stopped(self) -> bool:
        """Whether it is suspended, as a shell would find."""
        return os.waitid(os.P_PID, self.pid, os.WSTOPPED | os.WNOHANG | os.WNOWAIT) is not None

    def send(self, data: str | bytes) -> None:
        """Type everything at once, so that it arrives in one read."""
        os.write(self._master, data.encode() if isinstance(data, str) else data)

    def signal(self, number: int) -> None:
        self._child.send_signal(number)

    def resize(self, size: Size) -> None:
        columns, lines = size
        termios.tcsetwinsize(self._master, (lines, columns))

    def read(self, timeout: float) -> bytes:
        """The next output, or nothing if the timeout passes or the process has gone."""
        if not select.select([self._master], [], [], timeout)[0]:
            return b""
        try:
            data = os.read(self._master, 1 << 16)
        except OSError as error:
            if error.errno != errno.EIO:  # How Linux says that the other end has closed.
                raise
            return b""
        self.output += data
        return data

    def read_until(self, marker: bytes, timeout: float = TIMEOUT) -> None:
        """Read until new output holds the marker."""
        start, deadline = len(self.output), time.monotonic() + timeout
        while self.output.find(marker, start) < 0:
            if not self.read(0.1) and (self.exit_code is not None or time.monotonic() > deadline):
                raise AssertionError(f"Never saw {marker!r}. The output ends {bytes(self.output[-2000:])!r}")

    def read_until_quiet(self, quiet: float) -> None:
        """Read until nothing has come for that many seconds."""
        while self.read(quiet):
            pass


def restore_ctrl_c() -> None:
    """For a child. A shell starts background jobs with SIGINT ignored, and that is inherited."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _take_terminal() -> None:
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)
    restore_ctrl_c()


def _environment(home: Path, changes: Environment) -> dict[str, str]:
    """Built from nothing, so that the caller's NO_COLOR or COLUMNS cannot change a result."""
    inherited = {name: os.environ.get(name) for name in _INHERITED}
    merged = {**inherited, **_MODERN_TERMINAL, "MINESWEEPER_TUI_HOME": str(home), **changes}
    return {name: value for name, value in merged.items() if value is not None}
