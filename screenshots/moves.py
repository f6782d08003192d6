"""Keys that play a seeded game as a person might: outwards from the first click, flagging on the way."""

from math import dist

from minesweeper_tui import Game, Status, new_game
from minesweeper_tui.deal.options import LEVELS
from minesweeper_tui.engine.grid import Cell, Grid
from tests.terminal.inputs import keys, walk
from tests.terminal.layouts import covered


def play(level: str, seed: int, moves: int | None = None, lose: bool = False) -> list[str]:
    """What to type for each move, up to a number of them or to the win. To lose, a mine follows."""
    grid, mines = LEVELS[level]
    start = cursor = (grid.rows // 2, grid.cols // 2)
    game = new_game(grid.rows, grid.cols, mines, seed).reveal(*start)
    steps = [keys("home", "pageup") + walk((0, 0), start) + keys("z")]
    while game.status is Status.PLAYING and len(steps) != moves:
        dangerous = covered(game, mine=True)
        cell = _next_cell(game, covered(game, mine=False) + dangerous, start)
        key, move = ("f", game.flag) if cell in dangerous else ("z", game.reveal)
        steps.append(walk(cursor, cell) + keys(key))
        game, cursor = move(*cell), cell
    if lose:
        wrong, mine = (_next_cell(game, covered(game, mine=mine), start) for mine in (False, True))
        steps += [walk(cursor, wrong) + keys("f"), walk(wrong, mine) + keys("z")]
    return steps


def _next_cell(game: Game, cells: list[Cell], start: Cell) -> Cell:
    """The nearest to the start, of those beside an open cell if there are any."""
    seen, grid = game.position().to_rows(), Grid(game.rows, game.cols)
    frontier = [cell for cell in cells if any(seen[row][col].isdigit() for row, col in grid.neighbours(cell))]
    return min(frontier or cells, key=lambda cell: dist(cell, start))
