"""What luck makes of a move: whether it must win or lose, and where the mines must then be."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from ..engine.board import Board
from ..engine.grid import Cell
from ..engine.layout import Layout
from ..engine.moves import Move, targets
from ..engine.position import Position
from ..solver.guessing.sealed import are_sealed
from ..solver.limits import TooComplexError
from ..solver.odds.analysis import Solution
from ..solver.odds.sampling import draw_layout
from ..solver.rules.knowledge import Knowledge
from .options import Luck, Options


class Outcome(Enum):
    """What to tell the player. It does not say whether mines moved."""

    PLAIN = auto()
    FORGIVEN = auto()
    """A guess when no cell was provably safe, or in a sealed set. It cannot lose."""
    PUNISHED = auto()
    """Any other guess under `none`. It loses."""
    PAST_CAP = auto()
    """The solver could not tell, so the mines stay where they lie."""


class Ruling(NamedTuple):
    layout: Layout | None
    """The mines to lay before the move, or None if they stay as they are."""
    outcome: Outcome


_AS_THEY_LIE = Ruling(None, Outcome.PLAIN)


def rule_on(board: Board, move: Move, options: Options, seed: int | None) -> Ruling:
    """Ask after the deal and before the move. A layout with no seed is fixed, and never changes."""
    if move.cell is not None:
        board.grid.check(move.cell)
    cells = targets(board, move)
    if options.luck is Luck.NORMAL or seed is None or board.layout is None or not cells:
        return _AS_THEY_LIE
    if not board.safe_cells:
        return _AS_THEY_LIE
    position = board.position()
    hits = any(cell in board.layout.mines for cell in cells)
    try:
        outcome = _judge(position, cells, options.luck) if board.opened_count else Outcome.PLAIN
        if hits and (outcome is Outcome.FORGIVEN or not board.opened_count):
            return Ruling(draw_layout(position, _random_for(board, cells, seed), safe=cells), outcome)
        if not hits and outcome is Outcome.PUNISHED:
            return Ruling(draw_layout(position, _random_for(board, cells, seed), mine_among=cells), outcome)
    except TooComplexError:
        return Ruling(None, Outcome.PAST_CAP)
    return Ruling(None, outcome)


def _judge(position: Position, cells: list[Cell], luck: Luck) -> Outcome:
    """From what shows alone, and with no more of the solver than it takes."""
    knowledge = Knowledge.of(position)
    chosen = knowledge.packing.set_of(map(knowledge.packing.index, cells))

    def is_certain() -> bool:
        return bool(chosen & knowledge.mines) or chosen & knowledge.safe == chosen

    while knowledge.apply_singles() or knowledge.apply_pairs():
        if is_certain():
            return Outcome.PLAIN
    solution = Solution(knowledge)
    if is_certain() or solution.risk_of(cells) == 1:
        return Outcome.PLAIN
    if not knowledge.safe or are_sealed(knowledge.packing.cells(chosen & knowledge.unknown), solution):
        return Outcome.FORGIVEN
    return Outcome.PUNISHED if luck is Luck.NONE else Outcome.PLAIN


def _random_for(board: Board, cells: list[Cell], seed: int) -> Random:
    """No two draws of a game have as many cells open, so none shares its numbers with another or the deal."""
    row, col = cells[0]
    return Random(f"luck {seed} {board.opened_count} {row} {col}")
