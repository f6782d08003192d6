"""Merging another store's games into this one, as they were. Running it again changes nothing."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any, NamedTuple

from ..engine.replay import Mode
from .database import Database, whole
from .games import GameError, Games, StoredGame, insert_row, update_game, write_ghost
from .imported import Arrival, Trace, copies_of, earlier_version
from .seen import Seen

GAME_TABLES = ("layouts", "moves", "earlier_layouts", "facts")
"""Their rows belong to the game in their `game` column, and travel with it."""
SHARED_TABLES = {
    "seen_layouts": "1",
    "remembered": "name != 'stamp' AND name NOT LIKE 'printed %' AND name NOT LIKE 'gone %'"
    " AND name NOT LIKE 'ghost %'",
    "answers": "1",
    "rushes": "1",
    "cards": "1",
}
"""Each with the rows to take. A row whose key is here already is left out. One with a `game` column is
given that game's id here, or null."""
_OUTDATED_CARD = """DELETE FROM cards WHERE game = :game AND turn = :turn
    AND coalesce(answered_at, '') < :answered_at"""
"""Of two cards for one mistake, that which was answered last has the schedule to keep."""

_ROWS_AT_ONCE = 2000
"""The rows in one transaction, which is over before a key in another window would notice."""
_PAUSE_SECONDS = 0.002
_AT_STAKE = "finished_at ISNULL AND born_ranked AND NOT helped"
_ON_LAYOUT = """SELECT id FROM games WHERE layout_hash = ? {also}
    UNION SELECT id FROM earlier_layouts JOIN games ON id = game WHERE hash = ? {also}"""
_AS_PRACTICE = {"born_ranked": 0, "counted": 0, "ranked": 0, "record_ms": None}
"""For the later of two endings of one game."""

Row = dict[str, Any]


class _Incoming(NamedTuple):
    game: StoredGame
    row: Row
    parts: dict[str, list[Row]]
    clock_origin: int | None


