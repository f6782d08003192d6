"""What the public API knows about a seeded game, for choosing moves on the screen."""

from collections.abc import Iterator

from minesweeper_tui import Game, new_game
from minesweeper_tui.engine.grid import Cell, Grid

SEED = 1
START = (4, 4)
BEGINNER = ("--level", "beginner", "--seed", str(SEED))
OPENED = new_game(9, 9, 10, SEED).reveal(*START)
"""The game that `BEGINNER` deals, after a first reveal at `START`."""


def covered(game: Game, *, mine: bool) -> list[Cell]:
    """The covered, unflagged cells that have a mine, or those that have none."""
    layout = game.board()
    return [
        (row, col)
        for row, line in enumerate(game.position().to_rows())
        for col, seen in enumerate(line)
        if seen == "." and (layout[row][col] == -1) == mine
    ]


def winning_cells(game: Game) -> Iterator[Cell]:
    while cells := covered(game, mine=False):
        yield cells[0]
        game = game.reveal(*cells[0])


def chord_spot(game: Game) -> tuple[Cell, Cell]:
    """A mine, and an open 1 beside it that a chord can act on once the mine is flagged."""
    for mine in covered(game, mine=True):
        flagged = game.flag(*mine)
        for number in Grid(game.rows, game.cols).neighbours(mine):
            if flagged.chord(*number) is not flagged:
                return mine, number
    raise ValueError("This game has no such place.")
