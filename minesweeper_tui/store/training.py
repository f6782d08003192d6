"""What training keeps: every answer, each Rush, and a card for each mistake. Games are only read."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from .database import Database, whole
from .players import YOURS

RECENT_GAMES = 200
"""Mistakes are looked for in this many of your latest games."""
_RECENT = f"""SELECT id FROM games WHERE finished_at NOTNULL AND layout_hash NOTNULL AND help_from IS NOT 0
    AND {YOURS} ORDER BY finished_at DESC, id DESC LIMIT {RECENT_GAMES}"""
_GOING_ON = "(other.finished_at ISNULL OR NOT other.over)"
_ITS_LAYOUTS = "SELECT games.layout_hash UNION ALL SELECT hash FROM earlier_layouts WHERE game = games.id"
_MAY_BE_SHOWN = f"""games.finished_at NOTNULL AND games.over AND {YOURS}
    AND NOT (games.imported AND games.help_from IS 0)
    AND coalesce(games.daily, '') < ? AND games.layout_hash IS NOT ?
    AND NOT EXISTS (SELECT 1 FROM games AS other WHERE other.layout_hash IN ({_ITS_LAYOUTS}) AND {_GOING_ON})
    AND NOT EXISTS (SELECT 1 FROM earlier_layouts AS earlier JOIN games AS other ON other.id = earlier.game
        WHERE earlier.hash IN ({_ITS_LAYOUTS}) AND {_GOING_ON})"""
"""The game is yours, is no helped replay, and shares its layout with none that can still be played.

