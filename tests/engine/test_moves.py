from dataclasses import FrozenInstanceError

import pytest

from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.cellset import CellSet
from minesweeper_tui.engine.errors import OffBoardError
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.moves import Kind, Move, apply, cycle_mark, needs_deal, open_or_chord
from tests.helpers import after, board_of, chord, flag, reveal, safe_mark, seen, unmark

EVERY_MOVE = [reveal, chord, flag, safe_mark, unmark]
BOARD = board_of("*...", "....", "...*", "..*.")
ONE_OPEN = after(BOARD, reveal(1, 1))


def test_a_zero_opens_its_neighbours_in_turn():
    assert seen(after(BOARD, reveal(0, 3))) == [".100", ".111", "....", "...."]


def test_with_the_flood_off_a_zero_opens_alone():
    assert seen(after(board_of("...*", flood=False), reveal(0, 0))) == ["0..."]


def test_flags_block_a_flood_and_safe_marks_do_not():
    board = after(board_of("......*"), safe_mark(0, 1), flag(0, 3), reveal(0, 0))
    assert seen(board) == ["000F..."]
    assert not board.safe_marks


@pytest.mark.parametrize("grid", [Grid(10_000, 1), Grid(1, 10_000), Grid(1000, 1000)], ids=str)
def test_a_huge_flood_needs_no_recursion(grid):
    board = after(Board.of(Layout(CellSet.of(grid))), reveal(*grid.centre))
    assert (board.status, len(board.opened)) == (Status.WON, grid.area)


def test_a_win_needs_no_flags_and_then_shows_them():
    board = after(board_of("*.*", "..."), reveal(0, 1), reveal(1, 0), reveal(1, 1))
    assert board.status is Status.PLAYING
    board = after(board, reveal(1, 2))
    assert (board.status, board.mines_left, seen(board)) == (Status.WON, 0, ["F2F", "121"])


def test_flagging_every_mine_is_not_a_win():
    assert after(ONE_OPEN, flag(0, 0), flag(2, 3), flag(3, 2)).status is Status.PLAYING


def test_clicking_a_flag_does_not_detonate_it():
    board = after(ONE_OPEN, flag(0, 0))
    assert apply(board, reveal(0, 0)) is board
    assert apply(board, open_or_chord(board, (0, 0))) is board


def test_a_safe_mark_protects_from_nothing():
    board = after(ONE_OPEN, safe_mark(0, 0), reveal(0, 0))
    assert (board.status, board.hit) == (Status.LOST, ((0, 0),))


def test_a_chord_opens_the_other_neighbours_and_floods():
    assert seen(after(ONE_OPEN, flag(0, 0), chord(1, 1))) == ["F100", "1111", "012.", "01.."]


@pytest.mark.parametrize(
    "marks", [[], [safe_mark(0, 0)], [flag(0, 0), flag(0, 1)]], ids=["too few", "a safe mark", "too many"]
)
def test_a_chord_does_not_fire_without_exactly_enough_flags(marks):
    board = after(ONE_OPEN, *marks)
    assert apply(board, chord(1, 1)) is board


def test_a_chord_does_not_fire_on_a_covered_cell():
    board = after(ONE_OPEN, flag(0, 0))
    assert apply(board, chord(0, 1)) is board


def test_a_chord_with_a_wrong_flag_loses_and_names_that_flag():
    board = after(
        board_of("*.*.", "....", "...."), reveal(1, 1), flag(0, 2), flag(2, 0), flag(2, 3), chord(1, 1)
    )
    assert (board.status, board.hit, board.wrong_chord_flags) == (Status.LOST, ((0, 0),), ((2, 0),))


def test_a_zero_chords_after_a_flag_beside_it_is_removed():
    board = after(board_of("....*."), flag(0, 1), reveal(0, 0), unmark(0, 1))
    assert seen(board) == ["0....."]
    assert seen(apply(board, chord(0, 0))) == ["0001.."]


def test_marks_cycle_through_flag_safe_and_nothing():
    board, states = ONE_OPEN, []
    for _ in range(3):
        board = apply(board, cycle_mark(board, (0, 0)))
        states.append(((0, 0) in board.flags, (0, 0) in board.safe_marks, board.mines_left))
    assert states == [(True, False, 2), (False, True, 3), (False, False, 3)]


def test_the_counter_may_go_negative():
    assert after(board_of("*.."), flag(0, 0), flag(0, 1), flag(0, 2)).mines_left == -2


def test_a_board_of_mines_starts_at_a_flag_and_is_won_by_flagging_all():
    board = after(board_of("**"), flag(0, 0))
    assert board.status is Status.PLAYING
    assert after(board, flag(0, 1)).status is Status.WON
    assert after(board, reveal(0, 1)).status is Status.LOST


def test_time_up_loses_without_a_mine():
    board = apply(ONE_OPEN, Move(Kind.TIME_UP))
    assert (board.status, board.hit) == (Status.LOST, ())


@pytest.mark.parametrize("last", [reveal(0, 0), reveal(0, 3)], ids=["lost", "won"])
def test_after_the_end_moves_change_nothing(last):
    board = after(board_of("*..."), last)
    for move in [Move(Kind.TIME_UP), *(make(0, col) for make in EVERY_MOVE for col in range(4))]:
        assert apply(board, move) is board


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (4, 0), (0, 4)], ids=str)
def test_a_cell_off_the_board_is_refused(cell):
    for make in EVERY_MOVE:
        with pytest.raises(OffBoardError):
            apply(BOARD, make(*cell))


def test_a_click_that_missed_the_board_changes_nothing():
    for kind in (Kind.REVEAL, Kind.CHORD, Kind.UNMARK):
        assert apply(ONE_OPEN, Move(kind)) is ONE_OPEN


def test_only_a_reveal_that_opens_something_needs_the_deal():
    board = after(Board.undealt(Grid(3, 3), 1), flag(0, 0))
    assert needs_deal(board, reveal(1, 1))
    for move in (reveal(0, 0), chord(1, 1), flag(1, 1), Move(Kind.REVEAL)):
        assert not needs_deal(board, move)
    assert not needs_deal(BOARD, reveal(1, 1))


def test_a_board_is_frozen():
    with pytest.raises(FrozenInstanceError):
        BOARD.status = Status.WON
