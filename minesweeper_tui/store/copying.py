"""Copying a store to one file that stands alone."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from .files import Access, beside, connect
from .user_files import drafting


@contextmanager
def copying(store: sqlite3.Connection, path: Path) -> Iterator[Path]:
    """Yield a copy of the store as it was at one moment. If the block succeeds, the copy becomes `path`."""
    with drafting(path) as draft:
        try:
            with closing(connect(draft, Access.WRITE)) as copy:
                copy.execute("PRAGMA synchronous = OFF")  # The draft is flushed once, when it is whole.
                store.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                # With the stamp, a copy put in the store's place could pass for the owner of the store's log.
                copy.execute("DELETE FROM remembered WHERE name = 'stamp'")
            yield draft
        finally:
            for ending in ("-wal", "-shm", "-journal"):
                beside(draft, ending).unlink(missing_ok=True)
