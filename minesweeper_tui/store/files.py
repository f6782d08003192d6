"""The database file, and the files beside it."""

import os
import sqlite3
import time
from contextlib import ExitStack
from enum import StrEnum
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import quote


class Access(StrEnum):
    WRITE = "mode=rwc"
    READ = "mode=ro"
    READ_WITHOUT_LOG = "immutable=1"


def connect(path: Path, access: Access, wait_seconds: float = 0) -> sqlite3.Connection:
    uri = f"{sqlite_uri(path.absolute())}?{access}"
    connection = sqlite3.connect(uri, timeout=wait_seconds, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so the server of a Windows share goes in the path."""
    return "file:///" + quote(os.fsencode(path.as_posix()), safe="/:").removeprefix("/")


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def log_of(path: Path) -> Path:
    return beside(path, "-wal")


def is_part_of_store(path: Path, store: Path) -> bool:
    """Whether a path leads, under any name, to one of the store's files, even one that is missing now."""
    own = [
        store.with_suffix(".lock"),
        *(beside(store, end) for end in ("", "-wal", "-shm", "-journal", "-owner")),
    ]
    return any(is_same_file(path, each) for each in own)


def is_kept_copy(path: Path, store: Path) -> bool:
    """Whether the path leads to a file that `unused_name` named."""
    kept = store.parent.glob(f"{store.name}.*-{'[0-9]' * 8}-{'[0-9]' * 6}*")
    return any(is_same_file(path, each) for each in kept)


def is_same_file(path: Path, other: Path) -> bool:
    """Whether two names lead to one file, by any kind of link, or would once it was made."""
    try:
        return path.samefile(other)
    except OSError:
        # Many disks ignore case, and there is no file yet to ask.
        return os.path.realpath(path).casefold() == os.path.realpath(other).casefold()


def unused_name(path: Path, label: str) -> Path:
    """A free name beside a file, such as games.db.LABEL-20250310-120000."""
    ending = f".{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (beside(path, f"{ending}-{number}" if number else ending) for number in count())
    return next(name for name in names if not name.exists())


def rename_with_logs(path: Path, target: Path) -> None:
    """Rename all or none. The logs go first, so that a crash leaves none for the next file of that name."""
    with ExitStack() as undo:
        for ending in ("-wal", "-shm", "-journal", ""):
            if beside(path, ending).exists():
                os.rename(beside(path, ending), beside(target, ending))
                undo.callback(os.rename, beside(target, ending), beside(path, ending))
        undo.pop_all()


def inode(path: Path) -> int | None:
    try:
        return os.stat(path).st_ino
    except OSError:
        return None
