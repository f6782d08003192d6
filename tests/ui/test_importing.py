"""Importing from the progress screen."""

import shlex
from contextlib import closing

import pytest
from textual import events

from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.database import Database
from tests.store.playing import OPTIONS, lose, sit, tamper, win
from tests.ui.player import key_event, playing


@pytest.fixture
def folder(tmp_path):
    """A backup with one own game and one imported, and a file that is no replay."""
    folder = tmp_path / "to import"
    folder.mkdir()
    with closing(sit(folder / "backup.db")) as open_games:
        win(open_games, 4)
        lose(open_games)
    tamper(folder / "backup.db", "UPDATE games SET imported = 1, player = ? WHERE id = 2", "[b]\x1bname")
    (folder / "bad.avf").write_text("nothing")
    return folder


async def test_games_come_in_a_bad_file_is_named_and_imported_ones_are_deleted_together(autosave, folder):
    async with playing(Setup(OPTIONS), (120, 30), autosave=autosave) as player:
        await player.press("g", "I")
        await player.send(events.Paste(shlex.join(str(folder / name) for name in ("backup.db", "bad.avf"))))
        await player.press("enter")
        await player.until("Added 2 games, 1 skipped")
        await player.until("Skipped")
        await player.press("enter", "escape", "@", "@")
        assert ("1 game " in player.text, "by [b]?name" in player.text) == (True, True)
        await player.press("X")
        assert "Delete 1 imported game for good?" in player.words
        await player.press("y", "@")
        assert ("1 game " in player.text, "4.000 s" in player.text) == (True, True)


async def test_escape_stops_an_import_and_then_closes_it(autosave, folder):
    async with playing(Setup(OPTIONS), autosave=autosave) as player:
        await player.press("g", "tab", "I", "x", "enter")
        assert "There is no file or folder x" in player.words
        with closing(Database(autosave.path)) as other, other.writing():  # So that it cannot end first.
            await player.send(
                key_event("backspace"), events.Paste(str(folder)), *map(key_event, ("enter", "escape"))
            )
        assert "What came in stays" in player.words and player.text.count("Esc closes") == 1
        await player.press("escape")
        assert "Records" in player.text and "Stopped" not in player.text
