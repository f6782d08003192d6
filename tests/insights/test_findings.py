"""What a store's games add up to."""

import pickle
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from statistics import fmean

import pytest

from minesweeper_tui.deal.options import Luck, Options
from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.insights.findings import ComparedFigure, GameTurn, Scope
from minesweeper_tui.insights.loading import scopes
from minesweeper_tui.review.clicks.extra import ExtraKind
from minesweeper_tui.review.losses import LossCause
from minesweeper_tui.solver.rules.levels import Level, Pattern
from minesweeper_tui.store.database import Database
from tests.helpers import flag, layout_of, reveal
from tests.insights.simulated import load_findings
from tests.store import stores

from .simulated import BEGINNER, FIRST_DAY, Player, fill, store

path = stores.path

LAYOUT = layout_of("..*..*.", "..*....", ".......")
OPTIONS, SCOPE = Options(LAYOUT.grid, 3), Scope(3, 7, 3)
START = reveal(0, 0)
FORCED = [reveal(0, 6), reveal(0, 5)]


def add(path, moves, options=OPTIONS, day=0, **columns):
    replay = Replay(LAYOUT, tuple(TimedMove(1000 * at, move) for at, move in enumerate(moves)))
    with closing(Database(path)) as database:
        return store(database, replay, options, FIRST_DAY + timedelta(day), **columns)


def test_each_row_leads_to_its_moments(path):
    needless = add(path, [START, START, flag(1, 2), reveal(2, 2), reveal(0, 5)])
    forced = add(path, FORCED)
    found = load_findings(path, SCOPE)
    assert (found.games, found.wins, found.lost, found.lost_avoidably) == (2, 0, 2, 1)
    assert found.losses[LossCause.NEEDLESS].moments == (GameTurn(needless, 3),)
    singles = found.levels[Level.SINGLE]
    assert (singles.moves, singles.median_ms, singles.total_ms) == (2, 1500, 3000)
    assert singles.moments == (GameTurn(needless, 1), GameTurn(needless, 2))
    wasted = found.clicks.kinds[ExtraKind.WASTED]
    assert (wasted.clicks, wasted.moments) == (1, (GameTurn(needless, 1),))
    assert found.luck == (1, 0, pytest.approx(2 / 3), (GameTurn(forced, 1),))
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_helped_game_counts_only_up_to_the_help(path):
    add(path, [START, flag(1, 2), Move(Kind.HELP), reveal(2, 2), reveal(0, 5)])
    add(path, FORCED, help_from=0)
    found = load_findings(path, SCOPE)
    assert (found.games, found.helped, found.losses, found.win_rate) == (1, 1, {}, None)
    assert (found.patterns[Pattern.SINGLE].moves, found.guesses.moves) == (1, 0)


def test_games_under_other_rules_stay_out_of_the_win_rate_and_luck(path):
    forgiving = replace(OPTIONS, luck=Luck.FORGIVING)
    add(path, FORCED)
    add(path, [reveal(0, 6), reveal(1, 6), reveal(0, 5)], forgiving)
    found = load_findings(path, SCOPE)
    assert (found.games, found.rated_games, found.luck.guesses) == (2, 1, 1)
    assert [point.game for point in found.trends.win_rate.points] == [1]


def test_the_judging_of_many_games_is_reported_before_it_begins(path):
    for day in range(11):
        add(path, FORCED, day=day)
    reports = []
    load_findings(path, SCOPE, reports.append)
    assert reports == [(0, 11), (10, 11), (11, 11)]


def test_a_gap_is_the_difference_of_the_figures_as_written():
    assert ComparedFigure("", "Guessing", 0.14, 0.16, ".1f", " s").cells[1:] == ("0.1 s", "0.2 s", "-0.1 s")


def test_the_last_games_go_by_date_and_only_new_ones_are_judged(path):
    for day in (2, 0, 1):
        add(path, FORCED, day=day)
    reports = []
    for _ in range(2):
        found = load_findings(path, SCOPE._replace(last=2), reports.append)
    assert ([point.game for point in found.trends.win_rate.points], reports) == ([3, 1], [(2, 2)])


def test_of_sizes_played_as_often_the_last_played_is_first(path):
    fill(path, Player(), 1, BEGINNER)
    add(path, FORCED)
    for cols, expected in ((9, [Scope(9, 9, 10), SCOPE]), (SCOPE.cols, [SCOPE, Scope(9, 9, 10)])):
        with closing(Database(path)) as database:
            with database.writing() as sql:
                sql.execute("UPDATE games SET finished_at = iif(cols = ?, '2026-02', '2026-01')", (cols,))
            assert scopes(database) == expected


def test_improvement_shows_in_the_trend_and_the_size_played_most_is_first(path):
    fill(path, Player(), 12, BEGINNER, improving=0.9)
    add(path, FORCED)
    with closing(Database(path)) as database:
        assert scopes(database) == [Scope(9, 9, 10), SCOPE]
    trends = load_findings(path, Scope(9, 9, 10)).trends
    assert trends.seconds.change < 0 < trends.bbbv_per_second.change


def test_with_few_wins_the_change_is_still_that_of_the_average_shown(path):
    fill(path, Player(), 12, BEGINNER, improving=0.8)
    seconds = load_findings(path, Scope(9, 9, 10)).trends.seconds
    values = [point.value for point in seconds.points]
    assert seconds.latest - seconds.change == pytest.approx(fmean(sorted(values[: len(values) // 2])[1:-1]))
