"""The position and cursor that hints, odds and proofs are about: a game's, a lesson's or a puzzle's."""

from typing import Protocol

from ...engine.board import Board
from ...engine.grid import Cell
from ...engine.position import Position


class Subject(Protocol):
    @property
    def shown(self) -> Board | Position:
        """The position, or a board to take it from: on a huge board that is work for a job."""

    @property
    def cursor(self) -> Cell: ...

    @property
    def taught(self) -> set[Cell]:
        """Mines that hints have shown, which later hints may build on."""

    def go_to(self, cell: Cell) -> None:
        """Move the cursor as near to a cell as the board allows."""


def numbers_shown(subject: Subject) -> object:
    """The same object for as long as no cell is opened or covered. Marks change no proof and no odds."""
    shown = subject.shown
    return shown.opened if isinstance(shown, Board) else shown
