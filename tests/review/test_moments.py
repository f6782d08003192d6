import pytest
from hypothesis import given

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.moves import apply
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.review.figures import Figures
from minesweeper_tui.review.guesses import Comparison, Standing, compare_with_bot
from minesweeper_tui.review.live import LiveReview
from minesweeper_tui.review.losses import LossCause
from minesweeper_tui.review.progress import pace, tracked_turns
from minesweeper_tui.review.verdicts import Judge, Judgement, Verdict
from minesweeper_tui.review.wording import describe_loss
from minesweeper_tui.solver.guessing import guess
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
        (0, "opening, 6 cells"),
        (1, "2 wasted clicks"),
        (1, f"8.000 s on {found.pattern.phrase}"),
        (2, f"missed {missed[0].pattern.phrase}"),
        (3, f"a proven mine; missed {missed[1].pattern.phrase}"),
    ]


def test_the_pace_is_low_during_a_pause():
    record = tuple(TimedMove(ms, reveal(0, 2 * at)) for at, ms in enumerate((0, 500, 1000, 9500, 10_000)))
    review = reviewed(Replay(layout_of(".*" * 6), record))
    assert pace(review.turns, review.progress, review.replay, 5) == [1.5, 0.5, 0, 0.5, 1.5]


def compared(rows, first, cell):
    board = apply(Board.of(layout_of(*rows)), reveal(*first))
    judgement = Judge(True).judge(board, reveal(*cell))
    assert judgement.verdict is Verdict.FORCED
    return compare_with_bot(board, reveal(*cell), judgement.risk)


@pytest.mark.parametrize("cell", [(0, 2), (1, 2)])
@pytest.mark.parametrize("lookahead", [0, guess.LOOKAHEAD_STEPS])
def test_either_side_of_a_true_50_50_is_right(monkeypatch, cell, lookahead):
    monkeypatch.setattr(guess, "LOOKAHEAD_STEPS", lookahead)
    assert compared(("..*", "..."), (0, 0), cell).standing is Standing.COIN_FLIP


def test_a_guess_is_the_bots_as_safe_or_riskier():
    rows = ("*...", "....", "....", "...*")
    riskier = compared(rows, (0, 1), (0, 0))
    assert (riskier.standing, riskier.bot_risk) == (Standing.RISKIER, pytest.approx(0.1))
    assert compared(rows, (0, 1), riskier.bot_cell).standing is Standing.BOTS_CHOICE
    assert compared(rows, (0, 1), (2, 1)).standing is Standing.AS_SAFE


@pytest.mark.parametrize("standing", Standing)
def test_a_right_guess_that_loses_is_bad_luck(standing):
    comparison = Comparison(standing, (0, 0), 0.111)
    words = describe_loss(
        Judgement(Verdict.FORCED, 0.333, best_risk=0.1), LossCause.FORCED, "", comparison, "the ? cell"
    )
    assert (words.startswith("Bad luck."), len(words) <= 67) == (standing is not Standing.RISKIER, True)
