"""The notice for a tiny terminal stays on top of whatever opens, and goes when there is room."""

from unittest.mock import patch

from textual.geometry import Size
from textual.widgets import OptionList

from minesweeper_tui.play.setup import Setup
from minesweeper_tui.ui.dialogs.confirm import Confirm
from tests.ui.player import playing


async def test_a_question_that_comes_up_in_a_tiny_terminal_waits_for_room():
    async with playing(Setup()) as player:
        await player.pilot.resize_terminal(20, 5)
        await player.until("Too small")
        await player.app.push_screen(Confirm("No luck", "Play another?", "Yes"))
        await player.until("Too small")
        await player.pilot.resize_terminal(80, 24)
        await player.until("No luck")
        await player.press("escape")
        await player.until("Mines 10")


async def test_paging_a_list_that_has_no_room_does_nothing():
    async with playing(Setup()) as player:
        await player.press("ctrl+p")
        await player.until("Undo")
        options = player.app.screen.query_one(OptionList)
        options.styles.height = options.styles.max_height = 0
        await player.until(lambda: not options.scrollable_content_region)
        options.set_options(["a", "b"]).highlighted = 0
        options.action_page_down()
        assert options.highlighted == 0


async def test_a_frame_between_a_resize_and_its_layout_has_no_gaps():
    async with playing(Setup()) as player:
        screen, before = player.app.screen, player.strips
        with patch.object(type(player.app), "size", Size(60, 20)):
            screen.refresh(screen.region)
            assert [line.cell_length for line in player.strips] == [line.cell_length for line in before]
