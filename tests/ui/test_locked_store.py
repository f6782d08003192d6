"""What the screens write while another program holds the store is kept for later, or refused aloud."""

import pytest

from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.players import answer_for
from minesweeper_tui.training import log
from minesweeper_tui.training.puzzles.puzzle import Topic
from tests.store.playing import OPTIONS, listed, win
from tests.store.test_locked import locked
from tests.ui.player import playing
from tests.ui.test_own_names import QUESTION, add_imported
from tests.ui.test_patches import by_keys
from tests.ui.test_training import asked, start


async def test_a_claim_is_stored_once_the_lock_goes(autosave):
    add_imported(autosave.path, "Ann")
    async with playing(Setup(OPTIONS), autosave=autosave) as player:
        await player.press("i")
        await player.until(QUESTION)
        with locked(autosave.path):
            await player.press("space", "enter")
            await player.until(
                lambda: any("not saved yet" in each.message for each in player.app._notifications)
            )
        assert autosave.use(lambda database: answer_for(database, "Ann"))


@pytest.mark.parametrize("action", ["delete", "delete_imported"])
async def test_a_deletion_says_that_it_failed(autosave, action):
    add_imported(autosave.path, "Ann")
    async with playing(Setup(OPTIONS), autosave=autosave) as player:
        win(player.open_games)
        await player.press("g")
        await player.until("2 games")
        with locked(autosave.path):
            await player.perform(action)
            await player.press("y")
            await player.until("cannot be deleted while nothing is being saved")
        assert len(listed(player.open_games)) == 2


async def test_a_sprint_best_stands_before_it_is_stored(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        question = await start(player, Topic.SPRINT, 1, seed=None)
        with locked(autosave.path):
            await player.wait(20)
            await by_keys(player, question.patch.best)
            await player.until("a new best")
            await player.press("enter")
            await player.until("New best: 20.")
            await player.click_text("Sprint again")
            await asked(player)
            assert "Best 20.000 s" in player.words
        assert autosave.use(log.best_sprint) == 20_000
