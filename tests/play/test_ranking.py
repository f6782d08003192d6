"""Ways to a ranked result that was not earned, and to losing one that was."""

from contextlib import ExitStack, closing, contextmanager
from unittest.mock import patch

import pytest

from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.formats.boards import tatham
from minesweeper_tui.formats.values import SharedBoard
from minesweeper_tui.play.advice import start_hint
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.daily import daily_setup, today
from minesweeper_tui.play.open_games import OpenGames
from minesweeper_tui.play.ranking import Ranking
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.play.sources import setup_for
from minesweeper_tui.review.review import Review
from minesweeper_tui.review.verdicts import Verdict
from minesweeper_tui.store.database import Database, StoreError
from tests.cli.runner import run
from tests.helpers import reveal
from tests.store.playing import FATAL, FIRST, LAYOUT, OPTIONS, OTHER_LAYOUT, daily, finish, start

ANY = Options(OPTIONS.grid, OPTIONS.mines, FirstClick.ANY)


@pytest.fixture
def launch(home, now):
    with ExitStack() as stack:

        def make(setup=None):
            autosave = stack.enter_context(closing(Autosave(Database(home / "games.db"))))
            return OpenGames(setup or Setup(OPTIONS), now, autosave, Ranking(autosave, wall_clock=now))

        yield make


@contextmanager
def failing(method="writing"):
    with patch.object(Database, method, side_effect=StoreError("the disk is full")):
        yield


def test_ranked_cannot_be_set(launch):
    with pytest.raises(AttributeError):
        launch().attempt.ranked = True


@pytest.mark.parametrize("relaunch", [False, True])
def test_help_on_an_untouched_daily_spends_it(launch, relaunch):
    games = launch(daily())
    games.take_help()
    if relaunch:
        games.close()
        games = launch(daily())
    else:
        games.retry()
    assert not games.attempt.ranked


def test_with_no_store_a_daily_is_taken_up_again_and_then_spent(now):
    games = OpenGames(daily(), now)
    games.play(FIRST)
    first = games.attempt
    games.begin(Setup(OPTIONS))
    games.begin(daily())
    assert games.attempt is first and first.ranked
    games.play(FATAL)
    games.begin(daily())
    assert not games.attempt.ranked


@pytest.mark.parametrize("how", ["review", "code"])
def test_todays_daily_is_spent_by_seeing_it_first(launch, how):
    setup, games = daily_setup(today()), launch()
    assert games.would_unrank(setup.layout) and not games.would_unrank(LAYOUT)
    if how == "review":
        games.mark_seen(setup.layout)
    else:
        games.begin(setup_for(SharedBoard(setup.layout, setup.start)))
        assert games.playing_would_unrank
        games.play(reveal(*setup.start))
    assert not games.would_unrank(setup.layout)
    assert not launch(setup).attempt.ranked


@pytest.mark.parametrize("by_code", [False, True])
def test_a_daily_played_through_a_pipe_is_spent(launch, by_code):
    setup = daily_setup(today())
    command = (
        ["open", tatham.write(SharedBoard(setup.layout, setup.start)).strip()] if by_code else ["--daily"]
    )
    out = run(*command, "--plain", input="r 8 8\nr 8 8\n").out
    assert ("Type it again" in out) == by_code
    assert not launch(setup).attempt.ranked


def test_a_second_window_on_the_daily_is_asked_before_it_spoils_the_first(launch):
    first, second = launch(daily()), launch(daily())
    first.play(FIRST)
    assert second.playing_would_unrank and not second.attempt.ranked
    second.play(FIRST)
    finish(first)
    assert not first.attempt.result.ranked


def test_of_two_windows_that_open_the_daily_at_one_instant_neither_is_ranked(launch):
    first, second = launch(daily()), launch(daily())
    second.attempt.play(FIRST)  # It has looked at the store, and not yet written to it.
    first.play(FIRST)
    second.save()
    finish(first)
    assert not (first.attempt.ranked or second.attempt.ranked)


