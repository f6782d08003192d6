"""Advice is given on the evidence that docs/progress.md asks for, and on no less."""

from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from functools import cache

import pytest

from minesweeper_tui.engine.replay import TimedMove
from minesweeper_tui.insights.findings import Scope
from minesweeper_tui.review.clicks.extra import ExtraKind
from minesweeper_tui.store.database import Database
from tests.helpers import chord, flag, reveal
from tests.store import stores

from .simulated import BEGINNER, FIRST_DAY, INTERMEDIATE, Player, fill, load_findings, play, store
from .test_findings import SCOPE, add

path = stores.path

WRONG_FLAG = [reveal(0, 0), flag(2, 2), chord(2, 1)]
UNLUCKY = [reveal(0, 1), reveal(0, 5)]
"""The best guess, and a mine."""


def headline(findings):
    return findings.advice and findings.advice.headline


@pytest.mark.parametrize(("slips", "expected"), [(2, None), (3, None), (4, "Check your flags.")])
def test_a_few_slips_are_put_down_to_chance(path, slips, expected):
    """At one slip in twenty games, three in ten come once in 87 tries, and four once in 972."""
    for day in range(10):
        add(path, WRONG_FLAG if day < slips else UNLUCKY, day=day)
    found = load_findings(path, SCOPE)
    assert (found.lost_avoidably, headline(found)) == (slips, expected)


def test_ten_short_games_are_too_few_moves_to_say_that_nothing_is_wrong(path):
    for day in range(10):
        add(path, UNLUCKY, day=day)
    found = load_findings(path, SCOPE)
    assert found.advice is None
    assert "in 10 games and 10 moves" in found.lacking and "200 moves" in found.lacking


def test_one_fit_of_clicking_is_no_habit(path):
    fill(path, Player(wastes=0), 9, BEGINNER)
    fill(path, Player(wastes=0.95), 1, BEGINNER, seed=1)
    found = load_findings(path, Scope(9, 9, 10))
    assert found.clicks.kinds[ExtraKind.WASTED].share > 0.3 and headline(found) != "Wasted clicks."


def test_of_two_habits_the_costlier_is_named(path):
    fill(path, Player(flags=True, wastes=0.2), 12, BEGINNER)
    found = load_findings(path, Scope(9, 9, 10))
    flags, wasted = (found.clicks.kinds[kind] for kind in (ExtraKind.UNUSED_FLAG, ExtraKind.WASTED))
    assert ExtraKind.WASTED in found.clicks.habits and flags.seconds_a_game > wasted.seconds_a_game
    assert (found.clicks.habit, headline(found)) == (ExtraKind.UNUSED_FLAG, "Unused flags.")


@cache
def clean_win():
    games = (play(Player(wastes=0), INTERMEDIATE, seed) for seed in range(20))
    return next(game for game in games if not list(game.play())[-1][2].board.hit)


@pytest.mark.parametrize(("games", "expected"), [(12, "Speed on the easy moves."), (11, None)])
def test_speed_is_not_advised_while_over_a_quarter_of_games_are_thrown_away(path, games, expected):
    won = clean_win()
    blunder = TimedMove(won.time_ms, reveal(*next(iter(won.layout.mines))))
    lost = replace(won, record=(*won.record[:-1], blunder))
    with closing(Database(path)) as database:
        for day in range(games):
            store(database, lost if day < 3 else won, INTERMEDIATE, FIRST_DAY + timedelta(day))
    found = load_findings(path, Scope(16, 16, 40))
    assert (found.lost_avoidably, headline(found)) == (3, expected)
