"""MBF and ABF boards, as bytes or as pasted hex: width, height, mine count, then each mine's x and y."""

import re

from ...engine.grid import Grid
from ..binary import Fields, layout_of
from ..given import Given
from ..text.symbols import is_cells, split
from ..values import FormatError, Line, SharedBoard

MAX_SIDE = 255
_LONGEST = 4 + 2 * 0xFFFF
_LONGEST_HEX = 6 * _LONGEST
"""Room for four spaces after each byte."""
_HEX = re.compile(r"[0-9a-fA-F\s]+")


def _declared_size(data: bytes) -> int:
    return 4 + 2 * int.from_bytes(data[2:4], "big")


def resembles(data: bytes) -> bool:
    """Whether the size, count and mines make sense as MBF, which has no signature."""
    if len(data) < 4 or not 0 < data[0] * data[1] >= int.from_bytes(data[2:4], "big"):
        return False
    return max(data[4:_LONGEST:2], default=0) < data[0] and max(data[5:_LONGEST:2], default=0) < data[1]


def recognises(data: bytes) -> bool:
    return len(data) == _declared_size(data) and resembles(data)


def read(data: bytes) -> SharedBoard:
    fields = Fields(data, "MBF")
    cols, rows, mines = fields.number(), fields.number(), fields.number(2)
    if len(data) != _declared_size(data):
        fault = "is cut short" if len(data) < _declared_size(data) else "is too long"
        raise FormatError(
            f"This MBF board {fault}: {mines} mines take {_declared_size(data)} bytes, not {len(data)}."
        )
    return SharedBoard(layout_of(Grid(rows, cols), [(y, x) for x, y in fields.pairs(mines)]))


def recognises_hex(given: Given) -> bool:
    """Whether it is hex, perhaps under a title. `########` over digits as wide is a grid, not a title."""
    if not any(map(_is_hex, given.bodies)):
        return False
    lines = given.lines
    is_grid = (
        all(is_cells(line.text) for line in lines) and len({len(split(line.text)) for line in lines}) == 1
    )
    return _is_hex(lines) or not is_grid


def _is_hex(lines: list[Line]) -> bool:
    """Whether the lines are hex. If they could be a position too, they must spell a whole board."""
    if sum(len(line.text) for line in lines) > _LONGEST_HEX:
        return False
    digits = "".join(line.text for line in lines)
    if not (_HEX.fullmatch(digits) and len(digits) >= 8 and digits.strip("0 \t")):
        return False
    bare = "".join(digits.split())
    is_grid = all(is_cells(line.text) or max(map(len, line.text.split())) == 1 for line in lines)
    if not is_grid or (len(lines) == 1 and bare == digits and "F" not in bare.upper()):
        return True
    return len(bare) > 8 and len(bare) % 2 == 0 and recognises(bytes.fromhex(bare))


def read_hex(given: Given) -> SharedBoard:
    lines = next(filter(_is_hex, given.bodies))
    digits = "".join("".join(line.text.split()) for line in lines)
    if len(digits) % 2:
        raise FormatError("This hex board has an odd number of digits. It may be cut short.")
    return read(bytes.fromhex(digits))


def write(board: SharedBoard) -> bytes:
    layout, grid = board.layout, board.layout.grid
    if max(grid.rows, grid.cols) > MAX_SIDE:
        raise FormatError(f"MBF holds at most {MAX_SIDE} cells a side, and this board is {grid}.")
    mines = bytes(part for row, col in layout.mines for part in (col, row))
    return bytes([grid.cols, grid.rows]) + layout.count.to_bytes(2, "big") + mines