def test_a_retry_hides_the_seed_while_the_first_attempt_is_ranked(launch):
    games = launch()
    start(games)
    games.retry()
    assert (games.seed_is_secret, games.visible_seed) == (True, None)
    games.play(FIRST)
    assert (games.seed_is_secret, games.visible_seed) == (False, games.attempt.seed)


def test_a_printed_clock_runs_while_the_game_is_put_aside(launch, now):
    games = launch()
    games.print_boards()
    start(games)
    games.begin(Setup(OPTIONS))
    now.advance(60)
    games.bring_back()
    assert (games.attempt.ranked, games.attempt.clock.elapsed_ms) == (True, 60_000)


def test_a_printed_clock_runs_between_launches_and_through_a_pause(launch, now):
    games = launch()
    games.print_boards()
    start(games)
    games.close()
    now.advance(60)
    later = launch()
    later.resume_last()
    now.advance(5)
    assert (later.attempt.ranked, later.attempt.clock.elapsed_ms) == (True, 65_000)


def test_a_failing_store_takes_no_rank(launch):
    games = launch(daily())
    with failing():
        games.play(FIRST)
    finish(games)
    assert games.attempt.result.ranked
    assert not launch(daily()).attempt.ranked


def test_what_was_shown_while_the_store_failed_is_written_later(launch):
    games = launch(daily())
    with failing():
        games.take_help()
    games.close()
    assert not launch(daily()).attempt.ranked


def test_a_loss_that_was_not_stored_does_not_buy_a_second_try(launch):
    games = launch()
    game = start(games)
    with failing():
        games.play(FATAL)
        start(games, OTHER_LAYOUT)
    back = games.stored(game)
    assert back.result or not back.ranked


def test_a_game_reviewed_while_the_store_fails_comes_back_as_practice(launch):
    games = launch()
    game = start(games)
    start(games, OTHER_LAYOUT)
    with failing():
        start(games, OTHER_LAYOUT)
        games.mark_seen(LAYOUT)
        assert not games.stored(game).ranked


def test_a_daily_is_practice_if_the_store_cannot_be_read(launch):
    with failing("read"):
        assert not launch(daily()).attempt.ranked


@pytest.mark.parametrize(("answer", "ranked"), [("n\n", True), ("y\n", False)])
def test_export_asks_on_a_terminal(launch, answer, ranked):
    games = launch()
    game = start(games)
    games.close()
    with patch("minesweeper_tui.cli.commands.export.is_terminal", return_value=True):
        code, _, err = run("export", game, "--format", "code", input=answer)
    assert "practice" in err and (code != 0) == ranked
    assert launch().stored(game).ranked == ranked


def test_a_hint_before_an_unprotected_first_click_costs_nothing():
    out = run("--plain", "--first-click", "any", input="hint\nf 0 0\n").out
    assert "same risk" in out and "practice" not in out


def test_a_start_that_is_a_mine_is_not_marked(now):
    games = OpenGames(Setup(ANY), now)
    games.attempt.lay(LAYOUT, FATAL.cell)
    games.play(FATAL)
    games.retry()
    assert (games.attempt.safe_start_cell, start_hint(games.attempt)) == (None, None)


@pytest.mark.parametrize("options", [OPTIONS, ANY])
def test_ignoring_the_marked_start_misses_no_pattern(now, options):
    games = OpenGames(Setup(options, layout=LAYOUT, start=FIRST.cell), now)
    games.play(FATAL)
    judgement = Review.of(games.attempt.replay()).turns[0].judgement
    assert (judgement.verdict, judgement.missed) == (Verdict.FIRST, FIRST.cell)


def test_plain_mode_says_that_the_ignored_start_was_safe():
    code = tatham.write(SharedBoard(LAYOUT, FIRST.cell)).strip()
    out = run("open", code, "--plain", input="r 0 2\n").out
    assert "The marked start was safe." in out
