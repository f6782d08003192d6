"""What plain and brief mode say under luck."""

import pytest

from minesweeper_tui.play.luck_text import FIXED, FORGIVEN
from minesweeper_tui.play.open_games import OpenGames
from tests import luck_games as luck
from tests.helpers import FakeTime, reveal

from .runner import run

pytestmark = pytest.mark.parametrize("mode", [["--plain"], ["--plain", "--brief"]], ids=["plain", "brief"])


def typed(open_games, mode, *more):
    """The answers to this game's moves, and then to more commands."""
    lines = ["r {} {}".format(*move.cell) for _, move in open_games.attempt.record]
    board = ["--size", "9x9", "--mines", 24, "--seed", 1, "--luck", "none"]
    return run(*mode, *board, input="\n".join([*lines, *more, ""])).out


def test_a_forced_guess_and_its_undo(mode):
    open_games = OpenGames(luck.setup(1), FakeTime())
    luck.play_to_a_guess(open_games)
    guess = "r {} {}".format(*luck.next_move(open_games.attempt.board).cell)
    out = typed(open_games, mode, "hint", guess, "undo", "undo")
    assert "a forced guess never loses" in out and "You lost" not in out
    assert (out.count(FORGIVEN), out.count(FIXED)) == (1, 1)


def test_a_needless_guess_loses_and_names_the_safe_cell(mode):
    open_games = OpenGames(luck.setup(1), FakeTime())
    open_games.play(reveal(4, 4))
    board = open_games.attempt.board
    pause = "f {} {}".format(*luck.guesses(board, mine=True)[0])  # Or a guess this quick would be scatter.
    out = typed(open_games, mode, pause, "r {} {}".format(*luck.guesses(board, mine=False)[0]))
    assert any(
        f"a needless guess always loses. Row {row}, column {col} was safe." in out
        for row, col in luck.safe_cells(board)
    )
