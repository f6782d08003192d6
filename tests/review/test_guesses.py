"""Guesses, judged by the chance of winning that they keep."""

import json
from contextlib import closing

import pytest

from minesweeper_tui.cli.plain.status import spoken_ending
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.formats.values import SharedBoard
from minesweeper_tui.insights.judging import facts_of
from minesweeper_tui.play.sources import setup_for
from minesweeper_tui.review.losses import LossCause
from minesweeper_tui.review.review import Review, last_judgement
from minesweeper_tui.review.verdicts import GuessGrade, Verdict
from minesweeper_tui.review.wording import describe_loss, explain_guess
from minesweeper_tui.ui.review.marks import describe_moment
from tests.cli.runner import run
from tests.cli.test_export_modes import exported
from tests.helpers import chord, flag, layout_of, reveal
from tests.solver import reference
from tests.store import stores
from tests.store.playing import sit

from .games import replay_of
from .test_moments import reviewed

path = stores.path

FIFTY = layout_of("*.", "..", "..", "..", "*.", "..")
"""Opening row 2 leaves a 50/50 on top, and by the count the last row is safe."""
TO_THE_FIFTY = (reveal(2, 0),)
CORNER = layout_of(".*.", "...")
"""Opening the corner puts the only mine among three cells, so the last column is safe."""
ENDGAME = layout_of(".....", ".....", ".....", ".**.*", "*.*..")
ENDGAME_MOVES = reveal(0, 0), reveal(4, 0)
OPEN = layout_of(
    "........", ".*......", "........", "........", "....****", "..******", "........", "*......."
)
"""Opening the corner leaves one mine in three cells, and far too many layouts to search."""


def last(layout, *moves):
    return Review.of(replay_of(layout, *moves)).turns[-1].judgement


def timed(layout, *moves):
    return Replay(layout, tuple(TimedMove(*each) for each in moves))


@pytest.mark.parametrize("moves", [[reveal(0, 0)], [reveal(0, 1)], [flag(0, 1), chord(1, 0)]])
def test_a_sealed_fifty_is_forced_while_other_cells_are_safe(moves):
    review = Review.of(replay_of(FIFTY, *TO_THE_FIFTY, *moves))
    judgement = review.turns[-1].judgement
    assert (judgement.verdict, judgement.grade, judgement.sealed) == (Verdict.FORCED, GuessGrade.BEST, True)
    assert (judgement.missed, judgement.given_away, judgement.best_risk) == (None, 0, None)
    if review.end.board.hit:
        cause = LossCause.of(review.end.board, judgement)
        assert describe_loss(judgement, cause, "") == "Bad luck. A 50/50 that nothing could settle."


def test_the_safest_guess_is_costly_if_a_riskier_one_wins_more():
    review = Review.of(replay_of(ENDGAME, *ENDGAME_MOVES))
    judgement, position = review.turns[-1].judgement, review.end.board_before().position()
    wins, layouts = reference.wins_by_first_cell(position), len(reference.layouts(position))
    assert (judgement.grade, judgement.risk) == (GuessGrade.COSTLY, judgement.best_risk)
    assert judgement.win_chance == wins[review.end.last_move.cell] / layouts
    assert judgement.best_win_chance == wins[judgement.better] / layouts == max(wins.values()) / layouts
    assert "That cell is riskier" in explain_guess(judgement, "the ? cell")


@pytest.mark.parametrize(
    ("cell", "grade"),
    [((0, 7), "best"), ((7, 7), "best"), ((3, 3), "close"), ((0, 1), "costly")],
)
def test_an_estimate_blames_only_a_clear_gap_and_shows_no_winning_chance(cell, grade):
    judgement = last(OPEN, reveal(0, 0), reveal(*cell))
    assert (judgement.grade, judgement.win_chance, judgement.given_away) == (grade, None, 0)
    assert "estimate" in explain_guess(judgement, "the ? cell")


