"""A board as a grid of characters: ours, or one that somebody typed."""

import re
from contextlib import suppress
from itertools import pairwise

from ...engine.cellset import CellSet
from ...engine.grid import MAX_CELLS, MAX_SIDE, Grid
from ...engine.layout import Layout
from ..values import FormatError, LimitError, Line, SharedBoard
from .symbols import split, symbol

_CELLS = "012345678.*"
_SAME = str.maketrans("xXmM·", "****.")
_AS_MINES = str.maketrans(_CELLS, "00000000001")
_STRAY = re.compile(r"[^0-8.*]")


def _cells(line: Line) -> str:
    """A character a cell."""
    if not _STRAY.search(line.text):
        return line.text
    fields = split(line.text)
    meanings = {field: symbol(field).translate(_SAME) for field in dict.fromkeys(fields)}
    for field, cell in meanings.items():
        if len(cell) != 1 or cell not in _CELLS:
            found = repr(field[:20]) if field else "an empty cell"
            raise FormatError(
                f"Line {line.number} has {found}; a cell is * (or x or M) for a mine, a dot, or 0 to 8."
            )
    return "".join(map(meanings.__getitem__, fields))


def read(lines: list[Line]) -> list[SharedBoard]:
    size = re.fullmatch("([0-9]+)[xX]([0-9]+)", lines[0].text)
    if size and len(lines) > 1 and size.groups() == (str(len(split(lines[1].text))), str(len(lines) - 1)):
        with suppress(FormatError):  # "2x1" may be a row; otherwise it is a title that gives the size.
            return [SharedBoard(layout_of(_rows(lines)))]
        lines = lines[1:]
    return _several(lines) or [SharedBoard(layout_of(_rows(lines)))]


def _several(lines: list[Line]) -> list[SharedBoard]:
    """Boards of one height with blank lines between them, if each is valid alone."""
    lines = [line for line in lines if line.text.strip(',;\t "')]
    breaks = [at for at, (above, below) in enumerate(pairwise(lines), 1) if below.number > above.number + 1]
    blocks = [lines[start:end] for start, end in pairwise([0, *breaks, len(lines)])]
    if not breaks or len(set(map(len, blocks))) > 1:
        return []
    # Without its numbers, any row of a double-spaced grid would be valid alone.
    if len(blocks[0]) == 1 and any(
        line.text.strip("012*") or len(line.text) != len(lines[0].text) for line in lines
    ):
        return []
    try:
        return [SharedBoard(layout_of(_rows(block))) for block in blocks]
    except FormatError:
        return []


def _rows(lines: list[Line]) -> list[Line]:
    lines = [line for line in lines if line.text.strip(',;\t "')]
    rows = []
    for line in lines:
        cells = _cells(line)
        check_size(len(lines), line.number, len(cells))
        if cells:
            rows.append(Line(line.number, cells))
    if not rows:
        raise FormatError("This grid has no cells.")
    return rows


def check_size(rows: int, number: int, cells: int) -> None:
    if max(rows, cells) > MAX_SIDE or rows * cells > MAX_CELLS:
        raise LimitError(
            f"This grid is over the limit of one board of {MAX_SIDE:,} a side or {MAX_CELLS:,} cells: "
            f"it has {rows:,} rows, and line {number} has {cells:,} cells."
        )


def check_rectangle(rows: list[Line]) -> None:
    for number, cells in rows:
        if len(cells) != len(rows[0].text):
            raise FormatError(
                f"Line {number} has {len(cells)} cells, but line {rows[0].number} has {len(rows[0].text)}."
            )


def layout_of(rows: list[Line]) -> Layout:
    check_rectangle(rows)
    grid = Grid(len(rows), len(rows[0].text))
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
