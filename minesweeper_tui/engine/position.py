"""What the player sees, which is all that a solver may know."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from .errors import PositionError
from .grid import Cell, Grid, is_whole

COVERED = "."
FLAG = "F"
_STRAY = re.compile(r"[^0-8.F]")


@dataclass(frozen=True, slots=True)
class Position:
    """The open numbers, the flags and the mine total. Make one with `from_rows` or `Game.position`."""

    grid: Grid
    cells: str
    """A character a cell, in row order."""
    mines: int | None
    """The total, if it is known."""
    edge_mines: int | None = None
    """How many of the total lie on the outer ring, if that is known, as it is with safer edges."""

    @classmethod
    def from_rows(
        cls, rows: Iterable[str], mines: int | None = None, edge_mines: int | None = None
    ) -> Position:
        """From a string a row: digits for open cells, "." for covered ones and "F" for flags."""
        lines = list(rows) if isinstance(rows, Iterable) and not isinstance(rows, str) else []
        if not lines or not all(isinstance(line, str) for line in lines):
            raise PositionError("A position is a list of strings, one for each row.")
        grid = Grid(len(lines), len(lines[0]))
        if mines is not None:
            grid.check_mines(mines)
        if edge_mines is not None and (
            mines is None or not is_whole(edge_mines) or not 0 <= edge_mines <= mines
        ):
            raise PositionError("The mines on the edges are a whole number from 0 to the mine total.")
        for at, line in enumerate(lines):
            if len(line) != grid.cols:
                raise PositionError(f"Row {at} has {len(line)} cells, but row 0 has {grid.cols}.")
        cells = "".join(lines)
        if stray := _STRAY.search(cells):
            row, col = divmod(stray.start(), grid.cols)
            raise PositionError(f"Row {row}, column {col} is {stray[0]!r}; a cell is 0 to 8, '.' or 'F'.")
        return cls(grid, cells, mines, edge_mines)

    def to_rows(self) -> list[str]:
        return [self.cells[at : at + self.cols] for at in range(0, len(self.cells), self.cols)]

    @property
    def rows(self) -> int:
        return self.grid.rows

    @property
    def cols(self) -> int:
        return self.grid.cols

    @property
    def untouched(self) -> bool:
        """No cell is open yet."""
        return not self.cells.strip(COVERED + FLAG)

    def at(self, cell: Cell) -> str:
        """One cell's character."""
        self.grid.check(cell)
        return self.cells[cell[0] * self.cols + cell[1]]

    def __repr__(self) -> str:
        edges = "" if self.edge_mines is None else f", edge_mines={self.edge_mines}"
        return f"Position.from_rows({self.to_rows()!r}, mines={self.mines}{edges})"
