"""A board as a JSON array of rows, with -1 for a mine."""

import json
import re
from functools import lru_cache

from ...engine.grid import MAX_CELLS, MAX_SIDE
from ...engine.layout import Layout
from ..text.large import too_much_json
from ..values import FormatError, Line, SharedBoard, several_boards


def recognises(lines: list[Line]) -> bool:
    return re.match(r"\[\s*(\[|\](?! *\[)|-?[0-9]+\s*(,|\](?! *\[))|$)", lines[0].text) is not None


def read(lines: list[Line]) -> SharedBoard:
    text = "\n".join(line.text for line in lines)
    if quoted := next((line for line in lines if '"' in line.text), None):
        raise FormatError(f"Line {quoted.number} has text in quotes; a cell is a number from -1 to 8.")
    if text.count(",") >= MAX_CELLS or text.count("[") > MAX_SIDE + 1:
        raise too_much_json()
    for gap in ("", " ", "\n"):  # A list in a program may end in a comma.
        text = text.replace(f",{gap}]", f"{gap}]")
    try:
        rows = json.loads(text, parse_float=_whole_if_possible)
    except json.JSONDecodeError as error:
        line = lines[error.lineno - 1]
        if error.msg == "Extra data" and line.text.startswith("["):
            raise several_boards(line.number) from None
        raise FormatError(
            f"Line {line.number} is not valid JSON ({error.msg}). It may be cut short."
        ) from None
    except (ValueError, RecursionError):
        raise FormatError(
            "This JSON is not a board, which is an array of rows of numbers from -1 to 8."
        ) from None
    return SharedBoard(Layout.from_numbers(rows))


@lru_cache(maxsize=64)  # A board repeats a few numbers millions of times.
def _whole_if_possible(number: str) -> float:
    return int(float(number)) if float(number).is_integer() else float(number)


def write(board: SharedBoard) -> str:
    layout = board.layout
    rows = (", ".join(layout.row_text(row)).replace("*", "-1") for row in range(layout.grid.rows))
    return "[" + ", ".join(f"[{row}]" for row in rows) + "]\n"
