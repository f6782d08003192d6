"""The public API, used as a script would use it."""

import copy
import pickle
import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_tui import Game, MinesweeperError, Position, Status, analyze, generate_board, new_game
from tests.engine.reference import cells_of, numbers


@given(st.integers(1, 12), st.integers(1, 12), st.floats(0, 1), st.integers(0, 2**63 - 1))
def test_a_generated_board_has_its_shape_mines_and_numbers(rows, cols, share, seed):
    count = round(rows * cols * share)
    board = generate_board(rows, cols, count, seed=seed)
    mines = {(row, col) for row, col in cells_of(rows, cols) if board[row][col] == -1}
    assert len(mines) == count
    assert board == numbers(mines, rows, cols) == Game.from_board(board).board()


def test_boards_without_a_seed_differ_and_leave_the_global_generator_alone():
    state = random.getstate()
    assert generate_board(16, 30, 99) != generate_board(16, 30, 99)
    assert random.getstate() == state


def test_a_drawn_seed_deals_the_same_game_again():
    game = new_game(16, 30, 99)
    assert game.reveal(3, 3) == game.reveal(3, 3) == new_game(16, 30, 99, seed=game.seed).reveal(3, 3)


def test_the_mines_are_laid_once_at_the_first_reveal():
    game = new_game(16, 30, 99, seed=1)
    waiting = game.flag(0, 0).reveal(0, 0).chord(5, 5)
    assert (waiting.status, waiting.board(), waiting.mines_left) == ("ready", None, 98)
    later = waiting.reveal(8, 8)
    assert later.status == "playing"
    assert later.board() == later.reveal(15, 29).board() == game.reveal(8, 8).board()
    assert (game.status, game.board(), game.mines_left) == ("ready", None, 99)


@pytest.mark.parametrize("rule", ["opening", "safe"])
@pytest.mark.parametrize("mines", [5, 11, 19])
def test_the_first_click_never_loses(rule, mines):
    for seed, cell in enumerate(cells_of(4, 5) * 3):
        assert new_game(4, 5, mines, seed=seed, first_click=rule).reveal(*cell).status != "lost"


def test_each_first_click_rule_allows_what_it_should():
    def first_numbers(rule):
        games = (new_game(5, 5, 4, seed=seed, first_click=rule) for seed in range(80))
        return {min(game.reveal(2, 2).board()[2][2], 1) for game in games}

    assert first_numbers("opening") == {0}
    assert first_numbers("safe") == {0, 1}
    assert first_numbers("any") == {-1, 0, 1}


def test_flood_and_safer_edges_can_be_chosen():
    assert new_game(1, 3, 0, flood=False).reveal(0, 0).position().to_rows() == ["0.."]
    assert (
        new_game(9, 9, 10, 1, safe_edges=True).reveal(4, 4).board()
        != new_game(9, 9, 10, 1).reveal(4, 4).board()
    )


def test_a_game_is_won_by_opening_every_safe_cell():
    game = new_game(16, 30, 99, seed=1).reveal(8, 8)
    board = game.board()
    for row, col in cells_of(16, 30):
        if board[row][col] != -1:
            game = game.reveal(row, col)
    assert game.status == Status.WON == "won"
    assert game.mines_left == 0


def test_flag_toggles_and_chord_opens():
    game = Game.from_board([[-1, 1, 0]]).reveal(0, 1)
    assert game.flag(0, 0).flag(0, 0) == game
    assert game.flag(0, 0).chord(0, 1).position().to_rows() == ["F10"]
    assert game.flag(0, 2).chord(0, 1).status == "lost"


def test_no_mines_is_an_instant_win_and_all_mines_is_won_by_flags():
    assert new_game(1, 1, 0).reveal(0, 0).status == "won"
    full = new_game(1, 2, 2)
    assert full.board() == [[-1, -1]]
    assert full.flag(0, 0).flag(0, 1).status == "won"
    assert full.reveal(0, 0).status == "lost"


def test_a_move_that_changes_nothing_returns_the_same_game():
    game = Game.from_board([[-1, 1, 0]]).reveal(0, 1)
    assert game.reveal(0, 1) is game
    assert game.flag(0, 1) is game
    assert game.chord(0, 1) is game


