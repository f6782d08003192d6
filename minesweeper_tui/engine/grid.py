"""A board's size, its limits, and which cells touch."""

from dataclasses import dataclass
from typing import TypeGuard

from .errors import ImpossibleBoardError, OffBoardError

Cell = tuple[int, int]
"""(row, col), from 0 at the top left."""

MAX_SIDE = 10_000
MAX_CELLS = 10_000_000


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


def nearness(origin: Cell, cell: Cell) -> tuple[int, Cell]:
    """A key that sorts cells by the square of their distance, and then in row order."""
    return (cell[0] - origin[0]) ** 2 + (cell[1] - origin[1]) ** 2, cell


@dataclass(frozen=True, slots=True)
class Grid:
    rows: int
    cols: int

    def __post_init__(self) -> None:
        for name, side in (("rows", self.rows), ("columns", self.cols)):
            if not is_whole(side) or not 1 <= side <= MAX_SIDE:
                raise ImpossibleBoardError(f"A board has 1 to {MAX_SIDE:,} {name}, not {side!r}.")
        if self.area > MAX_CELLS:
            raise ImpossibleBoardError(f"A board has at most {MAX_CELLS:,} cells; {self} has {self.area:,}.")

    def __str__(self) -> str:
        return f"{self.cols}x{self.rows}"

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    @property
    def area(self) -> int:
        return self.rows * self.cols

    @property
    def centre(self) -> Cell:
        return self.rows // 2, self.cols // 2

    @property
    def ring_size(self) -> int:
        """How many cells lie on the edges."""
        return self.area - max(self.rows - 2, 0) * max(self.cols - 2, 0)

    def on_edge(self, cell: Cell) -> bool:
        return cell[0] in (0, self.rows - 1) or cell[1] in (0, self.cols - 1)

    def check(self, cell: Cell) -> None:
        if not (is_whole(cell[0]) and is_whole(cell[1]) and cell in self):
            raise OffBoardError(
                f"Row {cell[0]!r}, column {cell[1]!r} is off the board: "
                f"rows run from 0 to {self.rows - 1} and columns from 0 to {self.cols - 1}."
            )

    def check_mines(self, mines: int) -> None:
        if not is_whole(mines) or not 0 <= mines <= self.area:
            raise ImpossibleBoardError(f"A {self} board holds 0 to {self.area:,} mines, not {mines!r}.")

    def clamp(self, cell: Cell) -> Cell:
        return min(max(cell[0], 0), self.rows - 1), min(max(cell[1], 0), self.cols - 1)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The up to eight touching cells, in row order."""
        row, col = cell
        cols = range(max(col - 1, 0), min(col + 2, self.cols))
        rows = range(max(row - 1, 0), min(row + 2, self.rows))
        return [(r, c) for r in rows for c in cols if r != row or c != col]
