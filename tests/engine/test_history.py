from random import Random

import pytest

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.history import CHECKPOINT_EVERY, History
from minesweeper_tui.engine.moves import apply
from tests.helpers import REDO, UNDO, board_of, flag, layout_of, reveal, seen

SIDE = 60
BOARD = board_of(*["." * SIDE] * SIDE, flood=False)


def nth_move(index):
    """Each changes a cell of its own, so no two boards along the way are equal."""
    return (reveal if index % 3 else flag)(*divmod(index, SIDE))


def played(history, *moves):
    for move in moves:
        history = history.after(move)
    return history


@pytest.mark.parametrize(
    "length", [1, *(CHECKPOINT_EVERY + extra for extra in (-1, 0, 1)), 2 * CHECKPOINT_EVERY + 5]
)
def test_undo_and_redo_pass_through_every_board(length):
    history, boards = History.of(BOARD), [BOARD]
    for move in map(nth_move, range(length)):
        history = history.after(move)
        boards.append(apply(boards[-1], move))
    for depth in reversed(range(length)):
        history = history.after(UNDO)
        assert (history.board, history.depth) == (boards[depth], depth)
    assert history.after(UNDO) is history
    for depth in range(1, length + 1):
        history = history.after(REDO)
        assert (history.board, history.last_move) == (boards[depth], nth_move(depth - 1))
    assert history.after(REDO) is history


def test_wandering_across_a_checkpoint_matches_a_list_of_boards():
    random, history, boards, undone = Random(1), History.of(BOARD), [BOARD], []
    for index in range(1500):
        if len(boards) > CHECKPOINT_EVERY + random.randint(-3, 3):
            history = history.after(UNDO)
            undone.append(boards.pop())
        elif undone and random.random() < 0.5:
            history = history.after(REDO)
            boards.append(undone.pop())
        else:
            history, undone = history.after(nth_move(index)), []
            boards.append(apply(boards[-1], nth_move(index)))
        assert (history.board, history.depth) == (boards[-1], len(boards) - 1)


def test_a_new_move_drops_the_redo_but_a_wasted_one_keeps_it():
    history = played(History.of(BOARD), reveal(0, 0), reveal(0, 1), UNDO)
    assert history.after(reveal(0, 0)) is history
    branched = history.after(flag(5, 5))
    assert branched.after(REDO) is branched


def test_a_long_game_keeps_few_boards_and_can_be_hashed():
    history = played(History.of(BOARD), *map(nth_move, range(3000)))
    assert history.depth == 3000
    assert len(history.recent) + len(history.checkpoints) < 300
    assert history in {history}


def test_undoing_the_first_reveal_keeps_the_layout_and_earlier_flags():
    layout = layout_of("..*.")
    history = History.of(Board.undealt(Grid(1, 4), 1)).after(flag(0, 3)).dealt(layout)
    history = played(history, reveal(0, 0), UNDO)
    assert seen(history.board) == ["...F"]
    assert history.after(UNDO).board == Board.of(layout)
