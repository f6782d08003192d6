"""A worker that dies leaves no screen with a wrong answer."""

import pytest

from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.training.puzzles.puzzle import Topic
from minesweeper_tui.ui.screens.jobs import Job
from tests import luck_games as luck
from tests.ui.player import playing
from tests.ui.test_guess_table import CORNER
from tests.ui.test_patches import by_keys
from tests.ui.test_racing import clear
from tests.ui.test_training import start
from tests.worker import samples

START, DIED = Job.start, "stopped"


@pytest.fixture
def kill_during(monkeypatch):
    """The worker dies in each job that runs the function of this name."""
    doomed = set()

    def start(job, function, *values, **options):
        if getattr(function, "__name__", "") in doomed:
            function, values, options = samples.die, (), options | {"slow": True}
        START(job, function, *values, **options)

    monkeypatch.setattr(Job, "start", start)
    return doomed.add


async def settle(player):
    await player.until(lambda: player.idle)
    await player.send()


async def test_a_board_is_not_called_too_complex(kill_during):
    kill_during("grade_board")
    async with playing(Setup(Options(*LEVELS["beginner"]), seed=3), (100, 30)) as player:
        await player.at((4, 4), "space")
        await clear(player)
        await settle(player)
        assert "You won" in player.words and "complex" not in player.words


async def test_a_lucky_guess_in_a_sprint_is_still_a_miss(kill_during):
    kill_during("first_guess")
    async with playing(Setup()) as player:
        question = await start(player, Topic.SPRINT, 1)
        await by_keys(player, question.patch.best[::-1])
        await player.until(lambda: question.outcome)
        assert question.outcome.guess and not question.answer.right


async def test_a_puzzle_s_hint_says_that_its_proof_failed(kill_during):
    kill_during("proof_of")
    async with playing(Setup()) as player:
        await start(player)
        await player.press("t")
        await settle(player)
        assert "again for the answer" in player.words and "Thinking" not in player.words


async def test_a_hint_s_table_says_that_it_failed_and_the_next_press_tries_again(kill_during, monkeypatch):
    kill_during("hint_on")
    async with playing(luck.setup(1), (120, 40)) as player:
        luck.play_to_a_guess(player.open_games)
        await player.press("t", "t", "t", "t")
        await settle(player)
        assert DIED in player.words and "Thinking" not in player.words
        monkeypatch.setattr(Job, "start", START)
        await player.press("t")
        await player.until("goes to the next guess")


async def test_the_analysis_board_keeps_its_odds_and_says_that_the_guesses_failed(kill_during):
    kill_during("suggest")
    async with playing(Setup()) as player:
        await player.open(CORNER)
        await settle(player)
        assert DIED in player.words and player.odds.probability(0, 2) == 0.5


@pytest.mark.parametrize("job", ["outcomes_of", "with_win_chances"])
async def test_a_what_if_says_that_it_failed_and_blames_no_cap(kill_during, job):
    kill_during(job)
    async with playing(Setup()) as player:
        await player.open(CORNER)
        await player.click((0, 2))
        await player.press("enter")
        await settle(player)
        assert DIED in player.words and "Too many" not in player.words
        await player.press("escape")
        await player.until("best")
