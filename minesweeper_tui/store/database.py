"""Opening the SQLite file safely, whatever state it is in and however many copies of the game want it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from .deleted import remember_deletions
from .errors import (
    BusyStoreError,
    DamagedStoreError,
    HeldStoreError,
    ReplacedStoreError,
    StoreError,
    as_store_errors,
)
from .files import Access, beside, connect, inode, log_of, rename_with_logs, unused_name
from .locks import Locks
from .log import Log, use_log
from .log_owner import forget_owner, has_stamp, log_is_foreign, record_owner
from .versions import show_as_current, upgrade, version_of

_OPENING = 0
"""The lock for opening the file. Every other lock is a game's id."""
_COMMAND_WAIT_SECONDS = 10.0
_CACHE_WAIT_SECONDS = 0.05
_FIRST_OPENING_WAIT_SECONDS = 3.0
"""Copies that are launched together open the file in turn, before any of them takes keys."""
_SHARING_VIOLATION = 32
_COMMITS_PER_CHECKPOINT = 200
_MOST_COMMITS_WITHOUT_REST = 10_000
"""About 120 MB of log."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice: str | None = None
        """Something that the player should be told once."""
        self.open_error: StoreError | None = None
        """Why the file, at the last try, could not be opened for writing."""
        self._connection: sqlite3.Connection | None = None
        self._locks: Locks | None = None
        self._inode: int | None = None
        self._known_damaged = False
        """The file at `_inode` is yet to be set aside. Until `start_again` succeeds, no file is opened."""
        self._wait_seconds = _COMMAND_WAIT_SECONDS
        self._opening_wait_seconds = _FIRST_OPENING_WAIT_SECONDS
        self._log: Log | None = None
        self._checkpoints_at_rest = False

    @property
    def locks(self) -> Locks:
        with as_store_errors(self.path):
            if self._locks is None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._locks = Locks(self.path.with_suffix(".lock"))
            return self._locks

    def wait_at_most(self, seconds: float) -> None:
        """How long another program's lock is waited for, before `BusyStoreError`."""
        if self._connection and seconds != self._wait_seconds:
            self._connection.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")
        self._wait_seconds = seconds

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        """The rows of a query. Reading works even in a folder that is read-only or full."""
        with as_store_errors(self.path), self._reader() as connection:
            return connection.execute(query, values).fetchall()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """The connection itself, for reading that is more than a query."""
        with as_store_errors(self.path), self._reader() as connection:
            yield connection

    def _reader(self) -> AbstractContextManager[sqlite3.Connection]:
        try:
            return nullcontext(self._connected())
        except StoreError as error:
            if (
                error is not self.open_error
                or isinstance(error, HeldStoreError)
                or not os.path.isfile(self.path)
            ):
                raise
            if isinstance(error, BusyStoreError):
                self.wait_at_most(0)
            return closing(_connect_read_only(self.path, self._wait_seconds))

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. Once it ends, it survives the death of this process, and soon a power cut."""
        with as_store_errors(self.path):
            connection = self._connected()
            if not self._still_there():
                raise StoreError(f"{self.path} has been moved or removed")
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection
        if log := self._log:
            log.committed()
            most = _MOST_COMMITS_WITHOUT_REST if self._checkpoints_at_rest else _COMMITS_PER_CHECKPOINT
            if log.commits >= most or not log.checkpointed:
                log.begin_checkpoint()
                log.wait_for_checkpoint()

    @contextmanager
    def caching(self) -> Iterator[sqlite3.Connection]:
        """As `writing`, for what can be worked out again, and so is not worth waiting for a lock."""
        usual = self._wait_seconds
        self.wait_at_most(min(usual, _CACHE_WAIT_SECONDS))
        try:
            with self.writing() as connection:
                yield connection
        finally:
            self.wait_at_most(usual)

    def checkpoint_only_at_rest(self) -> None:
        """A checkpoint waits for the disk. From now on, writes leave that to `rest`."""
        self._checkpoints_at_rest = True

    def rest(self) -> None:
        """Begin a checkpoint on another thread, if one is due. Call this when no write is expected."""
        if (log := self._log) and (log.commits >= _COMMITS_PER_CHECKPOINT or not log.checkpointed):
            log.begin_checkpoint()

    def check_not_replaced(self) -> None:
        if self._replaced():
            raise ReplacedStoreError(f"{self.path} has been replaced")

    def start_again(self) -> None:
        """After damage or replacement: keep the old file under a new name, and let go of it."""
        if self._log:
            self._log.wait_for_checkpoint()
        with as_store_errors(self.path), self._opening_lock():
            if self._still_there() or (self._known_damaged and inode(self.path) == self._inode):
                self._known_damaged = True
                self._set_aside()
            elif self._known_damaged:
                self.notice = f"{self.path} was damaged and has been replaced. Play goes on in the new file."
            elif self._connection:
                self._keep_replaced(self._connection)
        self._known_damaged = False
        self._let_go()  # The locks too: ids mean other games in the new file.

    def close(self) -> None:
        if self._replaced():
            with suppress(StoreError):
                self.start_again()
        self._let_go()

    def _connected(self) -> sqlite3.Connection:
        self.check_not_replaced()
        if self._known_damaged:
            raise DamagedStoreError(f"{self.path} is damaged")
        if self._connection is None:
            try:
                with as_store_errors(self.path), self._opening_lock():
                    self._set_aside_foreign_log()
                    try:
                        self._connection = self._open()
                    except DamagedStoreError:
                        self._set_aside()
                        self._connection = self._open()
            except StoreError as error:
                self.open_error = error
                raise
            self._inode, self._log, self.open_error = inode(self.path), Log(self.path), None
            # A worker or a command beside a game leaves the first checkpoint to that game.
            self._log.checkpointed = not self._checkpoints_at_rest and has_stamp(self.path)
        return self._connection

    @contextmanager
    def _opening_lock(self) -> Iterator[None]:
        seconds = max(self._wait_seconds, self._opening_wait_seconds)
        self._opening_wait_seconds = 0
        with self.locks.waiting_for(_OPENING, seconds):
            yield

    def _open(self) -> sqlite3.Connection:
        with as_store_errors(self.path):
            if log_of(self.path).exists() and self.path.exists():
                # Closing a writable connection would copy the log into a file that may not be ours to touch.
                with closing(connect(self.path, Access.READ, self._wait_seconds)) as probe:
                    version_of(probe, self.path)
            else:
                forget_owner(self.path)
            connection = connect(self.path, Access.WRITE, self._wait_seconds)
            try:
                version = version_of(connection, self.path)
                # A new file has nothing to lose yet, so a first launch need not wait for the disk.
                connection.execute(f"PRAGMA synchronous = {'NORMAL' if version else 'OFF'}")
                use_log(connection)
                connection.execute("PRAGMA foreign_keys = ON")
                upgrade(connection, self.path, version)
                connection.execute("PRAGMA synchronous = NORMAL")
                remember_deletions(connection)
                record_owner(self.path)
            except BaseException:
                connection.close()
                raise
            return connection

    def _still_there(self) -> bool:
        return self._connection is not None and inode(self.path) == self._inode

    def _replaced(self) -> bool:
        return self._connection is not None and inode(self.path) not in (self._inode, None)

    def _set_aside(self) -> None:
        target = unused_name(self.path, "damaged")
        self._disconnect()
        try:
            rename_with_logs(self.path, target)
        except OSError as error:
            if getattr(error, "winerror", None) != _SHARING_VIOLATION:
                raise
            raise HeldStoreError(
                f"{self.path} is damaged, and cannot be set aside while another window or program has it open"
            ) from error
        forget_owner(self.path)
        self.notice = f"The saved games were damaged, and are set aside in {target}"

    def _keep_replaced(self, connection: sqlite3.Connection) -> None:
        """The open connection may be the last way to the old file's games."""
        notice = f"{self.path} has been replaced. Play goes on in the new file."
        set_aside = map(inode, self.path.parent.glob("*.damaged-*"))
        if self._inode not in set_aside:
            target = unused_name(self.path, "replaced")
            try:
                with as_store_errors(self.path):
                    connection.execute("VACUUM INTO ?", (str(target.absolute()),))
                notice += f" The earlier games are in {target}"
            except StoreError as error:
                target.unlink(missing_ok=True)
                if not isinstance(error, DamagedStoreError):
                    raise
        self._set_aside_foreign_log()
        self.notice = notice

    def _set_aside_foreign_log(self) -> None:
        if log_is_foreign(self.path):
            target = unused_name(self.path, "old-log")
            beside(self.path, "-shm").unlink(missing_ok=True)
            os.rename(log_of(self.path), target)
            forget_owner(self.path)
            self.notice = f"{self.path} has been replaced. The earlier file's log is set aside in {target}"

    def _disconnect(self) -> None:
        if self._log:
            self._log.close()
            self._log = None
        if self._connection:
            self._connection.close()
            self._connection = None
            with suppress(OSError):
                if not log_of(self.path).exists():
                    forget_owner(self.path)

    def _let_go(self) -> None:
        self._disconnect()
        if self._locks:
            self._locks.close()
            self._locks = None