@pytest.mark.parametrize(
    ("moves", "verdict"),
    [
        ([(599, reveal(1, 0))], "scatter"),
        ([(600, reveal(1, 0))], "needless"),
        ([(100, flag(0, 1)), (200, reveal(1, 0))], "needless"),
        ([(500, reveal(1, 1)), (1000, reveal(1, 0))], "scatter"),
        ([(700, reveal(1, 1)), (800, reveal(1, 0))], "needless"),
    ],
)
def test_scatter_is_an_unbroken_run_of_quick_guesses(moves, verdict):
    turn = Review.of(timed(CORNER, (0, reveal(0, 0)), *moves)).turns[-1]
    assert turn.judgement.verdict == verdict
    assert turn.is_mistake == bool(turn.judgement.missed_pattern) == (verdict == "needless")


@pytest.mark.parametrize(("time_ms", "grade"), [(200, None), (900, GuessGrade.COSTLY)])
def test_a_forced_guess_of_the_opening_burst_is_not_graded_by_an_estimate(time_ms, grade):
    (guess,) = facts_of(timed(OPEN, (0, reveal(0, 0)), (time_ms, reveal(0, 1)))).guesses
    assert (guess.verdict, guess.grade) == (Verdict.FORCED, grade)


def test_a_chords_risk_is_laid_on_its_flag():
    moves = reveal(0, 0), flag(0, 1), chord(0, 0)
    review = reviewed(replay_of(CORNER, *moves))
    assert review.turns[-1].judgement.trusted_flag == (0, 1)
    assert list(map(describe_moment, review.moments)) == [
        "unproven flag",
        "chord on an unproven flag, 67% risk",
    ]


def test_a_chord_that_opens_a_safe_cell_and_half_a_fifty_is_forced():
    judgement = last(layout_of("..*", ".*."), reveal(1, 2), reveal(0, 0), flag(1, 1), chord(0, 0))
    assert (judgement.verdict, judgement.is_fifty, judgement.trusted_flag) == (Verdict.FORCED, True, (1, 1))


def test_a_chord_on_a_flag_that_was_provably_wrong_missed_that_cell():
    judgement = last(layout_of("..*..*."), reveal(0, 0), reveal(0, 3), flag(0, 4), chord(0, 3))
    assert (judgement.trusted_flag, judgement.missed, judgement.proven_mine) == ((0, 4), (0, 4), (0, 2))


def test_a_chord_never_misses_a_cell_that_it_opens():
    judgement = last(CORNER, reveal(0, 0), reveal(1, 1), flag(0, 1), chord(1, 1))
    assert (judgement.verdict, judgement.trusted_flag, judgement.missed) == (Verdict.NEEDLESS, (0, 1), None)


def play(path, layout, moves):
    with closing(sit(path)) as open_games:
        open_games.begin(setup_for(SharedBoard(layout, None)))
        for move in moves:
            open_games.play(move)
        return open_games.attempt, open_games.autosave.id_of(open_games.attempt)


@pytest.mark.parametrize("ending", [[reveal(0, 2)], [flag(0, 4), chord(0, 3)]])
def test_a_blunder_first_proves_the_mine_that_was_hit(path, ending):
    attempt, _ = play(path, layout_of("..*..*."), [reveal(0, 0), reveal(0, 3), *ending])
    assert "Why row 0, column 2 was a mine." in spoken_ending(attempt)


@pytest.mark.parametrize(
    ("layout", "moves", "cause"),
    [
        (FIFTY, [*TO_THE_FIFTY, reveal(0, 0)], "forced"),
        (ENDGAME, ENDGAME_MOVES, "forced"),
        (OPEN, [reveal(0, 0), reveal(1, 1)], "forced"),
        (CORNER, [reveal(0, 0), reveal(0, 1)], "scatter"),
        (CORNER, [reveal(0, 0), flag(1, 0), chord(0, 0)], "wrong_flag"),
    ],
)
def test_the_loss_the_review_insights_and_an_export_agree(path, layout, moves, cause):
    attempt, game = play(path, layout, moves)
    replay, history = attempt.replay(), attempt.history
    live = last_judgement(replay, history.board_before(), history.last_move)
    assert live == Review.of(replay).turns[-1].judgement == Review.of(exported(game)).turns[-1].judgement
    assert LossCause.of(attempt.board, live) == facts_of(replay).cause == cause
    file = path.with_name("game.rawvf")
    run("export", game, "-o", file)
    move = json.loads(run("analyze", file, "--json")[1])["moves"][-1]
    assert [move[key] for key in ("verdict", "win_chance", "best_win_chance")] == [
        live.verdict,
        live.win_chance,
        live.best_win_chance,
    ]
