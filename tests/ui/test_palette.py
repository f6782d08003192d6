import pytest

from minesweeper_tui.play.setup import Setup
from minesweeper_tui.play.sources import load_sources
from minesweeper_tui.ui.dialogs.commands import matching, page_commands
from minesweeper_tui.ui.preferences import Preferences
from tests.ui.player import playing

FIRST_FOUND = {
    "expert": "expert",
    "daily": "daily",
    "debug": "variables",
    "light": "light",
    "export": "export",
    "save": "export",
    "open file": "open_file",
    "import": "import_games",
    "restart": "again",
    "stats": "games",
    "chet": "cheat",
    "exit": "quit",
}


@pytest.mark.parametrize(("query", "wanted"), FIRST_FOUND.items())
def test_everyday_words_find_their_command_first(query, wanted):
    done = []
    matching(page_commands(Preferences().keymap(), done.append, done.append), query)[0].run()
    assert done == [wanted]


async def test_commands_typed_in_one_burst_run_in_order():
    async with playing(Setup()) as player:
        await player.press("ctrl+p", *"light", "enter", "ctrl+p", *"expert", "enter", "z")
        assert (player.app.look.theme, player.attempt.options.level) == ("light", "expert")
        assert player.board.opened_count
        await player.press("ctrl+p", *"daily", "enter")
        assert player.attempt.setup.daily


async def test_a_command_shows_its_key_and_is_run_by_a_click():
    async with playing(Setup()) as player:
        await player.press("ctrl+p", *"same kind")
        await player.until("The same kind of game again F2")
        attempt = player.attempt
        await player.click_text("The same kind")
        await player.until(lambda: player.attempt is not attempt)


async def test_the_key_that_opens_the_palette_closes_it():
    async with playing(Setup()) as player:
        await player.press("ctrl+p", "ctrl+p")
        assert player.app.screen is player.app.game


async def test_import_is_reached_from_the_game(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        await player.press("ctrl+p", *"import", "enter")
        await player.until("a folder of them")


async def test_an_export_costs_the_rank_only_once_the_file_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with playing(Setup()) as player:
        await player.press("ctrl+p", *"expert", "enter", "z", "ctrl+p", *"export", "enter", "y")
        await player.press(*"nowhere/a", "enter")
        assert "cannot be written" in player.words
        assert player.attempt.ranked
        await player.press("ctrl+u", *"a.rawvf", "enter")
        assert not player.attempt.ranked
        assert load_sources("a.rawvf")[0].layout == player.board.layout
