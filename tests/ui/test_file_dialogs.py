import os
import shlex

import pytest
from textual import events

from minesweeper_tui.play.setup import Setup
from minesweeper_tui.ui.dialogs.files import ImportFiles, SaveFile
from tests.ui.player import playing


@pytest.fixture
def replay(tmp_path, monkeypatch):
    path = tmp_path / "here" / "games" / "my [b]game.avf"
    path.parent.mkdir(parents=True)
    path.write_text("old")
    monkeypatch.chdir(tmp_path / "here")
    return path


async def answer_of(dialog, *inputs):
    answers = []
    async with playing(Setup()) as player:
        await player.app.push_screen(dialog(), answers.append)
        for each in inputs:
            await (player.press(each) if isinstance(each, str) else player.send(each))
    return answers


@pytest.mark.parametrize(
    "keys",
    [("g", "tab", "tab", "enter"), ("down", "down", "enter", "down", "down", "enter")],
    ids=["completed", "browsed"],
)
async def test_a_file_is_found_without_typing_its_name(replay, keys):
    assert await answer_of(ImportFiles, *keys) == [[os.path.join("games", replay.name)]]


@pytest.mark.parametrize("dropped", [str, lambda path: shlex.quote(str(path)), lambda path: path.as_uri()])
async def test_a_dropped_file_is_taken_however_the_terminal_writes_it(replay, dropped):
    assert await answer_of(ImportFiles, events.Paste(dropped(replay)), "enter") == [[str(replay)]]


@pytest.mark.parametrize(("reply", "text"), [("y", "new"), ("n", "old")])
async def test_saving_keeps_its_name_in_another_folder_and_asks_before_it_replaces(replay, reply, text):
    def dialog():
        return SaveFile("Save", "Where?", replay.name, lambda path: path.write_text("new"))

    await answer_of(dialog, "down", "down", "enter", "enter", reply)
    assert replay.read_text() == text
