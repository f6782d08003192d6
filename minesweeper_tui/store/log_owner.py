"""Telling whether SQLite's log belongs to the file beside it.

SQLite pairs the two by name alone, and so would apply an old log to a file that was copied or renamed into
place. While there is a log, a small file records what its own database looks like.
"""

import json
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

from .files import Access, beside, connect, inode, log_of


class Stamp(NamedTuple):
    """Kept in the database and renewed often, so that an earlier copy of it has an earlier stamp."""

    store: int
    time_ns: int


class _Owner(NamedTuple):
    file_inode: int | None
    log_inode: int | None
    stamp: Stamp | None
    """The file itself, without its log, has this stamp or a later one."""


def renew_stamp(sql: sqlite3.Connection) -> Stamp:
    old = _stamp_in(sql) or Stamp(SystemRandom().getrandbits(63), 0)
    stamp = Stamp(old.store, max(time.time_ns(), old.time_ns + 1))
    sql.execute("REPLACE INTO remembered VALUES ('stamp', ?)", (json.dumps(stamp),))
    return stamp


def record_owner(path: Path, stamp: Stamp | None = None) -> None:
    """Give a stamp only once it has reached the file itself. With none, the recorded one stands."""
    old = _recorded_owner(path)
    owner = _Owner(inode(path), inode(log_of(path)), stamp or (old.stamp if old else None))
    if owner != old:
        _record_path(path).write_text(json.dumps(owner))


def has_stamp(path: Path) -> bool:
    owner = _recorded_owner(path)
    return owner is not None and owner.stamp is not None


def forget_owner(path: Path) -> None:
    _record_path(path).unlink(missing_ok=True)


def log_is_foreign(path: Path) -> bool:
    """Whether the log is another file's. In doubt, no: a file may be unreadable without its own log."""
    owner, log_inode = _recorded_owner(path), inode(log_of(path))
    if owner is None or log_inode is None:
        return False
    if log_inode == owner.log_inode and inode(path) != owner.file_inode:
        return True
    if owner.stamp is None:
        return False
    try:
        with closing(connect(path, Access.READ_WITHOUT_LOG)) as connection:
            stamp = _stamp_in(connection)
    except (sqlite3.Error, UnicodeDecodeError):
        return False
    return stamp is None or stamp.store != owner.stamp.store or stamp.time_ns < owner.stamp.time_ns


def _stamp_in(sql: sqlite3.Connection) -> Stamp | None:
    for (text,) in sql.execute("SELECT value FROM remembered WHERE name = 'stamp'").fetchall():
        with suppress(ValueError, TypeError, OverflowError):
            return Stamp(*map(int, json.loads(text)))
    return None


def _recorded_owner(path: Path) -> _Owner | None:
    with suppress(OSError, ValueError, TypeError, OverflowError):
        file_inode, log_inode, stamp = json.loads(_record_path(path).read_bytes())
        return _Owner(file_inode, log_inode, Stamp(*map(int, stamp)) if stamp else None)
    return None


def _record_path(path: Path) -> Path:
    return beside(path, "-owner")
