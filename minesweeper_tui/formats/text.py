"""A board as a grid of characters: ours, or one that somebody typed."""

import re
from itertools import pairwise

from ..engine.cellset import CellSet
from ..engine.grid import Grid
from ..engine.layout import Layout
from .values import FormatError, Line, SharedBoard, several_boards

_CELLS = "012345678.*"
_SAME = str.maketrans("xXmM·", "****.", '"')
_AS_MINES = str.maketrans(_CELLS, "00000000001")
_STRAY = re.compile(r"[^0-8.*]")
_SEPARATOR = re.compile(r"[,;]\t?|\t")


def _cells(text: str) -> str:
    """A character a cell. An empty field between separators becomes "_", which is no cell."""
    text = text.translate(_SAME).replace("-1", "*")
    if _SEPARATOR.search(text):
        fields = [field.strip() for field in _SEPARATOR.split(text.rstrip(",;\t "))]
        text = "".join(field or "_" for field in fields)
    return "".join(text.split())


def resembles_row(text: str) -> bool:
    """Mostly cells, so that a row with a slip in it is reported and never skipped as a title."""
    cells = _cells(text[:100_000])
    return 2 * len(_STRAY.findall(cells)) <= len(cells) > 0


def read(lines: list[Line]) -> SharedBoard:
    rows = [Line(number, cells) for number, text in lines if (cells := _cells(text))]
    if (
        len(rows) > 1
        and lines[0].text.lower() == f"{len(rows[1].text)}x{len(rows) - 1}"
        and len(rows[0].text) != len(rows[1].text)
    ):
        del rows[0]  # A title that gives the size.
    breaks = [at for at, (above, below) in enumerate(pairwise(rows), 1) if below.number > above.number + 1]
    blocks = [rows[start:end] for start, end in pairwise([0, *breaks, len(rows)])]
    if (
        len(blocks) > 1
        and len(blocks[0]) > 1
        and len(set(map(len, blocks))) == 1
        and all(map(_is_board, blocks))
    ):
        raise several_boards(blocks[1][0].number)
    return SharedBoard(_layout(rows))


def _is_board(rows: list[Line]) -> bool:
    try:
        _layout(rows)
    except FormatError:
        return False
    return True


def _layout(rows: list[Line]) -> Layout:
    grid = Grid(len(rows), len(rows[0].text))
    for number, cells in rows:
        if stray := _STRAY.search(cells):
            found = "an empty cell" if stray[0] == "_" else repr(stray[0])
            raise FormatError(
                f"Line {number} has {found}; a cell is * (or x or M) for a mine, a dot, or 0 to 8."
            )
        if len(cells) != grid.cols:
            raise FormatError(
                f"Line {number} has {len(cells)} cells, but line {rows[0].number} has {grid.cols}."
            )
    layout = Layout(CellSet.from_text(grid, "".join(row.text for row in rows).translate(_AS_MINES)))
    if wrong := first_wrong_digit(layout, rows):
        raise wrong
    return layout


def first_wrong_digit(layout: Layout, rows: list[Line]) -> FormatError | None:
    for at, (number, cells) in enumerate(rows):
        right = layout.row_text(at)
        for digit in re.finditer("[0-8]", cells) if cells != right else ():
            if digit[0] != right[digit.start()]:
                place = f"Line {number}, cell {digit.end()}"
                return FormatError(
                    f"{place} says {digit[0]}, but the mines around it make {right[digit.start()]}."
                )
    return None


def write(board: SharedBoard) -> str:
    return "".join(board.layout.row_text(row) + "\n" for row in range(board.layout.grid.rows))
