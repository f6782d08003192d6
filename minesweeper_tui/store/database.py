"""Opening the SQLite file safely, whatever state it is in and however many copies of the game want it."""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from .locks import Locks
from .schema import APPLICATION_ID, MIGRATIONS

_OPENING = 0
"""The lock for opening the file. Every other lock is a game's id."""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_DAMAGE_MESSAGES = ("no such table", "no such column", "unsupported file format")
_PATIENCE = 10.0


class StoreError(Exception):
    """The store cannot be used just now."""


class DamagedStoreError(StoreError):
    pass


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice: str | None = None
        """Something that the player should be told once."""
        self._connection: sqlite3.Connection | None = None
        self._locks: Locks | None = None
        self._identity = 0

    @property
    def locks(self) -> Locks:
        with self._translating():
            if self._locks is None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._locks = Locks(self.path.with_suffix(".lock"))
            return self._locks

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._translating():
            return self._connected().execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. Once it ends, it survives the death of this process."""
        with self._translating():
            connection = self._connected()
            if not self._still_there():
                # A new file in its place most likely means that another copy found this one damaged.
                fault = DamagedStoreError if self.path.exists() else StoreError
                raise fault(f"{self.path} has been moved or removed")
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    def open_for_reading(self) -> None:
        """As usual if that can be done, or else without writing: the folder may be read-only or full."""
        try:
            self.read("SELECT 1")
        except StoreError:
            if not os.path.isfile(self.path):
                raise
            with self._translating():
                log = _beside(self.path, "-wal")
                connection = _connect(
                    self.path, "mode=ro" if log.exists() and log.stat().st_size else "immutable=1"
                )
                self._connection, self._identity = connection, self.path.stat().st_ino
                if self._version(connection) != len(MIGRATIONS):
                    raise

    def set_aside(self) -> None:
        """Rename a damaged file, so that the next use starts a new one."""
        with self._translating(), self.locks.waiting_for(_OPENING):
            if self._still_there():  # Or another copy has done it.
                self._rename()
            else:
                self.notice = f"{self.path} has been replaced. This game goes on in the new file."
        self.close()  # The locks too: ids start again in the new file.

    def close(self) -> None:
        self._disconnect()
        if self._locks:
            self._locks.close()
            self._locks = None

    @contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            damaged = code in _DAMAGE or str(error).startswith(_DAMAGE_MESSAGES)
            raise (DamagedStoreError if damaged else StoreError)(f"{self.path}: {error}") from error
        except UnicodeDecodeError as error:  # SQLite's message quotes the damaged bytes.
            raise DamagedStoreError(f"{self.path} is damaged") from error
        except OSError as error:
            raise StoreError(f"{self.path}: {error.strerror}") from error

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            with self.locks.waiting_for(_OPENING):
                try:
                    with self._translating():
                        self._connection = self._open()
                except DamagedStoreError:
                    self._rename()
                    self._connection = self._open()
                self._identity = self.path.stat().st_ino
        return self._connection

    def _open(self) -> sqlite3.Connection:
        if _beside(self.path, "-wal").exists() and self.path.exists():
            # Closing a writable connection would fold the log into a file that may not be ours to touch.
            with closing(_connect(self.path, "mode=ro")) as probe:
                self._version(probe)
        connection = _connect(self.path, "mode=rwc")
        try:
            version = self._version(connection)
            if version and not _columns_after(MIGRATIONS[:version]) <= _columns(connection):
                raise DamagedStoreError(f"{self.path} lacks a table or a column")
            # A write-ahead log makes each commit one append, with no wait for the disk.
            for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
                connection.execute(f"PRAGMA {pragma}")
            if version < len(MIGRATIONS):
                self._upgrade(connection, version)
        except BaseException:
            connection.close()
            raise
        return connection

    def _upgrade(self, connection: sqlite3.Connection, version: int) -> None:
        try:
            _migrate(connection, MIGRATIONS[version:])
        except sqlite3.OperationalError as error:  # The step's fault or the disk's: the file itself is sound.
            raise StoreError(f"{self.path}: {error}") from error

    def _version(self, connection: sqlite3.Connection) -> int:
        version, owner = (
            connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("user_version", "application_id")
        )
        if version > len(MIGRATIONS):
            raise StoreError(
                f"{self.path} is from a newer version of minesweeper-tui, and was left untouched"
            )
        if connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0] and (
            owner != APPLICATION_ID or version < 1
        ):
            raise DamagedStoreError(f"{self.path} is not a store of games")
        return int(version)

    def _still_there(self) -> bool:
        try:
            return self.path.stat().st_ino == self._identity
        except OSError:
            return False

    def _rename(self) -> None:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (_beside(self.path, f".damaged-{stamp}" + (f"-{n}" if n else "")) for n in count())
        target = next(name for name in names if not name.exists())
        self._disconnect()
        for ending in ("-wal", "-shm", "-journal", ""):
            if _beside(self.path, ending).exists():
                os.rename(_beside(self.path, ending), _beside(target, ending))
        self.notice = f"The saved games were damaged, and are set aside in {target}"

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def _connect(path: Path, how: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"{path.absolute().as_uri()}?{how}", timeout=_PATIENCE, isolation_level=None, uri=True
    )
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _columns(connection: sqlite3.Connection) -> set[tuple[str, ...]]:
    query = """SELECT tables.name, columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name)
        AS columns WHERE tables.type = 'table'"""
    return set(map(tuple, connection.execute(query)))


def _columns_after(steps: Sequence[tuple[str, ...]]) -> set[tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as blank:
        _migrate(blank, steps)
        return _columns(blank)


def _migrate(connection: sqlite3.Connection, steps: Sequence[tuple[str, ...]]) -> None:
    """All of the steps, or none."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in steps:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def whole(value: Any) -> int:
    """A stored number, which damage may have turned into something else."""
    if not isinstance(value, int):
        raise ValueError(f"{value!r} is not a whole number")
    return value


def whole_or_none(value: Any) -> int | None:
    return None if value is None else whole(value)
