"""A worker that dies leaves no screen with a wrong answer."""

import pytest

from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.training.puzzles.puzzle import Topic
from minesweeper_tui.ui.screens.jobs import Job
from tests.ui.player import playing
from tests.ui.test_patches import by_keys
from tests.ui.test_racing import clear
from tests.ui.test_training import start
from tests.worker import samples


@pytest.fixture
def kill_during(monkeypatch):
    """The worker dies in each job that runs the function of this name."""
    real, doomed = Job.start, set()

    def start(job, function, *values, **options):
        if getattr(function, "__name__", "") in doomed:
            function, values, options = samples.die, (), options | {"slow": True}
        real(job, function, *values, **options)

    monkeypatch.setattr(Job, "start", start)
    return doomed.add


async def test_a_board_is_not_called_too_complex(kill_during):
    kill_during("grade_board")
    async with playing(Setup(Options(*LEVELS["beginner"]), seed=3), (100, 30)) as player:
        await player.at((4, 4), "space")
        await clear(player)
        await player.until(lambda: player.idle)
        await player.send()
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
        await player.until(lambda: player.idle)
        await player.send()
        assert "again for the answer" in player.words and "Thinking" not in player.words
