"""The question of which imported names are the player's."""

from contextlib import closing

from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.database import Database
from tests.insights import simulated
from tests.store.playing import OPTIONS
from tests.ui.player import playing

QUESTION = "Which of these are you?"


def add_imported(path, *names):
    with closing(Database(path)) as database:
        for seed, name in enumerate(names):
            replay = simulated.play(simulated.Player(), simulated.BEGINNER, seed)
            simulated.store(
                database, replay, simulated.BEGINNER, simulated.FIRST_DAY, imported=True, player=name
            )


async def test_insights_asks_once_and_the_answer_can_be_changed(autosave):
    add_imported(autosave.path, "Ann", "Ann", "[b]Bo")
    async with playing(Setup(OPTIONS), autosave=autosave) as player:
        await player.press("i")
        await player.until(QUESTION)
        assert "Ann 2 games" in player.words and "[b]Bo 1 game" in player.words
        assert "✓" not in player.text and "None of these" in player.text
        await player.press("space")
        assert "Ann 2 games ✓ you" in player.words and "None of these" not in player.text
        await player.press("enter")
        await player.until("Finish at least 3 more games")
        await player.press("@", "space", "down", "space", "enter")
        await player.until("Finish at least 4 more games")
        await player.press("%")
        await player.until("Import at least 3 more games")
        assert "‹ Ann ›" in player.text


async def test_closing_the_question_claims_nothing_and_it_is_not_asked_again(autosave):
    add_imported(autosave.path, "Ann")
    async with playing(Setup(OPTIONS), autosave=autosave) as player:
        await player.press("i")
        await player.until(QUESTION)
        await player.press("space", "escape", "escape", "i")
        await player.until("Import at least 4 more games")
        assert QUESTION not in player.text and "‹ Ann ›" in player.text
