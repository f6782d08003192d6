"""Writing games as they are played, and reading them back."""

import sqlite3
import zlib
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from ..deal.options import Luck, Options, parse_logic, parse_luck
from ..deal.seeds import MAX_SEED
from ..engine.cellset import CellSet
from ..engine.errors import MinesweeperError
from ..engine.first_click import FirstClick
from ..engine.grid import Cell, Grid
from ..engine.layout import Layout
from ..engine.moves import Kind, Move
from ..engine.replay import Mode, TimedMove
from .database import Database, whole, whole_or_none
from .errors import as_store_errors

DAILY = "daily"
Columns = Mapping[str, object]
"""Values for a row of `games`. The names come from this program, never from outside."""


_NUMBER_RANGES = {
    "id": range(1, 2**63),
    "seed": range(MAX_SEED + 1),
    "time_limit": range(1, 2**31),
    "moves": range(2**31),
    "fixed_after": range(2**31),
    "elapsed_ms": range(2**48),
    "time_ms": range(2**48),
    "bbbv": range(2**31),
    "solved_bbbv": range(2**31),
}
_YEARS = range(1971, 3000)
"""The years that every system can show in local time."""


class GameError(MinesweeperError):
    """One stored game is missing, damaged or in use."""


class StoredGame(NamedTuple):
    """A whole game, with its layout and moves. Lists use the lighter `scores.Entry`."""

    id: int
    options: Options
    time_limit: int | None
    seed: int | None
    daily: date | None
    born_ranked: bool
    helped: bool
    layout: Layout | None
    start: Cell | None
    record: list[TimedMove]
    elapsed_ms: int
    cursor: Cell
    fixed_after: int | None
    earlier_layouts: list[bytes]
    help_from: int | None
    imported: bool
    mode: Mode | None
    """An imported game always has one. A game played here has `BOT`, `UPK` or None."""
    player: str
    """The name in an imported game's file; otherwise empty."""
    played_at: float | None
    """The Unix time of the first reveal."""
    ghost: str | None = None
    """What it raced, as `play.packed_ghost` wrote it."""


def kind_of(options: Options, daily: date | None) -> str:
    """Games of one kind are equally hard, and share records."""
    if daily:
        return DAILY
    switches = {"no-guess": options.no_guess, "safe-edges": options.safe_edges, "no-flood": not options.flood}
    switches |= {
        f"logic-{options.logic}": bool(options.logic),
        f"luck-{options.luck}": options.luck is not Luck.NORMAL,
    }
    words = [f"{options.grid}/{options.mines}", options.first_click_in_force]
    return " ".join(words + [word for word, on in switches.items() if on])


def imported_kind(options: Options) -> str:
    """Imported games share records only with each other."""
    return f"imported {kind_of(options, None)}"


def option_columns(options: Options) -> dict[str, object]:
    return {
        "rows": options.grid.rows,
        "cols": options.grid.cols,
        "mines": options.mines,
        "first_click": options.first_click.value,
        "safe_edges": options.safe_edges,
        "flood": options.flood,
        "no_guess": options.no_guess,
        "luck": options.luck.value,
        "logic": options.logic and options.logic.value,
    }


def options_from(row: sqlite3.Row | Mapping[str, Any]) -> Options:
    safe_edges, flood, no_guess = (bool(whole(row[name])) for name in ("safe_edges", "flood", "no_guess"))
    return Options(
        Grid(row["rows"], row["cols"]),
        row["mines"],
        FirstClick(row["first_click"]),
        safe_edges,
        flood,
        no_guess,
        parse_luck(row["luck"]),
        parse_logic(row["logic"]),
    )


def mode_from(row: sqlite3.Row) -> Mode | None:
    """The mode of an imported game. Version 2 kept none, so its games count as standard."""
    return Mode(row["mode"] or Mode.STANDARD) if row["imported"] else None


def check_row(row: sqlite3.Row) -> None:
    """Raises `ValueError` or `TypeError` if a row of `games` has a value that no game could have written."""
    for name, allowed in _NUMBER_RANGES.items():
        if row[name] is not None and whole(row[name]) not in allowed:
            raise ValueError(f"{name} is out of range")
    for text in (row["started_at"], row["finished_at"]):
        if text is not None and datetime.fromisoformat(text).year not in _YEARS:
            raise ValueError(f"{text} is out of range")


def moves_checksum(moves: Sequence[TimedMove], earlier: int = 0) -> int:
    """A CRC that goes on from that of the `earlier` moves, so a late move costs no more than an early one."""
    lines = (
        f"{time_ms} {move.kind.value} {move.cell[0]} {move.cell[1]}\n"
        if move.cell
        else f"{time_ms} {move.kind.value}\n"
        for time_ms, move in moves
    )
    return zlib.crc32("".join(lines).encode(), earlier)


