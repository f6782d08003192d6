"""Where the mines are, and the numbers that follow from that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from .cellset import CellSet
from .errors import ImpossibleBoardError
from .grid import Cell, Grid, is_whole

MINE = -1
MINE_NIBBLE = 0xF


@dataclass(frozen=True)
class Layout:
    mines: CellSet

    @classmethod
    def from_numbers(cls, numbers: Sequence[Sequence[int]]) -> Layout:
        """From rows of -1 for a mine and 0 to 8 for the rest. The numbers must be right."""
        if not isinstance(numbers, Sequence) or not all(isinstance(row, Sequence) for row in numbers):
            raise ImpossibleBoardError("A board is a list of rows, each a list of numbers.")
        grid = Grid(len(numbers), len(numbers[0]) if numbers else 0)
        for at, row in enumerate(numbers):
            if len(row) != grid.cols:
                raise ImpossibleBoardError(f"Row {at} has {len(row)} cells, but row 0 has {grid.cols}.")
        text = "".join(["1" if value == MINE else "0" for row in numbers for value in row])
        layout = cls(CellSet.from_text(grid, text))
        for at, (row, right_row) in enumerate(zip(numbers, layout.to_numbers(), strict=True)):
            for col, (value, right) in enumerate(zip(row, right_row, strict=True)):
                if value != right or not is_whole(value):
                    raise ImpossibleBoardError(
                        f"Row {at}, column {col} says {value!r}, but the mines make it {right}."
                    )
        return layout

    @property
    def grid(self) -> Grid:
        return self.mines.grid

    @cached_property
    def count(self) -> int:
        return len(self.mines)

    @cached_property
    def edge_mines(self) -> int:
        """How many lie on the outer ring."""
        inner_columns = (1 << self.grid.cols - 1) - 1 & ~1
        return self.count - sum((row & inner_columns).bit_count() for row in self.mines.bits[1:-1])

    @cached_property
    def zeros(self) -> CellSet:
        return ~self.mines.grown()

    @cached_property
    def nibbles(self) -> tuple[int, ...]:
        """Each row's numbers, four bits a cell with column 0 lowest, and `MINE_NIBBLE` for a mine."""
        full = (1 << 4 * self.grid.cols) - 1
        mines = [0, *map(self.mines.row_nibbles, range(self.grid.rows)), 0]
        rows = []
        for above, here, below in zip(mines, mines[1:], mines[2:], strict=False):
            column = above + here + below
            rows.append((column + (column << 4) + (column >> 4)) & full | here * MINE_NIBBLE)
        return tuple(rows)

    def number(self, cell: Cell) -> int:
        """The count of mines around a safe cell, or `MINE`."""
        nibble = self.nibbles[cell[0]] >> 4 * cell[1] & 0xF
        return MINE if nibble == MINE_NIBBLE else nibble

    def row_text(self, row: int) -> str:
        """A row as digits, with "*" for a mine."""
        return f"{self.nibbles[row]:0{self.grid.cols}x}"[::-1].replace("f", "*")

    def to_numbers(self) -> list[list[int]]:
        value = {"*": MINE} | {str(number): number for number in range(9)}
        return [[value[char] for char in self.row_text(row)] for row in range(self.grid.rows)]
