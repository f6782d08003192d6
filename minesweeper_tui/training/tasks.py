"""The slow work that the puzzle screen starts as jobs: functions of plain values, with a checkpoint last."""

from collections import deque
from contextlib import suppress
from typing import NamedTuple

from ..engine.board import Board
from ..engine.errors import MinesweeperError
from ..engine.grid import Cell
from ..engine.replay import Replay
from ..review.review import play_turns
from ..solver.limits import Checkpoint, TooComplexError
from ..solver.odds.odds_map import OddsMap
from ..solver.proofs.logic import Logic
from ..solver.wording import percent
from .puzzles.fifties import is_true_fifty, walls_of
from .puzzles.guess_values import why_guess
from .puzzles.mistakes import puzzle_from
from .puzzles.puzzle import Puzzle, Topic

_LUCK = "A guess is a miss, even a lucky one."


class Explanation(NamedTuple):
    cell: Cell
    """The answer to show."""
    text: str = ""
    """What was wrong with the cell chosen; or, for a guess, how it compares."""
    chose_a_mine: bool = False
    odds: OddsMap | None = None
    """For a guess."""
    mines: tuple[Cell, ...] = ()
    """For a 50/50, the walls that are proven mines."""


def mistake_round(
    before: Board, missed: Cell, game: int | None, turn: int, check: Checkpoint
) -> list[Puzzle]:
    if puzzle := puzzle_from(before, missed, game, turn, check):
        return [puzzle]
    raise MinesweeperError("The proof in that position spreads too far to make a puzzle.")


def loss_round(replay: Replay, missed: Cell, game: int | None, check: Checkpoint) -> list[Puzzle]:
    """A round of one puzzle, made of the move that ended a game."""
    boards = enumerate(before.board for _, before, _ in play_turns(replay, lambda _: check()))
    turn, board = deque(boards, maxlen=1).pop()
    return mistake_round(board, missed, game, turn, check)


def explain(puzzle: Puzzle, chosen: Cell | None, check: Checkpoint) -> Explanation:
    right = chosen if chosen in puzzle.answers else None
    if puzzle.topic is Topic.GUESS:
        cell = right or puzzle.answers[0]
        return Explanation(
            cell, why_guess(puzzle, chosen or cell, check), odds=OddsMap(puzzle.position, check)
        )
    if puzzle.topic is Topic.FIFTY:
        return _explain_fifty(puzzle, right or puzzle.answers[0])
    if right:
        return Explanation(right)
    cell, risk = _named_answer(puzzle, check), None
    if chosen is None:
        return Explanation(cell)
    with suppress(TooComplexError):
        risk = OddsMap(puzzle.position, check).chance(chosen)
    if risk == 1:
        return Explanation(cell, "Yours must be a mine.", chose_a_mine=True)
    doubt = f"Yours is a mine {percent(risk)} of the time." if risk else "Nothing proves yours safe."
    return Explanation(cell, f"{doubt} {_LUCK}")


def _explain_fifty(puzzle: Puzzle, cell: Cell) -> Explanation:
    """`{a}`, `{mine}` and `{guess}` in its text stand for the marked cells."""
    mines = tuple(each for each in walls_of(puzzle.position.grid, puzzle.pair) if each not in puzzle.answers)
    if is_true_fifty(puzzle):
        text = (
            "A true 50/50. Every cell that touches just one {a} is a proven mine, {mine}, "
            "so no number will ever tell them apart. Guess now."
        )
    else:
        text = (
            "It could be settled. {guess} touches just one {a} and may be safe, "
            "so its number could tell them apart. Only {mine} is proven."
        )
    return Explanation(cell, text, mines=mines)


def _named_answer(puzzle: Puzzle, check: Checkpoint) -> Cell:
    """One that the puzzle's own pattern gives, in the lit part, resting on as little as possible."""
    logic, topic = Logic.of(puzzle.position, check), puzzle.topic

    def remoteness(cell: Cell) -> tuple[bool, bool, bool, int]:
        deduction = logic.deduction(cell)
        assert deduction is not None
        finding = deduction.finding
        named = finding.reduced if topic is Topic.REDUCTION else finding.pattern is topic.pattern
        return not named, cell not in puzzle.lit, deduction.rule is not finding.level, len(deduction.rests_on)

    return min(puzzle.answers, key=remoteness)
