"""What the readers give, and how they fail."""

from dataclasses import dataclass
from typing import NamedTuple

from ..engine.errors import MinesweeperError
from ..engine.grid import Cell
from ..engine.layout import Layout
from ..engine.position import Position
from ..engine.replay import Replay


class FormatError(MinesweeperError):
    """Bytes that cannot be read as their format, or a value that a format cannot hold."""


class UnknownFormatError(FormatError):
    """No reader recognises the content."""


class LimitError(FormatError):
    """Too large to read, in any format."""


class Challenge(NamedTuple):
    """Somebody's win, to be raced."""

    player: str
    time_ms: int
    splits: tuple[int, ...]
    """Of n splits, the k-th is when k/n of the safe cells were first open. The last is `time_ms`."""
    helped: bool = False
    flood: bool = True


class SharedBoard(NamedTuple):
    layout: Layout
    start: Cell | None = None
    """A safe first cell, where the format has one."""
    challenge: Challenge | None = None


class Picture(NamedTuple):
    """A picture's file, not yet decoded: that is slow, and left to whoever wants the position in it."""

    data: bytes


@dataclass(frozen=True)
class PicturedPosition(Position):
    """The position that was read in a picture."""

    doubtful: frozenset[Cell] = frozenset()
    """The cells that may have been misread."""


class Line(NamedTuple):
    number: int
    """In the file, from 1."""
    text: str


Source = SharedBoard | Position | Replay | Picture


def several_boards(second: int) -> FormatError:
    return FormatError(
        f"This holds more than one board (the second starts at line {second}). Give one at a time."
    )
