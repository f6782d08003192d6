"""Remembering which games the player deleted, so that a backup which still has them may be replaced."""

import sqlite3

_NAME = "'gone ' || {row}.started_at || ' ' || hex({layout})"
_REMEMBER = f"""INSERT OR IGNORE INTO remembered
    SELECT {_NAME.format(row="old", layout="hash")}, ''
    FROM (SELECT old.layout_hash AS hash UNION SELECT hash FROM earlier_layouts WHERE game = old.id)
    WHERE old.started_at NOTNULL"""


def remember_deletions(connection: sqlite3.Connection) -> None:
    """Add a trigger to this connection alone, so that no way of deleting a game can forget to."""
    connection.execute("PRAGMA temp_store = MEMORY")
    connection.execute(f"CREATE TEMP TRIGGER gone BEFORE DELETE ON main.games BEGIN {_REMEMBER}; END")


def deletion_name(started_at: str, layout_hash: bytes) -> str:
    """The name in `remembered` that says that this game was deleted."""
    return f"gone {started_at} {layout_hash.hex().upper()}"
