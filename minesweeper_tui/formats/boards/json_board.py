"""A JSON array of rows: a board with -1 for a mine, or a position with 10 for covered and 11 for a flag."""

import json
import re
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any

from ...engine.grid import MAX_CELLS, MAX_SIDE, Grid
from ...engine.layout import Layout
from ...engine.position import COVERED, FLAG, Position
from ..text.large import too_much_json
from ..text.symbols import is_list
from ..values import FormatError, Line, SharedBoard, Source

_BEGINNING = re.compile(r"\[\s*(\[|\](?! *\[)|-?[0-9]+\s*(,|\](?! *\[))|$)")
_IN_POSITIONS = {number: str(number) for number in range(9)} | {10: COVERED, 11: FLAG}


def recognises(lines: list[Line]) -> bool:
    return _BEGINNING.match(lines[0].text) is not None and not is_list(lines)


def read(lines: list[Line]) -> list[Source]:
    depths = accumulate(line.text.count("[") - line.text.count("]") for line in lines[:-1])
    starts = [at for at, depth in enumerate(depths, 1) if not depth and lines[at].text.startswith("[")]
    return [_source(_parsed(lines[start:end])) for start, end in pairwise([0, *starts, len(lines)])]


def _source(rows: Any) -> Source:
    if not any(isinstance(row, list) and (10 in row or 11 in row) for row in rows):
        return SharedBoard(Layout.from_numbers(rows))
    for at, row in enumerate(rows):
        if not isinstance(row, list) or len(row) != len(rows[0]):
            raise FormatError(f"Row {at} of this array is not as long as row 0.")
        if not all(type(cell) is int and cell in _IN_POSITIONS for cell in row):
            raise FormatError(
                f"Row {at} of this position has a cell that is not 0 to 8, 10 (covered) or 11 (a flag)."
            )
    cells = "".join(_IN_POSITIONS[cell] for row in rows for cell in row)
    return Position(Grid(len(rows), len(rows[0])), cells, None)


def _parsed(lines: list[Line]) -> Any:
    text = "\n".join(line.text for line in lines)
    if quoted := next((line for line in lines if '"' in line.text), None):
        raise FormatError(f"Line {quoted.number} has text in quotes; a cell is a number from -1 to 8.")
    if text.count(",") >= MAX_CELLS or text.count("[") > MAX_SIDE + 1:
        raise too_much_json()
    for gap in ("", " ", "\n"):  # A list in a program may end in a comma.
        text = text.replace(f",{gap}]", f"{gap}]")
    try:
        return json.loads(text, parse_float=_whole_if_possible)
    except json.JSONDecodeError as error:
        raise FormatError(
            f"Line {lines[error.lineno - 1].number} is not valid JSON ({error.msg}). It may be cut short."
        ) from None
    except (ValueError, RecursionError):
        raise FormatError(
            "This JSON is not a board, which is an array of rows of numbers from -1 to 8."
        ) from None


@lru_cache(maxsize=64)  # A board repeats a few numbers millions of times.
def _whole_if_possible(number: str) -> float:
    return int(float(number)) if float(number).is_integer() else float(number)


def write(board: SharedBoard) -> str:
    layout = board.layout
    rows = (", ".join(layout.row_text(row)).replace("*", "-1") for row in range(layout.grid.rows))
    return "[" + ", ".join(f"[{row}]" for row in rows) + "]\n"
