"""How the player has done today, in one kind of game."""

from datetime import UTC, date, datetime, time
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


def games_today(autosave: Autosave, attempt: Attempt, day: date) -> Today | None:
    """The ranked games of this one's kind that were finished here since that local day began, if any."""
    kind = kind_of(attempt.options, attempt.setup.daily)
    midnight = datetime.combine(day, time()).astimezone(UTC).isoformat(timespec="milliseconds")
    query = f"""SELECT count(*), sum(won IS 1), min(CAST(record_ms AS INTEGER))
        FROM games INDEXED BY games_by_date
        WHERE {PLAYED_AT} >= ? AND kind = ? AND finished_at NOTNULL AND ranked AND NOT imported"""

    def read(database: Database) -> Today:
        return Today(*database.read(query, midnight, kind)[0])

    today = autosave.use(read)
    return today if today and today.games else None
