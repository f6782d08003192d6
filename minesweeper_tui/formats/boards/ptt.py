"""PTT codes, of Llamasweeper and PTTACGfans' ZiNi calculator: `b=<size>&m=<mines>`, alone or in a link."""

import re

from ...engine.cellset import CellSet
from ...engine.grid import Grid
from ...engine.layout import Layout
from ..values import FormatError, Line, SharedBoard, Source

_LEVELS = {"1": Grid(9, 9), "2": Grid(16, 16), "3": Grid(16, 30)}
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_BITS = {ord(digit): f"{value:05b}" for value, digit in enumerate(_DIGITS)}
_SIZE = re.compile(r"(?<![\w-])b=([0-9]+)", re.IGNORECASE)
_MINES = re.compile(r"(?<![\w-])m=(\w*)", re.IGNORECASE)


def recognises(lines: list[Line]) -> bool:
    return bool("&" in lines[0].text and _SIZE.search(lines[0].text) and _MINES.search(lines[0].text))


def read(lines: list[Line]) -> list[Source]:
    starts = [at for at, line in enumerate(lines) if recognises([line])]
    return [_board(lines[start:end]) for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)]


def _board(lines: list[Line]) -> SharedBoard:
    (number, text), *below = lines
    size, mines = _SIZE.search(text), _MINES.search(text)
    assert size and mines
    grid, parts = _grid(size[1], number), [mines[1]]
    wanted, found = (grid.area + 4) // 5, len(mines[1])
    for line in below if mines.end() == len(text) else ():  # Mail and chat wrap long codes.
        if found + len(line.text) > wanted or not line.text.isalnum():
            break
        parts.append(line.text)
        found += len(line.text)
    digits = "".join(parts).lower()
    if digits.strip(_DIGITS):
        raise FormatError(f"The PTT code at line {number} is damaged: its mines are written in 0-9 and a-v.")
    if found != wanted:
        raise FormatError(
            f"A PTT code for a {grid} board has {wanted} characters after m=, but line {number} has {found}."
        )
    return SharedBoard(Layout(CellSet.from_text(grid, digits.translate(_BITS)[: grid.area])))


def _grid(size: str, number: int) -> Grid:
    if size in _LEVELS:
        return _LEVELS[size]
    if len(size) % 2 or len(size) > 18:
        raise FormatError(
            f"The PTT code at line {number} has no size: b= is 1, 2, 3, or width and height, as in 1207."
        )
    return Grid(int(size[len(size) // 2 :]), int(size[: len(size) // 2]))


def write(board: SharedBoard) -> str:
    grid, bits = board.layout.grid, board.layout.mines.to_text()
    width = len(str(max(grid.rows, grid.cols)))
    level = next((name for name, each in _LEVELS.items() if each == grid), None)
    size = level or f"{grid.cols:0{width}}{grid.rows:0{width}}"
    mines = "".join(_DIGITS[int(bits[at : at + 5].ljust(5, "0"), 2)] for at in range(0, grid.area, 5))
    return f"b={size}&m={mines}\n"
