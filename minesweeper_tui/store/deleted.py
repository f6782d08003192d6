"""Remembering which games the player deleted, so that a backup which still has them may be replaced."""

import sqlite3

_EVENTS = {
    "deleted": "DELETE ON main.games",
    # A fuller replay takes the place of an imported game, and brings its own date.
    "superseded": "UPDATE OF started_at ON main.games WHEN old.imported",
}
_REMEMBER = """INSERT OR IGNORE INTO remembered SELECT 'gone ' || old.started_at || ' ' || hex(hash), ''
    FROM (SELECT old.layout_hash AS hash UNION SELECT hash FROM earlier_layouts WHERE game = old.id)
    WHERE old.started_at NOTNULL"""


def remember_deletions(connection: sqlite3.Connection) -> None:
    """Add triggers to this connection alone, so that no way of deleting a game can forget to."""
    connection.execute("PRAGMA temp_store = MEMORY")
    for name, event in _EVENTS.items():
        connection.execute(f"CREATE TEMP TRIGGER {name} BEFORE {event} BEGIN {_REMEMBER}; END")


def deletion_name(started_at: str, layout_hash: bytes) -> str:
    """The name in `remembered` that says that this game was deleted."""
    return f"gone {started_at} {layout_hash.hex().upper()}"
