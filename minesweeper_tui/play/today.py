"""How the player has done today, in one kind of game."""

from datetime import date
from typing import NamedTuple

from ..store.database import Database
from ..store.games import kind_of
from ..store.search import PLAYED_AT
from .attempt import Attempt
from .autosave import Autosave


class Today(NamedTuple):
    games: int
    wins: int
    best_ms: int | None


def games_today(autosave: Autosave, attempt: Attempt) -> Today | None:
    """The ranked games of this one's kind that were finished here today. None if there are none."""
    kind = kind_of(attempt.options, attempt.setup.daily)
    query = f"""SELECT count(*), sum(won IS 1), min(CAST(record_ms AS INTEGER))
        FROM games INDEXED BY games_by_date
        WHERE {PLAYED_AT} >= ? AND kind = ? AND finished_at NOTNULL AND ranked AND NOT imported"""

    def read(database: Database) -> Today:
        return Today(*database.read(query, str(date.today()), kind)[0])

    today = autosave.use(read)
    return today if today and today.games else None
