"""The cache of judged games. Nothing in it is the only copy, so any row may be dropped."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .database import Database

_BATCH = 500
"""The ids in one query, well within what any SQLite takes."""


class FactsRow(NamedTuple):
    """`data` is all the facts. The rest repeats those that lists are sorted and filtered by."""

    game: int
    version: int
    clicks: int
    flags: int
    cause: str | None
    missed: str | None
    data: str


class FactsCache:
    def __init__(self, database: Database, version: int) -> None:
        self._database = database
        self._version = version

    def read(self, games: Sequence[int]) -> dict[int, str]:
        found: dict[int, str] = {}
        for at in range(0, len(games), _BATCH):
            batch = games[at : at + _BATCH]
            query = (
                f"SELECT game, data FROM facts WHERE version = ? AND game IN ({', '.join('?' * len(batch))})"
            )
            found.update((row[0], row[1]) for row in self._database.read(query, self._version, *batch))
        return found

    def write(self, rows: Iterable[FactsRow]) -> None:
        """A game that was deleted meanwhile is passed over."""
        query = """REPLACE INTO facts SELECT id, :version, :clicks, :flags, :cause, :missed, :data
            FROM games WHERE id = :game"""
        with self._database.caching() as sql:
            sql.executemany(query, [row._asdict() for row in rows])

    def unjudged(self) -> list[int]:
        """The finished games that the cache lacks, latest first."""
        query = """SELECT id FROM games WHERE finished_at NOTNULL AND layout_hash NOTNULL
            AND NOT EXISTS (SELECT 1 FROM facts WHERE game = id AND version = ?) ORDER BY finished_at DESC"""
        return [row[0] for row in self._database.read(query, self._version)]
