"""With a store that takes no writes, every screen goes on, and says that nothing is saved."""

import pytest

from minesweeper_tui.insights.findings import Scope
from minesweeper_tui.play.ghosts import setup_against
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store import database
from minesweeper_tui.store.files import Access
from minesweeper_tui.training.puzzles.puzzle import Topic
from tests.insights.simulated import BEGINNER, Player, fill, load_findings
from tests.ui.player import playing
from tests.ui.test_own_names import QUESTION, add_imported
from tests.ui.test_patches import by_keys
from tests.ui.test_racing import clear, ghost_on
from tests.ui.test_training import start


@pytest.fixture(autouse=True)
def read_only(autosave, monkeypatch):
    """SQLite refuses the writes, since a file's permissions would not stop an administrator."""
    fill(autosave.path, Player(), 5, BEGINNER)
    add_imported(autosave.path, "Ann")
    connect = database.connect

    def only_to_read(path, access, *more):
        return connect(path, Access.READ if access is Access.WRITE else access, *more)

    monkeypatch.setattr(database, "connect", only_to_read)


def warned(player, text="Nothing is being saved"):
    return text in player.words or any(text in each.message for each in player.app._notifications)


async def test_a_race_is_run_and_reviewed(autosave):
    async with playing(setup_against(ghost_on("beginner")), autosave=autosave) as player:
        await player.press("space")
        await player.until(lambda: warned(player))
        await player.wait(5)
        await clear(player)
        await player.until("15.000 s ahead of")
        assert "not saved" in player.words
        await player.press("v")
        await player.until(lambda: player.idle and player.app.screen is not player.app.game)


async def test_a_claim_is_said_to_be_unsaved(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        await player.press("i")
        await player.until(QUESTION)
        await player.press("space", "enter")
        await player.until(lambda: warned(player, "not saved yet"))
        await player.until("5 games")
        assert QUESTION not in player.text


async def test_a_sprint_best_stands_with_a_warning(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        question = await start(player, Topic.SPRINT, 1, seed=None)
        await player.wait(20)
        await by_keys(player, question.patch.best)
        await player.until("a new best")
        await player.until("Sprint, not saved")


def test_games_are_judged_though_their_facts_cannot_be_cached(autosave):
    assert load_findings(autosave.path, Scope(9, 9, 10)).games == 5
