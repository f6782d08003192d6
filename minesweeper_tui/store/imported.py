"""Games that came from replay files, and telling whether the store has one already."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from enum import Enum, auto
from typing import NamedTuple

from ..engine.grid import Cell
from ..engine.moves import OPENING
from ..engine.replay import Mode, Replay
from .database import Database, whole
from .facts import FactsRow
from .games import (
    Columns,
    GameError,
    Games,
    StoredGame,
    insert_row,
    layout_hash,
    update_game,
    write_layout,
    write_moves,
)
from .players import answer_for, claim_games

_SAME_MS = 20
"""Some formats count in hundredths of a second, and a time is the difference of two such readings."""
_DELETED_AT_ONCE = 20


class Trace(NamedTuple):
    """What identifies a game in any format. Marks and wasted clicks do not always survive a conversion."""

    layout: bytes
    openings: list[tuple[Cell | None, int]]
    """The cell and the time of each move that opened something, up to the first ending."""
    ended: bool

    @classmethod
    def of(cls, replay: Replay) -> "Trace":
        openings, ended = [], False
        for (time_ms, move), before, after in replay.play():
            if move.kind in OPENING and after.board is not before.board:
                openings.append((move.cell, time_ms))
            if ended := after.board.over:
                break
        return cls(layout_hash(replay.layout), openings, ended)

    @classmethod
    def of_stored(cls, game: StoredGame) -> "Trace":
        assert game.layout is not None
        return cls.of(Replay(game.layout, tuple(game.record), game.options.flood))

    def is_part_of(self, other: "Trace") -> bool:
        """Whether this is the same game as the other, or that game as it stood earlier."""
        return len(self.openings) <= len(other.openings) and all(
            cell == other_cell and abs(time_ms - other_ms) <= _SAME_MS
            for (cell, time_ms), (other_cell, other_ms) in zip(self.openings, other.openings, strict=False)
        )


class ImportedGame(NamedTuple):
    columns: Columns
    replay: Replay
    trace: Trace
    facts: FactsRow | None
    """Its `game` is not known yet, and is ignored."""


def copies_of(database: Database, trace: Trace, only_imported: bool = False) -> Iterator[int]:
    """The stored games that hold all of this trace."""
    query, values = "SELECT id FROM games WHERE layout_hash = ?", list[object]([trace.layout])
    if trace.ended and trace.openings:
        query += " AND abs(time_ms - ?) <= ?"
        values += [trace.openings[-1][1], _SAME_MS]
    for (game,) in database.read(query + (" AND imported" if only_imported else ""), *values):
        with suppress(GameError):
            if trace.is_part_of(Trace.of_stored(Games(database).load(game))):
                yield game


def earlier_version(database: Database, trace: Trace, player: str) -> int | None:
    """An imported game that is this player's game as it stood before it ended."""
    query = "SELECT id FROM games WHERE layout_hash = ? AND imported AND finished_at ISNULL"
    for (game,) in database.read(query, trace.layout):
        with suppress(GameError):
            stored = Games(database).load(game)
            # Two players may well begin a shared board alike.
            by_another = stored.player and player and stored.player.casefold() != player.casefold()
            if not by_another and Trace.of_stored(stored).is_part_of(trace):
                return stored.id
    return None


class Match(NamedTuple):
    """The stored game that a replay is of."""

    game: int
    outdated: bool
    """The replay has more moves, or a mode that the stored game lacks."""


def find_match(database: Database, trace: Trace, player: str, mode: Mode) -> Match | None:
    for game in copies_of(database, trace):
        if mode is Mode.STANDARD:
            return Match(game, outdated=False)
        stored = Games(database).load(game)
        return Match(
            game, outdated=stored.mode is Mode.STANDARD and Trace.of_stored(stored).is_part_of(trace)
        )
    earlier = earlier_version(database, trace, player)
    return None if earlier is None else Match(earlier, outdated=True)


class Arrival(Enum):
    """What became of a game that came in, from a replay or a backup."""

    ADDED = auto()
    CONTINUED = auto()
    """The game was here already, and the file had more of it."""
    DUPLICATE = auto()
    DAMAGED = auto()
    IN_PLAY = auto()
    """The stored game is outdated, but a window is playing it."""


def add_imported(database: Database, games: Sequence[ImportedGame], own: bool = False) -> list[Arrival]:
    """One transaction, so that two imports at once double nothing. With `own`, all of them become yours."""
    stored, arrivals = Games(database), []
    with ExitStack() as claims, database.writing() as sql:
        for game in games:
            name = str(game.columns["player"] or "")
            match = find_match(database, game.trace, name, game.replay.mode)
            if match is None:
                columns = {
                    **game.columns,
                    "layout_hash": game.trace.layout,
                    "own": answer_for(database, name),
                }
                number, arrival = insert_row(sql, "games", columns), Arrival.ADDED
                _write_parts(sql, number, game)
            elif not match.outdated:
                number, arrival = match.game, Arrival.DUPLICATE
            elif stored.claim(match.game):
                claims.callback(stored.release, match.game)
                number, arrival = match.game, Arrival.CONTINUED
                _replace(sql, number, game)
            else:
                number, arrival = match.game, Arrival.IN_PLAY
            if own:
                claim_games(sql, [number])
            arrivals.append(arrival)
    return arrivals


def _replace(sql: sqlite3.Connection, number: int, game: ImportedGame) -> None:
    """In place, so that the game keeps its id, its owner, and its player's name if the replay has none."""
    update_game(
        sql, number, {name: value for name, value in game.columns.items() if name != "player" or value}
    )
    for table in ("moves", "facts"):
        sql.execute(f"DELETE FROM {table} WHERE game = ?", (number,))
    _write_parts(sql, number, game)


def _write_parts(sql: sqlite3.Connection, number: int, game: ImportedGame) -> None:
    write_layout(sql, number, game.replay.layout)
    write_moves(sql, number, game.replay.record)
    if game.facts:
        insert_row(sql, "facts", game.facts._replace(game=number)._asdict())


def imported_games(database: Database) -> list[int]:
    return [whole(row[0]) for row in database.read("SELECT id FROM games WHERE imported")]


def delete_imported(database: Database) -> int:
    """Delete the imported games, except any that another window is playing, and say how many."""
    games, waiting, deleted = Games(database), imported_games(database), 0
    for at in range(0, len(waiting), _DELETED_AT_ONCE):
        claimed = [game for game in waiting[at : at + _DELETED_AT_ONCE] if games.claim(game)]
        try:
            with database.writing() as sql:
                sql.executemany("DELETE FROM games WHERE id = ?", [(game,) for game in claimed])
        finally:
            for game in claimed:
                games.release(game)
        deleted += len(claimed)
    return deleted