def _packed(layout: Layout) -> bytes:
    width = (layout.grid.cols + 7) // 8
    return b"".join([bits.to_bytes(width, "little") for bits in layout.mines.bits])


def layout_hash(layout: Layout) -> bytes:
    import hashlib  # It loads OpenSSL, which a game that has no layout yet need not wait for.

    return hashlib.sha256(str(layout.grid).encode() + _packed(layout)).digest()[:16]


def insert_row(sql: sqlite3.Connection, table: str, columns: Columns, if_new: bool = False) -> int:
    verb = "INSERT OR IGNORE" if if_new else "INSERT"
    query = f"{verb} INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    return whole(sql.execute(query, list(columns.values())).lastrowid)


def update_game(sql: sqlite3.Connection, game: int, columns: Columns) -> None:
    changes = ", ".join(f"{name} = ?" for name in columns)
    sql.execute(f"UPDATE games SET {changes} WHERE id = ?", [*columns.values(), game])


def write_layout(sql: sqlite3.Connection, game: int, layout: Layout) -> None:
    sql.execute("REPLACE INTO layouts VALUES (?, ?)", (game, _packed(layout)))


def write_moves(sql: sqlite3.Connection, game: int, moves: Sequence[TimedMove], first: int = 0) -> None:
    rows = [
        (game, number, time_ms, move.kind.value, *(move.cell or (None, None)))
        for number, (time_ms, move) in enumerate(moves, first)
    ]
    sql.executemany("REPLACE INTO moves VALUES (?, ?, ?, ?, ?, ?)", rows)


def write_ghost(sql: sqlite3.Connection, game: int, ghost: str | None) -> None:
    if ghost:
        sql.execute("REPLACE INTO remembered VALUES (?, ?)", (f"ghost {game}", ghost))


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self,
        game: int | None,
        columns: Columns,
        layout: Layout | None,
        moves: Sequence[TimedMove],
        first: int,
        in_play: bool = True,
        earlier_layouts: Sequence[bytes] = (),
        ghost: str | None = None,
    ) -> int:
        """One transaction. With no id, it makes a game and claims it. Moves number from `first`.

        The game last saved `in_play` is the one to resume. `earlier_layouts` are stored with a new `layout`.
        """
        if layout:
            columns = {**columns, "layout_hash": layout_hash(layout)}
        with self._database.writing() as sql:
            if game is None:
                game, columns = self._insert(sql, columns), {}
            turn = "(SELECT max(turn) + 1 FROM games)" if in_play else "turn"
            changes = "".join(f"{name} = ?, " for name in columns) + f"turn = {turn}"
            sql.execute(f"UPDATE games SET {changes} WHERE id = ?", [*columns.values(), game])
            if layout:
                write_layout(sql, game, layout)
                earlier = [(game, each) for each in earlier_layouts]
                sql.executemany("INSERT OR IGNORE INTO earlier_layouts VALUES (?, ?)", earlier)
            write_moves(sql, game, moves, first)
            write_ghost(sql, game, ghost)
        return game

    def _insert(self, sql: sqlite3.Connection, columns: Columns) -> int:
        """Insert a game and claim it. This skips any id still claimed after a rollback elsewhere."""
        while not self.claim(game := insert_row(sql, "games", columns)):
            sql.execute("DELETE FROM games WHERE id = ?", (game,))
        return game

    def add_figures(self, game: int, bbbv: int, solved_bbbv: int) -> None:
        with self._database.writing() as sql:
            sql.execute("UPDATE games SET bbbv = ?, solved_bbbv = ? WHERE id = ?", (bbbv, solved_bbbv, game))

    def claim(self, game: int) -> bool:
        """Only the copy of the program that holds a game's claim may play it."""
        with as_store_errors(self._database.path):
            return self._database.locks.take(game)

    def release(self, game: int) -> None:
        self._database.locks.free(game)

    def delete(self, game: int) -> None:
        with self._database.writing() as sql:
            # A daily board stays seen, or deleting a loss would earn a second ranked attempt.
            seen = "SELECT 'deleted ' || daily, id FROM games WHERE id = ? AND daily NOTNULL AND born_ranked"
            sql.execute(f"REPLACE INTO remembered {seen}", (game,))
            # So does any ranked layout, or an earlier backup would bring the game back for a second try.
            played = """SELECT layout_hash FROM games WHERE id = ? AND born_ranked AND started_at NOTNULL
                UNION SELECT hash FROM earlier_layouts WHERE game = ?"""
            sql.execute(f"INSERT OR IGNORE INTO seen_layouts {played}", (game, game))
            sql.execute("DELETE FROM remembered WHERE name = ?", (f"ghost {game}",))
            sql.execute("DELETE FROM games WHERE id = ?", (game,))

    def to_resume(self) -> int | None:
        """The game that was played last, unless it is over or was imported."""
        rows = self._database.read(
            "SELECT id, over OR imported AS over FROM games ORDER BY turn DESC LIMIT 1"
        )
        return rows[0]["id"] if rows and not rows[0]["over"] else None

    def wins_on(self, layout: bytes, flood: bool) -> list[int]:
        """Your wins on a layout, the fastest first. The bot's are not yours."""
        query = """SELECT id FROM games WHERE layout_hash = ? AND flood = ? AND won
            AND (NOT imported OR own) AND mode IS NOT 'bot' ORDER BY time_ms, id"""
        return [row[0] for row in self._database.read(query, layout, flood)]

    def without_figures(self) -> list[int]:
        return [
            row[0] for row in self._database.read("SELECT id FROM games WHERE won NOTNULL AND bbbv ISNULL")
        ]

    def load(self, game: int) -> StoredGame:
        read = self._database.read
        query = "SELECT games.*, layouts.mines AS bits FROM games LEFT JOIN layouts ON game = id WHERE id = ?"
        rows = read(query, game)
        if not rows:
            raise GameError(f"There is no game {game}.")
        query = "SELECT time_ms, kind, row, col FROM moves WHERE game = ? AND number < ? ORDER BY number"
        earlier = [row[0] for row in read("SELECT hash FROM earlier_layouts WHERE game = ?", game)]
        ghost = None if rows[0]["born_ranked"] or rows[0]["imported"] else self.recall(f"ghost {game}")
        try:
            return _game_from(rows[0], read(query, game, rows[0]["moves"]), earlier)._replace(ghost=ghost)
        except (ValueError, TypeError) as error:
            raise GameError(f"Game {game} is damaged and cannot be opened.") from error

    def remember(self, name: str, value: str) -> None:
        with self._database.writing() as sql:
            sql.execute("REPLACE INTO remembered VALUES (?, ?)", (name, value))

    def recall_each(self, names: Sequence[str]) -> dict[str, str]:
        query = f"SELECT name, value FROM remembered WHERE name IN ({', '.join('?' * len(names))})"
        return {row[0]: str(row[1]) for row in self._database.read(query, *names)}

    def recall(self, name: str) -> str | None:
        return self.recall_each([name]).get(name)


