"""One player's finished games of one size, which insights are drawn from.

`player` is a name in imported games, in any letter case, or None for your own games.
"""

from .database import Database
from .players import YOURS, find_player
from .scores import Entry, entry_from

_UNHELPED_START = "finished_at NOTNULL AND help_from IS NOT 0"
"""A game that had help from its start says nothing of the player. It is the condition of an index, too."""


def sizes_played(database: Database, player: str | None = None) -> list[tuple[int, int, int]]:
    """Rows, columns and mines; most played first, and among equals the last played."""
    where, names = _games_of(database, player)
    # One look-up a size takes half as long as a `max` over every game.
    latest = f"""SELECT max(finished_at) FROM games
        WHERE {where} AND rows = size.rows AND cols = size.cols AND mines = size.mines"""
    query = f"""SELECT rows, cols, mines FROM (SELECT rows, cols, mines, count(*) AS played FROM games
        WHERE {where} GROUP BY rows, cols, mines) AS size ORDER BY played DESC, ({latest}) DESC"""
    rows = database.read(query, *names, *names)
    return [tuple(row) for row in rows if all(isinstance(n, int) for n in row)]


def latest_of_size(
    database: Database, size: tuple[int, int, int], last: int, player: str | None = None
) -> list[Entry]:
    """The `last` games of a size, oldest first, without any that is damaged."""
    where, names = _games_of(database, player)
    query = f"""SELECT * FROM games WHERE {where} AND rows = ? AND cols = ? AND mines = ?
        ORDER BY finished_at DESC, id DESC LIMIT ?"""
    entries = map(entry_from, reversed(database.read(query, *names, *size, last)))
    return [each for each in entries if isinstance(each, Entry)]


def _games_of(database: Database, player: str | None) -> tuple[str, tuple[str, ...]]:
    """An SQL condition, and the values that it takes."""
    if player is None:
        return f"{_UNHELPED_START} AND {YOURS}", ()
    found = find_player(database, player)
    names = found.spellings if found else ()
    return (
        f"{_UNHELPED_START} AND imported AND coalesce(player, '') IN ({', '.join('?' * len(names))})",
        names,
    )
