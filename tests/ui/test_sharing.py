import os

import pytest
from textual import events

from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.play.sources import load_sources
from tests.systems import WINDOWS
from tests.ui.player import playing

EXPERT = Setup(Options(*LEVELS["expert"]))


async def test_a_copied_code_makes_the_game_practice_and_opens_from_the_menu():
    async with playing(EXPERT) as player:
        await player.press("z")
        layout = player.board.layout
        await player.perform("copy_code")
        assert player.attempt.ranked
        await player.click_text("Copy anyway")
        await player.until("Board code")
        assert not player.attempt.ranked
        assert "Shift" in player.words and "Fn or Option in a macOS terminal" in player.words
        code = player.app.clipboard
        assert code in player.text.replace("\n", "").replace(" ", "")
        assert load_sources(code)[0] == (layout, (8, 15), None)
        await player.press("escape", "f2", "n", "o", *"[/x]", "enter")
        assert "There is no file '[/x]'" in player.words
        await player.press("ctrl+u")
        await player.send(events.Paste(code))
        await player.press("enter")
        assert (player.board.layout, player.attempt.ranked) == (layout, False)


@pytest.mark.parametrize("path", ["NUL"] if WINDOWS else ["device", "~/device"])
async def test_the_menu_never_reads_what_might_not_end(path, tmp_path, monkeypatch):
    if not WINDOWS:
        (tmp_path / "device").symlink_to(os.devnull)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    async with playing(EXPERT, (120, 36)) as player:
        await player.press("n", "o", *path, "enter")
        assert f"'{path}' is not an ordinary file." in player.words


async def test_a_dropped_file_of_several_boards_opens_the_first_and_says_so(tmp_path):
    path = tmp_path / "two boards.txt"
    path.write_text("*10\n110\n\n01*\n011\n")
    async with playing(EXPERT) as player:
        await player.send(events.Paste(path.as_uri()))
        assert list(player.board.layout.mines) == [(0, 0)]
        assert any("first of 2 boards" in each.message for each in player.app._notifications)