class Merge:
    def __init__(self, source: Database, target: Database) -> None:
        self._source, self._target = source, target
        self.ids: dict[int, int] = {}
        """From each game's id there to its id here."""
        self.unranked = 0
        """Unfinished games here that became practice, because the other store had seen their layouts."""
        self.ended_twice = 0
        """Games that had ended differently in the two stores. Both are kept, the later as practice."""
        self._taken: set[int] = set()
        self._last_own: int = target.read("SELECT coalesce(max(id), 0) FROM games")[0][0]
        self._never_played = not target.read("SELECT 1 FROM games WHERE turn > 0 LIMIT 1")
        self._columns = {
            table: [row[0] for row in target.read("SELECT name FROM pragma_table_info(?)", table)]
            for table in ("games", *GAME_TABLES, *SHARED_TABLES)
        }

    def players(self) -> dict[int, str | None]:
        """By id, oldest first, for each game that has begun."""
        query = "SELECT id, CAST(player AS TEXT) FROM games WHERE started_at NOTNULL ORDER BY id"
        return {row[0]: row[1] for row in self._source.read(query)}

    def games(self, games: list[int]) -> Iterator[tuple[int, Arrival]]:
        """Each outcome is given once it is committed."""
        batch: list[_Incoming] = []
        for game in games:
            try:
                batch.append(self._read(game))
            except GameError:
                yield game, Arrival.DAMAGED
            if sum(len(each.game.record) + 20 for each in batch) >= _ROWS_AT_ONCE:
                yield from self._write(batch)
                batch = []
        yield from self._write(batch)

    def lacking(self, games: list[int]) -> Iterator[int]:
        """The games that a merge would add, continue or mend. This writes nothing."""
        for game in games:
            try:
                new = _Incoming(
                    Games(self._source).load(game), self._rows("games", "id = ?", game)[0], {}, None
                )
            except GameError:
                continue
            if (here := self._same_game(new)) is None:
                yield game
                continue
            self._pair(new, here)
            if self._has_more(new, self._target.read("SELECT * FROM games WHERE id = ?", here)[0]):
                yield game

    def shared_tables(self) -> None:
        """Merge what belongs to no game. Call this after `games`, which would find their own layouts seen."""
        for game, layout in self._target.read(
            f"""SELECT id, layout_hash FROM games WHERE {_AT_STAKE} AND layout_hash NOTNULL
            UNION SELECT id, hash FROM earlier_layouts JOIN games ON id = game WHERE {_AT_STAKE}"""
        ):
            if game not in self._taken and _knows(self._source, layout):
                self.unranked += Seen(self._target).show(layout)
        for table, wanted in SHARED_TABLES.items():
            rows = self._rows(table, wanted)
            for at in range(0, len(rows), _ROWS_AT_ONCE):
                with self._target.writing() as sql:
                    for row in rows[at : at + _ROWS_AT_ONCE]:
                        here = {"game": self.ids.get(row["game"])} if "game" in row else {}
                        if table == "cards":
                            sql.execute(_OUTDATED_CARD, row | here)
                        insert_row(sql, table, row | here, if_new=True)
                time.sleep(_PAUSE_SECONDS)

    def _rows(self, table: str, where: str, *values: object) -> list[Row]:
        """Only the columns that this store has, so no name from the other file reaches a statement."""
        names = self._columns[table]
        rows = self._source.read(f"SELECT {', '.join(names)} FROM {table} WHERE {where}", *values)
        return [dict(zip(names, row, strict=True)) for row in rows]

    def _read(self, game: int) -> _Incoming:
        stored = Games(self._source).load(game)
        parts = {table: self._rows(table, "game = ?", game) for table in GAME_TABLES}
        origin = Seen(self._source).clock_origin(game)
        return _Incoming(stored, self._rows("games", "id = ?", game)[0], parts, origin)

    def _write(self, batch: list[_Incoming]) -> list[tuple[int, Arrival]]:
        for each in batch:
            if each.row["imported"]:
                self.unranked += Seen(self._target).show(each.row["layout_hash"])
        with ExitStack() as claims, self._target.writing() as sql:
            outcomes = [(each.game.id, self._merge(sql, each, claims)) for each in batch]
        time.sleep(_PAUSE_SECONDS)
        return outcomes

    def _merge(self, sql: sqlite3.Connection, new: _Incoming, claims: ExitStack) -> Arrival:
        games, here = Games(self._target), self._same_game(new)
        if here is None:
            row = new.row | {"id": None, "turn": new.row["turn"] if self._never_played else 0}
            if row["finished_at"] is None and self._was_shown_here(new):
                row["helped"] = row["born_ranked"]
            if rivals := self._begun_together(new):
                self.ended_twice += 1
                row |= _settle_endings(sql, row, rivals)
            self._store(sql, new, row)
            return Arrival.ADDED
        self._pair(new, here)
        old = sql.execute("SELECT * FROM games WHERE id = ?", (here,)).fetchone()
        own = new.row["own"] if old["own"] is None else old["own"]
        if not self._has_more(new, old):
            if old["imported"] and own != old["own"]:
                sql.execute("UPDATE games SET own = ? WHERE id = ?", (own, here))
            if old["finished_at"] is None and old["born_ranked"] and new.row["helped"]:
                sql.execute("UPDATE games SET helped = 1 WHERE id = ?", (here,))
            return Arrival.DUPLICATE
        if not games.claim(here):
            return Arrival.IN_PLAY
        claims.callback(games.release, here)
        # A result stands as it was made. Help that came here afterwards only matters to a game that goes on.
        helped = new.row["helped"] or (old["helped"] and new.row["finished_at"] is None)
        row = new.row | {"id": here, "turn": old["turn"], "helped": helped, "own": own}
        if old["finished_at"] and not (old["born_ranked"] or old["imported"]):
            row |= _AS_PRACTICE  # The other store may not have met the earlier ending yet.
        self._store(sql, new, row)
        return Arrival.CONTINUED

    def _begun_together(self, new: _Incoming) -> list[sqlite3.Row]:
        """The games here, not yet paired, that began at the same moment on the same layout."""
        ids = _ON_LAYOUT.format(also="AND started_at = ? AND NOT imported")
        query = f"SELECT * FROM games WHERE id IN ({ids})"
        return [
            row
            for layout in (() if new.row["imported"] else _layouts(new))
            for row in self._target.read(query, *(layout, new.row["started_at"]) * 2)
            if row["id"] not in self._taken
        ]

    def _same_game(self, new: _Incoming) -> int | None:
        """The game here that began with the new one and did not end differently, or is a replay of it."""
        for old in self._begun_together(new):
            if not (old["finished_at"] and new.row["finished_at"]) or _ending(old) == _ending(new.row):
                return whole(old["id"])
        only_imported = not new.row["imported"]
        query = "SELECT 1 FROM games WHERE layout_hash = ? AND (imported OR ?) LIMIT 1"
        if not self._target.read(query, new.row["layout_hash"], not only_imported):
            return None
        trace = Trace.of_stored(new.game)
        for game in copies_of(self._target, trace, only_imported):
            if game not in self._taken:
                return game
        earlier = earlier_version(self._target, trace, new.game.player)
        return None if earlier in self._taken else earlier

    def _has_more(self, new: _Incoming, old: sqlite3.Row) -> bool:
        """Where the two have gone different ways, only a result replaces a game that has none."""
        if old["imported"] != new.row["imported"]:
            return bool(old["imported"])
        if new.row["finished_at"] and not old["finished_at"]:
            return True
        try:
            here = Games(self._target).load(old["id"])
        except GameError:
            return True
        if here.mode is Mode.STANDARD and new.game.mode is not Mode.STANDARD:
            return Trace.of_stored(here).is_part_of(Trace.of_stored(new.game))
        record = here.record
        return len(new.game.record) > len(record) and new.game.record[: len(record)] == record

    def _was_shown_here(self, new: _Incoming) -> bool:
        return any(_knows(self._target, layout, self._last_own) for layout in _layouts(new))

    def _store(self, sql: sqlite3.Connection, new: _Incoming, row: Row) -> None:
        if (game := row.pop("id")) is None:
            game = insert_row(sql, "games", row)
        else:  # In place, so that whatever else refers to the game still does.
            update_game(sql, game, row)
        for table in GAME_TABLES:
            names = self._columns[table]
            sql.execute(f"DELETE FROM {table} WHERE game = ?", (game,))
            sql.executemany(
                f"INSERT OR IGNORE INTO {table} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})",
                [list((part | {"game": game}).values()) for part in new.parts[table]],
            )
        write_ghost(sql, game, new.game.ghost)
        if new.clock_origin is not None:
            sql.execute("REPLACE INTO remembered VALUES (?, ?)", (f"printed {game}", str(new.clock_origin)))
        self._pair(new, game)

    def _pair(self, new: _Incoming, here: int) -> None:
        self.ids[new.game.id] = here
        self._taken.add(here)


def _ending(game: Row | sqlite3.Row) -> tuple[str, int, int]:
    """What tells one ending of a game from another. The earlier sorts first."""
    return game["finished_at"], game["time_ms"] or 0, game["won"] or 0


def _settle_endings(sql: sqlite3.Connection, new: Row, rivals: list[sqlite3.Row]) -> Row:
    """Leave only the earliest ending of a game its rank. Returns the changes to make to the new one."""
    if any(_ending(old) < _ending(new) for old in rivals):
        return dict(_AS_PRACTICE)
    for old in rivals:
        update_game(sql, old["id"], _AS_PRACTICE)
    return {}


def _layouts(new: _Incoming) -> list[bytes]:
    return [new.row["layout_hash"], *new.game.earlier_layouts]


def _knows(store: Database, layout: bytes, up_to_game: int = 2**63 - 1) -> bool:
    """The layout has been shown there, or played on."""
    query = _ON_LAYOUT.format(also="AND id <= ?")
    return Seen(store).has(layout) or bool(store.read(query, *(layout, up_to_game) * 2))
