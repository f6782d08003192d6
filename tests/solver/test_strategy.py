"""The bot's weights and limits, held by the guesses that they make in Expert games."""

from hashlib import sha256

import pytest

from bench.bot_games import positions
from minesweeper_tui.solver.guessing.guess import Guesser
from minesweeper_tui.solver.guessing.strategy import BEST
from minesweeper_tui.solver.odds.analysis import Solution

SEEDS = (0, 1, 2, 10, 13, 19, 23, 44, 48, 72)  # Between them, every weight and kind of guess comes into play.
WEIGHTS = [name for name, value in BEST._asdict().items() if isinstance(value, float)]


@pytest.fixture(scope="module")
def guesses():
    solutions = (Solution.of(position) for seed in SEEDS for position in positions(16, 30, 99, seed))
    guessers = [Guesser(each) for each in solutions if not each.knowledge.safe]
    return {guesser: guesser.guess(BEST).cell for guesser in guessers}


def test_the_bot_keeps_its_guesses(guesses):
    """A change here changes the win rate: measure it with `python -m bench.tune` before the digest."""
    assert sha256(str(list(guesses.values())).encode()).hexdigest()[:16] == "3a8e582b4ddde086"


@pytest.mark.parametrize(
    "weight", [name for name in WEIGHTS if name not in ("safety_margin", "least_chance")]
)
def test_each_weight_decides_some_guess(guesses, weight):
    without = BEST._replace(**{weight: 0.0})
    assert any(guesser.guess(without).cell != cell for guesser, cell in guesses.items())
