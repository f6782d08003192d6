"""The wins that can set records, for each table that records are kept in."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from .database import Database
from .games import DAILY, options_from

_IMPORTED_WIN = "imported AND won AND time_ms > 0 AND help_from ISNULL"
"""A win by the first click sets no record, nor does a helped one."""


class RecordTable(NamedTuple):
    """Ranked games of one kind; or one player's imported games of one kind."""

    kind: str
    imported: bool
    player: str
    title: str
    flood: bool


class Win(NamedTuple):
    """The few columns that records need. Reading a whole `Entry` for every win would be far slower."""

    game: int
    finished_at: str
    time_ms: int
    bbbv: int | None
    clicks: int | None
    """None until the game has been judged, as `flags` is."""
    flags: int | None

    @property
    def when(self) -> datetime:
        return datetime.fromisoformat(self.finished_at)


def tables(database: Database) -> list[RecordTable]:
    """Every table of records: those of ranked games, latest first, and then the imported ones."""
    ranked = "SELECT max(id) FROM games WHERE counted GROUP BY kind ORDER BY 1 DESC"
    imported = f"SELECT max(id) FROM games WHERE {_IMPORTED_WIN} GROUP BY kind, player ORDER BY count(*) DESC"
    found = []
    for (game,) in [*database.read(ranked), *database.read(imported)]:
        for row in database.read("SELECT * FROM games WHERE id = ?", game):
            with suppress(ValueError, TypeError):
                options, player = options_from(row), str(row["player"] or "") if row["imported"] else ""
                title = "Daily" if row["kind"] == DAILY else options.description
                found.append(RecordTable(row["kind"], bool(row["imported"]), player, title, options.flood))
    return found


def wins_in(database: Database, table: RecordTable, facts_version: int) -> list[Win]:
    """The wins in a table, oldest first, without any that is damaged."""
    where = f"{_IMPORTED_WIN} AND coalesce(player, '') = ?" if table.imported else "record_ms NOTNULL"
    query = f"""SELECT id, finished_at, time_ms, bbbv, clicks, flags
        FROM games LEFT JOIN facts ON game = id AND version = ?
        WHERE kind = ? AND {where} AND typeof(time_ms) = 'integer' AND typeof(bbbv) IN ('integer', 'null')
            AND finished_at BETWEEN '1971' AND '9000' AND datetime(finished_at) NOTNULL
        ORDER BY finished_at, id"""
    player = [table.player] if table.imported else []
    return [Win(*row) for row in database.read(query, facts_version, table.kind, *player)]
