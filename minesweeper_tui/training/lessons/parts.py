"""What a lesson is made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from ...engine.board import Board, Status
from ...engine.cellset import CellSet
from ...engine.grid import Cell, Grid
from ...engine.layout import Layout


class Goal(Enum):
    """What ends a step."""

    READ = auto()
    OPEN_MARKED = auto()
    FLAG_MARKED = auto()
    OPEN_ONE = auto()
    OPEN_LETTERED = auto()
    """Any one cell with a letter."""
    FLAG_ALL = auto()
    CLEAR = auto()


@dataclass(frozen=True)
class Step:
    """One thing said, and the cells that it speaks of."""

    text: str
    """`{a}`, `{safe}`, `{mine}` and `{guess}` stand for marked cells, and `{open}` and so on for controls."""
    goal: Goal = Goal.READ
    lit: tuple[Cell, ...] = ()
    letters: Mapping[str, tuple[Cell, ...]] = field(default_factory=dict)
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    guess: tuple[Cell, ...] = ()

    def is_behind(self, board: Board, start: Board) -> bool:
        """Its goal is met, or the player has gone ahead and opened a cell that it takes to be covered."""
        if board.over or any(cell in board.opened for cells in self.letters.values() for cell in cells):
            return True
        match self.goal:
            case Goal.OPEN_MARKED:
                return all(cell in board.opened for cell in self.safe)
            case Goal.FLAG_MARKED:
                return all(cell in board.flags for cell in self.mines)
            case Goal.OPEN_ONE:
                return board.opened_count > start.opened_count
            case Goal.FLAG_ALL:
                return not board.mines_left
        return False


@dataclass(frozen=True)
class Exercise:
    picture: str
    """Rows with spaces between: a digit is open, `#` covered, `*` a covered mine and `F` a flagged one."""
    steps: tuple[Step, ...]
    moral: str
    """Said when the steps are done."""
    to_win: bool = False
    """A guess is judged by its winning chance, and not by its risk alone."""
    clicks: int | None = None
    """The fewest that do it, where the player's are counted."""

    def board(self) -> Board:
        rows = self.picture.split()
        grid = Grid(len(rows), len(rows[0]))

        def cells(chars: str) -> CellSet:
            return CellSet.from_text(grid, "".join("1" if char in chars else "0" for char in "".join(rows)))

        opened, flags = cells("012345678"), cells("F")
        return replace(
            Board.of(Layout(cells("*F"))),
            opened=opened,
            opened_count=len(opened),
            flags=flags,
            flag_count=len(flags),
            status=Status.PLAYING,
        )


@dataclass(frozen=True)
class Lesson:
    name: str
    """Progress is stored under it."""
    title: str
    exercises: tuple[Exercise, ...]
