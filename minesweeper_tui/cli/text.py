"""Boards and hints as printed text, for plain mode and `analyze` alike."""

from collections.abc import Sequence

from ..engine.board import Board, Status
from ..solver.hint import Hint


def describe_hint(hint: Hint) -> str:
    places = "; ".join("row {}, column {}".format(*cell) for cell in hint.clues)
    clues = f" (Numbers used: {places}.)" if places else ""
    return "{}: row {}, column {}. {}{}".format(hint.verdict.title(), *hint.cell, hint.text, clues)


def draw(board: Board) -> str:
    """The position, and after a loss the mines that have no flag."""
    rows = [board.seen_row(row) for row in range(board.grid.rows)]
    if board.status is Status.LOST and board.layout:
        for at, row in enumerate(rows):
            cells = zip(row, board.layout.row_text(at), strict=True)
            rows[at] = "".join("*" if (seen, truth) == (".", "*") else seen for seen, truth in cells)
    return numbered(rows)


def numbered(rows: Sequence[Sequence[str]], cell_width: int = 1) -> str:
    """Cells under column numbers and beside row numbers."""
    cols = len(rows[0])
    margin, width = len(str(len(rows) - 1)), max(len(str(cols - 1)), cell_width)
    labelled = [("", list(map(str, range(cols)))), *((str(at), row) for at, row in enumerate(rows))]
    return "\n".join(
        f"{label:>{margin}}  " + " ".join([cell.rjust(width) for cell in row]) for label, row in labelled
    )
