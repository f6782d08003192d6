"""A puzzle, what it trains, and an answer to it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ...engine.board import Board
from ...engine.errors import MinesweeperError
from ...engine.grid import Cell, Grid
from ...engine.moves import Move
from ...engine.position import Position
from ...solver.rules.levels import Pattern

SYMMETRIES = 8
SPRINTS_A_ROUND = 5


class Topic(StrEnum):
    """Every `Pattern`, and five more things to practise. Easiest first."""

    SINGLE = "single"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    REDUCTION = "reduction"
    PAIR = "pair"
    CHAIN = "chain"
    COUNT = "count"
    GUESS = "guess"
    FIFTY = "fifty"
    CLICKS = "clicks"
    SPRINT = "sprint"

    @property
    def pattern(self) -> Pattern | None:
        return None if self in _HEADINGS else Pattern(self.value)

    @property
    def heading(self) -> str:
        return self.pattern.heading if self.pattern else _HEADINGS[self]


_HEADINGS = {
    Topic.REDUCTION: "Reduction",
    Topic.GUESS: "Best guess",
    Topic.FIFTY: "True 50/50",
    Topic.CLICKS: "Fewest clicks",
    Topic.SPRINT: "Sprint",
}
ONE_CELL_TOPICS: tuple[Topic, ...] = tuple(
    topic for topic in Topic if topic not in (Topic.CLICKS, Topic.SPRINT)
)
"""Those whose puzzles are answered by choosing a cell. Mixed rounds are made of them."""


def parse_topic(word: str) -> Topic:
    try:
        return Topic(word.strip().lower())
    except ValueError:
        raise MinesweeperError(f"There is no pattern {word!r}. They are {', '.join(Topic)}.") from None


class Patch(NamedTuple):
    """Cells to open with real moves. Logic proves them all safe, at once or one after another."""

    board: Board
    cells: tuple[Cell, ...]
    best: tuple[Move, ...]
    """A way to open them with no guess: the fewest clicks for `clicks`, a short route for `sprint`."""
    mines: tuple[Cell, ...] = ()
    """Mines that are marked just as the cells are, for the player to tell apart."""


class Puzzle(NamedTuple):
    position: Position
    topic: Topic
    answers: tuple[Cell, ...]
    """Every cell that counts as right, in row order."""
    game: int | None = None
    turn: int | None = None
    """Where in the player's own games it comes from. Both are None if it was generated."""
    lit: tuple[Cell, ...] = ()
    """The part that matters; empty for all of it."""
    pair: tuple[Cell, ...] = ()
    """The two cells that a `fifty` asks about."""
    patch: Patch | None = None
    """For `clicks` and `sprint`, where all of `answers` must be opened."""
    chosen_seed: bool = False

    @property
    def familiar(self) -> bool:
        """The player may have seen it before, so its time is no measure of them."""
        return self.chosen_seed or self.turn is not None


class Answer(NamedTuple):
    puzzle: Puzzle
    right: bool
    """False after a hint, too."""
    ms: int
    hinted: bool = False

    @property
    def can_set_best(self) -> bool:
        return self.right and not self.puzzle.familiar


@dataclass(frozen=True)
class TrainingRequest:
    """What the command line asks for."""

    topic: Topic | None = None
    seed: int | None = None
    count: int | None = None

    @property
    def names_a_round(self) -> bool:
        return self != TrainingRequest()


def turned(puzzle: Puzzle, symmetry: int) -> Puzzle:
    """Bit 0 of `symmetry` mirrors left and right, bit 1 top and bottom; bit 2 swaps rows and columns."""
    position, swaps = puzzle.position, symmetry & 4
    rows, cols = position.rows, position.cols

    def moved(cell: Cell) -> Cell:
        row, col = (
            rows - 1 - cell[0] if symmetry & 2 else cell[0],
            cols - 1 - cell[1] if symmetry & 1 else cell[1],
        )
        return (col, row) if swaps else (row, col)

    placed = sorted((moved(divmod(at, cols)), char) for at, char in enumerate(position.cells))
    grid = Grid(cols, rows) if swaps else position.grid
    return puzzle._replace(
        position=Position(grid, "".join(char for _, char in placed), position.mines),
        answers=tuple(sorted(map(moved, puzzle.answers))),
        lit=tuple(sorted(map(moved, puzzle.lit))),
        pair=tuple(sorted(map(moved, puzzle.pair))),
    )
