"""The list of games: which there are in what order, and then the few that are on view."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from .database import Database
from .games import DAILY
from .players import YOURS
from .scores import Damaged, Entry, entry_from
from .search import PLAYED_AT, matching

RESTART_MS, RESTART_MOVES = 2000, 2
"""A game that was left within this time, or this many moves, is an instant restart."""


class Sort(Enum):
    """Each value is the SQL that it sorts by. Games for which that is null come last, either way.

    The figures are those of `review.figures`, written again so that SQLite can sort 100,000 games.
    """

    DATE = PLAYED_AT
    GAME = "rows * cols"
    RESULT = "won"
    TIME = "CASE WHEN won THEN time_ms END"
    BBBV = "bbbv"
    RATE = "CASE WHEN flood THEN 1.0 * solved_bbbv / time_ms END"
    # Until a game is judged its moves stand in for its clicks, as few moves are anything else.
    EFFICIENCY = """CASE WHEN flood THEN
        1.0 * solved_bbbv / coalesce((SELECT clicks FROM facts WHERE game = id), moves) END"""
    CLICKS = "SELECT clicks FROM facts WHERE game = id"
    SOLVED = "1.0 * solved_bbbv / bbbv"
    CAUSE = """SELECT CASE WHEN missed != 'single' THEN 'missed ' || missed ELSE cause END
        FROM facts WHERE game = id AND cause NOTNULL"""
    PLAYER = "lower(nullif(player, ''))"


class ResultFilter(Enum):
    ANY = "1"
    UNFINISHED = "NOT over"
    WON = "won"
    LOST = "NOT won"


class OriginFilter(Enum):
    ANY = "1"
    OWN = YOURS
    IMPORTED = "imported"


@dataclass(frozen=True)
class Query:
    sort: Sort = Sort.DATE
    reverse: bool = False
    """Unless it is reversed, the latest, largest or best game comes first, and words go from A to Z."""
    outcome: ResultFilter = ResultFilter.ANY
    origin: OriginFilter = OriginFilter.ANY
    kind: str | None = None
    search: str = ""

    @property
    def descending(self) -> bool:
        return self.reverse == (self.sort in (Sort.TIME, Sort.CLICKS, Sort.CAUSE, Sort.PLAYER))


class Order(NamedTuple):
    """The ids that a query finds, with the instant restarts apart."""

    games: Sequence[int] = ()
    restarts: Sequence[int] = ()
    restarts_at: int = 0
    """How many of the games come before the first restart."""


class Listing:
    def __init__(self, database: Database) -> None:
        self._read = database.read

    def has_more_than(self, count: int) -> bool:
        return bool(self._read("SELECT 1 FROM games LIMIT 1 OFFSET ?", count))

    def order(self, query: Query, in_hand: int | None = None, limit: int | None = None) -> Order:
        """The games that a query finds. Only the plain query with a `limit` avoids reading every game."""
        direction = "DESC" if query.descending else "ASC"
        keys = f"{PLAYED_AT} {direction}, id {direction}"
        if query.sort is not Sort.DATE:
            ties = "kind, " if query.sort is Sort.GAME else ""
            keys = f"({query.sort.value}) {direction} NULLS LAST, {ties}{PLAYED_AT} DESC, id DESC"
        found, values = matching(query.search, self.kinds(), self.names()) if query.search else ("1", [])
        rows = self._read(
            f"""SELECT id, finished_at ISNULL AND (elapsed_ms <= ? OR moves <= ?) AND id IS NOT ?
            FROM games WHERE started_at NOTNULL AND {query.outcome.value} AND {query.origin.value}
            AND kind = coalesce(?, kind) AND {found} ORDER BY {keys} LIMIT ?""",
            *(RESTART_MS, RESTART_MOVES, in_hand, query.kind, *values, limit or -1),
        )
        restarts = [game for game, restart in rows if restart]
        if len(restarts) < 2:  # Folding one away would save no room.
            return Order([game for game, _ in rows])
        first = next(at for at, (_, restart) in enumerate(rows) if restart)
        return Order([game for game, restart in rows if not restart], restarts, first)

    def fetch(self, games: Sequence[int]) -> dict[int, Entry | Damaged]:
        """The entries of a screenful of games, without any that has been deleted."""
        rows = self._read(f"SELECT * FROM games WHERE id IN ({', '.join('?' * len(games))})", *games)
        return {row["id"]: entry_from(row) for row in rows}

    def kinds(self) -> dict[str, str]:
        """The title of each kind that has a game, practice included; the most played first."""
        query = """SELECT kind, max(id) FROM games WHERE started_at NOTNULL
            GROUP BY kind ORDER BY count(*) DESC, kind"""
        return {
            kind: "Daily" if kind == DAILY else entry.title
            for kind, game in self._read(query)
            for entry in self.fetch([game]).values()
            if isinstance(entry, Entry)
        }

    def names(self) -> list[str]:
        """Every spelling of every imported player."""
        query = "SELECT DISTINCT CAST(player AS TEXT) FROM games WHERE imported AND player != '' ORDER BY 1"
        return [name for (name,) in self._read(query)]

    def count_imported(self) -> int:
        return int(self._read("SELECT count(*) FROM games WHERE imported")[0][0])
