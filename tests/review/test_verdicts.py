from itertools import product

import pytest
from hypothesis import given

from minesweeper_tui.engine.moves import targets
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.review.losses import LossCause
from minesweeper_tui.review.review import Review, longest_hesitations, play_turns
from minesweeper_tui.review.verdicts import FlagJudgement, FlagVerdict, Judge, Judgement, Verdict
from minesweeper_tui.review.wording import describe, describe_loss
from minesweeper_tui.solver.limits import TooComplexError
from minesweeper_tui.solver.odds import running_count
from minesweeper_tui.solver.proofs import game_logic
from minesweeper_tui.solver.rules.levels import Finding, Pattern
from tests.helpers import UNDO, chord, flag, layout_of, reveal
from tests.solver import reference

from .games import keyboard_games, replay_of

STRIP = layout_of("..*..*.")
"""Opening the first cell proves the mine beside it, and leaves one mine in four cells."""
CORNER = layout_of(".*.", "...")
"""Opening the corner puts the only mine among three cells, so the last column is safe."""

MISSED = "The ✓ cell"


def judgements(layout, *moves, **options):
    return [turn.judgement for turn in Review.of(replay_of(layout, *moves, **options)).turns]


def by_count(verdict, risk, missed):
    return Judgement(verdict, risk, missed, missed_finding=Finding(missed, False, Pattern.COUNT))


@pytest.mark.parametrize(
    ("layout", "move", "expected"),
    [
        (CORNER, reveal(0, 2), Judgement(Verdict.SAFE, 0, finding=Finding((0, 2), False, Pattern.COUNT))),
        (CORNER, reveal(1, 1), by_count(Verdict.NEEDLESS, pytest.approx(1 / 3), missed=(1, 2))),
        (STRIP, reveal(0, 4), Judgement(Verdict.FORCED, 0.25, best_risk=0.25)),
        (STRIP, reveal(0, 2), Judgement(Verdict.BLUNDER, 1, best_risk=0.25)),
        (layout_of(".*."), reveal(0, 1), by_count(Verdict.BLUNDER, 1, missed=(0, 2))),
        (STRIP, flag(0, 2), None),
    ],
)
def test_each_verdict(layout, move, expected):
    assert judgements(layout, reveal(0, 0), move) == [Judgement(Verdict.FIRST, 0), expected]


def test_an_unprotected_first_click_has_a_risk():
    assert judgements(STRIP, reveal(0, 0), safe_start=False) == [Judgement(Verdict.FIRST, 2 / 7)]
    assert judgements(STRIP, reveal(0, 2)) == [Judgement(Verdict.FIRST, 2 / 7)]


def test_a_chord_is_judged_by_its_cells_together():
    *_, last = judgements(CORNER, reveal(0, 0), flag(0, 1), chord(0, 0))
    assert (last.verdict, last.risk) == (Verdict.NEEDLESS, pytest.approx(2 / 3))


def test_a_chord_on_two_even_chances_that_hide_one_mine_is_a_blunder():
    moves = reveal(0, 0), reveal(1, 0), reveal(0, 2), flag(0, 3), chord(0, 2)
    *_, last = judgements(layout_of(".*..", "...."), *moves)
    assert (last.verdict, last.risk) == (Verdict.BLUNDER, 1)


def test_a_flag_is_proven_unproven_or_wrong():
    turns = Review.of(replay_of(STRIP, reveal(0, 0), flag(0, 2), flag(0, 5), flag(0, 4))).turns
    assert [turn.flag for turn in turns] == [
        None,
        FlagJudgement(FlagVerdict.PROVEN, Finding((0, 2), True, Pattern.SINGLE)),
        FlagJudgement(FlagVerdict.UNPROVEN),
        FlagJudgement(FlagVerdict.WRONG),
    ]


def test_undo_takes_back_what_was_proven():
    moves = reveal(0, 0), reveal(0, 3), reveal(0, 4), UNDO, UNDO, reveal(0, 4)
    found = [each and each.verdict for each in judgements(layout_of("..*..*.*."), *moves)]
    assert found == ["first", "forced", "safe", None, None, "forced"]


def test_past_the_area_cap_the_verdict_is_unknown(monkeypatch):
    monkeypatch.setattr(game_logic, "MAX_AREA", 6)
    assert judgements(STRIP, reveal(0, 0), reveal(0, 4))[1] == Judgement(Verdict.UNKNOWN, None)


def test_past_the_work_cap_the_verdict_is_unknown(monkeypatch):
    def give_up(*_):
        raise TooComplexError

    monkeypatch.setattr(running_count, "count", give_up)
    assert judgements(CORNER, reveal(0, 0), reveal(1, 1))[1] == Judgement(Verdict.UNKNOWN, None)


@given(keyboard_games(side=4))
def test_verdicts_agree_with_trying_every_layout(replay):
    review = Review.of(replay)
    boards = [before.board for _, before, _ in play_turns(replay)]
    for turn, board in [each for each in zip(review.turns, boards, strict=True) if each[0].judgement][1:]:
        position, cells = board.position(), targets(board, turn.move)
        possible = reference.layouts(position)
        risk = sum(not mines.isdisjoint(cells) for mines in possible) / len(possible)
        safe = set(reference.covered(position)).difference(*possible)
        verdict = {0: "safe", 1: "blunder"}.get(risk, "needless" if safe else "forced")
        assert (turn.judgement.verdict, turn.judgement.risk) == (verdict, pytest.approx(risk))
        assert turn.judgement.missed in (safe if safe and risk else {None})
    if review.end.board.hit:
        assert (
            Judge(True).judge(review.end.board_before(), review.end.last_move) == review.turns[-1].judgement
        )


def test_hesitations_are_the_longest_waits():
    times = [0, 100, 5100, 5200, 14_200, 14_300, 14_400, 14_500]
    record = tuple(TimedMove(time, reveal(0, 2 * at)) for at, time in enumerate(times))
    assert longest_hesitations(Review.of(Replay(layout_of(".*" * 9), record)).turns, times[-1]) == [4, 2]


def test_every_line_fits():
    risks = (0.0001, 0.333, 0.9999)
    for verdict, risk, best, missed, wrong_flag in product(
        Verdict, risks, risks, (None, (0, 0)), (False, True)
    ):
        if missed or verdict is not Verdict.NEEDLESS:
            judgement = Judgement(verdict, risk, missed, best)
            cause = (
                LossCause.WRONG_FLAG
                if wrong_flag
                else LossCause(judgement.verdict.replace("safe", "unknown"))
            )
            assert len(describe_loss(judgement, cause, MISSED)) <= 67
            assert len(describe(judgement, MISSED)) <= 80


def test_a_loss_says_whether_it_was_avoidable():
    forced, needless = (
        Judgement(Verdict.FORCED, 0.5, best_risk=0.25),
        Judgement(Verdict.NEEDLESS, 0.5, (0, 0)),
    )
    assert (
        describe_loss(forced, LossCause.FORCED, MISSED) == "Forced guess: no cell was safe. The risk was 50%."
    )
    assert (
        describe_loss(needless, LossCause.NEEDLESS, MISSED)
        == "Avoidable: a guess at 50% risk. The ✓ cell was safe."
    )
    assert "wrong flag" in describe_loss(needless, LossCause.WRONG_FLAG, MISSED)
