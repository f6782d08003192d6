"""Refusing a large text from its bytes, before decoding and splitting make it many times larger."""

import re

from ...engine.grid import MAX_CELLS, MAX_SIDE
from ..values import FormatError

HEAD_BYTES = 2**19
"""A text longer than this is large, and must show its format within this much."""
MAX_LINES = 2_000_000
_MOST_BOARD_LINES = 200_000
"""The longest code, wrapped at 20 columns, has 125,000."""
_LONGEST_LINE = 6 * 2**20
"""The longest code takes 5 MB as UTF-16."""
_MOST_PROSE_BYTES = 100_000
_SPACING = b" \t\r\n\0"
_IN_JSON = _SPACING + b"0123456789[],.+-eE"
_IN_BOARDS = _IN_JSON + b'abcdfABCDF*xXmMhH?iIoO;"&#_!pP|U' + "·…\xa0".encode() + "…".encode("cp1252")


def head(data: bytes) -> bytes:
    """Never cut inside a UTF-8 character."""
    return data[:HEAD_BYTES].rstrip(bytes(range(128, 256)))


def check_lines(data: bytes, most: int = MAX_LINES) -> None:
    # A line may end in CR CR LF.
    if max(data.count(b"\n"), data.count(b"\r") // (2 if b"\n" in data else 1)) > most:
        raise FormatError(f"It is over the limit of {most:,} lines.")


def check_json(data: bytes) -> None:
    if data.count(b",") >= MAX_CELLS + _MOST_PROSE_BYTES or data.count(b"[") > _MOST_BOARD_LINES:
        raise too_much_json()
    # Twice what a row holds, as the last one runs on into any closing words.
    if any(data.count(b",", *row.span()) > 2 * MAX_SIDE for row in re.finditer(rb"\[[^\[]*+", data)):
        raise too_much_json()
    _check_symbols(data, _IN_JSON)


def too_much_json() -> FormatError:
    return FormatError(
        f"This JSON is over the limit of one board of {MAX_SIDE:,} a side or {MAX_CELLS:,} cells."
    )


def check_board(data: bytes) -> None:
    """A grid, a Tatham code, or a `.mine` or `.board` file."""
    check_codes(data)
    _check_symbols(data, _IN_BOARDS)


def check_codes(data: bytes) -> None:
    for at in range(0, len(data) - _LONGEST_LINE, HEAD_BYTES):
        if all(data.find(end, at, at + _LONGEST_LINE) < 0 for end in b"\n\r"):
            raise FormatError(f"It has a line over the limit of {_LONGEST_LINE // 2**20} MiB.")
    check_lines(data, _MOST_BOARD_LINES)


def _check_symbols(data: bytes, symbols: bytes) -> None:
    if len(data.translate(None, symbols)) > _MOST_PROSE_BYTES:
        raise FormatError(f"It is over the limit of {_MOST_PROSE_BYTES:,} bytes that are no part of a board.")
