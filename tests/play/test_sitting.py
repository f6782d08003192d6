import pytest

from minesweeper_tui.play.setup import Setup
from minesweeper_tui.play.sitting import Sitting
from tests.helpers import flag, seen
from tests.play.ranked import FIRST, LAYOUT, LOSING, ranked_setup, start


@pytest.fixture
def sitting(now):
    """With a ranked game under way."""
    sitting = Sitting(ranked_setup(time_limit=100), now)
    start(sitting.attempt)
    return sitting


def test_a_retry_covers_the_same_layout_as_practice(sitting, now):
    now.advance(5)
    sitting.play(LOSING)
    sitting.retry()
    attempt = sitting.attempt
    assert (attempt.board.layout, attempt.start, seen(attempt.board)) == (LAYOUT, FIRST.cell, ["....."])
    assert (attempt.ranked, attempt.result, attempt.clock.elapsed_ms, attempt.time_limit) == (
        False,
        None,
        0,
        100,
    )


def test_a_retry_before_the_deal_only_drops_the_marks(now):
    sitting = Sitting(Setup(), now)
    sitting.play(flag(0, 0))
    sitting.retry()
    assert (sitting.attempt.board.flag_count, sitting.attempt.ranked) == (0, True)


def test_the_same_kind_again_after_a_retry_is_a_new_ranked_board(sitting):
    sitting.retry()
    sitting.begin(sitting.attempt.setup.again())
    attempt = sitting.attempt
    assert (attempt.board.layout, attempt.start, attempt.ranked, attempt.time_limit) == (
        None,
        None,
        True,
        100,
    )
    assert attempt.options == ranked_setup().options


@pytest.mark.parametrize("new_games", [1, 3])
def test_a_replaced_game_comes_back_as_it_was(sitting, now, new_games):
    board = sitting.attempt.board
    now.advance(5)
    for _ in range(new_games):
        sitting.begin(Setup())
    now.advance(600)
    assert sitting.can_bring_back
    sitting.bring_back()
    now.advance(1)
    attempt = sitting.attempt
    assert (attempt.board, attempt.ranked, attempt.clock.elapsed_ms) == (board, True, 6000)
    assert not sitting.can_bring_back


def test_the_new_games_first_move_ends_the_offer(sitting):
    sitting.begin(Setup())
    sitting.play(flag(0, 0))
    assert not sitting.can_bring_back


def test_a_finished_game_is_not_brought_back(sitting):
    sitting.play(LOSING)
    sitting.begin(Setup())
    assert not sitting.can_bring_back


def test_a_retry_that_was_never_played_leaves_the_game_ranked(sitting):
    sitting.retry()
    sitting.bring_back()
    sitting.play(flag(0, 2))
    assert sitting.attempt.ranked


@pytest.mark.parametrize("retries", [1, 2])
def test_playing_a_retry_makes_the_unfinished_attempt_practice(sitting, retries):
    unfinished = sitting.attempt
    for _ in range(retries):
        sitting.retry()
    sitting.play(FIRST)
    assert not unfinished.ranked


def test_help_on_a_retry_makes_the_game_brought_back_practice(sitting):
    sitting.retry()
    sitting.take_help()
    sitting.bring_back()
    assert not sitting.attempt.ranked


def test_help_on_another_board_leaves_the_game_brought_back_ranked(sitting):
    sitting.begin(Setup())
    sitting.take_help()
    sitting.bring_back()
    assert sitting.attempt.ranked