def _may_hide_help(row: sqlite3.Row) -> bool:
    """Version 1 recorded help only in a ranked game, so any other may be the bot's."""
    return row["moves_checksum"] is None and not row["born_ranked"]


def _game_from(row: sqlite3.Row, moves: list[sqlite3.Row], earlier_layouts: list[bytes]) -> StoredGame:
    check_row(row)
    options = options_from(row)
    grid = options.grid

    def cell(at: Any, col: Any) -> Cell | None:
        if at is None:
            return None
        grid.check((at, col))
        return at, col

    layout = None
    if row["layout_hash"] is not None:
        data, width = row["bits"], (grid.cols + 7) // 8
        bits = (int.from_bytes(data[at : at + width], "little") for at in range(0, width * grid.rows, width))
        layout = Layout(CellSet(grid, tuple(bits)))
        if layout_hash(layout) != row["layout_hash"] or layout.count != options.mines:
            raise ValueError("the layout is not the one that was stored")
    record = [TimedMove(whole(time_ms), Move(Kind(kind), cell(at, col))) for time_ms, kind, at, col in moves]
    if len(record) != row["moves"] or (layout is None and (row["started_at"] or row["seed"] is None)):
        raise ValueError("moves or the layout are missing")
    if row["moves_checksum"] not in (None, moves_checksum(record)):
        raise ValueError("the moves are not those that were stored")
    return StoredGame(
        id=row["id"],
        options=options,
        time_limit=whole_or_none(row["time_limit"]),
        seed=whole_or_none(row["seed"]),
        daily=date.fromisoformat(row["daily"]) if row["daily"] else None,
        born_ranked=bool(row["born_ranked"]),
        helped=bool(row["helped"]),
        help_from=0 if _may_hide_help(row) else whole_or_none(row["help_from"]),
        layout=layout,
        start=cell(row["start_row"], row["start_col"]),
        record=record,
        elapsed_ms=whole(row["elapsed_ms"]),
        cursor=cell(row["cursor_row"], row["cursor_col"]) or grid.centre,
        fixed_after=whole_or_none(row["fixed_after"]),
        earlier_layouts=earlier_layouts,
        imported=bool(row["imported"]),
        mode=mode_from(row) or next((mode for mode in (Mode.BOT, Mode.UPK) if mode == row["mode"]), None),
        player=str(row["player"] or ""),
        played_at=datetime.fromisoformat(row["started_at"]).timestamp() if row["started_at"] else None,
    )
