"""A position as a grid of characters: ours, or one that somebody typed."""

from ...engine.grid import Grid
from ...engine.position import COVERED, FLAG, Position
from ...engine.words import plural
from ..values import FormatError, Line
from .symbols import BLANK, COVERS, CROSSES, DOTS, FLAGS, MIDDLE_DOT, MINES, SQUARES
from .titles import Count

_COVERED_BY_RANK = (COVERS, CROSSES, DOTS + BLANK, MIDDLE_DOT)
"""The first of these that a grid uses means covered in it."""
_OTHERWISE = dict.fromkeys(DOTS + BLANK + MIDDLE_DOT + "/", "0") | dict.fromkeys(
    CROSSES + MINES + FLAGS, FLAG
)


def read(rows: list[Line], count: Count | None) -> Position:
    """From rows of one length, with a known symbol a cell."""
    typed = "".join(row.text for row in rows)
    used = set(typed)
    covered = next((found for rank in _COVERED_BY_RANK if (found := used.intersection(rank))), set())
    if len(rivals := sorted(covered.intersection(SQUARES + DOTS + BLANK))) > 1:
        raise FormatError(
            f"Either {rivals[0]!r} or {rivals[1]!r} could mean covered. "
            "Write ? for a covered cell and 0 for an open empty one."
        )
    if {BLANK, "0"} <= used and BLANK not in covered:
        number = next(row.number for row in rows if BLANK in row.text)
        raise FormatError(f"Line {number} has a blank cell, which could be covered or open. Write ? or 0.")
    cells = typed.translate(str.maketrans(_OTHERWISE | dict.fromkeys(covered, COVERED)))
    grid = Grid(len(rows), len(rows[0].text))
    if count is None:
        return Position(grid, cells, None)
    total = count.mines + (cells.count(FLAG) if count.besides_flags else 0)
    grid.check_mines(total)
    return Position(grid, cells, total)


def heading(position: Position) -> str:
    total = "total unknown" if position.mines is None else plural(position.mines, "mine")
    return f"Position: {position.grid}, {total}"


def write(position: Position) -> str:
    """The heading makes it read back as this position, whatever else its rows could be."""
    return "\n".join([heading(position), *(row.replace(COVERED, "?") for row in position.to_rows())]) + "\n"
