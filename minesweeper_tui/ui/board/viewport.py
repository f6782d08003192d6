"""Which cells are in view, how large they are, and where on the screen they fall."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from textual.geometry import Size

from ...engine.grid import Cell, Grid
from ..look.cell_sizes import CELL_SIZES


class Scale(NamedTuple):
    """A cell's size in characters. A character is about twice as tall as it is wide."""

    width: int
    height: int
    gapped: bool = False
    """Tiles are parted by a gap, in place of the chequer pattern."""


SCALES = [
    Scale(2, 1),
    Scale(3, 1),
    Scale(3, 2, gapped=True),
    Scale(4, 2, gapped=True),
    Scale(5, 3),
    Scale(6, 3, gapped=True),
    Scale(8, 4, gapped=True),
    Scale(10, 5, gapped=True),
]
_BY_SIZE = {scale[:2]: scale for scale in SCALES}
NAMED_SCALES = {name: _BY_SIZE[size] if size else None for name, size in CELL_SIZES.items()}
_LEFT_EDGE, _TOP_EDGE = 2, 1


def framed_size(grid: Grid, scale: Scale) -> Size:
    """A frame has a space inside each side. A gapped tile brings its own on the right."""
    right_edge = 1 if scale.gapped else 2
    return Size(grid.cols * scale.width + _LEFT_EDGE + right_edge, grid.rows * scale.height + 2 * _TOP_EDGE)


@dataclass(frozen=True)
class Axis:
    """One direction of the view."""

    cells: int
    step: int
    """Characters a cell."""
    room: int
    margin: int
    """Characters before the first cell."""
    first: int = 0

    @cached_property
    def shown(self) -> range:
        return range(self.first, self.first + min(self.cells, max(self.room // self.step, 1)))

    @property
    def scrolls(self) -> bool:
        return len(self.shown) < self.cells

    def scrolled_to(self, first: int) -> Axis:
        first = max(min(first, self.cells - len(self.shown)), 0)
        return self if first == self.first else replace(self, first=first)

    def following(self, cell: int) -> Axis:
        """Keep a cell and its neighbours in view. Scrolling repaints everything, so it jumps half a view."""
        shown = self.shown
        edge = min((len(shown) - 1) // 2, 1)
        if shown.start + edge <= cell < shown.stop - edge:
            return self
        return self.scrolled_to(cell - len(shown) // 2)

    def offset_of(self, cell: int) -> int:
        return self.margin + (cell - self.first) * self.step

    def cell_at(self, offset: int) -> int | None:
        cell = self.first + (offset - self.margin) // self.step
        return cell if cell in self.shown else None

    def dragged_to(self, offset: int) -> Axis:
        """The axis, scrolled so that the middle of its scrollbar's thumb is at this offset."""
        share = (offset - self.margin + 0.5) / (len(self.shown) * self.step)
        return self.scrolled_to(round(share * self.cells - len(self.shown) / 2))

    def thumb(self) -> range:
        """The part of a scroll bar, as long as the view, that stands for the cells shown, if it scrolls."""
        if not self.scrolls:
            return range(0)
        length = len(self.shown) * self.step
        size = max(length * len(self.shown) // self.cells, 1)
        start = round((length - size) * self.first / max(self.cells - len(self.shown), 1))
        return range(start, start + size)


class Viewport(NamedTuple):
    rows: Axis
    cols: Axis

    @classmethod
    def of(cls, grid: Grid, size: Size, scale: Scale, framed: bool) -> Viewport:
        whole = Size(grid.cols * scale.width, grid.rows * scale.height)
        width, height = size - (framed_size(grid, scale) - whole) if framed else size
        top, left = (_TOP_EDGE, _LEFT_EDGE) if framed else (0, 0)
        return cls(Axis(grid.rows, scale.height, height, top), Axis(grid.cols, scale.width, width, left))

    @property
    def scale(self) -> Scale:
        return _BY_SIZE[self.cols.step, self.rows.step]

    @property
    def scrolls(self) -> bool:
        return self.rows.scrolls or self.cols.scrolls

    def scrolled_to(self, row: int, col: int) -> Viewport:
        return Viewport(self.rows.scrolled_to(row), self.cols.scrolled_to(col))

    def following(self, cell: Cell) -> Viewport:
        return Viewport(self.rows.following(cell[0]), self.cols.following(cell[1]))

    def cell_at(self, x: int, y: int) -> Cell | None:
        row, col = self.rows.cell_at(y), self.cols.cell_at(x)
        return None if row is None or col is None else (row, col)
