"""Guesses in Insights and in drills: sealed ones and scatter are no fault, and costly ones are."""

import json
from contextlib import closing
from datetime import UTC, datetime

import pytest

from minesweeper_tui.cli.reports.insights import as_json, as_tables
from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.insights.findings import AdviceTopic, Scope
from minesweeper_tui.insights.loading import findings_in
from minesweeper_tui.review.losses import LossCause
from minesweeper_tui.review.verdicts import MISTAKES, GuessGrade
from minesweeper_tui.solver.limits import never_cancel
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.training import Card, Memory, Training
from minesweeper_tui.training.puzzles.due import collect_cards, recent_facts

from .simulated import EXPERT, FIRST_DAY, Player, fill, play, store

DENSE = Options(Grid(9, 9), 17)
NOW = datetime(2026, 3, 2, tzinfo=UTC)


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "games.db")) as database:
        yield database


def findings_for(database, player, games, options=DENSE):
    fill(database.path, player, games, options)
    return findings_in(database, Scope(options.grid.rows, options.grid.cols, options.mines))


def guesses_in(database):
    return [
        (game, each) for game, facts in recent_facts(database, never_cancel).items() for each in facts.guesses
    ]


def cards_in(database):
    return collect_cards(database, recent_facts(database, never_cancel), NOW, never_cancel)


def test_taking_every_fifty_at_once_is_no_mistake(database):
    found = findings_for(database, Player(takes_fifties=True, harder=1), 40)
    guesses = [guess for _, guess in guesses_in(database)]
    assert sum(guess.sealed for guess in guesses) >= 5
    assert not any(guess.verdict in MISTAKES or guess.missed for guess in guesses)
    assert (found.missed, found.lost_avoidably, cards_in(database)) == ({}, 0, [])
    assert found.advice.topic is AdviceTopic.SPEED


def test_scatter_is_a_cause_of_loss_and_no_reason_to_drill(database):
    found = findings_for(database, Player(scatters=4, harder=1), 30)
    assert found.losses[LossCause.SCATTER].games >= 10
    assert (found.missed, found.lost_avoidably, cards_in(database)) == ({}, 0, [])
    assert found.advice is None or found.advice.topic is not AdviceTopic.LOGIC


@pytest.mark.parametrize("recent", [True, False])
def test_cards_made_from_excused_guesses_go_and_the_others_keep_their_schedule(database, recent):
    fill(database.path, Player(scatters=1, takes_fifties=True), 20, DENSE)
    excused = [(game, guess) for game, guess in guesses_in(database) if guess.excused]
    assert {guess.sealed for _, guess in excused} == {True, False}
    genuine = Card(excused[0][0], 999, "1-2", NOW, 3, Memory(4.0, 5.0, FIRST_DAY))
    Training(database).add_cards([genuine, *(Card(game, guess.turn, "1-1", NOW) for game, guess in excused)])
    with database.writing() as sql:
        sql.execute("UPDATE facts SET version = 2")
    games = recent_facts(database, never_cancel) if recent else {}
    assert genuine in (cards := collect_cards(database, games, NOW, never_cancel))
    assert sorted(cards) == sorted(Training(database).cards())
    assert not {(card.game, card.turn) for card in cards} & {(game, guess.turn) for game, guess in excused}


def test_one_who_guesses_badly_is_told_so(database, capsys):
    found = findings_for(database, Player(guesses_badly=True), 40)
    advice, tally = found.advice, found.guessing
    assert advice.topic is AdviceTopic.GUESSING and tally.given_away_a_game > 0.02
    by_moment = {(game, guess.turn): guess for game, guess in guesses_in(database)}
    shown = [by_moment[moment] for moment in advice.moments]
    assert {guess.grade for guess in shown} == {GuessGrade.COSTLY}
    assert shown[0].given_away == max(guess.given_away or 0 for guess in shown)
    as_json(found)
    report = json.loads(capsys.readouterr().out)
    assert (report["advice"]["topic"], report["guessing"]["costly"]) == ("guessing", len(shown))
    as_tables(found)
    assert f"given away: {tally.given_away_a_game:.1%} a game" in capsys.readouterr().out


def test_one_short_loss_is_not_scaled_to_a_whole_game(database, capsys):
    games = (play(Player(scatters=9), EXPERT, seed) for seed in range(20))
    replay = next(each for each in games if len(each.record) < 6)
    store(database, replay, EXPERT, FIRST_DAY)
    found = findings_in(database, Scope(16, 30, 99))
    seconds = sum(row.seconds_a_game for row in found.parts.values())
    assert not found.scaled and seconds == pytest.approx(replay.time_ms / 1000)
    as_tables(found)
    assert "whole game" not in capsys.readouterr().out
