from math import inf, log

import pytest

from bench.bot_games import positions
from minesweeper_tui.solver.guessing import lookahead
from minesweeper_tui.solver.guessing.counted_position import CountedPosition
from minesweeper_tui.solver.guessing.guess import Guesser
from minesweeper_tui.solver.guessing.line_search import LineSearch
from minesweeper_tui.solver.guessing.strategy import BEST
from minesweeper_tui.solver.limits import never_cancel
from minesweeper_tui.solver.odds.analysis import Solution
from tests.solver.positions import position_of

PLAIN = BEST._replace(next_risk=1.0, second_risk=0.0, third_risk=0.0, mines_proven=0.0, safety=1.0)


def worth_of_the_end_cell(plies, strategy=PLAIN):
    """On a row of six with two mines, the end shows 1 in four layouts and 0 in six."""
    start = CountedPosition.of(Solution.of(position_of("......", 2)))
    return LineSearch(start, frozenset(), [5, 4, 3, 2], strategy, never_cancel).after(0, plies)


def test_one_ply_charges_the_risk_of_the_next_guess():
    # A 0 frees the next cell. A 1 leaves one mine in four cells.
    assert worth_of_the_end_cell(1) == pytest.approx(-0.4 / 4)


def test_two_plies_play_the_reply_and_charge_the_guess_after_it():
    # After a 0, the free cell shows 1 half the time, which leaves one mine in three cells.
    # After a 1, the far end is guessed, and either number that it shows frees a cell.
    assert worth_of_the_end_cell(2) == pytest.approx(0.6 * -0.5 / 3 + 0.4 * log(3 / 4))


def test_a_line_is_given_up_only_below_its_floor():
    start = CountedPosition.of(Solution.of(position_of("......", 2)))
    lines = LineSearch(start, frozenset(), [], PLAIN, never_cancel)
    assert lines.after(0, 1, floor=-0.1) == pytest.approx(-0.1)
    assert lines.after(0, 1, floor=-0.09) == -inf


def test_an_unlikely_line_is_followed_no_further():
    assert worth_of_the_end_cell(2, PLAIN._replace(least_chance=0.5)) == pytest.approx(
        -0.6 * 0.5 / 3 - 0.4 / 4
    )


@pytest.fixture(scope="module")
def second_thoughts():
    """An Expert position where the deeper look changes the guess."""
    for seed in range(20):
        for solution in map(Solution.of, positions(16, 30, 99, seed)):
            if not solution.knowledge.safe:
                guesser = Guesser(solution)
                if guesser.guess(BEST) != guesser.guess(BEST._replace(plies=1)):
                    return solution
    pytest.fail("The deeper look never changed a guess.")


@pytest.mark.parametrize("limit", ["DEEPER_CELLS", "DEEPER_STEPS"])
def test_a_costly_position_gets_no_deeper_look(second_thoughts, monkeypatch, limit):
    monkeypatch.setattr(lookahead, limit, 0)
    guesser = Guesser(second_thoughts)
    assert guesser.guess(BEST) == guesser.guess(BEST._replace(plies=1))


def test_the_deeper_look_checks_for_cancelling(second_thoughts):
    def checks(strategy):
        calls = []
        Guesser(second_thoughts, lambda: calls.append(1)).guess(strategy)
        return len(calls)

    assert checks(BEST) > checks(BEST._replace(plies=1)) + 10
