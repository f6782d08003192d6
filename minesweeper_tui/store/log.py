"""Getting SQLite's log onto the disk, and into the file.

A commit never waits for the disk: another thread flushes the log straight after it. A checkpoint waits until
the game's clock is stopped, unless the log has grown very long.
"""

import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

from .files import Access, connect, inode, log_of
from .log_owner import Stamp, record_owner, renew_stamp
from .user_files import flush

_FLUSH_GAP_SECONDS = 0.25
_LOCK_WAIT_SECONDS = 0.15
_LOG_BYTES_KEPT = 4_000_000


def use_log(connection: sqlite3.Connection) -> None:
    """Make each commit one append, with no wait for the disk, and leave checkpoints to `Log`."""
    for pragma in ("journal_mode = WAL", f"journal_size_limit = {_LOG_BYTES_KEPT}", "wal_autocheckpoint = 0"):
        connection.execute(f"PRAGMA {pragma}")


class Log:
    """The log of a store that is open for writing. A failure is passed over: the log keeps every commit."""

    def __init__(self, path: Path) -> None:
        self.commits = 0
        """The commits that this process has made since its last checkpoint."""
        self.checkpointed = False
        """A checkpoint has been begun since the store was opened."""
        self._path = path
        self._inode = inode(path)
        self._unflushed = threading.Event()
        self._closing = threading.Event()
        self._flusher: threading.Thread | None = None
        self._checkpointer: threading.Thread | None = None

    def committed(self) -> None:
        """Count a commit, and have another thread flush it."""
        self.commits += 1
        if not self._unflushed.is_set():
            self._unflushed.set()
        if self._flusher is None:
            self._flusher = threading.Thread(target=self._keep_flushed, daemon=True)
            self._flusher.start()

    def begin_checkpoint(self) -> None:
        """Copy the log into the file on another thread, unless that is being done already."""
        if not (self._checkpointer and self._checkpointer.is_alive()):
            self.commits, self.checkpointed = 0, True
            self._checkpointer = threading.Thread(target=self._checkpoint)
            self._checkpointer.start()

    def wait_for_checkpoint(self) -> None:
        if self._checkpointer:
            self._checkpointer.join()

    def close(self) -> None:
        """Return once every commit is on the disk."""
        self.wait_for_checkpoint()
        if self._flusher:
            self._closing.set()
            self._unflushed.set()
            self._flusher.join()

    def _keep_flushed(self) -> None:
        last = False
        while not last:
            self._unflushed.wait()
            self._unflushed.clear()
            last = self._closing.is_set()
            with suppress(OSError):
                flush(log_of(self._path))  # SQLite locks the file and its -shm, but never the log.
            if self._closing.wait(_FLUSH_GAP_SECONDS):
                self._unflushed.set()

    def _checkpoint(self) -> None:
        if inode(self._path) != self._inode:
            return
        with (
            suppress(sqlite3.Error, OSError, UnicodeDecodeError),
            closing(connect(self._path, Access.WRITE, _LOCK_WAIT_SECONDS)) as connection,
        ):
            use_log(connection)
            connection.execute("PRAGMA synchronous = NORMAL")
            stamp = _commit_stamp(connection)
            if _copy_log(connection, self._path) and inode(self._path) == self._inode:
                record_owner(self._path, stamp)
                # The next commit starts the log again, which waits for the disk. Let it not be a move.
                _commit_stamp(connection)


def _commit_stamp(connection: sqlite3.Connection) -> Stamp:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        return renew_stamp(connection)


def _copy_log(connection: sqlite3.Connection, path: Path) -> bool:
    """Say whether all of the log reached the file.

    SQLite before 3.51.3 can lose commits if a writer starts the log again during a checkpoint ("the WAL-reset
    bug" in sqlite.org/wal.html). An open read rules that out, and holds up no writer: if it uses the log, the
    log cannot start again; if it does not, the checkpoint copies nothing.
    """
    with closing(connect(path, Access.READ, _LOCK_WAIT_SECONDS)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT 1 FROM remembered LIMIT 1").fetchall()
        busy, pages, copied = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    return not busy and copied == pages
