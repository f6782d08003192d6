"""Layouts and games to review."""

import random

from hypothesis import strategies as st

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.cellset import CellSet
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.history import History
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.moves import Kind, Move, apply, cycle_mark, toggle_flag
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.solver.odds.analysis import Solution
from tests.helpers import UNDO, chord, flag, reveal


def replay_of(layout, *moves, **options):
    """A move a second."""
    return Replay(layout, tuple(TimedMove(1000 * at, move) for at, move in enumerate(moves)), **options)


@st.composite
def layouts(draw, side=9, densities=(0, 0.1, 0.15, 0.2, 0.3, 0.6, 1)):
    chance = draw(st.randoms(use_true_random=True))
    grid, density = Grid(chance.randint(1, side), chance.randint(1, side)), chance.choice(densities)
    return Layout(CellSet.of(grid, [cell for cell in ~CellSet.of(grid) if chance.random() < density]))


@st.composite
def keyboard_games(draw, side=7):
    """Mostly sound play, with marks, chords, wasted keys and the odd fatal move."""
    layout = draw(layouts(side, (0.15, 0.25)).filter(lambda each: each.count < each.grid.area))
    chance = draw(st.randoms(use_true_random=True))
    cells, safe, mines = list(~CellSet.of(layout.grid)), list(~layout.mines), list(layout.mines)
    first = Move(Kind.REVEAL, chance.choice(safe))
    board, record = apply(Board.of(layout), first), [TimedMove(0, first)]
    while not board.over and len(record) < 40:
        anywhere = chance.choice(cells)
        moves = {
            Move(Kind.REVEAL, chance.choice(safe)): 4,
            Move(Kind.CHORD, chance.choice(list(board.opened))): 8,
            Move(Kind.FLAG, chance.choice(mines or cells)): 4,
            Move(Kind.REVEAL, anywhere): 1,
            toggle_flag(board, anywhere): 1,
            cycle_mark(board, chance.choice([*board.flags, *board.safe_marks, anywhere])): 3,
        }
        (move,) = chance.choices(list(moves), list(moves.values()))
        board = apply(board, move)
        record.append(TimedMove(record[-1].time_ms + chance.randrange(2000), move))
    return Replay(layout, tuple(record))


def wandering_game(seed, grid, density, care):
    """To the end. `care` is how often the player looks for a safe cell; otherwise it guesses or chords."""
    chance, cells = random.Random(seed), list(~CellSet.of(grid))
    layout = Layout(CellSet.of(grid, chance.sample(cells, round(density * grid.area))))
    history, moves = History.of(Board.of(layout)), []
    while not (board := history.board).over:
        edge = list(board.frontier() - layout.mines) or list(~(board.opened | layout.mines))
        cell = chance.choice(edge)
        if chance.random() < care:
            field = Solution.of(board.position()).knowledge
            step = [reveal(*each) for each in field.packing.cells(field.safe)[:6] or [cell]]
        elif numbers := [near for near in grid.neighbours(cell) if near in board.opened]:
            flags = [flag(*near) for near in grid.neighbours(numbers[0]) if near in layout.mines]
            anywhere = reveal(*chance.choice(cells))
            step = chance.choice([[*flags, chord(*numbers[0])], [reveal(*cell)], [anywhere]])
        else:
            step = [reveal(*cell)]
        for move in step:
            history = history.after(move)
        if history.board.hit or chance.random() < 0.03:
            history, step = history.after(UNDO), [*step, UNDO]
        moves += step
    return replay_of(layout, *moves)
