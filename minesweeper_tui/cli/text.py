"""Boards and hints as printed text, for plain mode and `analyze` alike."""

import re
from collections.abc import Iterable, Sequence

from ..engine.board import Board, Status
from ..engine.grid import Cell
from ..solver.hint import Hint
from ..solver.proofs.proof import Proof

MINE = "*"
_MOST_SPELLED = 24
"""Of more known mines than this, the rest are only counted."""


def place(cell: Cell) -> str:
    return "row {}, column {}".format(*cell)


def list_cells(cells: Iterable[Cell]) -> str:
    return " ".join(f"{row},{col}" for row, col in sorted(cells)) or "none"


def describe_hint(hint: Hint) -> str:
    clues = f" (Numbers used: {_places(hint.clues)}.)" if hint.clues else ""
    answer = f"{hint.verdict.title()}: {place(hint.cell)}. {hint.text}{clues}"
    if hint.proof and len(hint.proof.steps) > 1:
        return f"{answer}\n{describe_proof(hint.proof)}"
    return answer


def describe_proof(proof: Proof) -> str:
    """A line a step, which says where its numbers are, and which cells each new letter stands for."""
    lines, spelled = [], set()
    for count, step in enumerate(proof.steps, 1):
        notes = (
            [f"{'Number' if len(step.clues) == 1 else 'Numbers'} at {_places(step.clues)}."]
            if step.clues
            else []
        )
        for group in step.groups:
            if group not in spelled:
                spelled.add(group)
                notes.append(f"[{group.letter}] is {_places(group.cells)}.")
        lines.append(f"Step {count}. {step.text}" + (f" ({' '.join(notes)})" if notes else ""))
    return "\n".join(lines)


def explain_missed(proof: Proof) -> str:
    """For a cell that the player misjudged, so they may not have found the mines that it rests on."""
    known = f" Known mines: {_places(proof.known_mines, _MOST_SPELLED)}." if proof.known_mines else ""
    what = "a mine" if proof.finding.is_mine else "safe"
    return f"Why {place(proof.finding.cell)} was {what}.{known}\n{describe_proof(proof)}"


def for_speech(text: str) -> str:
    """A hint or a proof on one line, with no brackets for a screen reader to name."""
    text = re.sub(r"\[([a-z]+)\]", lambda letter: f"set {letter[1].upper()}", text)
    return text.translate(str.maketrans(";\n", ", ", "()"))


def _places(cells: Sequence[Cell], most: int | None = None) -> str:
    places = list(map(place, cells[:most]))
    if rest := len(cells) - len(places):
        places.append(f"and {rest:,} more")
    return "; ".join(places)


def draw(board: Board) -> str:
    return numbered([shown_row(board, row) for row in range(board.grid.rows)])


def shown_row(board: Board, row: int) -> str:
    """A row of the position, and after a loss its mines that have no flag."""
    seen = board.seen_row(row)
    if board.status is not Status.LOST or not board.layout:
        return seen
    cells = zip(seen, board.layout.row_text(row), strict=True)
    return "".join(MINE if (shown, truth) == (".", MINE) else shown for shown, truth in cells)


def numbered(rows: Sequence[Sequence[str]], cell_width: int = 1) -> str:
    """Cells under column numbers and beside row numbers."""
    cols = len(rows[0])
    margin, width = len(str(len(rows) - 1)), max(len(str(cols - 1)), cell_width)
    labelled = [("", list(map(str, range(cols)))), *((str(at), row) for at, row in enumerate(rows))]
    return "\n".join(
        f"{label:>{margin}}  " + " ".join([cell.rjust(width) for cell in row]) for label, row in labelled
    )