def test_games_are_hashable_values():
    game = new_game(9, 9, 10, seed=1)
    assert len({game, new_game(9, 9, 10, seed=1), game.reveal(0, 0), game.reveal(0, 0)}) == 2


def test_a_game_shares_no_list_with_its_caller():
    rows = [[0, 1, -1]]
    game = Game.from_board(rows)
    rows[0][0] = game.board()[0][1] = -1
    assert game.board() == [[0, 1, -1]]


def test_a_position_is_what_the_player_sees():
    position = Game.from_board([[1, -1, 2], [1, 2, -1]]).reveal(0, 0).flag(1, 1).position()
    assert position == Position.from_rows(["1..", ".F."], mines=2)
    assert (position.rows, position.cols) == (2, 3)
    assert repr(position) == "Position.from_rows(['1..', '.F.'], mines=2)"


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (3, 0), (0, 4), (0.5, 0), ("0", 0), (None, 0)], ids=str)
def test_a_cell_off_the_board_is_refused(cell):
    fresh = new_game(3, 4, 0)
    for game in (fresh, fresh.reveal(0, 0)):
        for move in (game.reveal, game.flag, game.chord):
            with pytest.raises(MinesweeperError, match="off the board"):
                move(*cell)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((0, 5, 0), "rows"),
        ((5, 10_001, 0), "10,000 columns"),
        ((5000, 5000, 0), "10,000,000 cells"),
        ((2.5, 5, 0), "rows"),
        ((3, 3, 10), "0 to 9 mines"),
        ((3, 3, -1), "0 to 9 mines"),
        ((3, 3, True), "0 to 9 mines"),
        ((3, 3, 1, -1), "seed"),
        ((3, 3, 1, 2**63), "seed"),
        ((3, 3, 1, "7"), "seed"),
    ],
    ids=str,
)
def test_an_impossible_board_is_refused_with_its_cause(arguments, cause):
    for make in (new_game, generate_board):
        with pytest.raises(MinesweeperError, match=cause):
            make(*arguments)


def test_an_unknown_first_click_rule_is_a_value_error():
    with pytest.raises(ValueError, match="opening, safe or any"):
        new_game(9, 9, 10, first_click="lucky")


@pytest.mark.parametrize(
    "board", [[], [[]], [[0, 0], [0]], [[0, -1]], [[9]], [[0.0]], ["0"], [0], None], ids=str
)
def test_a_malformed_layout_is_refused(board):
    with pytest.raises(MinesweeperError):
        Game.from_board(board)


@pytest.mark.parametrize(
    ("rows", "mines"),
    [([], 0), ([""], 0), ("1..", 1), (["1.", "."], 1), (["9."], 1), ([".."], 3), ([[1]], 0)],
    ids=str,
)
def test_a_malformed_position_is_refused(rows, mines):
    with pytest.raises(MinesweeperError):
        Position.from_rows(rows, mines=mines)


def test_importing_the_package_imports_no_textual():
    code = "import sys, minesweeper_tui; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "minesweeper_tui.game" in modules
    assert "textual" not in modules


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_values_and_errors_survive_copying_and_pickling(clone):
    game = new_game(9, 9, 10, seed=1).reveal(0, 0)
    assert clone(game) == game
    assert clone(game.position()) == game.position()
    assert clone(analyze(game.position())).safe == analyze(game.position()).safe
    for rows in (["8."], ["." * 2000] * 501):
        with pytest.raises(MinesweeperError) as caught:
            analyze(Position.from_rows(rows, 1))
        assert str(clone(caught.value)) == str(caught.value)


@pytest.mark.parametrize("cell", [(-1, 0), (0, 2), (2, 0), (1.0, 0), ("a", 0), (True, 0)])
def test_a_position_and_its_analysis_refuse_a_cell_off_the_board(cell):
    position = Position.from_rows(["1.", ".."], 1)
    with pytest.raises(MinesweeperError, match="off the board"):
        position.at(cell)
    with pytest.raises(MinesweeperError, match="off the board"):
        analyze(position).probability(*cell)


def test_a_position_needs_rows():
    with pytest.raises(MinesweeperError, match="list of strings"):
        Position.from_rows(None, 1)
