import re
from unittest.mock import Mock

from minesweeper_tui import Position
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.formats.text import position_text
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.solver.guessing.winning import weigh_guesses
from minesweeper_tui.solver.wording import percent
from minesweeper_tui.ui.board.scene import FaceKind
from minesweeper_tui.ui.look.look import Look
from tests import luck_games as luck
from tests.ui.player import RIGHT, playing
from tests.ui.test_analysis import marked, paste, settle, shown

EXPERT = Setup(Options(*LEVELS["expert"]))
CORNER = Position.from_rows(["1..", "..."], 2)
COIN_FLIP = Position.from_rows([".10.", ".100"], 1)
OPEN_EXPERT = Position.from_rows(["1" + "." * 29, *["." * 30] * 15], 99)


async def test_the_table_gives_both_chances_and_its_cells_are_reached_by_key_and_mouse():
    async with playing(EXPERT) as player:
        await player.open(CORNER)
        await player.until("best")
        await settle(player)
        guesses = weigh_guesses(CORNER)
        assert marked(player, FaceKind.GUESS) == {guesses.best}
        assert "66.7% 33.3% best" in player.words and "66.7% 16.7%" in player.words
        await player.press("tab")
        assert player.cursor == guesses.best
        await player.press("tab")
        assert player.cursor == guesses.candidates[1].cell
        await player.click_text("best")
        assert player.cursor == guesses.best


async def test_past_the_cap_it_says_estimate_and_expert_stays_whole():
    async with playing(EXPERT) as player:
        await player.open(OPEN_EXPERT)
        await player.until("Estimate")
        await settle(player)
        assert not re.search(r"\bwin\b", player.words)
        assert not player.app.screen.view.viewport.scrolls
        await player.press("tab", "enter")
        await player.until("Too many layouts to count wins.")
        assert player.app.screen._note.region.bottom <= player.point_of((0, 0))[1]


async def test_what_if_steps_down_and_back_and_leaves_the_position_alone():
    async with playing(EXPERT) as player:
        await player.open(CORNER)
        await player.click((0, 2))
        await player.press("enter")
        await player.until("Mine: 50%.")
        await player.press("0")
        assert "cannot show a 0" in player.words and shown(player) == CORNER
        await player.press("2")
        assert shown(player).to_rows() == ["1.2", "..."]
        await player.click((0, 1), RIGHT)
        assert "only a what-if" in player.words
        await player.press("2")
        assert shown(player).to_rows() == ["122", "..."] and "What if 2 › 2" in player.words
        await player.press(*["escape"] * 4)
        assert shown(player) == CORNER and player.cursor == (0, 2)
        await player.press("u")
        assert "nothing to undo" in player.words


async def test_a_pasted_position_ends_a_what_if():
    async with playing(EXPERT) as player:
        await player.open(CORNER)
        await player.click((0, 2))
        await player.press("enter", "1", "down", "enter")
        await paste(player, position_text.write(COIN_FLIP))
        await player.press("u")
        assert shown(player) == CORNER


async def test_a_true_fifty_fifty_is_marked_while_a_cell_is_safe_and_a_hint_points_it_out():
    async with playing(EXPERT, look=Look(ascii_only=True)) as player:
        await player.open(COIN_FLIP)
        await player.until(lambda: marked(player, FaceKind.SEALED) == {(0, 0), (1, 0)})
        await player.press("t")
        await player.until("true 50/50")
        assert marked(player, FaceKind.SEALED) == {(0, 0), (1, 0)} and player.text.isascii()


async def test_a_hint_in_play_compares_the_guesses():
    async with playing(luck.setup(1), (120, 40)) as player:
        luck.play_to_a_guess(player.open_games)
        await player.press("t", "t", "t", "t")
        await player.until("a forced guess never loses")
        first, second, *_ = weigh_guesses(player.board.position()).candidates
        assert player.cursor == first.cell and percent(first.safe_chance) in player.words
        await player.press("tab")
        assert player.cursor == second.cell


async def test_the_odds_show_while_the_best_guess_is_still_sought(monkeypatch):
    """Quick work is all done at once, and no worker ever answers."""
    monkeypatch.setattr("minesweeper_tui.worker.pool.shared_pool", Mock())
    monkeypatch.setattr("minesweeper_tui.ui.screens.jobs._INLINE_SECONDS", 60)
    async with playing(EXPERT) as player:
        await player.open(CORNER)
        await player.until("No cell is safe. Looking for the best guess.")
        assert player.odds.probability(0, 2) == 0.5 and not player.idle
        await player.open(COIN_FLIP)
        await player.until(lambda: player.shown((0, 3)) == "✓")
        assert not player.idle