class _ReadOnlyDatabase(Database):
    @property
    def locks(self) -> Locks:
        raise StoreError(f"{self.path} is open only for reading")

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = _connect_read_only(self.path, self._wait_seconds)
            self._inode = inode(self.path)
        return self._connection

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


def open_read_only(path: Path) -> AbstractContextManager[Database]:
    """For a worker: `with open_read_only(path) as database`. Any failure is a `StoreError`.

    It holds up no writer, claims nothing, and never migrates the file or sets it aside.
    """
    return closing(_ReadOnlyDatabase(path))


def _connect_read_only(path: Path, wait_seconds: float) -> sqlite3.Connection:
    """A missing file reads as an empty store."""
    log = log_of(path)
    if not path.exists():
        return _checked(sqlite3.connect(":memory:"), path)
    if log.exists() and not log_is_foreign(path):
        try:
            return _checked(connect(path, Access.READ, wait_seconds), path)
        except sqlite3.OperationalError:  # Reading a log takes a file beside it, which may be impossible.
            if log.exists() and log.stat().st_size:
                raise
    return _checked(connect(path, Access.READ_WITHOUT_LOG), path)


def _checked(connection: sqlite3.Connection, path: Path) -> sqlite3.Connection:
    try:
        show_as_current(connection, version_of(connection, path))
    except BaseException:
        connection.close()
        raise
    return connection


def whole(value: Any) -> int:
    """A stored number, which damage may have turned into something else."""
    if not isinstance(value, int):
        raise ValueError(f"{value!r} is not a whole number")
    return value


def whole_or_none(value: Any) -> int | None:
    return None if value is None else whole(value)
