"""The chart after a race, its stretches in the review, and the keys that race a past game."""

from contextlib import closing
from dataclasses import replace

import pytest

from minesweeper_tui.engine.replay import TimedMove
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.race import Ghost
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.database import Database
from minesweeper_tui.ui.look.look import Depth, Look
from tests.helpers import reveal
from tests.play.test_stretches import EVEN, UNEVEN
from tests.store.playing import OPTIONS, lose, sit, start, win
from tests.ui.player import playing
from tests.ui.test_experience import EXPERT

GHOST = replace(Ghost.of_replay(EVEN), name="[b]Ann")


@pytest.fixture
def saved(tmp_path):
    """Games 1 to 3 are won, and 4 is lost."""
    with closing(sit(tmp_path / "raced.db")) as open_games:
        for seconds in (5, 3, 9):
            win(open_games, seconds)
        lose(open_games)
    with closing(Autosave(Database(tmp_path / "raced.db"))) as autosave:
        yield autosave


async def race(player, ghost=GHOST, replay=UNEVEN):
    player.app.game.wiring.races.start(ghost)
    for time_ms, move in replay.record:
        player.time.advance((time_ms - player.attempt.clock.elapsed_ms) / 1000)
        await player.at(move.cell, "z")


async def watch(player, seconds):
    await player.until(lambda: player.idle)
    player.time.advance(seconds)
    player.app.screen.sync()
    await player.send()


def opened(player):
    return player.app.screen.view.scene.board.opened_count


async def test_the_chart_lists_the_stretches_and_both_games_play_side_by_side():
    async with playing(EXPERT, (120, 36)) as player:
        await race(player)
        await player.press("v")
        await player.until("lost 3.0 s")
        assert all(text in player.words for text in ("+1.5 s", "gained 1.5 s", "against [b]Ann", "+3"))
        await player.press("enter")
        await player.until("1 cell took you 4.0 s, and the ghost 1.0 s.")
        await watch(player, 2)
        assert "The ghost, at 3.000 s" in player.words and opened(player) == 3
        await watch(player, 2.5)
        assert opened(player) == 4
        await player.press("tab")
        assert "Gained 1.5 s" in player.words and "The ghost, at 6.000 s" in player.words
        await player.press("space")
        await watch(player, 1)
        assert "paused" in player.words and opened(player) == 7
        await player.press("home")
        assert "goes to each stretch" in player.words and opened(player) == 0


async def test_with_no_room_they_play_by_turns():
    async with playing(EXPERT, (50, 16), Look(depth=Depth.NONE, ascii_only=True)) as player:
        await race(player)
        await player.press("v")
        await player.until("lost 3.0 s")
        await player.press("enter")
        await watch(player, 1.5)
        assert "You, at 3.500 s" in player.words and opened(player) == 3
        await watch(player, 5)
        assert "The ghost, at 3.000 s" in player.words and opened(player) == 4
        await player.press(">")
        assert "You, at 2.000 s" in player.words


async def test_a_challenge_has_a_chart_and_its_stretch_shows_your_game_alone():
    async with playing(EXPERT) as player:
        await race(player, replace(GHOST, replay=None))
        await player.press("v")
        await player.until("A challenge has only splits")
        await player.press("enter")
        await player.until("A challenge carries no moves, so this is your game alone.")


@pytest.mark.parametrize("size", [(80, 24), (24, 8)])
async def test_a_race_that_is_level_still_leads_to_the_review(size):
    async with playing(EXPERT, size) as player:
        await race(player, replay=EVEN)
        await player.press("v")
        await player.until("+0.0 s")
        await player.press("enter")
        assert type(player.app.screen).__name__ == "ReviewScreen"


@pytest.mark.parametrize("way", [[], ["v"]], ids=["Games", "review"])
async def test_a_won_game_is_raced_and_a_lost_one_says_why_not(saved, way):
    async with playing(Setup(OPTIONS), autosave=saved) as player:
        key = player.app.keymap.actions["race"].keys[0]
        await player.press("g", *way, key)
        await player.until("Only a won game can be raced")
        await player.press(*["escape"] * len(way), "down", *way, key)
        assert player.app.screen is player.app.game
        assert player.attempt.setup.ghost.replay.record == player.open_games.stored(3, False).replay().record
        assert player.attempt.setup.ghost.time_ms == 9000


@pytest.mark.parametrize("size", [(80, 24), (50, 20)])
async def test_a_ranked_game_runs_against_your_best_until_that_is_turned_off(saved, size):
    async with playing(Setup(OPTIONS), size, autosave=saved) as player:
        assert "Against best" not in player.words
        start(player.open_games)
        await player.wait(0)
        await player.until("Against best")
        await player.wait(20)
        best = Ghost.of_replay(player.open_games.stored(2, to_play=False).replay())
        gap = 20 - best.time_at(player.board.opened_count) / 1000
        assert f"Against best +{gap:.1f} s" in player.words and player.attempt.ranked
        player.app.settings.change("gap_to_best", False)
        await player.send()
        assert "Against best" not in player.words
        player.app.settings.change("gap_to_best", True)
        await race(player, best, replace(best.replay, record=best.replay.record[:1]))
        assert "Against best" not in player.words


async def test_a_race_lost_at_once_has_no_times_to_compare():
    mine = TimedMove(2000, reveal(*next(iter(EVEN.layout.mines))))
    async with playing(EXPERT) as player:
        await race(player, replay=replace(EVEN, record=(EVEN.record[0], mine)))
        await player.press("v")
        await player.until("You opened nothing after the first click.")
        assert "0.0" not in player.text
