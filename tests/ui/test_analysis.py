import os

import pytest
from textual import events

from minesweeper_tui import Position
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.formats.boards import tatham
from minesweeper_tui.formats.text import position_text
from minesweeper_tui.formats.values import SharedBoard
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.play.sources import load_sources
from minesweeper_tui.ui.analysis.screen import AnalysisScreen
from minesweeper_tui.ui.board.scene import FaceKind
from minesweeper_tui.ui.look.look import Look
from minesweeper_tui.ui.preferences import Preferences
from minesweeper_tui.ui.terminal.keys import keypad_key
from tests.helpers import layout_of
from tests.ui.mismatches import mismatches
from tests.ui.player import LEFT, RIGHT, mouse_event, playing

EXPERT = Setup(Options(*LEVELS["expert"]))
POSITION = Position.from_rows(["02.....", "02.....", "01....."], mines=3)
ONE_TWO_ONE = Position.from_rows([".....", "11211", "00000"], mines=None)


def shown(player):
    return player.app.screen.shown


def marked(player, kind):
    return {cell for cell, face in player.app.screen.view.scene.overlay.items() if face.kind is kind}


async def settle(player):
    await player.until(lambda: player.idle)
    await player.send()


async def paste(player, text):
    await player.send(events.Paste(text))


async def test_odds_and_the_proof_follow_the_cursor_and_each_edit():
    async with playing(EXPERT, look=Look(cell_size="small")) as player:
        await player.open(POSITION)
        await player.press("end")
        await player.until("Safe One cell is safe, but not this one (8.3% risk).")
        await player.click((0, 2))
        await settle(player)
        assert "Mine " in player.words and "% risk)" not in player.words
        await player.click((2, 2))
        await player.press("1")
        assert player.odds.safe == {(1, 3), (2, 3)}
        await settle(player)
        assert mismatches(player) == []


async def test_the_last_message_stays_until_the_next_is_ready(monkeypatch):
    monkeypatch.setattr("minesweeper_tui.ui.analysis.screen._PATIENCE", 600)
    async with playing(EXPERT) as player:
        await player.open(Position.from_rows(["1.", ".."], 1))
        await player.until("66.7%")
        assert len(marked(player, FaceKind.GUESS)) == 1
        screen, said = player.app.screen, []
        monkeypatch.setattr(screen, "show_note", lambda note, *_: said.append(str(note.text)))
        await player.click((1, 1))
        await player.press("1")
        await settle(player)
        assert "true 50/50" in said[-1]
        assert all("win" in text for text in said)


async def test_hints_hide_the_answers():
    async with playing(EXPERT) as player:
        await player.open(POSITION)
        await player.press("t")
        await player.until("There is a safe move")
        assert player.odds is None
        await player.press("o")
        await player.until(lambda: player.odds)


async def test_a_contradiction_marks_its_numbers_and_loses_nothing():
    async with playing(EXPERT) as player:
        await player.open(POSITION)
        await player.press("8")
        await player.until("No layout fits")
        assert marked(player, FaceKind.AT_ODDS) == {(0, 1)}
        assert shown(player).to_rows()[0] == "08....."
        await player.press("u")
        assert shown(player) == POSITION and player.odds


async def test_with_no_total_it_shows_what_is_proven_and_asks_for_one():
    async with playing(EXPERT) as player:
        await paste(player, position_text.write(ONE_TWO_ONE))
        await settle(player)
        assert player.odds.mines == {(0, 1), (0, 3)}
        assert "odds need the mine total" in player.words
        await player.press("*", "x", "enter")
        assert "whole number from 0 to 15" in player.words
        await player.press("backspace", "2", "enter")
        await settle(player)
        assert shown(player).mines == 2 and "odds need" not in player.words
        await player.click_text("Mines")
        await player.press("backspace", "enter")
        assert shown(player) == ONE_TWO_ONE


async def test_the_mouse_edits_and_the_position_outlasts_the_screen():
    async with playing(EXPERT) as player:
        await player.press("n")
        await player.click_text("Analyse")
        await player.send()
        await player.click((0, 0))
        await player.click_text("2   3")
        await player.click((0, 1), RIGHT)
        await player.click_text("+↓")
        await player.send(keypad_key(2))
        edited = shown(player)
        assert edited.rows == 10 and edited.to_rows()[:2] == ["2F.......", ".2......."]
        await player.press("escape")
        await player.perform("analyse")
        assert shown(player) == edited
        await paste(player, position_text.write(POSITION))
        assert shown(player) == POSITION
        await player.click_text("Undo")
        assert shown(player) == edited


