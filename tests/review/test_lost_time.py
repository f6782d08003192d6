"""Which pauses and wasted clicks are worth a second look."""

from itertools import accumulate

import pytest

from minesweeper_tui.review.moments import MomentKind, longest_hesitations, lost_time
from minesweeper_tui.review.review import Turn
from minesweeper_tui.review.route import Return
from minesweeper_tui.review.timing import split_time
from minesweeper_tui.review.verdicts import Judgement, Verdict
from minesweeper_tui.solver.rules.levels import Finding, Pattern
from minesweeper_tui.ui.review.marks import describe_moment
from tests.helpers import layout_of, reveal

from .games import replay_of
from .test_moments import reviewed

STRIP = layout_of(".*" * 12)


def turns_of(waits, columns):
    """Moves along a row, each proven by a 1-2-1."""
    turns = []
    for at, (ms, wait, col) in enumerate(zip(accumulate(waits), waits, columns, strict=True)):
        finding = Finding((0, col), False, Pattern.ONE_TWO_ONE)
        turns.append(Turn(ms, wait, reveal(0, col), at, 0, Judgement(Verdict.SAFE, 0.0, finding=finding)))
    return turns


def said(turns, returns=()):
    return [(each.turn, describe_moment(each)) for each in lost_time(turns, split_time(turns), returns)]


@pytest.mark.parametrize(
    ("usual", "pause", "words"),
    [(50, 900, None), (50, 1400, "1.2 s"), (1000, 1900, None), (1000, 2700, "2.5 s")],
)
def test_a_hesitation_is_long_both_by_the_clock_and_for_the_player(usual, pause, words):
    expected = [(1, f"{words} on a 1-2-1 pattern")] if words else []
    assert said(turns_of([0, pause, *[usual] * 8], range(10))) == expected


def test_hesitations_are_the_three_longest_readings():
    turns = turns_of([0, 5000, 9000, 4000, 6000, *[100] * 15], range(20))
    assert longest_hesitations(split_time(turns)) == [2, 4, 1]


@pytest.mark.parametrize(
    ("pause", "words"), [(1700, "1.7 s on a jump of 15 cells"), (9000, "8.3 s on a 1-2-1 pattern")]
)
def test_a_wait_after_a_long_jump_is_travel_unless_it_is_far_longer(pause, words):
    assert said(turns_of([0, pause, *[200] * 8], [0, *range(15, 24)])) == [(1, words)]


def test_only_a_return_that_cost_something_is_a_moment():
    turns = turns_of([0, 200, 200], range(3))
    trips = [Return(0, 1, ((0, 1),), 5000, 100), Return(0, 2, ((0, 2), (1, 2)), 5000, 400)]
    assert said(turns, trips) == [(2, "back for 2 safe cells")]


def test_only_the_three_worst_runs_of_wasted_clicks_are_shown():
    moves = []
    for at, wasted in enumerate([0, 0, 7, 0, 1, 0, 8, 5, 6]):
        moves += [reveal(0, 0)] * wasted + [reveal(0, 2 * at)]
    found = [each for each in reviewed(replay_of(STRIP, *moves)).moments if each.kind is MomentKind.WASTE]
    assert [(moment.turn, moment.amount) for moment in found] == [(2, 7), (6, 8), (8, 6)]
