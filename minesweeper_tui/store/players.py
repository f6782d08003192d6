"""Whose games are whose. A game is yours if it was played here, or you have claimed it.

`games.own` holds the answer for each imported game, and is null until there is one. The answer for a name
is in `remembered`, and is given to that name's games as they are imported.
"""

import sqlite3
from collections.abc import Collection, Iterable
from typing import NamedTuple

from .database import Database
from .games import Games

YOURS = "(NOT games.imported OR games.own IS 1)"
"""The SQL condition for a row of `games` that is yours."""
_NAMED = "imported AND coalesce(player, '') = ?"


class Player(NamedTuple):
    """A name in imported games, in any letter case. The name is empty for files that give none."""

    name: str
    spellings: tuple[str, ...]
    games: int
    claimed: int
    unanswered: int
    """How many of the games you have neither claimed nor disowned."""

    @property
    def is_you(self) -> bool:
        return self.claimed == self.games


def players(database: Database) -> list[Player]:
    """Everyone who has an imported game, most games first."""
    query = """SELECT coalesce(CAST(player AS TEXT), ''), count(*), sum(own IS 1), sum(own ISNULL)
        FROM games WHERE imported GROUP BY player ORDER BY 2 DESC, 1"""
    found: dict[str, Player] = {}
    for name, games, claimed, unanswered in database.read(query):
        known = found.get(name.casefold(), Player(name, (), 0, 0, 0))
        found[name.casefold()] = Player(
            known.name,
            (*known.spellings, name),
            known.games + games,
            known.claimed + claimed,
            known.unanswered + unanswered,
        )
    return sorted(found.values(), key=lambda player: -player.games)


def find_player(database: Database, name: str) -> Player | None:
    return next((each for each in players(database) if each.name.casefold() == name.casefold()), None)


def answer_for(database: Database, name: str) -> bool | None:
    """Whether you said that a name is yours; None if you have not said."""
    answer = Games(database).recall(_key(name))
    return None if answer is None else answer == "own"


def claim_games(sql: sqlite3.Connection, games: Iterable[int]) -> None:
    sql.executemany("UPDATE games SET own = 1 WHERE id = ? AND imported", [(game,) for game in games])


def claim_name(database: Database, name: str) -> None:
    """Make a name yours, with the games that it has and those that it will have."""
    with database.writing() as sql:
        player = find_player(database, name)
        _answer(sql, player or Player(name, (), 0, 0, 0), True)


def choose_names(database: Database, asked: Iterable[Player], yours: Collection[str]) -> None:
    """Store the answer to "Which of these names are yours?"

    A name that is left unchosen keeps any games that were claimed one by one.
    """
    with database.writing() as sql:
        for player in asked:
            own = player.name in yours
            _answer(sql, player, own, only_unanswered=not (own or player.is_you))


def apply_answers(database: Database) -> None:
    """Give each name's answer to those of its games that have none, as after a merge."""
    with database.writing() as sql:
        for player in players(database):
            if player.unanswered and (own := answer_for(database, player.name)) is not None:
                _answer(sql, player, own, only_unanswered=True)


def _key(name: str) -> str:
    return f"player {name.casefold()}"


def _answer(sql: sqlite3.Connection, player: Player, own: bool, only_unanswered: bool = False) -> None:
    if player.name:  # The next file without a name may be anyone's.
        sql.execute("REPLACE INTO remembered VALUES (?, ?)", (_key(player.name), "own" if own else "other"))
    query = f"UPDATE games SET own = ? WHERE {_NAMED}" + (" AND own ISNULL" if only_unanswered else "")
    sql.executemany(query, [(own, spelling) for spelling in player.spellings])
