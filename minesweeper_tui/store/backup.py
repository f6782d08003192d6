"""Writing the whole store as one file, which is checked before it replaces anything."""

import os
from contextlib import ExitStack
from pathlib import Path

from ..engine.words import plural
from .copying import copying
from .database import Database, open_read_only
from .deleted import deletion_name
from .errors import DamagedStoreError, StoreError, as_store_errors
from .files import log_of
from .games import Games
from .merge import Merge
from .user_files import OwnFileError, check_not_own, open_user_file

_SQLITE_HEADER = b"SQLite format 3\0"
_LAST_VERSION_TO_FORGET_DELETIONS = 2
_WAYS_OUT = "choose another name, or replace it with --force"


class BackupPathError(StoreError):
    """A backup cannot go where it was asked to."""


def is_database(path: Path) -> bool:
    with open_user_file(path) as stream:
        return stream.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER


def write_backup(database: Database, path: Path, force: bool = False) -> int:
    """Write a backup, holding up no game, and say how many games it has.

    Without `force`, it replaces only an earlier backup that has nothing which the new one lacks.
    """
    _check_path(path, database.path, force)
    with database.reading() as store, as_store_errors(database.path), ExitStack() as stack:
        if not store.execute("PRAGMA user_version").fetchone()[0]:
            raise StoreError(f"There is nothing to back up: {database.path} is missing or empty")
        try:
            draft = stack.enter_context(copying(store, path))
        except OSError as error:
            raise BackupPathError(f"Cannot write {path}: {error.strerror}") from None
        with open_read_only(draft) as copy:
            _check_sound(copy, database.path)
            if not force and _has_content(path):
                _check_nothing_is_lost(path, copy)
            games: int = copy.read("SELECT count(*) FROM games WHERE started_at NOTNULL")[0][0]
    return games


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _check_path(path: Path, store: Path, force: bool) -> None:
    target = Path(os.path.realpath(path))
    try:
        check_not_own(target, store)
        if os.path.lexists(target) and not os.path.isfile(target):
            raise BackupPathError(f"{path} is not an ordinary file. Give the name of one")
        if os.path.exists(log_of(target)):
            raise BackupPathError(f"{path} is a database that is in use. Choose another name")
        if not force and _has_content(target) and not is_database(target):
            raise BackupPathError(f"{path} is not a backup, and was kept. You can {_WAYS_OUT}")
    except OwnFileError:
        raise BackupPathError(f"{path} is one of the game's own files. Choose another name") from None
    except OSError as error:
        raise BackupPathError(f"Cannot write {path}: {error.strerror}") from None


def _check_sound(copy: Database, store: Path) -> None:
    try:
        sound = copy.read("PRAGMA integrity_check(1)")[0][0] == "ok"
    except DamagedStoreError:
        sound = False
    if not sound:
        raise DamagedStoreError(f"{store} is damaged, so no backup was written")


def _check_nothing_is_lost(path: Path, copy: Database) -> None:
    try:
        with open_read_only(path) as earlier:
            lost = {
                "game": len(_games_only_in(earlier, copy)),
                "training result": len(_training_results(earlier) - _training_results(copy)),
            }
    except StoreError as error:
        raise BackupPathError(
            f"{path} cannot be read as a backup, and was kept ({error}). You can {_WAYS_OUT}"
        ) from None
    if what := " and ".join(plural(count, noun) for noun, count in lost.items() if count):
        raise StoreError(
            f"{path} has {what} that would be lost, and was kept. You can import it first, {_WAYS_OUT}"
        )


def _training_results(store: Database) -> set[bytes]:
    return {row[0] for row in store.read("SELECT id FROM answers UNION ALL SELECT id FROM rushes")}


def _games_only_in(earlier: Database, copy: Database) -> list[int]:
    """The games that importing `earlier` would add, continue or mend, less those that the player deleted."""
    query = "SELECT id, started_at, layout_hash FROM games WHERE started_at NOTNULL ORDER BY id"
    names = {game: deletion_name(started, layout) for game, started, layout in earlier.read(query)}
    lacking = set(Merge(earlier, copy).lacking(list(names))) - _deleted_without_trace(earlier, copy)
    return [game for game in lacking if Games(copy).recall(names[game]) is None]


def _deleted_without_trace(earlier: Database, copy: Database) -> set[int]:
    """Older releases left only a gap in the ids, which counts if the backup is of this very store."""
    if earlier.read("PRAGMA user_version")[0][0] > _LAST_VERSION_TO_FORGET_DELETIONS:
        return set()
    query = "SELECT id, started_at FROM games WHERE started_at NOTNULL"
    then, now = ({row[0]: row[1] for row in store.read(query)} for store in (earlier, copy))
    shared = then.keys() & now.keys()
    if not shared or any(then[game] != now[game] for game in shared):
        return set()
    last_id = copy.read("SELECT seq FROM sqlite_sequence WHERE name = 'games'")[0][0]
    return {game for game in then.keys() - shared if game <= last_id}
