"""An immutable set of cells, held as one int a row."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import and_, or_

from .grid import Cell, Grid


@dataclass(frozen=True, slots=True)
class CellSet:
    """Bit `col` of `bits[row]` is set for each member. A changed copy shares its unchanged rows."""

    grid: Grid
    bits: tuple[int, ...]

    @classmethod
    def of(cls, grid: Grid, cells: Iterable[Cell] = ()) -> CellSet:
        bits = [0] * grid.rows
        for row, col in cells:
            bits[row] |= 1 << col
        return cls(grid, tuple(bits))

    @classmethod
    def from_text(cls, grid: Grid, text: str) -> CellSet:
        """From a "1" or "0" for every cell, in row order."""
        cols = grid.cols
        return cls(grid, tuple(int(text[at : at + cols][::-1], 2) for at in range(0, grid.area, cols)))

    def row_text(self, row: int) -> str:
        return f"{self.bits[row]:0{self.grid.cols}b}"[::-1]

    def to_text(self) -> str:
        return "".join(map(self.row_text, range(self.grid.rows)))

    def row_nibbles(self, row: int) -> int:
        """A row with four bits a cell, column 0 lowest: room to add up a cell's neighbours."""
        return int(f"{self.bits[row]:b}", 16)

    def __repr__(self) -> str:
        return f"CellSet.from_text({self.grid!r}, {self.to_text()!r})"

    def __contains__(self, cell: Cell) -> bool:
        return bool(self.bits[cell[0]] >> cell[1] & 1)

    def __len__(self) -> int:
        return sum(map(int.bit_count, self.bits))

    def __bool__(self) -> bool:
        return any(self.bits)

    def __iter__(self) -> Iterator[Cell]:
        for row, bits in enumerate(self.bits):
            while bits:
                lowest = bits & -bits
                yield row, lowest.bit_length() - 1
                bits ^= lowest

    def __or__(self, other: CellSet) -> CellSet:
        return CellSet(self.grid, tuple(map(or_, self.bits, other.bits)))

    def __and__(self, other: CellSet) -> CellSet:
        return CellSet(self.grid, tuple(map(and_, self.bits, other.bits)))

    def __sub__(self, other: CellSet) -> CellSet:
        rows = zip(self.bits, other.bits, strict=True)
        return CellSet(self.grid, tuple([mine & ~theirs if mine & theirs else mine for mine, theirs in rows]))

    def __invert__(self) -> CellSet:
        full = (1 << self.grid.cols) - 1
        return CellSet(self.grid, tuple([bits ^ full for bits in self.bits]))

    def having(self, cell: Cell, member: bool) -> CellSet:
        """This set with the cell put in or taken out."""
        if (cell in self) == member:
            return self
        bits = list(self.bits)
        bits[cell[0]] ^= 1 << cell[1]
        return CellSet(self.grid, tuple(bits))

    def grown(self) -> CellSet:
        """These cells and their neighbours."""
        full = (1 << self.grid.cols) - 1
        wide = [0, *((bits | bits << 1 | bits >> 1) & full for bits in self.bits), 0]
        return CellSet(self.grid, tuple(map(or_, map(or_, wide, wide[1:]), wide[2:])))

    def next_after(self, cell: Cell) -> Cell | None:
        """The next member in row order, going round from the end to the start."""
        row, col = cell
        for step in range(self.grid.rows + 1):
            at = (row + step) % self.grid.rows
            bits = self.bits[at] >> (col + 1) << (col + 1) if step == 0 else self.bits[at]
            if bits:
                return at, (bits & -bits).bit_length() - 1
        return None
