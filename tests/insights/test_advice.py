"""The advice finds a planted weakness, and invents none."""

from contextlib import closing

import pytest

from minesweeper_tui.insights.facts import GuessedMove
from minesweeper_tui.insights.findings import Scope
from minesweeper_tui.insights.library import facts_for
from minesweeper_tui.insights.sample import JudgedGame, Sample
from minesweeper_tui.insights.significance import chance_of_at_least
from minesweeper_tui.insights.summary import summarise
from minesweeper_tui.review.verdicts import Verdict
from minesweeper_tui.solver.rules.levels import Pattern
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.finished import latest_of_size
from tests.insights.simulated import load_findings

from .simulated import BEGINNER, EXPERT, INTERMEDIATE, Player, fill

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2, 3))]


def findings_for(tmp_path, player, games, options=INTERMEDIATE, seed=0):
    fill(tmp_path / "games.db", player, games, options, seed)
    return load_findings(tmp_path / "games.db", Scope(options.grid.rows, options.grid.cols, options.mines))


@pytest.mark.parametrize("seed", SEEDS)
def test_slowness_on_one_pattern_is_found(tmp_path, seed):
    advice = findings_for(tmp_path, Player(slow_on={Pattern.ONE_ONE: 3}), 8, EXPERT, seed).advice
    assert advice.pattern is Pattern.ONE_ONE
    assert "for one number" in advice.evidence


@pytest.mark.parametrize("seed", SEEDS)
def test_thirteen_expert_games_show_guessing_at_a_pattern(tmp_path, seed):
    advice = findings_for(tmp_path, Player(guesses_at={Pattern.ONE_TWO: 0.6}), 13, EXPERT, seed).advice
    assert advice.pattern is Pattern.ONE_TWO
    assert "missed it" in advice.evidence


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("player", "headlines"),
    [(Player(wastes=0.35), {"Wasted clicks."}), (Player(flags=True), {"Unused flags.", "Missed chords."})],
)
def test_wasted_effort_is_found_and_not_blamed_on_logic(tmp_path, player, headlines, seed):
    """One who flags every mine and never chords has two faults, and the boards decide which costs more."""
    advice = findings_for(tmp_path, player, 8, BEGINNER, seed).advice
    assert advice.headline in headlines
    assert (advice.level, advice.pattern) == (None, None)
    assert advice.moments


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "player", [Player(), Player(0.23, 0.51, 1.2), Player(0.2, 0.2, 0.2), Player(breaks=0.1)]
)
def test_no_fault_is_found_in_a_player_who_has_none(tmp_path, player, seed):
    advice = findings_for(tmp_path, player, 20, EXPERT, seed).advice
    assert (advice.headline, advice.pattern) == ("Speed on the easy moves.", None)


@pytest.mark.slow
@pytest.mark.parametrize(("wastes", "headline"), [(0.15, "The 1-1 pattern."), (0.7, "Wasted clicks.")])
def test_of_two_faults_the_costlier_is_chosen(tmp_path, wastes, headline):
    player = Player(slow_on={Pattern.ONE_ONE: 5}, wastes=wastes)
    assert findings_for(tmp_path, player, 13, EXPERT).advice.headline == headline


@pytest.mark.parametrize(
    ("player", "games", "lacking"), [(Player(wastes=0.5), 4, "1 more game"), (Player(), 6, "10 games")]
)
def test_too_little_evidence_gives_no_advice(tmp_path, player, games, lacking):
    findings = findings_for(tmp_path, player, games, BEGINNER)
    assert findings.advice is None
    assert lacking in findings.lacking


def test_the_binomial_tail():
    assert chance_of_at_least(8, 10, 0.5) == pytest.approx((45 + 10 + 1) / 1024)
    assert chance_of_at_least(1, 3, 0.1) == pytest.approx(1 - 0.9**3)


@pytest.mark.slow
def test_needless_flags_do_not_hide_a_fault_in_logic_and_its_losses_match_the_table(tmp_path):
    found = findings_for(tmp_path, Player(guesses_at={Pattern.ONE_TWO: 0.3}, flags=True), 13, EXPERT)
    (row,) = (each for each in found.reasons if each.pattern is Pattern.ONE_TWO)
    assert f"missed it in {row.games} of your {found.lost} losses" in found.advice.evidence


@pytest.mark.parametrize(("fatal", "worth"), [(True, "keep about"), (False, "remove risks that would end")])
def test_practice_is_said_to_keep_games_alive_only_if_they_were_lost(tmp_path, fatal, worth):
    fill(tmp_path / "games.db", Player(guesses_at={Pattern.ONE_ONE: 0.9}), 30, BEGINNER)
    with closing(Database(tmp_path / "games.db")) as database:
        entries = latest_of_size(database, (9, 9, 10), 30)
        facts = facts_for(database, [entry.id for entry in entries])
    for game, each in facts.items():
        facts[game] = each._replace(guesses=tuple(guess._replace(fatal=fatal) for guess in each.guesses))
    advice = summarise(
        Scope(9, 9, 10), Sample([JudgedGame(entry, facts[entry.id]) for entry in entries])
    ).advice
    assert advice.pattern is Pattern.ONE_ONE and worth in advice.worth


def test_risks_within_a_game_multiply(tmp_path):
    fill(tmp_path / "games.db", Player(), 10, BEGINNER)
    with closing(Database(tmp_path / "games.db")) as database:
        entries = latest_of_size(database, (9, 9, 10), 10)
        facts = facts_for(database, [entry.id for entry in entries])
    guesses = tuple(GuessedMove(turn, 500, Verdict.NEEDLESS, 0.3, False, Pattern.ONE_ONE) for turn in (1, 2))
    games = [JudgedGame(entry, facts[entry.id]._replace(guesses=guesses)) for entry in entries]
    assert "would end about 51 games in 100" in summarise(Scope(9, 9, 10), Sample(games)).advice.worth
