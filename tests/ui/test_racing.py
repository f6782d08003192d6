import pytest

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.formats.boards import challenge
from minesweeper_tui.formats.values import Challenge, SharedBoard
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.daily import daily_setup, today
from minesweeper_tui.play.ghosts import setup_against
from minesweeper_tui.play.race import Ghost
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.database import Database

from .player import playing


def ghost_on(level, name="[b]Ann"):
    return Ghost(deal(Options(*LEVELS[level]), 3, (4, 4)), (4, 4), name, 20_000, (20_000,))


async def clear(player):
    layout = player.board.layout
    for cell in ((row, col) for row in range(9) for col in range(9)):
        if player.board.can_open(cell) and cell not in layout.mines:
            await player.at(cell, "space")


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_both_bars_and_the_gap_fit_beside_expert(size):
    ghost = ghost_on("expert")
    async with playing(setup_against(ghost), size) as player:
        assert "The time to beat is 20.000 s" in player.words
        await player.press("right")
        assert not player.attempt.started
        await player.press("f")
        await player.wait(10)
        await player.press("left")
        gap = 10 - ghost.time_at(player.board.opened_count) / 1000
        assert all(
            each in player.text
            for each in (
                "You",
                "[b]Ann",
                f"{100 * ghost.opened_at(10_000) // ghost.safe_cells}%",
                f"+{gap:.1f} s",
            )
        )
        assert not player.pilot.app.game.view.viewport.scrolls


async def test_a_result_says_who_won_and_leads_to_a_rematch(tmp_path):
    autosave = Autosave(Database(tmp_path / "games.db"))
    async with playing(setup_against(ghost_on("beginner")), autosave=autosave) as player:
        await player.press("space")
        await player.wait(5)
        await clear(player)
        assert "15.000 s ahead of [b]Ann. The layout was new to you." in player.words
        await player.press("G", "space")
        await player.wait(21)
        await clear(player)
        assert "1.000 s behind [b]Ann. You had seen the layout." in player.words
        await player.press("c")
        assert "The time to beat is 5.000 s" in player.words


async def test_a_flag_on_a_race_of_the_daily_asks_first():
    daily = daily_setup(today())
    async with playing(setup_against(Ghost(daily.layout, daily.start, "", 9000, (9000,)))) as player:
        await player.press("f")
        assert "Play anyway" in player.text and not player.attempt.started


async def test_a_pasted_challenge_offers_the_race():
    ghost = ghost_on("beginner")
    word = challenge.write(SharedBoard(ghost.layout, (4, 4), Challenge(ghost.name, 20_000, (20_000,) * 20)))
    async with playing(Setup()) as player:
        game = player.pilot.app.game
        game.wiring.opener.paste(word, game)
        await player.pilot.pause()
        assert "[b]Ann cleared this board (Beginner 9x9) in 20.000 s" in player.words
        await player.press("y")
        assert player.attempt.setup.ghost.name == "[b]Ann"
