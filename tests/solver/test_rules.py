"""Every form of the rules for one number and for two proves the same cells."""

from random import Random

import pytest

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.moves import Kind, Move, apply
from minesweeper_tui.solver.proofs.logic import Logic
from minesweeper_tui.solver.rules.all_pairs import apply_all_pairs
from minesweeper_tui.solver.rules.knowledge import Knowledge
from minesweeper_tui.solver.rules.levels import Level
from minesweeper_tui.solver.rules.tracker import ClueTracker


def proven(knowledge):
    cells = knowledge.packing.cells
    return dict.fromkeys(cells(knowledge.safe), False) | dict.fromkeys(cells(knowledge.mines), True)


@pytest.mark.parametrize("level", [Level.SINGLE, Level.PAIR])
@pytest.mark.parametrize("grid", [Grid(9, 9), Grid(3, 14), Grid(14, 2), Grid(1, 20), Grid(20, 1)], ids=str)
def test_the_rules_agree_after_every_move(grid, level):
    pairs = level is Level.PAIR
    for seed in range(12):
        tracker = ClueTracker(grid, pairs=pairs)
        board = Board.of(deal(Options(grid, grid.area // 5), seed, None))
        safe = list(~board.layout.mines)
        for opened in Random(seed).sample(safe, len(safe) // 2):
            board = apply(board, Move(Kind.REVEAL, opened))
            if board.over:
                break
            position = board.position()
            expected = {cell: each.is_mine for cell, each in Logic.of(position).findings(level).items()}

            tracker.read_around(board, (0, 0), max(grid.rows, grid.cols))
            if pairs:
                tracker.apply_pairs()
            cells = [(cell, mine) for cell in ~board.opened for mine in (False, True)]
            assert {
                cell: mine for cell, mine in cells if tracker.has(tracker.packing.index(cell), mine)
            } == expected

            knowledge = Knowledge.of(position)
            knowledge.settle(pairs=pairs)
            assert proven(knowledge).items() <= expected.items()
            while pairs and (apply_all_pairs(knowledge) or knowledge.apply_singles()):
                pass
            assert proven(knowledge) == expected
