"""The engine's state. `moves.apply` is the only way from one to the next."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from .cellset import CellSet
from .grid import Cell, Grid
from .layout import Layout
from .position import COVERED, FLAG, Position

_COVERED_NIBBLE, _FLAG_NIBBLE = 0xC, 0xF
_FROM_NIBBLES = str.maketrans("cf", COVERED + FLAG)


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Board:
    grid: Grid
    mines: int
    flood: bool
    layout: Layout | None
    """None until the deal. Cells can be marked before that, but not opened."""
    opened: CellSet
    flags: CellSet
    safe_marks: CellSet
    opened_count: int = 0
    flag_count: int = 0
    status: Status = Status.READY
    hit: tuple[Cell, ...] = ()
    """The mines that lost the game; empty when the time ran out."""
    wrong_chord_flags: tuple[Cell, ...] = ()
    """The wrong flags that let a fatal chord fire."""
    edge_mines: int | None = None
    """How many mines lie on the outer ring, where the rules tell the player: with safer edges."""

    @classmethod
    def undealt(cls, grid: Grid, mines: int, flood: bool = True) -> Board:
        nothing = CellSet.of(grid)
        return cls(grid, mines, flood, None, nothing, nothing, nothing)

    @classmethod
    def of(cls, layout: Layout, flood: bool = True) -> Board:
        return cls.undealt(layout.grid, layout.count, flood).dealt(layout)

    def dealt(self, layout: Layout) -> Board:
        return replace(self, layout=layout, edge_mines=None if self.edge_mines is None else layout.edge_mines)

    @property
    def over(self) -> bool:
        return self.status is Status.WON or self.status is Status.LOST

    @property
    def mines_left(self) -> int:
        return self.mines - self.flag_count

    @property
    def safe_cells(self) -> int:
        return self.grid.area - self.mines

    def can_open(self, cell: Cell) -> bool:
        return cell not in self.opened and cell not in self.flags

    def number(self, cell: Cell) -> int:
        """What an open cell shows."""
        assert self.layout is not None
        return self.layout.number(cell)

    def at(self, cell: Cell) -> str:
        """One cell of the position."""
        return str(self.number(cell)) if cell in self.opened else FLAG if cell in self.flags else COVERED

    def frontier(self) -> CellSet:
        """The covered, unflagged cells beside an open one."""
        return self.opened.grown() - self.opened - self.flags

    def seen_row(self, row: int) -> str:
        """One row of the position."""
        opened = self.opened.row_nibbles(row) * 0xF
        covered = (1 << 4 * self.grid.cols) // 0xF * _COVERED_NIBBLE & ~opened
        numbers = self.layout.nibbles[row] & opened if self.layout else 0
        nibbles = numbers | covered | self.flags.row_nibbles(row) * _FLAG_NIBBLE
        return f"{nibbles:0{self.grid.cols}x}"[::-1].translate(_FROM_NIBBLES)

    def position(self) -> Position:
        cells = "".join(map(self.seen_row, range(self.grid.rows)))
        return Position(self.grid, cells, self.mines, self.edge_mines)
