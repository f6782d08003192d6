from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_tui.engine.cellset import CellSet
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.moves import apply
from tests.engine.reference import NaiveGame, around, cells_of, games, numbers, pictures
from tests.helpers import after, board_of, flag, layout_of, reveal, seen


def assert_same(board, naive):
    assert seen(board) == naive.seen()
    assert board.status == naive.status
    assert set(board.safe_marks) == naive.safe_marks
    assert set(board.hit) == naive.hit
    assert board.opened_count == len(naive.opened)
    assert board.mines_left == len(naive.mines) - len(naive.flags)


@given(pictures(max_cols=70))
def test_numbers_count_the_neighbouring_mines(picture):
    naive, layout = NaiveGame(picture), layout_of(*picture)
    expected = numbers(naive.mines, naive.rows, naive.cols)
    assert layout.to_numbers() == expected
    assert [[layout.number((row, col)) for col in range(naive.cols)] for row in range(naive.rows)] == expected
    assert set(layout.zeros) == {(row, col) for row, col in naive.cells if expected[row][col] == 0}
    assert Layout.from_numbers(expected) == layout


@settings(max_examples=150)
@given(games())
def test_every_move_matches_the_naive_rules(game):
    picture, flood, moves = game
    board, naive = board_of(*picture, flood=flood), NaiveGame(picture, flood)
    for move in moves:
        board = apply(board, move)
        naive.play(move)
        assert_same(board, naive)


@given(
    st.randoms(use_true_random=True), st.sampled_from([0.0, 0.02, 0.06]), st.sampled_from([0.0, 0.3, 0.55])
)
def test_a_flood_finds_its_way_through_a_maze_of_flags(random, mine_share, flag_share):
    picture = ["".join("*" if random.random() < mine_share else "." for _ in range(36)) for _ in range(10)]
    naive = NaiveGame(picture)
    moves = [flag(*cell) for cell in sorted(naive.cells) if random.random() < flag_share]
    moves += [reveal(*cell) for cell in random.sample(sorted(naive.cells - naive.mines), 3)]
    for move in moves:
        naive.play(move)
    assert_same(after(board_of(*picture), *moves), naive)


@given(games())
def test_old_boards_never_change_and_a_wasted_move_returns_the_same_one(game):
    picture, flood, moves = game
    board = board_of(*picture, flood=flood)
    kept = [(board, deepcopy(board))]
    for move in moves:
        later = apply(board, move)
        assert (later is board) == (later == board)
        if later is not board:
            kept.append((later, deepcopy(later)))
        board = later
    for board, copy in kept:
        assert board == copy
        assert hash(board) == hash(copy)


@given(games())
def test_the_frontier_is_the_covered_unflagged_cells_beside_open_ones(game):
    picture, flood, moves = game
    board = after(board_of(*picture, flood=flood), *moves)
    beside = {near for cell in board.opened for near in around(cell, len(picture), len(picture[0]))}
    assert set(board.frontier()) == beside - set(board.opened) - set(board.flags)


CELLS = cells_of(4, 5)
some_cells = st.sets(st.sampled_from(CELLS))


@given(some_cells, some_cells, st.sampled_from(CELLS))
def test_a_cell_set_acts_like_a_set(first, second, cell):
    grid = Grid(4, 5)
    one, other = CellSet.of(grid, first), CellSet.of(grid, second)
    assert (list(one), len(one), bool(one), cell in one) == (
        sorted(first),
        len(first),
        bool(first),
        cell in first,
    )
    assert set(one | other) == first | second
    assert set(one & other) == first & second
    assert set(one - other) == first - second
    assert set(~one) == set(CELLS) - first
    assert set(one.having(cell, True)) == first | {cell}
    assert set(one.having(cell, False)) == first - {cell}
    assert set(one.grown()) == first.union(*(around(member, 4, 5) for member in first))
    assert CellSet.from_text(grid, one.to_text()) == one
    assert one.next_after(cell) == min(first, key=lambda member: (member <= cell, member), default=None)
