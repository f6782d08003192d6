"""Lists, records and streaks, all derived from the stored games."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from ..deal.options import Options
from ..engine.replay import Mode
from ..review.figures import bbbv_per_second, efficiency
from .database import Database, whole, whole_or_none
from .games import DAILY, check_row, mode_from, options_from

BEST_TIMES = 5


class Entry(NamedTuple):
    """A stored game without its layout and moves. Until it ends, `won` is None and `time_ms` grows."""

    id: int
    options: Options
    daily: date | None
    when: datetime
    """When the game ended, or else when it began."""
    won: bool | None
    ranked: bool
    over: bool
    time_ms: int
    bbbv: int | None
    solved_bbbv: int | None
    imported: bool = False
    player: str | None = None
    mode: Mode | None = None
    """The mode of an imported game; None for one played here."""

    @property
    def title(self) -> str:
        return f"Daily {self.daily}" if self.daily else self.options.description

    @property
    def bbbv_per_second(self) -> float | None:
        return bbbv_per_second(self.solved_bbbv, self.time_ms, self.options.flood)

    def efficiency(self, clicks: int | None) -> float | None:
        """A game's clicks are counted when it is judged, so the caller gives them."""
        return efficiency(self.solved_bbbv, clicks, self.options.flood)


class Damaged(NamedTuple):
    id: int


class KindStats(NamedTuple):
    """How the player has done at one kind of game."""

    title: str
    played: int
    won: int
    streak: int
    best_streak: int
    best: list[Entry]


class Scores:
    def __init__(self, database: Database) -> None:
        self._read = database.read

    def latest(self, size: int, imported: bool = False) -> list[Entry | Damaged]:
        """The games begun last. After a merge, ids are not in order of time."""
        where = "started_at NOTNULL AND imported = ? ORDER BY started_at DESC, id DESC LIMIT ?"
        return list(map(entry_from, self._select(where, imported, size)))

    def finished(self, imported: bool = False) -> Iterator[Entry | Damaged]:
        """Every finished game, newest first."""
        where = "finished_at NOTNULL AND imported = ? ORDER BY finished_at DESC, id DESC"
        return map(entry_from, self._select(where, imported))

    def kinds(self) -> list[str]:
        """The kinds with a game that counts, latest first."""
        query = """SELECT kind FROM games WHERE counted
            GROUP BY kind ORDER BY max(started_at) DESC, max(id) DESC"""
        return [row[0] for row in self._read(query)]

    def best_time(self, kind: str, other_than: int) -> int | None:
        query = "SELECT min(record_ms) FROM games WHERE kind = ? AND record_ms NOTNULL AND id != ?"
        best = self._read(query, kind, other_than)[0][0]
        return best if isinstance(best, int) else None

    def game_with_record(self, kind: str, record_ms: int) -> int | None:
        query = "SELECT min(id) FROM games WHERE kind = ? AND record_ms = ?"
        return whole_or_none(self._read(query, kind, record_ms)[0][0])

    def standing(self, kind: str) -> KindStats:
        query = """SELECT group_concat(won IS 1 AND ranked IS 1, '')
            FROM (SELECT won, ranked FROM games WHERE counted AND kind = ? ORDER BY started_at, id)"""
        wins: str = self._read(query, kind)[0][0] or ""  # A 1 or a 0 for each game, oldest first.
        latest = self._entries("counted AND kind = ? ORDER BY started_at DESC, id DESC LIMIT 1", kind)
        # The game in hand has not been left yet, so it ends no streak.
        in_hand = any(each.won is None and each.ranked for each in latest)
        streaks = (wins[:-1] if in_hand else wins).split("0")
        return KindStats(
            title="Daily" if kind == DAILY else next((each.title for each in latest), "Damaged games"),
            played=len(wins),
            won=wins.count("1"),
            streak=len(streaks[-1]),
            best_streak=max(map(len, streaks)),
            best=self._entries("kind = ? AND record_ms NOTNULL ORDER BY record_ms LIMIT ?", kind, BEST_TIMES),
        )

    def daily_streak(self, today: date) -> int:
        """Days in a row won, up to today; or up to yesterday while today's board can still be won."""
        # The plus steers SQLite to the index by day. If two machines played a day, the first attempt stands.
        query = """SELECT daily, won AND ranked, finished_at NOTNULL OR helped
            FROM games WHERE daily NOTNULL AND +counted ORDER BY daily, started_at DESC"""
        outcomes = {day: bool(won) for day, won, decided in self._read(query) if decided}
        last = today if str(today) in outcomes else today - timedelta(1)
        streak = 0
        while outcomes.get(str(last - timedelta(streak))):
            streak += 1
        return streak

    def _select(self, where: str, *values: object) -> list[sqlite3.Row]:
        return self._read(f"SELECT * FROM games WHERE {where}", *values)

    def _entries(self, where: str, *values: object) -> list[Entry]:
        return [each for each in map(entry_from, self._select(where, *values)) if isinstance(each, Entry)]


def entry_from(row: sqlite3.Row) -> Entry | Damaged:
    with suppress(ValueError, TypeError, OverflowError):
        check_row(row)
        ended = row["finished_at"] is not None
        return Entry(
            id=row["id"],
            options=options_from(row),
            daily=date.fromisoformat(row["daily"]) if row["daily"] else None,
            when=datetime.fromisoformat(row["finished_at" if ended else "started_at"]),
            won=bool(whole(row["won"])) if ended else None,
            ranked=bool(row["ranked"] if ended else row["born_ranked"] and not row["helped"]),
            over=bool(row["over"]),
            time_ms=whole(row["time_ms" if ended else "elapsed_ms"]),
            bbbv=whole_or_none(row["bbbv"]),
            solved_bbbv=whole_or_none(row["solved_bbbv"]),
            imported=bool(row["imported"]),
            player=None if row["player"] is None else str(row["player"]),
            mode=mode_from(row),
        )
    return Damaged(row["id"])
