from hypothesis import given

from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.review.figures import Figures
from minesweeper_tui.review.live import LiveReview
from minesweeper_tui.review.progress import pace, tracked_turns
from minesweeper_tui.ui.review.marks import describe_moment
from tests.helpers import layout_of, reveal
from tests.review.games import keyboard_games, wandering_game
from tests.review.test_live import parts_of


def reviewed(replay):
    review = LiveReview(replay)
    for part in parts_of(replay):
        review.take(part)
    return review


def check_progress(replay):
    changing = [at for at, (_, before, after) in enumerate(replay.play()) if after is not before]
    for at, (_, _, progress, board) in zip(changing, tracked_turns(replay), strict=True):
        figures = Figures.of(board, replay.record[: at + 1], 1)
        assert (progress.solved_bbbv, progress.clicks) == (figures.solved_bbbv, sum(figures.clicks))


@given(keyboard_games())
def test_progress_agrees_with_the_figures_of_each_board(replay):
    check_progress(replay)


def test_progress_goes_back_with_an_undo():
    check_progress(wandering_game(2, Grid(12, 12), 0.12, 0.2))


def test_a_game_has_each_kind_of_moment_in_order():
    moves = [reveal(0, 0), reveal(0, 0), reveal(0, 0), reveal(2, 2), reveal(0, 6), reveal(0, 2)]
    record = tuple(map(TimedMove, (0, 100, 200, 8000, 9000, 10_000), moves))
    review = reviewed(Replay(layout_of("..*..*.", "..*....", "......."), record))
    found, *missed = (
        review.turns[1].judgement.finding,
        *(turn.judgement.missed_finding for turn in review.turns[2:]),
    )
    assert [(moment.turn, describe_moment(moment)) for moment in review.moments] == [
        (1, f"7.4 s on {found.pattern.phrase}"),
        (2, f"missed {missed[0].pattern.phrase}"),
        (3, f"a proven mine; missed {missed[1].pattern.phrase}"),
    ]


def test_the_pace_is_low_during_a_pause():
    record = tuple(TimedMove(ms, reveal(0, 2 * at)) for at, ms in enumerate((0, 500, 1000, 9500, 10_000)))
    review = reviewed(Replay(layout_of(".*" * 6), record))
    assert pace(review.turns, review.progress, review.replay, 5) == [1.5, 0.5, 0, 0.5, 1.5]
