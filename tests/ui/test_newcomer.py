"""What someone who follows only the screen must find there, by keys or by the mouse alone."""

import pytest

from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.position import COVERED
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.training.rounds import load_round
from minesweeper_tui.ui.board.painter import paint
from minesweeper_tui.ui.board.scene import Face, FaceKind
from minesweeper_tui.ui.board.viewport import Scale
from minesweeper_tui.ui.look.look import Look
from tests.insights.simulated import BEGINNER, Player, fill
from tests.ui.player import playing
from tests.ui.test_training import GAME, asked, lose_needlessly, start, start_rush


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_every_popover_has_a_button_that_closes_it(size):
    async with playing(GAME, size) as player:
        for key in ("?", "n", ",", "ctrl+p"):
            await player.press(key)
            assert player.app.screen is not player.app.game
            await player.click_text("Esc")
            assert player.app.screen is player.app.game


async def test_one_click_reaches_training_insights_and_settings_and_one_comes_back():
    async with playing(GAME) as player:
        for label, seen, back in [
            ("Train", "Today's round", "Esc Back"),
            ("Insights", "Records", "Esc Back"),
            ("Settings", "Cell size", "Esc closes"),
        ]:
            await player.click_text(label)
            await player.until(seen)
            await player.click_text(back)
            assert player.app.screen is player.app.game


async def test_training_s_screens_reach_the_settings_by_a_click():
    async with playing(GAME) as player:
        await start(player)
        for _ in ("a puzzle", "the Training page"):
            await player.click_text("Settings")
            assert "Cell size" in player.words
            await player.press("escape", "escape")


async def test_a_popover_moves_by_the_keys_in_force():
    async with playing(GAME) as player:
        player.app.settings.change("keyboard", "dvorak")

        await player.press("n", "e", "o", "e", "d", "s", "enter")  # Its d and s do not move.
        assert (player.board.grid, player.board.mines) == (Grid(16, 16), 0)


async def test_a_loss_on_a_proven_mine_proves_it_and_says_once_what_was_safe():
    async with playing(GAME) as player:
        await lose_needlessly(player)
        await player.until("is a mine.")
        assert "Avoidable: a proven mine. The ✓ cell was safe." in player.words
        assert "is safe" not in player.words


async def test_an_avoidable_loss_does_not_blame_a_guess_that_lies_elsewhere():
    async with playing(Setup(Options(Grid(9, 9), 20), seed=0)) as player:
        await player.at((4, 4), "z")
        await player.at(min(player.board.layout.mines), "z")
        await player.until("Needs a guess, but not here")
        assert "Avoidable" in player.words


async def test_a_paused_game_is_not_said_to_be_playing():
    async with playing(GAME) as player:
        await player.at((4, 4), "z", "p")
        assert "Paused" in player.words and "Playing" not in player.words


async def test_a_drill_s_cursor_starts_off_its_clues(autosave):
    async with playing(GAME, autosave=autosave) as player:
        await lose_needlessly(player)
        await player.press("e")
        position = (await asked(player)).puzzle.position
        assert position.at(player.cursor).isdigit()
        assert COVERED not in map(position.at, position.grid.neighbours(player.cursor))
        await player.press("t")
        await player.until("Press t again for the answer.")


def test_a_clue_s_highlight_shows_under_the_cursor():
    plain, clue = (
        paint(Look(), Face(kind, 2), 0, True, Scale(3, 1))[0][0] for kind in (FaceKind.NUMBER, FaceKind.CLUE)
    )
    assert plain.text == clue.text == "[2]" and plain.style.bgcolor != clue.style.bgcolor


async def test_a_summary_calls_a_pattern_what_its_puzzles_did():
    async with playing(GAME) as player:
        await player.press("e")
        await start_rush(player)
        for _ in range(3):
            await asked(player)
            await player.press("t", "t", "enter")
        await player.until("Practise one number")


async def test_a_round_says_how_far_it_is_through_games_not_yet_judged(autosave):
    fill(autosave.path, Player(), 12, BEGINNER)
    reports = []
    load_round(autosave.path, 1, 0, lambda *value: reports.extend(value))
    assert reports == [(0, 12), (10, 12), (12, 12)]
    async with playing(GAME, autosave=autosave) as player:
        await player.press("e")
        await player.click_text("Today's round")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(
                "minesweeper_tui.ui.screens.jobs.Job.start", lambda *_, progress, **__: progress(reports[1])
            )
            await player.press("enter")
            await player.until("Looking through your games for mistakes: 10 of 12.")


async def test_a_lesson_answers_a_press_on_an_open_cell_and_has_a_hint_button():
    async with playing(GAME) as player:
        await player.press("E", "space", "space")
        assert "That cell is open already" in player.words
        await player.click_text("Hint ")
        assert "The cursor is on it now" in player.words and player.shown(player.cursor) == "✓"
