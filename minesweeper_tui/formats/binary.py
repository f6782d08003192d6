"""Reading fields from bytes, never past the end."""

from collections.abc import Iterable

from ..engine.cellset import CellSet
from ..engine.grid import Cell, Grid
from ..engine.layout import Layout
from .values import FormatError


class Fields:
    def __init__(self, data: bytes, format_name: str) -> None:
        self._data = data
        self._name = format_name
        self.at = 0

    @property
    def left(self) -> int:
        return len(self._data) - self.at

    def take(self, size: int) -> bytes:
        if size > self.left:
            raise FormatError(f"This {self._name} file is cut short or damaged: a part of it ends too soon.")
        self.at += size
        return self._data[self.at - size : self.at]

    def part(self, size: int) -> "Fields":
        return Fields(self.take(size), self._name)

    def number(self, size: int = 1, signed: bool = False) -> int:
        return int.from_bytes(self.take(size), "big", signed=signed)

    def until_nul(self) -> bytes:
        end = self._data.find(0, self.at)
        return self.take((len(self._data) if end < 0 else end) - self.at + 1)[:-1]

    def pairs(self, count: int) -> list[tuple[int, int]]:
        data = self.take(2 * count)
        return list(zip(data[::2], data[1::2], strict=True))


def layout_of(grid: Grid, mines: Iterable[Cell]) -> Layout:
    seen: set[Cell] = set()
    for cell in mines:
        if cell not in grid or cell in seen:
            fault = "is listed twice" if cell in seen else f"is off the {grid} board"
            raise FormatError(f"The mine at row {cell[0]}, column {cell[1]} {fault}.")
        seen.add(cell)
    return Layout(CellSet.of(grid, seen))


def layout_from_bitmap(grid: Grid, bitmap: bytes) -> Layout:
    """A bit a cell in row order, high bit first."""
    bits = f"{int.from_bytes(bitmap, 'big'):0{8 * len(bitmap)}b}"
    return Layout(CellSet.from_text(grid, bits[: grid.area]))
