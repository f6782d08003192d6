from collections import Counter
from math import hypot

import pytest
from click.testing import CliRunner

from bench.tune import Estimate, main
from bench.tune_games import Table, scores
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.play.selfplay import bot_wins
from minesweeper_tui.solver.guessing import guess
from minesweeper_tui.solver.guessing.guess import Guesser
from minesweeper_tui.solver.guessing.strategy import BEST

SMALL = Options(Grid(5, 5), 5, FirstClick.SAFE)
QUICK = BEST._replace(endgame_layouts=100)
RECKLESS = BEST._replace(endgame_layouts=0, safety=-5.0, safety_margin=0.3)


def tune(*args):
    return CliRunner().invoke(main, [*args, "--level", "beginner", "--jobs", "1"])


def test_the_same_version_gains_exactly_nothing_and_a_reckless_one_loses():
    result = tune(f"safety={BEST.safety}", "safety=-5,safety_margin=0.3,endgame_layouts=0", "--games", "80")
    _, same, reckless = result.output.splitlines()
    assert "+0.000 ±0.000 points, not shown to differ (0.0% of games" in same
    assert "points, worse" in reckless


def test_a_score_does_not_depend_on_the_other_players():
    for seed in range(20):
        alone = [scores(SMALL, [each], seed)[0] for each in (QUICK, RECKLESS)]
        assert scores(SMALL, [QUICK, RECKLESS], seed) == alone
        assert scores(SMALL, [RECKLESS, QUICK], seed) == alone[::-1]


def test_until_it_meets_a_mine_the_tuner_plays_the_game_that_selfplay_does():
    options, results = Options(*LEVELS["intermediate"], FirstClick.SAFE), Counter()
    for seed in range(30):
        table, alive = Table(options, seed), True
        turn = table.start
        while alive and turn.solution:
            cell = turn.knowledge.packing.index(Guesser(turn.solution).guess(BEST).cell)
            alive = not turn.is_mine(cell)
            turn = table.survive(turn, cell)
        assert alive == bot_wins(options, seed)
        results[alive] += 1
    assert results[True]
    assert results[False]


def test_after_a_spared_guess_every_fitting_layout_is_as_likely():
    # With a 1 in the corner and the far corner safe: three places for one mine, and four for the other.
    options, layouts = Options(Grid(3, 3), 2, FirstClick.SAFE), Counter()
    for seed in range(3000):
        table = Table(options, seed)
        if table.start.knowledge.position().cells == "1........":
            layouts[table.survive(table.start, table.start.knowledge.packing.index((2, 2))).layout] += 1
    assert len(layouts) == 12
    expected = layouts.total() / 12
    assert sum((seen - expected) ** 2 / expected for seen in layouts.values()) < 31.3  # Chi-square, at 0.1%.


@pytest.mark.parametrize("games", [150, pytest.param(4000, marks=pytest.mark.slow)])
def test_the_gain_agrees_with_two_plain_runs_and_is_more_precise(monkeypatch, games):
    seeds, plain = range(games), []
    for strategy in (QUICK, RECKLESS):
        monkeypatch.setattr(guess, "BEST", strategy)
        plain.append([bot_wins(SMALL, seed) for seed in seeds])
    tuned = list(zip(*[scores(SMALL, [QUICK, RECKLESS], seed) for seed in seeds], strict=True))
    for runs in (plain, tuned):
        runs.append([new - old for old, new in zip(*runs, strict=True)])
    for wins, scored in zip(map(Estimate.of, plain), map(Estimate.of, tuned), strict=True):
        assert abs(wins.mean - scored.mean) < hypot(wins.margin, scored.margin)
        assert scored.margin < wins.margin


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["luck=1"], "no knob 'luck'"),
        (["endgame_layouts=many"], "endgame_layouts needs a number"),
        (["safety=nan"], "safety needs a number"),
        (["most_mines_counted=0"], "most_mines_counted must be at least 1"),
        (["safety=1", "--seed", "1"], "1000000"),
    ],
)
def test_bad_knobs_and_the_measuring_seeds_are_refused(args, cause):
    result = tune(*args)
    assert result.exit_code == 2
    assert cause in result.output
