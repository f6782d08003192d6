"""A whole board in one int, so that one addition counts every cell's neighbours at once.

Each cell has four bits, at `4 * index`, where `index = row * stride + col`. The stride leaves an
empty column between rows, which keeps the edges from touching. A *set* of cells has 1 in each
member's four bits; a *tally* has a number up to 15 there.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from ...engine.grid import Cell, Grid


class Packing:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.stride = stride = grid.cols + 1
        self.size = grid.rows * stride
        self.row_shift = 4 * stride
        self.everywhere = int(("0" + "1" * grid.cols) * grid.rows, 16)
        self.offsets = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)
        """From an index to its neighbours' indexes, some of which may be off the board."""

    @cached_property
    def ring(self) -> int:
        """The set of cells on the board's edges."""
        return self.nonzero(self.around(self.everywhere) ^ self.everywhere * 9)

    def index(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def cell(self, index: int) -> Cell:
        return divmod(index, self.stride)

    def spaced(self, cells: str) -> str:
        """A character a cell in row order, with "_" put in the empty column."""
        cols = self.grid.cols
        return "_".join([cells[at : at + cols] for at in range(0, len(cells), cols)])

    def pack(self, digits: str) -> int:
        """From a hex digit for each index."""
        return int(digits[::-1], 16)

    def digits(self, packed: int) -> str:
        """A hex digit for each index, then zeros in which to look up neighbours past either end."""
        return f"{packed:0{self.size + self.stride + 1}x}"[::-1]

    def set_of(self, indexes: Iterable[int]) -> int:
        return sum(1 << 4 * index for index in indexes)

    def members(self, cells: int) -> list[int]:
        find, found = f"{cells:x}"[::-1].find, []
        index = find("1")
        while index >= 0:
            found.append(index)
            index = find("1", index + 1)
        return found

    def nth_member(self, cells: int, nth: int) -> int:
        """`members(cells)[nth]`, found by halving instead of listing them."""
        index, width = 0, self.size
        while width > 1:
            half = width // 2
            lower = cells & (1 << 4 * half) - 1
            below = lower.bit_count()
            if nth < below:
                cells, width = lower, half
            else:
                cells, width, index, nth = cells >> 4 * half, width - half, index + half, nth - below
        return index

    def cells(self, members: int) -> list[Cell]:
        """A set's members as (row, col), in row order."""
        return list(map(self.cell, self.members(members)))

    def around(self, cells: int) -> int:
        """The tally of members in each 3x3 block. Off the board it holds junk."""
        row = cells + (cells << 4) + (cells >> 4)
        return row + (row << self.row_shift) + (row >> self.row_shift)

    def digits_around(self, cells: int) -> str:
        return self.digits(self.around(cells) & self.everywhere * 15)

    def nonzero(self, tally: int) -> int:
        tally |= tally >> 2
        return (tally | tally >> 1) & self.everywhere

    def touching(self, cells: int) -> int:
        """These cells and their neighbours."""
        row = cells | cells << 4 | cells >> 4
        return (row | row << self.row_shift | row >> self.row_shift) & self.everywhere


packing_for = lru_cache(maxsize=8)(Packing)
