from random import Random

import pytest

from bench.bot_games import positions
from minesweeper_tui.solver.guessing.counted_position import CountedPosition
from minesweeper_tui.solver.odds.analysis import Solution
from minesweeper_tui.solver.odds.counting import count
from minesweeper_tui.solver.odds.opening import count_by_number
from tests.solver.positions import small_position


def check_a_line(position, random):
    """Open up to five cells, and compare every outcome with a plain count. Returns how many there were."""
    now = CountedPosition.of(Solution.of(position))
    start, plain, checked = now, now.frontier, 0
    while len(now.shown) < 5 and now.unknown:
        cell = random.choice(sorted(now.weights or now.unknown))
        outcomes = now.outcomes(cell)
        assert sum(each.layouts for each in outcomes) == now.layouts - now.weight(cell)
        if not outcomes:
            break
        for each in outcomes:
            clues = [(frozenset([at]), 0) for at, _ in each.shown]
            clues += [(start.neighbours(at), number) for at, number in each.shown if start.neighbours(at)]
            layouts, groups, interior = plain.given(clues).odds()
            weights = {at: weight for cells, weight in groups for at in cells}
            assert each.layouts == layouts
            assert all(each.weight(at) == weights.get(at, interior) for at in each.unknown)
        now, checked = random.choice(outcomes), checked + len(outcomes)
    return checked


def test_the_outcomes_of_a_line_agree_with_a_plain_count():
    random = Random(1)
    starts = [*map(small_position, range(300)), *positions(16, 30, 99, 1, lucky=True)]
    assert sum(check_a_line(position, random) for position in starts) > 500


@pytest.mark.parametrize("length", [2, 6, 15, 32])
def test_counts_of_every_size_are_unpacked_whole(length):
    chain = frozenset((frozenset(range(at, at + 6)), 2) for at in range(0, 4 * length, 4))
    near = frozenset(range(-2, 3))
    found = count_by_number(chain, near, sum(count(chain).ways) << 2)
    assert [each.number for each in found] == [0, 1, 2, 3, 4]
    for each in found:
        plain = count(chain | {(near, each.number)})
        assert (each.whole.fewest, each.whole.ways) == (plain.fewest, plain.ways)
        assert sorted((cells, list(tally)) for cells, tally in each.whole.groups) == sorted(plain.groups)
