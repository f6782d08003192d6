"""Which times go into the trends and the seconds a game."""

from contextlib import closing
from datetime import timedelta

import pytest

from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.insights.findings import Scope, TimePart
from minesweeper_tui.solver.rules.levels import Level
from minesweeper_tui.store.database import Database
from tests.helpers import layout_of, reveal

from .simulated import FIRST_DAY, load_findings, store

TWO_CLICKS, ONE_CLICK = layout_of("....", "....", "..*."), layout_of("....", "....", "...*")


def win_in(seconds):
    """The second click is proven by one number."""
    return Replay(TWO_CLICKS, (TimedMove(0, reveal(0, 0)), TimedMove(1000 * seconds, reveal(2, 3))))


def findings_of(folder, replays):
    with closing(Database(folder / "games.db")) as database:
        for day, replay in enumerate(replays):
            store(database, replay, Options(TWO_CLICKS.grid, 1), FIRST_DAY + timedelta(day))
    return load_findings(folder / "games.db", Scope(3, 4, 1))


@pytest.mark.parametrize(("pause", "counted"), [(29, 29), (40, 30), (600, 30)])
def test_a_long_break_counts_as_half_a_minute(home, pause, counted):
    found = findings_of(home, [win_in(pause)])
    singles, travel = found.levels[Level.SINGLE], found.parts[TimePart.TRAVEL].seconds_a_game
    assert singles.total_ms == 1000 * pause and 0 < travel < 1
    assert singles.seconds_a_game == pytest.approx(counted if pause > counted else pause - travel)


def test_the_time_is_the_average_of_the_last_twelve_wins_less_the_best_and_worst_as_in_records(home):
    assert findings_of(home, map(win_in, [100, 500, 1, 12, *[2] * 9])).trends.seconds.latest == 3


def test_a_win_by_the_first_click_is_a_win_but_no_time(home):
    found = findings_of(home, [win_in(8), Replay(ONE_CLICK, (TimedMove(0, reveal(0, 0)),))])
    assert (found.wins, found.trends.seconds.latest) == (2, 8)
