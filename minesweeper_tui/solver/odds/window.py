"""Looking at part of a board that is too large or too entangled to analyse whole."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ...engine.grid import Cell, Grid
from ...engine.position import COVERED, FLAG, Position
from ..limits import TooComplexError
from ..rules.clues import Clue
from ..rules.knowledge import SILENT, Knowledge
from .counting import count, link
from .frontier import learn_from

WHOLE_AREA = 10_000
"""On larger boards a search starts in a window."""
SIDE = 40
_MARGIN = 5
_STRIDE = SIDE - 2 * _MARGIN
"""Windows overlap, so that no small pattern is cut by every one of them."""
_SILENCED = str.maketrans("012345678", SILENT * 9)


class Window(NamedTuple):
    position: Position
    """It has a mine total only if it is the whole board."""
    origin: Cell

    def to_board(self, cell: Cell) -> Cell:
        return cell[0] + self.origin[0], cell[1] + self.origin[1]

    def from_board(self, cell: Cell) -> Cell:
        return cell[0] - self.origin[0], cell[1] - self.origin[1]

    def sees_around(self, cell: Cell, whole: Grid) -> bool:
        """One of its cells is well clear of every cut. Each cell of the board is so in some window."""
        return all(
            (start == 0 or at >= _MARGIN) and (start + SIDE >= size or at < SIDE - _MARGIN)
            for at, start, size in zip(cell, self.origin, (whole.rows, whole.cols), strict=True)
        )


def windows_near(position: Position, cursor: Cell) -> Iterator[Window]:
    """Those with both numbers and unflagged covered cells, nearest first."""
    tops, lefts = (
        {
            max(min(at, size - SIDE), 0)
            for at in range((centre - SIDE // 2) % _STRIDE - _STRIDE, size, _STRIDE)
        }
        for centre, size in zip(cursor, (position.rows, position.cols), strict=True)
    )
    origins = [(top, left) for top in tops for left in lefts]
    origins.sort(key=lambda at: (abs(at[0] + SIDE // 2 - cursor[0]) + abs(at[1] + SIDE // 2 - cursor[1]), at))
    for top, left in origins:
        rows = _rows_at(position, top, left)
        cells = "".join(rows)
        if COVERED in cells and cells.strip(COVERED + FLAG):
            yield _window(position, rows, top, left)


def window_around(position: Position, cell: Cell) -> Window:
    top, left = (
        max(min(at - SIDE // 2, size - SIDE), 0)
        for at, size in zip(cell, (position.rows, position.cols), strict=True)
    )
    return _window(position, _rows_at(position, top, left), top, left)


def _rows_at(position: Position, top: int, left: int) -> list[str]:
    bottom, right = min(top + SIDE, position.rows), min(left + SIDE, position.cols)
    return [
        position.cells[row * position.cols + left : row * position.cols + right] for row in range(top, bottom)
    ]


def _window(position: Position, rows: list[str], top: int, left: int) -> Window:
    """A number on the rim counts cells that lie outside the window, so it is silenced."""
    for edge, cut in ((0, top > 0), (-1, top + SIDE < position.rows)):
        rows[edge] = rows[edge].translate(_SILENCED) if cut else rows[edge]
    if left > 0:
        rows = [row[0].translate(_SILENCED) + row[1:] for row in rows]
    if left + SIDE < position.cols:
        rows = [row[:-1] + row[-1].translate(_SILENCED) for row in rows]
    return Window(Position(Grid(len(rows), len(rows[0])), "".join(rows), None), (top, left))


def local_knowledge(window: Window, thorough: bool = True) -> Knowledge:
    """What the window's numbers prove without the mine total: all of it, or what the local rules find."""
    knowledge = Knowledge.of(window.position)
    knowledge.settle()
    if not thorough:
        return knowledge
    for linked in link(knowledge.clues().values()):
        with suppress(TooComplexError):
            if (component := count(linked)).ways:
                learn_from(knowledge, [component])
    return knowledge


def estimate_risks(knowledge: Knowledge, density: float) -> dict[int, float]:
    """Odds for a window's unknown cells, as if each cell of the board were a mine with this chance."""
    density = min(max(density, 0.01), 0.99)
    risks = dict.fromkeys(knowledge.packing.members(knowledge.unknown), density)
    for linked in link(knowledge.clues().values()):
        try:
            component = count(linked)
        except TooComplexError:
            risks |= {cell: need / len(cells) for cells, need in sorted(linked, key=_share) for cell in cells}
            continue
        weights = [
            round(1e9 * density) ** k * round(1e9 * (1 - density)) ** (len(component.ways) - k)
            for k in range(len(component.ways))
        ]
        whole = sum(ways * weight for ways, weight in zip(component.ways, weights, strict=True))
        for cells, tally in component.groups:
            mines = sum(part * weight for part, weight in zip(tally, weights, strict=True))
            risks |= dict.fromkeys(cells, mines / (whole * len(cells)))
    return risks


def _share(clue: Clue) -> float:
    return clue[1] / len(clue[0])
