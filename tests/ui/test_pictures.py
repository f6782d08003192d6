from pathlib import Path

import pytest
from textual import events

from minesweeper_tui import Position
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.formats.values import Picture, PicturedPosition
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.ui.analysis.editor import Editor
from minesweeper_tui.ui.look.look import Look
from tests.pictures.files import plain_screenshot, saved
from tests.ui.player import playing

EXPERT = Setup(Options(*LEVELS["expert"]))
READ = PicturedPosition(Grid(3, 7), "02.....02.....01.....", 3, doubtful=frozenset({(1, 1), (2, 5)}))


@pytest.fixture
def shot(tmp_path):
    (path := tmp_path / "a shot.png").write_bytes(saved(plain_screenshot()[0]))
    return str(path)


async def test_a_dropped_screenshot_lands_on_the_analysis_board_and_is_offered_its_total(shot):
    async with playing(EXPERT) as player:
        await player.send(events.Paste(Path(shot).as_uri()))
        await player.until("This board is 16x16, which usually has 40.")
        await player.press("enter")
        assert player.app.screen.shown == Position.from_rows(plain_screenshot()[1], 40)


async def test_the_file_picker_takes_a_screenshot_and_the_total_may_stay_unknown(shot):
    async with playing(EXPERT) as player:
        await player.perform("open_file")
        await player.send(events.Paste(shot))
        await player.press("enter")
        await player.until("which usually has 40")
        await player.press("escape")
        assert player.app.screen.shown == Position.from_rows(plain_screenshot()[1])


async def test_a_bad_picture_gives_its_cause_and_leaves_the_game_alone():
    async with playing(EXPERT) as player:
        await player.press("z")
        board = player.board
        await player.open(Picture(b"GIF89a"))
        await player.until("cut short or damaged")
        await player.press("enter")
        assert (player.app.screen, player.board) == (player.app.game, board)


def clipboard(check):
    return READ


@pytest.mark.parametrize("first", ["redraw", "analyse"])
async def test_the_clipboard_is_read_from_the_game_and_from_the_analysis_board(first, monkeypatch):
    monkeypatch.setattr("minesweeper_tui.ui.game.read_picture.read_clipboard", clipboard)
    async with playing(EXPERT) as player:
        await player.perform(first)
        await player.press("ctrl+v")
        await player.until("Is this cell a 2 in the picture?")
        assert len(player.app.screen_stack) == 2


async def test_doubtful_cells_are_marked_until_they_are_confirmed_or_edited():
    async with playing(EXPERT, look=Look(cell_size="small")) as player:
        await player.open(READ)
        await player.until("The answers rest on 2 doubtful cells.")
        assert (player.shown((1, 1)), player.shown((2, 5))) == ("2?", ".?")
        await player.press(";", ";")
        assert player.cursor == (1, 1)
        await player.press("ctrl+o")
        assert (player.cursor, player.shown((1, 1))) == ((2, 5), "2")
        await player.press("home")
        await player.until("Rests on 1 doubtful cell")
        await player.press(";", "f")
        assert "doubtful" not in player.words
        await player.press("u", "u")
        assert player.app.screen.editor.doubtful == READ.doubtful


@pytest.mark.parametrize(
    ("edit", "doubtful"),
    [
        (lambda editor: editor.add_row(after=False), {(2, 1), (3, 5)}),
        (lambda editor: editor.add_column(after=True), {(1, 1), (2, 6)}),
        (Editor.remove_row, {(1, 5)}),
        (Editor.remove_column, {(2, 4)}),
        (lambda editor: editor.resize(Grid(3, 5)), {(1, 1)}),
        (lambda editor: editor.set_total(4), READ.doubtful),
        (lambda editor: editor.put("2"), {(2, 5)}),
        (Editor.cover_all, set()),
        (lambda editor: editor.load(editor.shown), set()),
    ],
)
def test_a_doubt_follows_its_cell_through_edits_and_undoing(edit, doubtful):
    editor = Editor(READ)
    edit(editor)
    assert editor.doubtful == doubtful
    editor.undo()
    assert editor.doubtful == READ.doubtful
    editor.redo()
    assert editor.doubtful == doubtful


async def test_a_file_dropped_on_the_error_is_read(shot):
    async with playing(EXPERT) as player:
        await player.open(Picture(b"GIF89a"))
        await player.until("cut short or damaged")
        await player.send(events.Paste(shot))
        await player.until("which usually has 40")
        await player.press("escape", "escape")
        assert player.app.screen is player.app.game


async def test_a_dropped_path_that_is_not_on_this_machine_is_called_missing(tmp_path):
    async with playing(EXPERT) as player:
        await player.send(events.Paste(f"'{tmp_path / 'gone.png'}' "))
        await player.until("There is no file")
