"""EVFS, Metasweeper's set of EVF games: a sitting's wins, losses and restarts."""

import re
from contextlib import suppress

from ...engine.errors import MinesweeperError
from ..binary import Fields
from ..values import FormatError, Source
from . import evf
from .mouse_events import NeverStartedError

MOST_GAMES = 10_000
_BEFORE_FIRST_GAME = re.compile(rb"\0..[^\0]{0,1000}\0\0...", re.DOTALL)
"""Version 0, the size of a checksum, and the game's file name and size."""


def recognises(data: bytes) -> bool:
    found = _BEFORE_FIRST_GAME.match(data)
    return found is not None and evf.recognises(data[found.end() : found.end() + 100])


def read(data: bytes) -> list[Source]:
    """A game that was restarted before its first cell opened is left out."""
    fields = Fields(data, "EVFS")
    if fields.number() != 0:
        raise FormatError("This is not an EVFS file of version 0.")
    checksum_bytes, games = fields.number(2), list[bytes]()
    while fields.left:
        if len(games) == MOST_GAMES:
            raise FormatError(f"This EVFS file is damaged, or over the limit of {MOST_GAMES:,} games.")
        fields.until_nul()
        games.append(fields.take(fields.number(4)))
        fields.take(checksum_bytes)
    replays: list[Source] = []
    for number, game in enumerate(games, 1):
        try:
            with suppress(NeverStartedError):
                replays.append(evf.read(game))
        except MinesweeperError as error:
            raise FormatError(f"Game {number} of this EVFS file cannot be read. {error}") from None
    if not replays:
        raise FormatError("This EVFS file has no game that opens a cell.")
    return replays
