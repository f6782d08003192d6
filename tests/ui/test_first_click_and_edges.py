"""What the screens say where the player knew more than the numbers."""

from minesweeper_tui.deal.options import Options
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.play.sources import setup_for
from tests.formats.reading import read_text
from tests.helpers import layout_of
from tests.ui.player import playing


async def test_a_first_click_that_passes_over_the_marked_start_misses_no_pattern():
    board = read_text("9x9:4,4,m7bcdd14691f0ef088cc28")
    async with playing(setup_for(board)) as player:
        await player.at(next(iter(board.layout.mines)), "z")
        await player.until("The marked start was safe.")
        await player.press("v")
        await player.until(lambda: player.idle and "The marked start was safe." in player.words)
        assert "missed" not in player.words


async def test_a_cell_that_only_safer_edges_clear_is_hinted_and_reviewed_as_safe():
    layout = layout_of(".....", ".*...", ".....", "...*.", ".....")
    async with playing(Setup(Options(layout.grid, 2, safe_edges=True), layout=layout)) as player:
        await player.at((0, 0), "z", "t")
        await player.until("There is a safe move.")
        await player.press("t", "t")
        await player.until("The edges hold exactly 0 mines")
        await player.at((0, 1), "z")
        await player.at((1, 1), "z", "v")
        await player.until("A proven mine.")
        await player.press("left")
        await player.until("Proven by")
