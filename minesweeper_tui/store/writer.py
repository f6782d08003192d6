"""Using the database from the thread that takes keys: no long waits, and failed writes are made later."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from .copying import copying
from .database import Database
from .errors import BusyStoreError, DamagedStoreError, RefusedWriteError, ReplacedStoreError, StoreError
from .files import unused_name

T = TypeVar("T")
Write = Callable[[Database], object]

KEY_WAIT_SECONDS = 0.15
"""Another copy's commit is far shorter. After a longer lock, nothing waits until a write succeeds."""
QUIT_WAIT_SECONDS = 1.0
MOST_WAITING = 500
"""Beyond this the oldest write is dropped, so that a store that never recovers does not fill the memory."""
_UNUSED_IDS = 2**30


class WriteQueue:
    """The writes that the store has yet to take, in order, and the warning for when it takes none."""

    def __init__(self, database: Database, on_new_file: Callable[[], None]) -> None:
        self.database = database
        self._on_new_file = on_new_file
        self._waiting: OrderedDict[Hashable, Write] = OrderedDict()
        self._working = False
        self._warned = False
        self._promised = False
        """The player has been told that the moves will be stored."""
        self._warning: str | None = None
        self.failing = False
        database.wait_at_most(KEY_WAIT_SECONDS)
        database.checkpoint_only_at_rest()

    def take_notice(self) -> str | None:
        if notice := self.database.notice:
            self.database.notice = None
            return notice
        warning, self._warning = self._warning, None
        return warning

    def is_waiting(self, key: Hashable) -> bool:
        return key in self._waiting

    def add(self, key: Hashable, write: Write) -> None:
        """Put a write last in the queue, in place of any other with this key."""
        self.cancel(key)
        self._waiting[key] = write
        if len(self._waiting) > MOST_WAITING:
            self._waiting.popitem(last=False)

    def cancel(self, key: Hashable) -> None:
        self._waiting.pop(key, None)

    def write_waiting(self) -> None:
        """Make the waiting writes in order, as far as the store takes them."""
        if self._working:  # Called from a signal handler or from a write. The outer call does the rest.
            return
        self._working = True
        try:
            self._write_in_order()
        except StoreError as error:
            self._fail(error)
        finally:
            self._working = False

    def use(self, work: Callable[[Database], T], retry: bool = False) -> T | None:
        """Do some work now, or not at all. Only work that names no game may `retry` on a new file."""
        if self._waiting:
            self.write_waiting()
        was_working, self._working = self._working, True
        try:
            return self._run(work, work if retry else _do_nothing)
        except StoreError as error:
            self._fail(error)
            return None
        finally:
            self._working = was_working
            if self.database.open_error:
                self._fail(self.database.open_error)

    def rest(self) -> None:
        if not (self.failing or self._working):
            self.database.rest()

    def close(self) -> None:
        if self._waiting:
            self.database.wait_at_most(QUIT_WAIT_SECONDS)
            self.write_waiting()
        if self._waiting and self._promised:
            self._warning = f"The latest moves could not be saved in {self.database.path}."
            with suppress(StoreError, OSError):
                self._warning += f" To add them, run: minesweeper-tui import {self._keep_waiting()}"
        self._waiting.clear()
        self.database.close()

    def _keep_waiting(self) -> Path:
        """Make the waiting writes in a store of their own, which can be imported. Returns its path."""
        from tempfile import TemporaryDirectory

        target = unused_name(self.database.path, "unsaved")
        with TemporaryDirectory() as folder, closing(Database(Path(folder, "games.db"))) as spare:
            with spare.writing() as sql:  # A write that names a game of the real store must find none here.
                sql.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (_UNUSED_IDS,))
            self._on_new_file()
            for write in list(self._waiting.values()):
                with suppress(RefusedWriteError):
                    write(spare)
            with spare.reading() as connection, copying(connection, target):
                return target

    def _write_in_order(self) -> None:
        self._run(Database.check_not_replaced, _do_nothing)
        refused = None
        while self._waiting:
            key, write = self._waiting.popitem(last=False)
            try:
                self._run(write, write)
            except RefusedWriteError as error:  # Dropped, or it would hold up the others for good.
                refused = error
            except StoreError:
                self._waiting.setdefault(key, write)
                self._waiting.move_to_end(key, last=False)
                raise
        if refused:
            raise refused
        if self.failing:
            self._run(_write_nothing, _write_nothing)
            self.failing = False
            self.database.wait_at_most(KEY_WAIT_SECONDS)

    def _run(self, work: Callable[[Database], T], instead: Callable[[Database], T | None]) -> T | None:
        """If the work meets a damaged or replaced file, `instead` is done on the new one."""
        try:
            return work(self.database)
        except (DamagedStoreError, ReplacedStoreError):
            self.database.start_again()
            self._on_new_file()
            return instead(self.database)

    def _fail(self, error: StoreError) -> None:
        warning = f"Nothing is being saved: {error}."
        if isinstance(error, BusyStoreError):
            self.database.wait_at_most(0)
            warning += " Your moves will be stored once it lets go."
            self._promised = True
        if not self._warned:
            self._warning = warning
        self.failing = self._warned = True


def _do_nothing(database: Database) -> None:
    """Stands in for work that must not be tried again on a new file."""


def _write_nothing(database: Database) -> None:
    """Raises if the store is still not taking writes."""
    with database.writing():
        pass
