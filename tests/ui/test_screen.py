import pytest
from textual import events

from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.ui.actions import ACTIONS
from tests.systems import WINDOWS
from tests.ui.player import mouse_event, playing

EXPERT = Setup(Options(*LEVELS["expert"]))


@pytest.mark.parametrize(("size", "scale"), [((80, 24), (2, 1)), ((120, 40), (3, 2)), ((200, 55), (5, 3))])
async def test_expert_fits_and_grows_with_the_terminal(size, scale):
    async with playing(EXPERT, size) as player:
        viewport = player.app.screen.view.viewport
        assert (viewport.scale[:2], viewport.scrolls) == (scale, False)


async def test_a_large_board_scrolls_with_cursor_and_wheel_but_not_with_the_pointer():
    async with playing(Setup(Options(Grid(100, 100), 2000), seed=1)) as player:
        await player.press("pageup", "home")
        assert "rows 0-15, columns 0-37 of 100x100" in player.words
        await player.click((15, 37))
        assert "rows 0-15, columns 0-37" in player.words
        await player.send(mouse_event(events.MouseScrollDown, 10, 10))
        assert "rows 3-18" in player.words
        await player.press("+")
        assert "columns 0-37" not in player.words


async def test_both_panels_fit_beside_expert_and_stay_for_the_next_game():
    async with playing(EXPERT) as player:
        await player.press("V")
        assert "seed = hidden" in player.words
        await player.press("C", "f2", "d")
        for text in [
            "✱",
            "cursor = 8,16",
            "ranked = false",
            f"seed = {player.attempt.seed}",
        ]:
            assert text in player.text
        assert player.attempt.start == (8, 15)
        assert not player.app.screen.view.viewport.scrolls


async def test_a_tiny_terminal_stops_the_clock_and_takes_no_move():
    async with playing(EXPERT) as player:
        await player.press("z", "n")
        await player.pilot.resize_terminal(20, 1)
        await player.until("Too small")
        await player.press("pagedown", "enter")
        await player.pilot.resize_terminal(80, 24)
        await player.until("New game")
        await player.press("escape")
        assert player.attempt.clock.running


async def test_every_action_runs_and_is_in_the_help():
    async with playing(EXPERT, (100, 120)) as player:
        absent = ["suspend"] if WINDOWS else []
        await player.press("?", "tab")
        await player.until("Five cells left")
        read, page = player.words, player.app.screen.query_one("#page")
        await player.until(lambda: page.max_scroll_y)
        while page.scroll_y < page.max_scroll_y:
            page.scroll_relative(y=10, animate=False, immediate=True)
            await player.pilot.pause()
            read += player.words
        assert ("Ctrl+Z" in read) != WINDOWS
        assert [action.name for action in ACTIONS if action.help not in read] == absent
        for action in ACTIONS:
            if action.name not in ("quit", *absent):
                await player.press("escape")
                await player.perform(action.name)


async def test_the_palette_and_the_footer_run_actions():
    async with playing(EXPERT) as player:
        await player.press("ctrl+p", *"all mines")
        assert ("with all mines 1" in player.words, "Open a cell" in player.words) == (True, False)
        await player.press("enter")
        await player.until(lambda: player.board.mines == 480)
        await player.click_text("Help")
        assert "How to play" in player.words
