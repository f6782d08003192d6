"""The formats that a board can be written in."""

from collections.abc import Callable
from typing import NamedTuple

from ..text import board_text as text
from ..values import SharedBoard
from . import json_board, mbf, mine, ptt, tatham


class Writer(NamedTuple):
    write: Callable[[SharedBoard], str | bytes]
    between: bytes | None
    """What goes between two boards; None if a file holds only one."""

    def encode(self, board: SharedBoard) -> bytes:
        data = self.write(board)
        return data.encode() if isinstance(data, str) else data


WRITERS = {
    "text": Writer(text.write, b"\n"),
    "json": Writer(json_board.write, b""),
    "mbf": Writer(mbf.write, None),
    "mine": Writer(mine.write, None),
    "code": Writer(tatham.write, b""),
    "ptt": Writer(ptt.write, b""),
}
