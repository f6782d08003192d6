from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.play.setup import Setup
from tests.ui.player import playing


async def test_a_level_is_chosen_by_keys_typed_in_one_burst():
    async with playing(Setup()) as player:
        await player.press("n", "down", "down", "enter", "z")
        assert player.attempt.options.level == "expert"
        assert player.board.opened_count


async def test_a_level_is_chosen_by_one_click():
    async with playing(Setup()) as player:
        await player.press("n")
        await player.click_text("Intermediate")
        assert player.attempt.options.level == "intermediate"


async def test_a_custom_game_with_options():
    async with playing(Setup()) as player:
        await player.press("n", "tab", *"20x10")
        for text in ["many", "opens an area", "Safer edges", "Zeros open"]:
            await player.click_text(text)
        await player.press("tab", *"90", "enter")
        wanted = Options(Grid(10, 20), 50, FirstClick.SAFE, safe_edges=True, flood=False)
        assert player.attempt.setup == Setup(wanted, time_limit=90)


async def test_a_bad_value_is_explained_and_starts_nothing():
    async with playing(Setup()) as player:
        attempt = player.attempt
        await player.press("n", "tab", "tab", *"82", "enter")
        assert "holds 0 to 81 mines" in player.text
        await player.press("shift+tab", *"q[/b]w", "enter")
        assert "'q[/b]w'" in player.text
        assert player.attempt is attempt


async def test_paging_keys_typed_ahead_of_a_list_do_no_harm():
    async with playing(Setup()) as player:
        await player.press("ctrl+p", *["e", "pageup", "pagedown", "backspace"] * 10, "escape")
        await player.press("n", "pagedown", "enter")
        assert player.attempt.setup.daily