It takes the two values of `Today`.
"""
_CLOCK_SLACK = timedelta(days=1)
"""An answer dated further ahead than this was given under a wrong clock, and its schedule means nothing."""


class Today(NamedTuple):
    day: date
    daily_layout: bytes | None = None
    """The hash of the daily board, by which an imported game on it is known."""


class StoredAnswer(NamedTuple):
    when: datetime
    topic: str
    right: bool
    hinted: bool
    ms: int
    familiar: bool
    """The player may have seen the puzzle before, so its time counts for nothing. The column is `own`."""


class Memory(NamedTuple):
    """How well a mistake is remembered, in the terms of FSRS."""

    stability: float
    difficulty: float
    answered: datetime


class Card(NamedTuple):
    game: int
    turn: int
    topic: str
    due: datetime | None
    """None once it has proved to make no puzzle."""
    tries: int = 0
    memory: Memory | None = None

    def is_due(self, now: datetime) -> bool:
        """Only an answer puts a card off, so one made while the clock was ahead is still due."""
        if self.due is None:
            return False
        return self.memory is None or self.due <= now or self.memory.answered > now + _CLOCK_SLACK


class Training:
    """A row that is damaged is passed over."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add_answer(self, answer: StoredAnswer, card: Card | None) -> bool:
        """Says whether the card was kept too, which it is not if its game is gone or another's."""
        with self._database.writing() as sql:
            query = "INSERT INTO answers VALUES (randomblob(12), ?, ?, ?, ?, ?, ?)"
            sql.execute(query, (_text(answer.when), *answer[1:]))
            return card is not None and sql.execute(f"REPLACE {_INTO_CARDS}", _values(card)).rowcount > 0

    def answers(self, topic: str, last: int) -> list[StoredAnswer]:
        """Oldest first."""
        query = """SELECT answered_at, correct, hinted, time_ms, own FROM answers WHERE topic = ?
            ORDER BY answered_at DESC LIMIT ?"""
        found = []
        for when, right, hinted, ms, own in reversed(self._database.read(query, topic, last)):
            with suppress(ValueError, TypeError):
                found.append(
                    StoredAnswer(_time(when), topic, bool(right), bool(hinted), whole(ms), bool(own))
                )
        return found

    def answer_counts(self) -> dict[str, int]:
        return {
            row[0]: row[1] for row in self._database.read("SELECT topic, count(*) FROM answers GROUP BY 1")
        }

    def best_ms(self, topic: str) -> int | None:
        """The time of the quickest right answer to a puzzle that was new."""
        query = """SELECT min(time_ms) FROM answers
            WHERE topic = ? AND correct AND NOT own AND typeof(time_ms) = 'integer'"""
        best: int | None = self._database.read(query, topic)[0][0]
        return best

    def add_rush(self, score: int, when: datetime) -> None:
        with self._database.writing() as sql:
            sql.execute("INSERT INTO rushes VALUES (randomblob(12), ?, ?)", (_text(when), score))

    def best_rush(self) -> int | None:
        best: int | None = self._database.read(
            "SELECT max(score) FROM rushes WHERE typeof(score) = 'integer'"
        )[0][0]
        return best

    def add_cards(self, cards: Iterable[Card]) -> None:
        """One that is here already keeps its schedule."""
        if rows := [_values(card) for card in cards]:
            with self._database.caching() as sql:
                sql.executemany(f"INSERT OR IGNORE {_INTO_CARDS}", rows)

    def retire(self, card: Card) -> None:
        with self._database.caching() as sql:
            sql.execute("UPDATE cards SET due_at = NULL WHERE game = ? AND turn = ?", (card.game, card.turn))

    def remove_cards(self, cards: Iterable[Card]) -> None:
        if rows := [(card.game, card.turn) for card in cards]:
            with self._database.caching() as sql:
                sql.executemany("DELETE FROM cards WHERE game = ? AND turn = ?", rows)

    def cards(self, game: int | None = None) -> list[Card]:
        """Those of one game, or all."""
        where, values = ("", ()) if game is None else ("WHERE game = ?", (game,))
        found = []
        for row in self._database.read(f"SELECT * FROM cards {where}", *values):
            with suppress(ValueError, TypeError):
                memory = None
                if row["answered_at"]:
                    memory = Memory(
                        float(row["stability"]), float(row["difficulty"]), _time(row["answered_at"])
                    )
                due = _time(row["due_at"]) if row["due_at"] else None
                found.append(
                    Card(row["game"], whole(row["turn"]), row["topic"], due, whole(row["tries"]), memory)
                )
        return found

    def recent_games(self) -> list[int]:
        """Finished ones, latest first."""
        return [row[0] for row in self._database.read(_RECENT)]

    def may_show(self, game: int, today: Today) -> bool:
        query = f"SELECT 1 FROM games WHERE id = ? AND {_MAY_BE_SHOWN}"
        return bool(self._database.read(query, game, str(today.day), today.daily_layout))

    def count_due(self, now: datetime, today: Today) -> int:
        """With the judged losses that have no card yet."""
        query = f"""SELECT count(*) FROM (
                SELECT game AS wanted FROM cards
                    WHERE due_at NOTNULL AND (answered_at ISNULL OR due_at <= ? OR answered_at > ?)
                UNION ALL SELECT game FROM facts WHERE missed NOTNULL AND game IN ({_RECENT})
                    AND game NOT IN (SELECT game FROM cards)
            ) JOIN games ON games.id = wanted WHERE {_MAY_BE_SHOWN}"""
        times = _text(now), _text(now + _CLOCK_SLACK)
        return whole(self._database.read(query, *times, str(today.day), today.daily_layout)[0][0])


_INTO_CARDS = f"INTO cards SELECT id, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ? AND {YOURS}"


def _values(card: Card) -> tuple[object, ...]:
    memory = (*card.memory[:2], _text(card.memory.answered)) if card.memory else (None, None, None)
    return card.turn, card.topic, card.due and _text(card.due), card.tries, *memory, card.game


def _text(when: datetime) -> str:
    return when.astimezone(UTC).isoformat(timespec="milliseconds")


def _time(text: str) -> datetime:
    return datetime.fromisoformat(text).astimezone(UTC)
