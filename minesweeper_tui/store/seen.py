"""What the store knows of the layouts that have been shown. `play.ranking` decides what follows from it."""

from datetime import date

from .database import Database, whole_or_none

_UNFINISHED = """finished_at IS NULL AND id IN (
    SELECT id FROM games WHERE layout_hash = ? AND finished_at IS NULL
    UNION ALL SELECT game FROM earlier_layouts WHERE hash = ?)"""
_STILL_RANKED = f"{_UNFINISHED} AND born_ranked AND NOT helped"
_STILL_MOVING = f"{_UNFINISHED} AND luck != 'normal' AND fixed_after IS NULL"
_FRESH_RACES = """layout_hash = ? AND id IS NOT ? AND finished_at IS NULL AND mode IS NULL
    AND EXISTS (SELECT 1 FROM remembered WHERE name = 'ghost ' || id)"""
"""The unfinished races on a layout, but for one game, to which that layout is still new."""


class Seen:
    """A layout is named by its `layout_hash`. A game is on every layout that it has had."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def has(self, layout: bytes) -> bool:
        return bool(self._database.read("SELECT 1 FROM seen_layouts WHERE hash = ?", layout))

    def is_known(self, layout: bytes) -> bool:
        """Whether you have played or watched it. Importing another's game, which `has` counts, is neither."""
        query = "SELECT NOT imported OR own IS 1 FROM games WHERE layout_hash = ? AND started_at NOTNULL"
        yours = [row[0] for row in self._database.read(query, layout)]
        return (any(yours) if yours else self.has(layout)) or self._was_watched(layout)

    def note_watched(self, layout: bytes) -> None:
        if not self._was_watched(layout):
            with self._database.writing() as sql:
                sql.execute("REPLACE INTO remembered VALUES (?, '')", (f"watched {layout.hex()}",))

    def tell_races(self, layout: bytes, but_game: int | None = None) -> None:
        """To the unfinished races on a layout, it is no longer new."""
        if self._database.read(f"SELECT 1 FROM games WHERE {_FRESH_RACES}", layout, but_game):
            with self._database.writing() as sql:
                sql.execute(f"UPDATE games SET mode = 'upk' WHERE {_FRESH_RACES}", (layout, but_game))

    def knows_its_layout(self, game: int) -> bool:
        return bool(self._database.read("SELECT 1 FROM games WHERE id = ? AND mode = 'upk'", game))

    def _was_watched(self, layout: bytes) -> bool:
        return bool(self._database.read("SELECT 1 FROM remembered WHERE name = ?", f"watched {layout.hex()}"))

    def add(self, layout: bytes) -> bool:
        """Says whether the layout was new. Of several copies that ask at once, only one is told so."""
        if self.has(layout):
            return False
        with self._database.writing() as sql:
            return sql.execute("INSERT OR IGNORE INTO seen_layouts VALUES (?)", (layout,)).rowcount == 1

    def ranked_games(self, layout: bytes) -> list[int]:
        """The unfinished games on a layout that still have their rank."""
        rows = self._database.read(f"SELECT id FROM games WHERE {_STILL_RANKED}", layout, layout)
        return [row[0] for row in rows]

    def unrank(self, layout: bytes) -> None:
        if self.ranked_games(layout):
            with self._database.writing() as sql:
                sql.execute(f"UPDATE games SET helped = 1 WHERE {_STILL_RANKED}", (layout, layout))

    def fix_mines(self, layout: bytes) -> bool:
        """Stop luck in the unfinished games on a layout. Says whether there were any."""
        if not self._database.read(f"SELECT 1 FROM games WHERE {_STILL_MOVING}", layout, layout):
            return False
        with self._database.writing() as sql:
            sql.execute(f"UPDATE games SET fixed_after = moves WHERE {_STILL_MOVING}", (layout, layout))
        return True

    def show(self, layout: bytes) -> int:
        """All that follows from showing a layout. Says how many games lost their rank."""
        ranked = len(self.ranked_games(layout))
        self.add(layout)
        self.unrank(layout)
        self.fix_mines(layout)
        return ranked

    def has_fixed_mines(self, game: int) -> bool:
        return bool(self._database.read("SELECT 1 FROM games WHERE id = ? AND fixed_after NOTNULL", game))

    def is_unranked(self, game: int) -> bool:
        return bool(self._database.read("SELECT 1 FROM games WHERE id = ? AND helped", game))

    def daily_spent(self, day: date, layout: bytes) -> bool:
        """A version 1 store has no list of layouts, only the day's games and a note of a deleted one."""
        query = """SELECT 1 FROM seen_layouts WHERE hash = ?
            UNION ALL SELECT 1 FROM games WHERE daily = ?
            UNION ALL SELECT 1 FROM remembered WHERE name = ? LIMIT 1"""
        return bool(self._database.read(query, layout, str(day), f"deleted {day}"))

    def unfinished_daily(self, day: date) -> int | None:
        """The first attempt at a day's board, unless it has ended."""
        query = "SELECT id, finished_at FROM games WHERE daily = ? ORDER BY id LIMIT 1"
        rows = self._database.read(query, str(day))
        return whole_or_none(rows[0]["id"]) if rows and rows[0]["finished_at"] is None else None

    def set_clock_origin(self, game: int, wall_ms: int) -> None:
        """For a game that was printed: the time of day at which its clock read zero."""
        with self._database.writing() as sql:
            sql.execute("REPLACE INTO remembered VALUES (?, ?)", (f"printed {game}", str(wall_ms)))

    def clock_origin(self, game: int) -> int | None:
        query = "SELECT CAST(value AS INTEGER) FROM remembered WHERE name = ?"
        rows = self._database.read(query, f"printed {game}")
        return whole_or_none(rows[0][0]) if rows else None
