import pytest

from minesweeper_tui import new_game
from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.history import History
from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.play.attempt import Attempt, Result
from minesweeper_tui.play.clock import format_clock, format_time
from minesweeper_tui.play.setup import Setup
from tests.helpers import REDO, UNDO, flag, reveal, seen, setup_of
from tests.play.ranked import FIRST, LAYOUT, LOSING, WINNING, ranked_setup, start


@pytest.fixture
def attempt(now):
    """Ranked and under way."""
    return start(Attempt(ranked_setup(), now))


@pytest.fixture
def limited(now):
    return start(Attempt(ranked_setup(time_limit=10), now))


def test_the_clock_starts_at_the_first_reveal_not_at_launch_or_a_flag(now):
    attempt = Attempt(ranked_setup(), now)
    now.advance(30)
    attempt.play(flag(0, 2))
    attempt.hold(True)
    attempt.hold(False)
    now.advance(30)
    assert attempt.clock.elapsed_ms == 0
    start(attempt)
    now.advance(1.25)
    assert attempt.clock.elapsed_ms == 1250


@pytest.mark.parametrize(("last", "won"), [(WINNING, True), (LOSING, False)])
def test_the_clock_does_not_run_on_after_the_end(attempt, now, last, won):
    now.advance(7.25)
    attempt.play(last)
    attempt.hold(True)
    attempt.hold(False)
    now.advance(60)
    assert not attempt.play(flag(0, 3))
    assert attempt.clock.elapsed_ms == 7250
    assert attempt.result == Result(won=won, ranked=True, time_ms=7250)


def test_the_clock_does_not_stick_at_999(attempt, now):
    now.advance(100_000)
    assert format_clock(attempt.clock.elapsed_ms) == "27:46:40"


def test_an_instant_win_takes_no_time(now):
    attempt = Attempt(Setup(Options(Grid(9, 9), 0)), now)
    now.advance(30)
    attempt.play(reveal(4, 4))
    now.advance(30)
    assert (attempt.result.won, attempt.result.time_ms, attempt.clock.elapsed_ms) == (True, 0, 0)


def test_a_board_of_mines_starts_its_clock_at_the_first_move(now):
    attempt = Attempt(Setup(Options(Grid(1, 2), 2)), now)
    for col in (0, 1):
        now.advance(3)
        attempt.play(flag(0, col))
    assert (attempt.result.won, attempt.result.time_ms) == (True, 3000)


def test_a_stopped_clock_hides_the_board(attempt, now):
    now.advance(2)
    attempt.hold(True)
    now.advance(60)
    assert attempt.hidden
    attempt.hold(False)
    now.advance(3)
    assert (attempt.hidden, attempt.clock.elapsed_ms) == (False, 5000)


def test_a_finished_board_is_not_hidden(attempt):
    attempt.play(LOSING)
    attempt.hold(True)
    assert not attempt.hidden


def test_undo_does_not_turn_the_clock_back_or_change_the_result(attempt, now):
    now.advance(4)
    attempt.play(LOSING)
    now.advance(60)
    attempt.play(UNDO)
    now.advance(2)
    attempt.play(WINNING)
    assert (attempt.board.status, attempt.clock.elapsed_ms, attempt.ranked) == ("won", 6000, False)
    assert attempt.result == Result(won=False, ranked=True, time_ms=4000)


def test_the_time_limit_loses_exactly_when_it_is_reached(limited, now):
    now.advance(9.999)
    assert not limited.check_time()
    now.advance(0.001)
    assert limited.check_time()
    assert limited.result == Result(won=False, ranked=True, time_ms=10_000)
    assert not limited.check_time()


def test_a_move_after_the_time_limit_comes_too_late(limited, now):
    now.advance(25)
    assert limited.play(WINNING)
    assert (limited.board.status, limited.clock.elapsed_ms) == ("lost", 10_000)


def test_the_time_limit_waits_while_the_clock_is_stopped(limited, now):
    limited.hold(True)
    now.advance(25)
    assert not limited.check_time()


@pytest.mark.parametrize(("last", "lifted"), [(None, True), (LOSING, False)], ids=["time up", "a mine"])
def test_only_undoing_time_up_lifts_the_limit(limited, now, last, lifted):
    if last:
        limited.play(last)
    now.advance(10)
    limited.check_time()
    limited.play(UNDO)
    now.advance(60)
    limited.play(WINNING)
    assert limited.board.status == ("won" if lifted else "lost")


@pytest.mark.parametrize("setup", [Setup(seed=0), setup_of("..*..")], ids=["a chosen seed", "a given layout"])
def test_a_known_board_is_practice_from_the_start(now, setup):
    assert not Attempt(setup, now).ranked


def test_help_makes_it_practice_for_good(attempt):
    attempt.take_help()
    attempt.play(WINNING)
    assert (attempt.result.won, attempt.result.ranked) == (True, False)


def test_redo_does_not_make_it_ranked_again(attempt):
    attempt.play(UNDO)
    assert attempt.play(REDO)
    assert not attempt.ranked


def test_an_undo_before_the_deal_is_no_help(now):
    attempt = Attempt(Setup(), now)
    assert not attempt.play(UNDO)
    attempt.play(flag(0, 0))
    assert attempt.play(UNDO)
    assert attempt.ranked


def test_a_seed_deals_the_same_board_as_the_public_game(now):
    attempt = Attempt(Setup(seed=7), now)
    ahead = attempt.deal((2, 3))
    assert attempt.board.layout is None
    attempt.play(reveal(2, 3))
    assert attempt.board.layout == ahead
    assert ahead.to_numbers() == new_game(9, 9, 10, seed=7).reveal(2, 3).board()


def test_undoing_the_first_reveal_keeps_the_layout_and_the_start_cell(now):
    attempt = Attempt(Setup(seed=7), now)
    attempt.play(reveal(2, 3))
    layout = attempt.board.layout
    attempt.play(UNDO)
    assert seen(attempt.board) == ["." * 9] * 9
    attempt.play(reveal(8, 8))
    assert (attempt.board.layout, attempt.start) == (layout, (2, 3))


def test_the_record_has_every_move_with_its_time_and_rebuilds_the_board(attempt, now):
    moves = [FIRST, flag(0, 3), UNDO, REDO, Move(Kind.REVEAL), LOSING]
    changed = []
    for move in moves:
        now.advance(1)
        changed.append(attempt.play(move))
    assert changed == [False, True, True, True, False, True]
    assert attempt.record == [(1000 * at, move) for at, move in enumerate([FIRST, *moves])]
    history = History.of(Board.of(LAYOUT))
    for _, move in attempt.record:
        history = history.after(move)
    assert history.board == attempt.board


@pytest.mark.parametrize(
    ("time_ms", "live", "result"),
    [
        (0, "0:00", "0.000 s"),
        (59_999, "0:59", "59.999 s"),
        (62_005, "1:02", "1:02.005"),
        (3_723_000, "1:02:03", "1:02:03.000"),
    ],
)
def test_times_are_whole_seconds_live_and_milliseconds_in_results(time_ms, live, result):
    assert (format_clock(time_ms), format_time(time_ms)) == (live, result)
