from itertools import product

import pytest
from hypothesis import given

from minesweeper_tui.engine.moves import targets
from minesweeper_tui.review.losses import LossCause
from minesweeper_tui.review.review import Review, last_judgement, play_turns
from minesweeper_tui.review.verdicts import FlagJudgement, FlagVerdict, GuessGrade, Judgement, Verdict
from minesweeper_tui.review.wording import describe, describe_loss
from minesweeper_tui.solver.guessing.sealed import sealed_sets
from minesweeper_tui.solver.limits import TooComplexError
from minesweeper_tui.solver.odds import running_count
from minesweeper_tui.solver.odds.analysis import Solution
from minesweeper_tui.solver.proofs import game_logic
from minesweeper_tui.solver.rules.levels import Finding, Pattern
from tests.helpers import UNDO, chord, flag, layout_of, reveal
from tests.solver import reference

from .games import keyboard_games, replay_of

STRIP = layout_of("..*..*.")
"""Opening the first cell proves the mine beside it, and leaves one mine in four cells."""
CORNER = layout_of(".*.", "...")
"""Opening the corner puts the only mine among three cells, so the last column is safe."""

MISSED, BETTER = "The ✓ cell", "the ? cell"


def judgements(layout, *moves, **options):
    return [turn.judgement for turn in Review.of(replay_of(layout, *moves, **options)).turns]


def by_count(verdict, risk, missed, **more):
    return Judgement(verdict, risk, missed, missed_finding=Finding(missed, False, Pattern.COUNT), **more)


@pytest.mark.parametrize(
    ("layout", "move", "expected"),
    [
        (CORNER, reveal(0, 2), Judgement(Verdict.SAFE, 0, finding=Finding((0, 2), False, Pattern.COUNT))),
        (CORNER, reveal(1, 1), by_count(Verdict.NEEDLESS, pytest.approx(1 / 3), missed=(1, 2))),
        (STRIP, reveal(0, 4), Judgement(Verdict.FORCED, 0.25, best_risk=0.25)),
        (STRIP, reveal(0, 2), Judgement(Verdict.BLUNDER, 1, best_risk=0.25, proven_mine=(0, 2))),
        (layout_of(".*."), reveal(0, 1), by_count(Verdict.BLUNDER, 1, missed=(0, 2), proven_mine=(0, 1))),
        (STRIP, flag(0, 2), None),
    ],
)
def test_each_verdict(layout, move, expected):
    first, second = judgements(layout, reveal(0, 0), move)
    assert first == Judgement(Verdict.FIRST, 0)
    assert (second and second.ungraded()._replace(sealed=False)) == expected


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
        judgement, risky = turn.judgement, [cell for cell in cells if cell not in safe]
        sealed = all(any(cell in each for each in sealed_sets(Solution.of(position))) for cell in risky)
        unforced = "scatter" if turn.in_burst else "needless"
        verdict = {0: "safe", 1: "blunder"}.get(risk, unforced if safe and not sealed else "forced")
        assert (judgement.verdict, judgement.risk) == (verdict, pytest.approx(risk))
        if turn.is_mistake and safe.isdisjoint(cells):
            assert judgement.missed in (safe or {None})
        else:
            assert judgement.missed in {None, *(safe.difference(cells) if turn.is_mistake else ())}
        if judgement.win_chance is not None and len(cells) == 1 and len(possible) <= 20:
            wins = reference.wins_by_first_cell(position)
            assert judgement.win_chance == pytest.approx(wins[cells[0]] / len(possible))
            assert judgement.best_win_chance == pytest.approx(max(wins.values()) / len(possible))
    if review.end.board.hit:
        live = last_judgement(replay, review.end.board_before(), review.end.last_move)
        assert live == review.turns[-1].judgement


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
            assert len(describe(judgement, MISSED, BETTER)) <= 80
    for grade, wins, other in product(GuessGrade, (None, 0.333), (0.111, 0.444)):
        judgement = Judgement(Verdict.FORCED, 0.333, grade=grade, better_risk=other)
        judgement = judgement._replace(win_chance=wins, best_win_chance=wins and 0.555)
        words = describe_loss(judgement, LossCause.FORCED, "", BETTER)
        assert (words.startswith("Bad luck."), len(words) <= 67) == (grade is GuessGrade.BEST, True)


def test_a_loss_says_whether_it_was_avoidable():
    forced, needless = (
        Judgement(Verdict.FORCED, 0.5, best_risk=0.25),
        Judgement(Verdict.NEEDLESS, 0.5, (0, 0)),
    )
    assert describe_loss(forced, LossCause.FORCED, MISSED) == "A forced guess. The risk was 50%."
    assert (
        describe_loss(needless, LossCause.NEEDLESS, MISSED)
        == "Avoidable: a guess at 50% risk. The ✓ cell was safe."
    )
    assert "wrong flag" in describe_loss(needless, LossCause.WRONG_FLAG, MISSED)
