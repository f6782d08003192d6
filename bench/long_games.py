"""Long games to review. Each player is lucky: where it must guess, it picks a cell that is no mine."""

import random
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.bbbv import bbbv
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.grid import Cell, Grid
from minesweeper_tui.engine.moves import Kind, Move, apply
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.formats.values import SharedBoard
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.open_games import OpenGames
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.play.sources import setup_for
from minesweeper_tui.solver.odds.analysis import Solution
from minesweeper_tui.store.database import Database
from tests.insights import simulated


def game(player, grid: Grid, percent: int, seed: int = 1, most_moves: int | None = None) -> Replay:
    layout = deal(Options(grid, grid.area * percent // 100), seed, grid.centre)
    cells = islice(player(Board.of(layout)), most_moves)
    return Replay(
        layout, tuple(TimedMove(300 * at, Move(Kind.REVEAL, cell)) for at, cell in enumerate(cells))
    )


def store(home: Path, grid: Grid, percent: int, moves: int) -> bytes:
    """Leave an unfinished game there, for a launch to resume. Gives the text that its review shows last."""
    replay = game(local_player, grid, percent, most_moves=moves)
    setup = setup_for(SharedBoard(replay.layout, grid.centre), flood=True)
    simulated.fill(home / "games.db", simulated.Player(), 10, simulated.BEGINNER)  # A newcomer sees no 3BV.
    with closing(Autosave(Database(home / "games.db"))) as autosave:
        open_games = OpenGames(Setup(), autosave=autosave)
        open_games.take_over(setup, [timed.move for timed in replay.record], replay.time_ms)
    return f"/{bbbv(replay.layout):,}".encode()


def local_player(board: Board) -> Iterator[Cell]:
    """Works outwards from the start, a cell beside the last ones, and never waits for a proof."""
    waiting, seen = [board.grid.centre], {board.grid.centre}
    for cell in waiting:
        if board.can_open(cell):
            board = apply(board, Move(Kind.REVEAL, cell))
            yield cell
        fresh = [near for near in board.grid.neighbours(cell) if near not in seen]
        seen.update(fresh)
        waiting += [near for near in fresh if near not in board.layout.mines]


def bot(board: Board) -> Iterator[Cell]:
    """Opens every cell that is certain, all over the board, and guesses only when there is none."""
    cells, chance = [board.grid.centre], random.Random(0)
    while True:
        for cell in filter(lambda each: board.can_open(each), cells):
            board = apply(board, Move(Kind.REVEAL, cell))
            yield cell
        if board.over:
            return
        field = Solution.of(board.position()).knowledge
        cells = field.packing.cells(field.safe) or [
            chance.choice(list(board.frontier() - board.layout.mines or ~(board.opened | board.layout.mines)))
        ]
