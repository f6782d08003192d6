"""JSMinesweeper's `.mine`: a position, or a board when every mine is shown."""

import re

from ...engine.cellset import CellSet
from ...engine.grid import Grid
from ...engine.layout import Layout
from ...engine.position import Position
from ..given import Given
from ..text.board_text import first_wrong_digit
from ..values import FormatError, Line, SharedBoard

_HEADER = re.compile(r"([0-9]{1,9})\s*x\s*([0-9]{1,9})\s*x\s*([0-9]{1,9})", re.IGNORECASE)
_STRAY = re.compile(r"[^0-8HFM?IO]")
_AS_POSITION = str.maketrans("HM?IO", "....F")
_AS_MINES = str.maketrans("012345678HFM?IO", "000000000011111")


def recognises(given: Given) -> bool:
    return any(map(_begins, given.bodies))


def _begins(lines: list[Line]) -> bool:
    if not _HEADER.fullmatch(lines[0].text):
        return False
    if any(_STRAY.search(line.text.upper()) for line in lines[1 : 1 + _header(lines[0])[1]]):
        return False  # The same header over a typed grid.
    # "1x2x1" is also a row of a typed grid, in which every row would be as long.
    typed = re.compile(f"[0-8xX. \t]{{{len(lines[0].text)}}}")
    return not all(typed.fullmatch(line.text) for line in lines) or (len(lines) > 1 and _is_shaped(lines))


def _is_shaped(lines: list[Line]) -> bool:
    cols, rows, _ = _header(lines[0])
    return len(lines) == rows + 1 and len(lines[-1].text) == cols


def _header(line: Line) -> tuple[int, ...]:
    match = _HEADER.fullmatch(line.text)
    assert match is not None
    return tuple(map(int, match.groups()))


def read(given: Given) -> SharedBoard | Position:
    lines = next(filter(_begins, given.bodies))
    cols, rows, total = _header(lines[0])
    grid = Grid(rows, cols)
    grid.check_mines(total)
    body = [Line(number, text.upper()) for number, text in lines[1:]]
    for number, text in body[:rows]:
        if len(text) != cols:
            raise FormatError(f"Line {number} has {len(text)} cells, but the first line says {cols}.")
    if len(body) < rows:
        raise FormatError(f"This .mine file is cut short: it has {len(body)} of {rows} rows.")
    if extra := next(
        (line for line in body[rows:] if _HEADER.match(line.text) or not _STRAY.search(line.text)), None
    ):
        raise FormatError(f"Line {extra.number} goes on past the {rows} rows that the first line declares.")

    cells = "".join(line.text for line in body[:rows])
    mines = cells.translate(_AS_MINES)
    if mines.count("1") == total and not given.as_position:
        layout = Layout(CellSet.from_text(grid, mines))
        wrong = first_wrong_digit(layout, body[:rows])
        if wrong is None:
            return SharedBoard(layout)
        # With flags, it is a position in which one of them is wrong.
        if "F" not in cells and "O" not in cells:
            raise wrong
    return Position(grid, cells.translate(_AS_POSITION), total)


def write(board: SharedBoard) -> str:
    layout, spelling = board.layout, str.maketrans("01", "H?")
    rows = (layout.mines.row_text(row).translate(spelling) + "\n" for row in range(layout.grid.rows))
    return f"{layout.grid}x{layout.count}\n" + "".join(rows)
