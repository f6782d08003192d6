"""Positions that the bot really meets."""

from collections.abc import Iterator

from minesweeper_tui import Position, Status, new_game
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.solver.guessing.guess import next_cells


def positions(rows: int, cols: int, mines: int, seed: int, lucky: bool = False) -> Iterator[Position]:
    """One after each round of safe cells or guess. A `lucky` bot opens a safe cell instead of losing."""
    game = new_game(rows, cols, mines, seed, first_click="safe").reveal(0, 0)
    numbers = game.board()
    while game.status is Status.PLAYING:
        position = game.position()
        yield position
        for row, col in next_cells(position, FirstClick.SAFE):
            if lucky and numbers[row][col] < 0:
                covered = (divmod(at, cols) for at, char in enumerate(position.cells) if char == ".")
                row, col = next((row, col) for row, col in covered if numbers[row][col] >= 0)
            game = game.reveal(row, col)
