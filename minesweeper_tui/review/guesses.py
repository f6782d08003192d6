"""A forced guess beside the bot's choice. The best guess is often not the one with the lowest risk."""

from enum import Enum, auto
from typing import NamedTuple

from ..engine.board import Board
from ..engine.grid import Cell
from ..engine.moves import Move, targets
from ..solver.guessing import coin_flips
from ..solver.guessing.counted_position import CountedPosition
from ..solver.guessing.guess import choose_guess
from ..solver.limits import Checkpoint, TooComplexError, never_cancel
from ..solver.odds.analysis import Solution

_SAME_RISK = 0.005
"""Risks closer than this count as equal."""


class Standing(Enum):
    """How a forced guess compares with the bot's."""

    COIN_FLIP = auto()
    """A 50/50, where one had to be taken sooner or later."""
    BOTS_CHOICE = auto()
    AS_SAFE = auto()
    RISKIER = auto()


class Comparison(NamedTuple):
    standing: Standing
    bot_cell: Cell
    bot_risk: float

    @property
    def is_right(self) -> bool:
        return self.standing is not Standing.RISKIER

    @property
    def other_cell(self) -> Cell | None:
        """The bot's cell, where it is worth pointing at."""
        return self.bot_cell if self.standing in (Standing.AS_SAFE, Standing.RISKIER) else None


def compare_with_bot(
    before: Board, move: Move, risk: float, checkpoint: Checkpoint = never_cancel
) -> Comparison | None:
    """Compare a forced guess, made at this risk, with the bot's. None past the solver's work cap."""
    cells = targets(before, move)
    try:
        solution = Solution.of(before.position(), checkpoint)
        bot = choose_guess(solution, checkpoint)
        if abs(risk - 0.5) < _SAME_RISK and (bot.coin_flip or _in_coin_flip(solution, cells)):
            standing = Standing.COIN_FLIP
        elif cells == [bot.cell]:
            standing = Standing.BOTS_CHOICE
        else:
            standing = Standing.AS_SAFE if risk < bot.risk + _SAME_RISK else Standing.RISKIER
    except TooComplexError:
        return None
    return Comparison(standing, bot.cell, bot.risk)


def _in_coin_flip(solution: Solution, cells: list[Cell]) -> bool:
    """Whether the cells lie in an unavoidable 50/50, which the bot does not look for on a large board."""
    indexes = set(map(solution.knowledge.packing.index, cells))
    return any(indexes <= each for each in coin_flips.all_unavoidable(CountedPosition.of(solution)))
