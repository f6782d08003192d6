"""Metasweeper's `.board`: `key: value` lines, then the layout under `[real]`, the position under `[view]`."""

import re

from ...engine.grid import Grid
from ...engine.position import Position
from ..given import Given
from ..text import board_text, symbols
from ..values import FormatError, Line, SharedBoard, several_boards

_SIGNATURE = "# minesweeper-board"
_SECTION = re.compile(r"\[(\w+)\]")
_COMMENT = re.compile(r"#(\s+\S{2}.*|.*[a-eg-tvwyz].*)?", re.IGNORECASE)
"""A row may begin with `#` too, which is a wrong flag."""
_CELLS = {"real": "012345678*", "view": "012345678UF?X@#⬜*"}
_AS_POSITION = str.maketrans("U?X@⬜*#", "......F")
"""The mines that a loss shows were covered, and a wrong flag was a flag."""


def recognises(given: Given) -> bool:
    return any(body[0].text.lower().startswith(_SIGNATURE) for body in given.bodies)


def read(given: Given) -> SharedBoard | Position:
    header, sections = _parts(given.lines)
    name = "view" if "view" in sections and (given.as_position or "real" not in sections) else "real"
    if not sections.get(name):
        raise FormatError("This .board file has no rows under [real] or [view]. It may be cut short.")
    grid, total = Grid(_number(header, "rows"), _number(header, "columns")), _number(header, "mines")
    rows = _rows(sections[name], grid, name)
    if name == "view":
        grid.check_mines(total)
        return Position(grid, "".join(row.text for row in rows).translate(_AS_POSITION), total)
    layout = board_text.layout_of(rows)
    if layout.count != total:
        raise FormatError(f"This .board file declares {total} mines, but its board has {layout.count}.")
    return SharedBoard(layout)


def _parts(lines: list[Line]) -> tuple[dict[str, str], dict[str, list[Line]]]:
    header: dict[str, str] = {}
    sections: dict[str, list[Line]] = {}
    rows = None
    for line in lines:
        if sections and line.text.lower().startswith(_SIGNATURE):
            raise several_boards(line.number)
        if section := _SECTION.fullmatch(line.text):
            rows = sections.setdefault(section[1].lower(), [])
        elif rows is None:
            key, _, value = line.text.partition(":")
            header[key.strip().lower()] = value.strip()
        elif line.text == "#" or not _COMMENT.fullmatch(line.text):
            rows.append(line)
    return header, sections


def _number(header: dict[str, str], key: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", header.get(key, "")):
        raise FormatError(f"This .board file needs a whole number after '{key}:'.")
    return int(header[key])


def _rows(lines: list[Line], grid: Grid, name: str) -> list[Line]:
    if len(lines) != grid.rows:
        raise FormatError(f"This .board file declares {grid.rows} rows, but [{name}] has {len(lines)}.")
    rows = [Line(at, "".join(symbols.plain(text.replace("❌", "#")).upper().split())) for at, text in lines]
    for number, cells in rows:
        if len(cells) != grid.cols or cells.strip(_CELLS[name]):
            raise FormatError(
                f"Line {number} should be a row of {grid.cols} cells, each one of {_CELLS[name]}"
            )
    return rows
