"""Whether the player is new to the game, which decides what the screens explain and what they count."""

from ..store.database import Database
from ..store.players import YOURS
from .autosave import Autosave

WINS, GAMES = 3, 30
"""A newcomer has fewer wins than this, and fewer finished games than that."""


def is_newcomer(autosave: Autosave) -> bool:
    """By the player's own games. Those with help, or over at the first click, show no experience."""
    results = autosave.use(_first_results) or []
    return len(results) < GAMES and sum(results) < WINS


def _first_results(database: Database) -> list[bool]:
    query = f"""SELECT won FROM games
        WHERE won NOTNULL AND NOT helped AND help_from ISNULL AND moves > 1 AND {YOURS}
        ORDER BY finished_at LIMIT ?"""
    return [bool(row[0]) for row in database.read(query, GAMES)]
