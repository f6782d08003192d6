"""The record of a game: its layout and its timed moves. Everything else derives from it."""

from typing import NamedTuple

from .moves import Move


class TimedMove(NamedTuple):
    time_ms: int
    move: Move
