"""A challenge: a won game as one word, for a friend to race.

The word is `mswrace1`, base 32 and `99`: only letters and digits, in either case, which no chat takes for
markup. The base 32 holds a CRC-32 and then, masked by it, the fields of `_HEAD`, a bit a cell, and the name.
"""

import base64
import hashlib
import re
import struct
import zlib

from ...engine.board import Status
from ...engine.grid import Grid
from ...engine.moves import Kind
from ...engine.replay import Replay
from ..binary import Fields, layout_from_bitmap
from ..values import Challenge, FormatError, LimitError, SharedBoard

SPLITS = 20
MAX_CELLS = 10_000
_MARK, _VERSION, _END = "mswrace", "1", "99"
_HEAD = struct.Struct(f">??HHHI{SPLITS - 1}H")
"""Helped, flood, rows, columns, the first cell, the time, and the splits before the last, in `_tick`s."""
_LONGEST_MS = 2**32 - 1
_NAME_BYTES = 66
"""What is left of 300 characters on Expert."""
_WORD = re.compile(f"{_MARK}(.?)((?:(?!{_MARK}|{_END}).)*+)({_END})?")
_HEADLESS = re.compile(rf"(?<![a-z0-9])(?=[a-f2-7]*+[g-z])[a-z2-7]{{60,}}+{_END}\b")
_AGAIN = "Copy the whole of it again."


def of(replay: Replay) -> SharedBoard:
    """The challenge that a won game sets."""
    grid = replay.layout.grid
    if grid.area > MAX_CELLS:
        raise LimitError(f"A challenge holds at most {MAX_CELLS:,} cells, and this board has {grid.area:,}.")
    start, helped = None, replay.mode.helped
    splits: list[int] = []
    for (time_ms, move), before, after in replay.play():
        board = after.board
        helped |= move.kind is Kind.UNDO and before.board.over  # The mode ends with the first loss.
        if board.opened_count:
            start = start or move.cell
            splits += [time_ms] * (SPLITS * board.opened_count // board.safe_cells - len(splits))
        if board.status is Status.WON:
            if start is None:
                raise FormatError("A challenge needs a board with a cell to open.")
            if time_ms > _LONGEST_MS:
                raise LimitError("A challenge holds a time of at most 49 days.")
            challenge = Challenge(_short_name(replay.player), time_ms, tuple(splits), helped, replay.flood)
            return SharedBoard(replay.layout, start, challenge)
    raise FormatError("Only a won game makes a challenge.")


def write(board: SharedBoard) -> str:
    layout, start, challenge = board
    assert start and challenge
    grid, size = layout.grid, (layout.grid.area + 7) // 8
    ticks = [split // _tick(challenge.time_ms) for split in challenge.splits[:-1]]
    first = start[0] * grid.cols + start[1]
    head = _HEAD.pack(
        challenge.helped, challenge.flood, grid.rows, grid.cols, first, challenge.time_ms, *ticks
    )
    bitmap = (int(layout.mines.to_text(), 2) << 8 * size - grid.area).to_bytes(size, "big")
    return f"{_MARK}{_VERSION}{_encoded(head + bitmap + _short_name(challenge.player).encode())}{_END}"


def recognises(text: str) -> bool:
    return bool(_MARK in _letters_and_digits(text) or _HEADLESS.search(text))


def read(text: str) -> SharedBoard:
    """The challenge in a message, whatever is around it and whatever signs or spaces were put into it."""
    words = _WORD.findall(_letters_and_digits(text))
    if not words:
        raise FormatError(f"This challenge is cut short or altered: it must begin with {_MARK}. {_AGAIN}")
    whole = {(version, digits) for version, digits, end in words if end}
    if not whole:
        raise FormatError(f"This challenge is cut short: it must end in {_END}. {_AGAIN}")
    if len(whole) > 1:
        raise FormatError("This holds more than one challenge. Give one at a time.")
    version, digits = whole.pop()
    if version != _VERSION:
        raise FormatError("This challenge was altered, or comes from a later version of the game.")
    return _unpacked(Fields(_decoded(digits), "challenge"))


def _unpacked(fields: Fields) -> SharedBoard:
    helped, flood, rows, cols, first, time_ms, *ticks = _HEAD.unpack(fields.take(_HEAD.size))
    if not 0 < rows * cols <= MAX_CELLS:
        raise FormatError(f"This challenge was altered: its board must have 1 to {MAX_CELLS:,} cells.")
    grid, start = Grid(rows, cols), divmod(first, cols)
    layout = layout_from_bitmap(grid, fields.take((grid.area + 7) // 8))
    if start not in grid or start in layout.mines:
        raise FormatError("This challenge was altered: its first cell is a mine or off the board.")
    splits = [*(tick * _tick(time_ms) for tick in ticks), time_ms]
    if splits != sorted(splits):
        raise FormatError("This challenge was altered: its times run backwards.")
    player = _short_name(fields.take(fields.left).decode(errors="replace"))
    return SharedBoard(layout, start, Challenge(player, time_ms, tuple(splits), helped, flood))


def _tick(time_ms: int) -> int:
    """The milliseconds to a unit of a split, so that it fits two bytes: 1, for a game of up to 65 s."""
    return time_ms // 2**16 + 1


def _short_name(name: str) -> str:
    """One line with no control characters, cut to fit."""
    data = "".join(char if char.isprintable() else "?" for char in " ".join(name.split())).encode()
    if len(data) <= _NAME_BYTES:
        return data.decode()
    return data[: _NAME_BYTES - 3].decode(errors="ignore") + "..."


def _letters_and_digits(text: str) -> str:
    return re.sub("[^a-z0-9]+", "", text.lower())


def _encoded(data: bytes) -> str:
    checksum = zlib.crc32(data).to_bytes(4, "big")
    return base64.b32encode(checksum + _masked(data, checksum)).decode().rstrip("=").lower()


def _decoded(digits: str) -> bytes:
    altered = FormatError(
        f"This challenge was altered, or a part is missing: its checksum is wrong. {_AGAIN}"
    )
    try:
        packed = base64.b32decode(digits + "=" * (-len(digits) % 8), casefold=True)
    except ValueError:
        raise altered from None
    data = _masked(packed[4:], packed[:4])
    if _encoded(data) != digits:
        raise altered
    return data


def _masked(data: bytes, key: bytes) -> bytes:
    """Masking twice gives the data back."""
    return bytes(a ^ b for a, b in zip(data, hashlib.shake_128(key).digest(len(data)), strict=True))
