"""Which cells are in view, how large they are, and where on the screen they fall."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ...engine.grid import Cell, Grid


class Scale(NamedTuple):
    """A cell's size in characters. A character is about twice as tall as it is wide."""

    width: int
    height: int


SCALES = [Scale(2, 1), Scale(3, 1), Scale(4, 2), Scale(6, 3), Scale(8, 4), Scale(10, 5)]


@dataclass(frozen=True)
class Axis:
    """One direction of the view."""

    cells: int
    step: int
    """Characters a cell."""
    room: int
    first: int = 0

    @cached_property
    def shown(self) -> range:
        return range(self.first, self.first + min(self.cells, max(self.room // self.step, 1)))

    @property
    def scrolls(self) -> bool:
        return len(self.shown) < self.cells

    @cached_property
    def margin(self) -> int:
        spare = max(self.room - len(self.shown) * self.step, 0)
        return (spare + 1) // 2  # A large cell ends in a gap, so an odd character goes in front.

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

    def thumb(self) -> range:
        """The part of a scroll bar, as long as the view, that stands for the cells shown."""
        length = len(self.shown) * self.step
        size = max(length * len(self.shown) // self.cells, 1)
        start = round((length - size) * self.first / max(self.cells - len(self.shown), 1))
        return range(start, start + size)


class Viewport(NamedTuple):
    rows: Axis
    cols: Axis

    @classmethod
    def of(cls, grid: Grid, scale: Scale, width: int, height: int, bars: bool = False) -> Viewport:
        # The last line of an even-height cell is only its shadow, which the bottom row can do without.
        spare = scale.height % 2 == 0 and grid.rows * scale.height == height + 1
        view = cls(Axis(grid.rows, scale.height, height + spare), Axis(grid.cols, scale.width, width))
        if not (bars and view.scrolls):
            return view
        cols = Axis(grid.cols, scale.width, width - 1)  # Less the room for each scroll bar.
        return cls(Axis(grid.rows, scale.height, height - cols.scrolls), cols)

    @property
    def scale(self) -> Scale:
        return Scale(self.cols.step, self.rows.step)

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


def best_scale(grid: Grid, width: int, height: int) -> Scale:
    """The largest at which the whole board fits, short of the very largest, which must be asked for."""
    fitting = [scale for scale in SCALES[:-1] if not Viewport.of(grid, scale, width, height).scrolls]
    return fitting[-1] if fitting else SCALES[0]
