"""The screen's side of the promise on ranks. The rules themselves are tested in `tests/play`."""

import time
from datetime import date

import pytest

from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.play.daily import daily_setup
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.games import layout_hash
from minesweeper_tui.store.seen import Seen
from minesweeper_tui.ui.actions import spell
from minesweeper_tui.ui.analysis.screen import AnalysisScreen
from minesweeper_tui.ui.review.screen import ReviewScreen
from tests.helpers import layout_of
from tests.ui.player import playing

EXPERT = Setup(Options(*LEVELS["expert"]))
DAILY = daily_setup(date(2026, 1, 2))


async def test_the_daily_is_practice_once_the_cheat_panel_has_shown_it(autosave):
    async with playing(DAILY, autosave=autosave) as player:
        await player.press("C", "C", "C", "c", "z")
        assert (player.attempt.started, player.attempt.ranked) == (True, False)
    async with playing(DAILY, autosave=autosave) as player:
        assert not player.attempt.ranked


async def test_a_retry_does_not_show_the_seed_of_a_ranked_game(autosave):
    async with playing(EXPERT, autosave=autosave) as player:
        await player.press("z", "V", "c", "c")
        assert "seed = hidden" in player.words
        await player.press("u")
        assert player.attempt.ranked


@pytest.mark.parametrize(("answer", "ranked"), [("Cancel", True), ("Review anyway", False)])
async def test_reviewing_the_game_under_way_from_the_list_asks_first(autosave, answer, ranked):
    async with playing(EXPERT, autosave=autosave) as player:
        await player.press("z", "g", "v")
        await player.until("makes it a practice game")
        await player.click_text(answer)
        assert (player.attempt.ranked, "Review paused" in player.words) == (ranked, not ranked)


async def test_a_retry_never_marks_a_mine_as_the_start():
    layout = layout_of("*..", "...")
    async with playing(Setup(Options(layout.grid, 1, FirstClick.ANY))) as player:
        player.attempt.lay(layout, (0, 0))
        await player.at((0, 0), "z", "c")
        assert "marked cell" not in player.words and "◆" not in player.text


@pytest.mark.parametrize(("answer", "ranked"), [("Cancel", True), ("Play anyway", False)])
async def test_playing_a_retry_of_an_unfinished_ranked_game_asks_first(autosave, answer, ranked):
    async with playing(EXPERT, autosave=autosave) as player:
        await player.press("z")
        first = player.attempt
        await player.press("c", "c", "z")
        await player.click_text(answer)
        assert (first.ranked, player.attempt.started) == (ranked, not ranked)


@pytest.mark.parametrize("key", "Cb")
async def test_help_asks_before_it_spends_the_daily(autosave, key):
    async with playing(DAILY, autosave=autosave) as player:
        await player.press(key)
        assert (f"Press {spell(key)} again" in player.words, player.attempt.ranked) == (True, True)


async def test_the_cheat_view_closes_for_a_ranked_game_that_comes_back(autosave):
    async with playing(EXPERT, autosave=autosave) as player:
        await player.press("z", "f2", "C", "u")
        assert (player.attempt.under_way, player.attempt.ranked, "✱" in player.text) == (True, True, False)


async def test_the_header_follows_an_export_from_another_shell_without_a_move(autosave):
    async with playing(EXPERT, autosave=autosave) as player:
        await player.press("z")
        autosave.use(lambda database: Seen(database).unrank(layout_hash(player.board.layout)))
        await player.until("practice")


@pytest.mark.parametrize("counts_sleep", [False, True])
async def test_a_game_wakes_paused_with_its_clock_as_it_was(monkeypatch, counts_sleep):
    monkeypatch.setattr("minesweeper_tui.play.open_games.COUNTS_SLEEP", counts_sleep)
    async with playing(EXPERT) as player:
        await player.press("z")
        player.time.advance(7)
        await player.press("d")
        wall = time.time
        monkeypatch.setattr(time, "time", lambda: wall() + 3600)
        player.time.advance(3600 if counts_sleep else 0)
        await player.until("Paused")
        assert (player.attempt.hidden, player.attempt.ranked) == (True, True)
        assert player.attempt.clock.elapsed_ms == 7000


@pytest.mark.parametrize("retried", [False, True])
@pytest.mark.parametrize("action", ["hint", "analyse_game", "analyse", "review"])
async def test_no_way_to_the_chances_or_the_fewest_clicks_keeps_the_rank(autosave, action, retried):
    """The table of guesses is a hint's, what-if is the analysis board's, and the path is the review's."""
    async with playing(EXPERT, autosave=autosave) as player:
        await player.press("z")
        game, coach = player.attempt, player.app.game.wiring.coach
        position = game.board.position()
        if retried:
            await player.press("c", "c")
        for _ in range(3):
            if player.app.screen is player.app.game:
                await player.perform(action)
            elif "anyway" in player.text:
                await player.press("y")
            screen = player.app.screen
            shown = isinstance(screen, AnalysisScreen) and screen.shown == position
            helped = shown or coach.hints.asked or isinstance(screen, ReviewScreen)
            assert game.ranked is not helped
        assert helped == (not retried and action != "analyse")
