"""What the store knows of how a game was played here, beyond its options and its moves."""

from ..engine.replay import Mode
from .database import Database


def noted_mode(database: Database, game: int) -> Mode | None:
    """`bot` or `upk` for a game played here, if either applies."""
    query = "SELECT mode FROM games WHERE id = ? AND mode IN (?, ?)"
    return next((Mode(row[0]) for row in database.read(query, game, Mode.BOT.value, Mode.UPK.value)), None)
