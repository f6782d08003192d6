"""Finding a file's version, and bringing it up to date or reading it as if it were."""

import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from .copying import copying
from .errors import DamagedStoreError, StoreError, as_store_errors
from .files import unused_name
from .schema import APPLICATION_ID, MIGRATIONS, TABLE_CHECKSUMS

_Tables = dict[str, dict[str, str]]
"""For each table, its columns and their defaults as SQL."""


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """Raises unless the file is empty, or a store that this release can read."""
    version, owner = (
        connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("user_version", "application_id")
    )
    if version > len(MIGRATIONS):
        raise StoreError(f"{path} is from a newer version of minesweeper-tui, and was left untouched")
    tables = _tables(connection)
    if tables and (owner != APPLICATION_ID or version < 1):
        raise DamagedStoreError(f"{path} is not a store of games")
    if checksum(tables) == TABLE_CHECKSUMS.get(version):
        return int(version)
    for name, columns in _tables_after(MIGRATIONS[:version]).items():
        if not columns.keys() <= tables.get(name, {}).keys():
            raise DamagedStoreError(f"{path} lacks a table or a column")
    return int(version)


def checksum(tables: _Tables) -> int:
    return zlib.crc32(repr(tables).encode())


def upgrade(connection: sqlite3.Connection, path: Path, version: int) -> None:
    """Bring the file up to date, having first kept a copy that its own release can still open."""
    if version == len(MIGRATIONS):
        return
    for table in _tables_after(MIGRATIONS[:version]):  # A file that is plainly damaged is not written to.
        connection.execute(f"SELECT * FROM {table} LIMIT 1").fetchall()
    kept = unused_name(path, f"version-{version}")
    if version:
        with copying(connection, kept):
            pass
    try:
        _take_steps(connection, path, version)
    except StoreError:
        kept.unlink(missing_ok=True)  # The file is as it was, and each later try would add a copy.
        raise


def _take_steps(connection: sqlite3.Connection, path: Path, version: int) -> None:
    try:
        with as_store_errors(path):
            _migrate(connection, MIGRATIONS[version:])
    except DamagedStoreError as error:
        if isinstance(error.__cause__, sqlite3.OperationalError) and _is_sound(connection):
            raise StoreError(str(error)) from error  # The step's fault, so the file stays.
        raise


def _is_sound(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA quick_check").fetchone()[0] == "ok")


def show_as_current(connection: sqlite3.Connection, version: int) -> None:
    """Without writing to an older file, give it the newer tables, empty, and columns, at their defaults."""
    if version == len(MIGRATIONS):
        return
    connection.execute("PRAGMA temp_store = MEMORY")
    present = _tables(connection)
    for table, columns in _tables_after(MIGRATIONS).items():
        known = present.get(table, {})
        added = ", ".join(f'{default} AS "{name}"' for name, default in columns.items() if name not in known)
        if added:
            query = f"SELECT *, {added} FROM main.{table}" if known else f"SELECT {added} WHERE 0"
            connection.execute(f"CREATE TEMP VIEW {table} AS {query}")


def _tables(connection: sqlite3.Connection) -> _Tables:
    query = """SELECT tables.name, columns.name, columns.dflt_value
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND tables.name != 'sqlite_sequence'"""
    tables: _Tables = {}
    for table, column, default in connection.execute(query):
        tables.setdefault(table, {})[column] = default or "NULL"
    return tables


def _tables_after(steps: Sequence[tuple[str, ...]]) -> _Tables:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as blank:
        _migrate(blank, steps)
        return _tables(blank)


def _migrate(connection: sqlite3.Connection, steps: Sequence[tuple[str, ...]]) -> None:
    """All of the steps, or none."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in steps:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
