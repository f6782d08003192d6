"""A position that is being edited, its cursor, and the edits that can be undone."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ...engine.errors import MinesweeperError
from ...engine.grid import Cell, Grid
from ...engine.position import COVERED, FLAG, Position
from ...formats.values import PicturedPosition
from ...solver.guessing.outcomes import showing

_BLANK_GRID = Grid(9, 9)
_HISTORY_CELLS = 50_000_000
"""The oldest edits are forgotten beyond this, which only a huge board reaches."""


class EditError(MinesweeperError):
    """An edit that cannot be made. Nothing has changed."""


class _Edit(NamedTuple):
    position: Position
    """What undoing or redoing it leads to."""
    cursor: Cell
    doubtful: frozenset[Cell]


class Editor:
    """The analysis board's `Subject`. An edit that changes nothing leaves the history alone."""

    def __init__(self, position: Position | None = None) -> None:
        first = _loaded(position or _blank(_BLANK_GRID, None))
        self.shown, self.cursor = first.position, first.cursor
        self.doubtful = first.doubtful
        """The cells that a screenshot left in doubt, and that nobody has checked since."""
        self.taught: set[Cell] = set()
        self._undos: list[_Edit] = []
        self._redos: list[_Edit] = []
        self._steps: list[_Edit] = []
        """The way back from each number that is only supposed."""

    @property
    def supposed(self) -> list[Cell]:
        """The cells of a what-if, in order. While there are any, nothing can be edited."""
        return [step.cursor for step in self._steps]

    def suppose(self, number: int) -> None:
        self._steps.append(_Edit(self.shown, self.cursor, self.doubtful))
        self._show(showing(self.shown, self.cursor, str(number)), self.cursor, self.doubtful - {self.cursor})

    def step_back(self) -> None:
        self._show(*self._steps.pop())

    def go_to(self, cell: Cell) -> None:
        self.cursor = self.shown.grid.clamp(cell)

    def put(self, character: str) -> None:
        """A digit, `COVERED` or `FLAG`, at the cursor, which is then no longer in doubt."""
        self._change(showing(self.shown, self.cursor, character), self.doubtful - {self.cursor})

    def toggle_flag(self) -> None:
        self.put(COVERED if self.shown.at(self.cursor) == FLAG else FLAG)

    def add_row(self, after: bool) -> None:
        """Add a covered row above or below the cursor, which moves onto it."""
        rows, at = self.shown.to_rows(), self.cursor[0] + after
        self._reshape([*rows[:at], COVERED * self.shown.cols, *rows[at:]], lambda r, c: (r + (r >= at), c))
        self.go_to((at, self.cursor[1]))

    def add_column(self, after: bool) -> None:
        at = self.cursor[1] + after
        rows = [row[:at] + COVERED + row[at:] for row in self.shown.to_rows()]
        self._reshape(rows, lambda r, c: (r, c + (c >= at)))
        self.go_to((self.cursor[0], at))

    def remove_row(self) -> None:
        if self.shown.rows == 1:
            raise EditError("The only row cannot be removed.")
        rows, at = self.shown.to_rows(), self.cursor[0]
        self._reshape(rows[:at] + rows[at + 1 :], lambda r, c: None if r == at else (r - (r > at), c))

    def remove_column(self) -> None:
        if self.shown.cols == 1:
            raise EditError("The only column cannot be removed.")
        at = self.cursor[1]
        rows = [row[:at] + row[at + 1 :] for row in self.shown.to_rows()]
        self._reshape(rows, lambda r, c: None if c == at else (r, c - (c > at)))

    def resize(self, grid: Grid) -> None:
        """The top left corner stays."""
        rows = [*self.shown.to_rows(), *[""] * grid.rows][: grid.rows]
        rows = [row[: grid.cols].ljust(grid.cols, COVERED) for row in rows]
        self._reshape(rows, lambda r, c: (r, c) if r < grid.rows and c < grid.cols else None)

    def set_total(self, mines: int | None) -> None:
        if mines is not None:
            self.shown.grid.check_mines(mines)
        self._change(replace(self.shown, mines=mines), self.doubtful)

    def cover_all(self) -> None:
        self._change(_blank(self.shown.grid, self.shown.mines), frozenset())

    def load(self, position: Position) -> None:
        while self._steps:
            self.step_back()
        new = _loaded(position)
        if (new.position, new.doubtful) != (self.shown, self.doubtful):
            self._change(new.position, new.doubtful)
            self.cursor = new.cursor

    def undo(self) -> None:
        self._travel(self._undos, self._redos, "undo")

    def redo(self) -> None:
        self._travel(self._redos, self._undos, "redo")

    def _reshape(self, rows: list[str], moved: Callable[[int, int], Cell | None]) -> None:
        """`moved` gives the new place of a row and column, or None if that cell is gone."""
        grid, mines = Grid(len(rows), len(rows[0])), self.shown.mines
        if mines is not None and mines > grid.area:
            raise EditError(f"A total of {mines:,} would not fit on {grid}. Lower or clear the total first.")
        doubtful = frozenset(filter(None, (moved(*cell) for cell in self.doubtful)))
        self._change(Position(grid, "".join(rows), mines), doubtful)

    def _check_editable(self) -> None:
        if self._steps:
            raise EditError("This is only a what-if. Go back to your position to edit it.")

    def _change(self, position: Position, doubtful: frozenset[Cell]) -> None:
        self._check_editable()
        if (position, doubtful) != (self.shown, self.doubtful):
            self._undos.append(_Edit(self.shown, self.cursor, self.doubtful))
            del self._undos[: -(_HISTORY_CELLS // position.grid.area)]
            self._redos.clear()
            self._show(position, self.cursor, doubtful)

    def _travel(self, source: list[_Edit], target: list[_Edit], verb: str) -> None:
        self._check_editable()
        if not source:
            raise EditError(f"There is nothing to {verb}.")
        edit = source.pop()
        target.append(_Edit(self.shown, edit.cursor, self.doubtful))
        self._show(*edit)

    def _show(self, position: Position, cursor: Cell, doubtful: frozenset[Cell]) -> None:
        self.shown, self.doubtful = position, doubtful
        self.taught.clear()
        self.go_to(cursor)


def _blank(grid: Grid, mines: int | None) -> Position:
    return Position(grid, COVERED * grid.area, mines)


def _loaded(position: Position) -> _Edit:
    doubtful = position.doubtful if isinstance(position, PicturedPosition) else frozenset()
    cursor = min(doubtful) if doubtful else _first_number(position)
    return _Edit(Position(position.grid, position.cells, position.mines), cursor, doubtful)


def _first_number(position: Position) -> Cell:
    found = re.search("[1-8]", position.cells)
    return divmod(found.start(), position.cols) if found else position.grid.centre
