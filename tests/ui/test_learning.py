from dataclasses import replace
from datetime import date

import pytest

from minesweeper_tui import Status
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.play.daily import daily_setup
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.solver.hint import Hint
from tests.helpers import setup_of
from tests.ui.player import playing

EXPERT = Setup(Options(*LEVELS["expert"]))
CORRIDOR = setup_of("..*..*.", "..*....", ".......")


async def test_a_hint_takes_three_presses_and_teaches_an_unflagged_mine_first():
    async with playing(CORRIDOR) as player:
        await player.at((0, 0), "z", "t")
        await player.until("There is a safe move. No flag is provably wrong.")
        await player.press("t")
        assert "Look at the highlighted number" in player.words
        await player.press("t")
        assert player.cursor in [(0, 2), (1, 2)]
        assert player.shown(player.cursor) == "▲"
        await player.press("t")
        await player.until("Safe The 1 already has its mine")
        assert (player.cursor, player.board.flag_count) == ((2, 2), 0)


async def test_a_wrong_flag_is_reported_and_the_bot_takes_it_off():
    async with playing(CORRIDOR) as player:
        await player.at((0, 0), "z")
        await player.at((2, 2), "f", "t")
        await player.until("One flag is provably wrong")
        await player.press("b", "]", "]", "]")
        await player.let_the_bot_play_until(lambda: (2, 2) in player.board.opened)


async def test_help_asks_first_in_a_ranked_game_but_not_before_the_deal():
    async with playing(EXPERT) as player:
        await player.press("t")
        assert "first click is safe" in player.words
        await player.press("z", "t", "o", "b")
        assert player.attempt.ranked
        await player.press("b")
        assert not player.attempt.ranked


async def test_odds_show_figures_and_only_certainties_as_symbols():
    async with playing(setup_of("*...", "....", "....", "...*")) as player:
        await player.at((0, 1), "z", "o", "a")
        await player.until("Chance of a mine here: 20%")
        assert [player.shown(cell) for cell in [(0, 0), (3, 3), (0, 1)]] == ["20%", "·", "1"]
        assert "Away from the numbers: 10%" in player.words


async def test_keys_work_while_odds_are_computed_and_a_stale_answer_is_never_painted(monkeypatch):
    monkeypatch.setattr("minesweeper_tui.play.tasks.SMALL_AREA", 0)  # So that a worker gets the job.
    async with playing(CORRIDOR) as player:
        await player.at((0, 0), "z", "o", "s", "s", "d", "d", "z")
        assert (2, 2) in player.board.opened
        await player.until(lambda: player.odds)
        assert (2, 2) not in player.odds.safe


@pytest.mark.parametrize("rule", FirstClick)
@pytest.mark.parametrize("key", "to")
async def test_a_hint_or_the_odds_before_the_first_click_show_nothing_and_cost_nothing(rule, key):
    async with playing(Setup(Options(*LEVELS["expert"], rule))) as player:
        await player.press(key, key, key)
        assert "first click" in player.words
        await player.press("z")
        assert (player.attempt.ranked, player.odds) == (True, None)


async def test_the_bot_waits_while_the_game_is_paused():
    async with playing(CORRIDOR) as player:
        await player.at((0, 0), "z", "b")
        await player.until(lambda: player.idle)
        await player.press("p")
        await player.wait(100)
        assert player.board.flag_count == 0
        await player.press("p")
        await player.let_the_bot_play_until(lambda: player.board.flag_count)


async def test_the_bot_wins_a_no_guess_board_and_a_play_key_only_stops_it():
    async with playing(Setup(Options(*LEVELS["beginner"], no_guess=True), seed=1)) as player:
        await player.press("[", "[", "[", "b", "z")
        assert ("bot at speed" in player.words, player.board.opened_count) == (False, 0)
        await player.press("b", *"]]]]]]")
        await player.let_the_bot_play_until("You won")
        assert player.attempt.mode == "bot"


async def test_a_failed_no_guess_deal_offers_a_standard_board():
    async with playing(Setup(Options(Grid(2, 2), 1, no_guess=True))) as player:
        await player.press("z")
        await player.until("It may need a guess.")
        assert player.board.layout is None
        await player.click_text("Standard board")
        assert not player.attempt.options.no_guess


async def test_a_long_deal_shows_progress_and_can_be_cancelled():
    async with playing(replace(EXPERT, options=Options(Grid(700, 700), 120_000, no_guess=True))) as player:
        await player.press("z")
        await player.until("% solved")
        await player.press("escape")
        assert "Open any cell" in player.words


async def test_the_first_key_opens_the_daily_board_at_its_start():
    async with playing(daily_setup(date(2026, 1, 2))) as player:
        assert player.board.status is Status.READY
        await player.press("left")
        assert ((8, 8) in player.board.opened, player.attempt.clock.running) == (True, True)


@pytest.mark.parametrize("size", [(40, 12), (70, 24), (80, 24)])
async def test_the_longest_answer_is_shown_whole_and_never_hides_its_cell(size, monkeypatch):
    text = (
        "Less known mines, a 2-5 pattern: the upper 5 allows only three mines in the cells both touch. "
        "The lower 5 needs three more, so this cell is a mine."
    )
    monkeypatch.setattr("minesweeper_tui.play.tasks.find_hint", lambda *_, **__: Hint("mine", (0, 2), text))
    async with playing(CORRIDOR, size) as player:
        await player.at((0, 0), "z")
        before = player.app.screen.view.region
        await player.press("t", "t", "t")
        await player.until(text)
        await player.until(lambda: player.shown((0, 2)) == "▲")
        assert player.app.screen.view.region == before
