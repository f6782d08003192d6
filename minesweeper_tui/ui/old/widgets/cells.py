"""Cells of a board inside text: a symbol in a sentence, or a small picture."""

from collections.abc import Sequence

from ....engine.grid import Cell
from ...board.painter import paint
from ...board.scene import Face
from ...board.viewport import Scale
from ...look.look import Look
from .text import Line, Span


def cell_span(look: Look, face: Face, width: int = 3, square: int = 0, cursor: bool = False) -> Span:
    ((segment,),) = paint(look, face, square, cursor, Scale(width, 1))
    assert segment.style is not None
    return Span(segment.text, segment.style)


def picture(
    look: Look, faces: Sequence[Sequence[Face]], cell_width: int = 2, cursor: Cell | None = None
) -> list[Line]:
    """A line for each row of faces."""
    return [
        [
            cell_span(look, face, cell_width, (row + col) & 1, (row, col) == cursor)
            for col, face in enumerate(line)
        ]
        for row, line in enumerate(faces)
    ]