async def test_copied_and_saved_text_reads_back(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with playing(EXPERT) as player:
        await player.open(POSITION)
        await player.press("Y", "escape", "ctrl+s", "enter")
        assert "Saved" in player.words
        assert (tmp_path / "position.txt").read_text() == player.app.clipboard
        await player.press("f", "ctrl+s", "enter")
        assert "Replace it?" in player.words
        await player.press("n")
        assert load_sources("position.txt")[0] == POSITION
        await player.press("enter", "y")
        await player.until("Saved")
        assert load_sources("position.txt")[0] == shown(player) != POSITION


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "Give the file a name"),
        ("a\0b", "Give the file a name"),
        ("new" + os.sep, "Give the file a name"),
        ("missing/a.txt", "folder does not exist"),
        ("a" * 5000, "cannot be written"),
    ],
    ids=lambda value: repr(value[:12]),
)
async def test_a_bad_name_gets_its_cause(name, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with playing(EXPERT) as player:
        await player.open(POSITION)
        await player.press("ctrl+s")
        player.app.screen.field.value = name
        await player.press("enter")
        await player.until(cause)
        assert not list(tmp_path.glob("*.*"))


async def test_a_note_too_long_for_its_lines_is_shown_whole():
    async with playing(EXPERT, (40, 12)) as player:
        await player.open(Position.from_rows([".....", "11211", "00000", "00000", "00000"], 2))
        await settle(player)
        note = player.app.screen.query_one("#note")
        assert note.region.height >= len(note.text.wrap(38)) > player.app.screen.arrangement.note_lines


async def test_quick_clicks_on_one_button_all_count():
    async with playing(EXPERT) as player:
        await player.open(POSITION)
        x, y = player.app.screen.query_one("#column_right").region.offset
        await player.send(*(mouse_event(kind, x, y, LEFT) for kind in (events.MouseDown, events.MouseUp) * 3))
        assert shown(player).cols == POSITION.cols + 3


async def test_no_paste_harms_the_game_in_hand():
    layout = layout_of("..*..*.", "..*....", ".......")
    code = tatham.write(SharedBoard(layout, (0, 0)))
    async with playing(EXPERT) as player:
        await player.press("z")
        attempt, board = player.attempt, player.board
        await paste(player, "see you at [b]lunch")
        assert "Not read" in player.words and player.app.screen is player.app.game
        await paste(player, position_text.write(POSITION).replace("\n", "\r"))
        await player.wait(60)
        await paste(player, code)
        assert "Leave your game" in player.words
        await player.press("enter")
        assert shown(player) == POSITION
        assert player.attempt is attempt and player.board is board
        assert attempt.ranked and attempt.clock.elapsed_ms == 0
        await paste(player, code)
        await player.press("y")
        await player.until(lambda: player.app.screen is player.app.game)
        assert player.board.layout == layout and player.open_games.can_bring_back


async def test_a_ranked_game_is_analysed_only_after_asking():
    async with playing(EXPERT) as player:
        await player.press("z")
        await player.perform("analyse")
        assert shown(player).untouched
        await player.press("escape")
        await player.perform("analyse_game")
        await player.press("enter")
        assert player.attempt.ranked and player.app.screen is player.app.game
        await player.perform("analyse_game")
        await player.press("y")
        await player.until(lambda: isinstance(player.app.screen, AnalysisScreen))
        assert shown(player) == player.board.position() and not player.attempt.ranked


def test_its_keys_are_configurable_and_follow_the_games(tmp_path):
    path = tmp_path / "config.toml"
    path.write_text('[keys]\nflag = "e"\n[analysis_keys]\ntotal = "T"')
    keymap = Preferences.load(path).keymap("analysis_keys")
    assert (keymap.action_for("e"), keymap.action_for("T"), keymap.action_for("*")) == ("flag", "total", None)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(24, 8), (40, 12), (80, 24), (120, 40)])
async def test_every_action_works_at_any_size(size):
    async with playing(EXPERT, size) as player:
        await player.open(Position.from_rows(["." * 30] * 16, 99))
        screen = player.app.screen
        assert screen.view.viewport.scrolls == (size[0] < 80)
        for action in [name for name in screen.keymap.actions if name not in ("back", "quit", "suspend")]:
            await player.perform(action)
            if player.app.screen is not screen:
                await player.press("escape")
            await settle(player)
            assert mismatches(player) == [], action


async def test_the_easiest_safe_cell_is_placed_as_the_header_places_the_cursor():
    async with playing(EXPERT) as player:
        await player.open(ONE_TWO_ONE)
        await player.until("The easiest is at row 0, column")


async def test_the_legend_fits_80x24_and_lists_a_rare_mark_only_while_it_is_on_the_board():
    async with playing(EXPERT, look=Look(cell_size="small")) as player:
        await player.open(POSITION)
        await player.until("risk of a mine")
        assert "a wrong flag" not in player.words and "sealed" not in player.words
        await player.open(Position.from_rows(["01..", "01.F"], mines=1))
        await player.until("a wrong flag")


async def test_a_what_if_shows_no_marks_of_the_proof_that_it_hides():
    async with playing(EXPERT) as player:
        await player.open(POSITION)
        await player.click((2, 2))
        await player.until(lambda: marked(player, FaceKind.CLUE))
        await player.press("enter")
        await player.until("Type or click a number.")
        assert not marked(player, FaceKind.CLUE)
