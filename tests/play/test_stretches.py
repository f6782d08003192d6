"""Where the gap of a race opened."""

from itertools import accumulate, pairwise

import pytest

from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.play.race import Ghost
from minesweeper_tui.play.stretches import compare
from tests.helpers import layout_of, reveal

STEPS = 12
LAYOUT = layout_of("." * (STEPS + 1), "*" * (STEPS + 1))
"""Each click opens one cell."""


def game(*waits):
    times = accumulate(waits, initial=0)
    return Replay(LAYOUT, tuple(TimedMove(ms, reveal(0, col)) for col, ms in enumerate(times)))


EVEN = game(*[1000] * STEPS)
UNEVEN = game(1000, 1000, 4000, 1000, 1000, 1000, 200, 300, 1000, 1000, 1000, 1000)


def compared(replay):
    return compare(replay, Ghost.of_replay(EVEN), print)


def test_the_stretches_are_where_time_was_lost_and_gained():
    found = [(each.start.opened, each.end.opened, each.words) for each in compared(UNEVEN).stretches]
    assert found == [(3, 4, "lost 3.0 s"), (7, 9, "gained 1.5 s")]


def test_the_gap_runs_from_nothing_to_the_difference_of_the_times():
    gap_at = compared(UNEVEN).gap_at
    assert [gap_at(ms) for ms in (0, 2000, 4000, 6000, 13_500)] == [0, 0, 1500, 3000, 1500]


@pytest.mark.parametrize("replay", [EVEN, game(), Replay(LAYOUT, ())])
def test_a_level_race_and_one_that_ended_at_once_have_no_stretch(replay):
    assert compared(replay).stretches == [] and compared(replay).gap_at(0) == 0


def test_a_steady_loss_gives_three_stretches_that_do_not_overlap():
    stretches = compared(game(*[2000] * STEPS)).stretches
    assert len(stretches) == 3 and all(one.end <= other.start for one, other in pairwise(stretches))
