"""A part of a board, drawn as the lines of a panel."""

from collections.abc import Iterable

from rich.style import Style
from textual.strip import Strip

from ...engine.grid import Cell, Grid
from ..board.painter import paint
from ..board.scene import Scene
from ..board.viewport import SCALES, Scale
from ..look.look import Look

PICTURE_SCALES = (SCALES[3], SCALES[1], SCALES[0])
"""Largest first."""


def around(cells: Iterable[Cell], grid: Grid) -> tuple[range, range]:
    """The rows and columns of these cells and their neighbours."""
    rows, cols = zip(*cells, strict=True)
    return (
        range(max(min(rows) - 1, 0), min(max(rows) + 2, grid.rows)),
        range(max(min(cols) - 1, 0), min(max(cols) + 2, grid.cols)),
    )


def picture(
    scene: Scene, cursor: Cell | None, rows: range, cols: range, look: Look, scale: Scale
) -> list[Strip]:
    lines = []
    for row in rows:
        cells = [
            paint(look, face, (row + col) & 1, (row, col) == cursor, scale)
            for col, face in zip(cols, scene.faces(row, cols), strict=True)
        ]
        lines += [Strip(part for cell in cells for part in cell[y]) for y in range(scale.height)]
    return lines


def centred(line: Strip, width: int, blank: Style) -> Strip:
    margin = Strip.blank((width - line.cell_length) // 2, blank)
    return Strip.join((margin, line)).adjust_cell_length(width, blank)
