"""Game IDs of Simon Tatham's Mines, which serve as our codes: a size, a first cell and a bitmap."""

import hashlib
import re
from itertools import pairwise

from ...engine.grid import MAX_CELLS, Grid
from ..binary import layout_from_bitmap
from ..text.symbols import is_cells
from ..values import FormatError, Line, SharedBoard, Source

_PARAMETERS = re.compile(
    r"([0-9]{1,9})(?:x([0-9]{1,9}))?(?:n[0-9]+%?|a|x[0-9]+y[0-9]+){0,9}([:#])", re.IGNORECASE
)
_LONGEST = MAX_CELLS // 2
"""A digit for four cells, and as much again for spaces."""
_QUOTES = "`'\""
_DESCRIPTION = re.compile(r"(?:([0-9]{1,9}),([0-9]{1,9}),)?([mu]?)([0-9a-f]*)")


def recognises(lines: list[Line]) -> bool:
    first = lines[0].text.strip(_QUOTES)
    if is_cells(first) and not (len(lines) == 1 and re.fullmatch("[0-9]+x[0-9]+#[0-9]+", first)):
        return False  # "112#" is a row.
    return re.match(_PARAMETERS.pattern + r"(\S*$|\S{20})", first, re.I) is not None


def read(lines: list[Line]) -> list[Source]:
    starts = [at for at, line in enumerate(lines) if _PARAMETERS.match(line.text.strip(_QUOTES))]
    return [_board(lines[start:end]) for start, end in pairwise([*starts, len(lines)])]


def _board(lines: list[Line]) -> SharedBoard:
    if sum(len(line.text) for line in lines) > _LONGEST:
        raise FormatError(f"This code is over the limit of {_LONGEST:,} characters.")
    # Mail and chat wrap long codes.
    code = "".join("".join(line.text.split()) for line in lines).strip(_QUOTES).lower()
    parameters = _PARAMETERS.match(code)
    assert parameters is not None
    grid, rest = Grid(int(parameters[2] or parameters[1]), int(parameters[1])), code[parameters.end() :]
    if parameters[3] == "#":
        raise FormatError(
            "This is a random seed of Tatham's Mines, which holds no layout. Copy the game ID instead."
        )
    if rest.startswith("r"):
        raise FormatError("This game ID was copied before the first click, so it holds no layout yet.")
    description = _DESCRIPTION.fullmatch(rest)
    if not description:
        raise FormatError(
            "This code is damaged: after the size and the first cell it may hold only hex digits."
        )
    x, y, form, digits = description.groups()
    if len(digits) != (wanted := (grid.area + 3) // 4):
        raise FormatError(
            f"A code for a {grid} board has {wanted} hex digits, but this one has {len(digits)}."
        )
    bitmap = bytes.fromhex(digits + "0" * (len(digits) % 2))
    layout = layout_from_bitmap(grid, _unmasked(bitmap, grid.area) if form == "m" else bitmap)
    start = None if x is None else (int(y), int(x))
    if start and (start not in grid or start in layout.mines):
        raise FormatError("This code is damaged: its first cell is a mine or off the board.")
    return SharedBoard(layout, start)


def write(board: SharedBoard) -> str:
    """Masked, so that a glance at the code gives nothing away."""
    layout, start, area = board.layout, board.start, board.layout.grid.area
    size = (area + 7) // 8
    bitmap = (int(layout.mines.to_text(), 2) << 8 * size - area).to_bytes(size, "big")
    first = _mixed(bitmap[: size // 2], bitmap[size // 2 :])
    masked = first + _unpadded(_mixed(bitmap[size // 2 :], first), area)
    cell = f"{start[1]},{start[0]}," if start and start not in layout.mines else ""
    return f"{layout.grid}:{cell}m{masked.hex()[: (area + 3) // 4]}\n"


def _unmasked(bitmap: bytes, area: int) -> bytes:
    first, second = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    second = _unpadded(_mixed(second, first), area)
    return _mixed(first, second) + second


def _mixed(data: bytes, key: bytes) -> bytes:
    """XOR with the SHA-1 of the key and "0", of the key and "1", and so on."""
    keyed, blocks = hashlib.sha1(key, usedforsecurity=False), []
    for counter in range(len(data) // 20 + 1):
        block = keyed.copy()
        block.update(str(counter).encode())
        blocks.append(block.digest())
    stream = b"".join(blocks)[: len(data)]
    return (int.from_bytes(data, "big") ^ int.from_bytes(stream, "big")).to_bytes(len(data), "big")


def _unpadded(data: bytes, area: int) -> bytes:
    return data[:-1] + bytes([data[-1] & 0xFF << -area % 8])
