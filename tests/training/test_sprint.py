"""Fronts for a sprint."""

import pytest

from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.solver.limits import never_cancel
from minesweeper_tui.solver.odds.analysis import analyze
from minesweeper_tui.training.patches.clearing import Clearing, first_guess
from minesweeper_tui.training.patches.sprint import FRONT_BBBV, route_length, sprint_front


@pytest.mark.parametrize("seed", range(3))
def test_a_front_is_one_stretch_of_an_expert_board_that_needs_no_guess(seed):
    patch = sprint_front(0, seed).patch
    board, clearing = patch.board, Clearing.of(patch)
    assert (board.grid.rows, board.grid.cols, board.layout.count) == (16, 30, 99)
    assert patch.mines and all(cell in board.layout.mines for cell in (*patch.mines, *board.flags))
    joined = {patch.cells[0]}
    for _ in patch.cells:
        joined |= {near for cell in joined for near in board.grid.neighbours(cell) if near in patch.cells}
    assert joined == set(patch.cells)
    for move in patch.best:
        assert move.cell in analyze(clearing.board.position()).safe
        clearing = clearing.after(move)
    assert not clearing.left
    assert clearing.board.opened_count - board.opened_count == clearing.clicks == FRONT_BBBV


def test_a_lucky_guess_inside_the_front_is_caught():
    patch = sprint_front(0, 0).patch
    lucky = min(set(patch.cells) - analyze(patch.board.position()).safe)
    assert first_guess(Clearing.of(patch, (Move(Kind.REVEAL, lucky),)), never_cancel) == lucky
    assert first_guess(Clearing.of(patch, patch.best), never_cancel) is None


def test_a_route_runs_straight_from_click_to_click():
    cells = [(0, 0), (3, 4), None, (3, 6)]
    assert route_length(Move(Kind.REVEAL, cell) for cell in cells) == 7
