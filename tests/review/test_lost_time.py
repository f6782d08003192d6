"""Which pauses and wasted clicks are worth a second look."""

from itertools import accumulate

import pytest

from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.review.moments import MomentKind
from tests.helpers import layout_of, reveal

from .games import replay_of
from .test_moments import reviewed

STRIP = layout_of(".*" * 12)


def moments(replay, kind):
    return [moment for moment in reviewed(replay).moments if moment.kind is kind]


@pytest.mark.parametrize(
    ("usual", "pause", "is_hesitation"),
    [(50, 400, False), (50, 600, True), (1000, 1700, False), (1000, 2500, True)],
)
def test_a_hesitation_is_long_both_by_the_clock_and_for_the_player(usual, pause, is_hesitation):
    times = accumulate([0, pause, *[usual] * 8])
    record = tuple(TimedMove(ms, reveal(0, 2 * at)) for at, ms in enumerate(times))
    found = moments(Replay(STRIP, record), MomentKind.HESITATION)
    assert [moment.thought_ms for moment in found] == [pause] * is_hesitation


def test_only_the_three_worst_runs_of_wasted_clicks_are_shown():
    moves = []
    for at, wasted in enumerate([0, 0, 3, 0, 1, 0, 4, 0, 2]):
        moves += [reveal(0, 0)] * wasted + [reveal(0, 2 * at)]
    found = moments(replay_of(STRIP, *moves), MomentKind.WASTE)
    assert [(moment.turn, moment.amount) for moment in found] == [(2, 3), (6, 4), (8, 2)]
