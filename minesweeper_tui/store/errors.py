"""How the store fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_DAMAGE_MESSAGES = ("no such table", "no such column", "unsupported file format")


class StoreError(Exception):
    """The store cannot be used just now."""


class BusyStoreError(StoreError):
    """Another program holds a lock."""


class HeldStoreError(BusyStoreError):
    """The file is damaged, and Windows renames no file that another program has open."""


class RefusedWriteError(StoreError):
    """One write breaks a constraint. Trying it again will not help, but other writes may succeed."""


class DamagedStoreError(StoreError):
    """The file is not a sound database."""


class ReplacedStoreError(StoreError):
    """Another file has taken the name of the open one."""


@contextmanager
def as_store_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise RefusedWriteError(f"{path}: {error}") from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_BUSY:
            raise BusyStoreError(f"{path} is locked by another program") from error
        damaged = code in _DAMAGE_CODES or str(error).startswith(_DAMAGE_MESSAGES)
        raise (DamagedStoreError if damaged else StoreError)(f"{path}: {error}") from error
    except UnicodeDecodeError as error:  # SQLite's message quotes the damaged bytes.
        raise DamagedStoreError(f"{path} is damaged") from error
    except TimeoutError as error:
        raise BusyStoreError(f"{path} is locked by another copy of the game") from error
    except OSError as error:
        raise StoreError(f"{path}: {error.strerror}") from error
