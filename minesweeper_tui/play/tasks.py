"""The slow work that screens start as jobs: functions of plain values, with a checkpoint last."""

from collections.abc import Callable, Collection, Sequence
from math import prod

from ..deal import deal
from ..deal.options import Options
from ..engine.board import Board
from ..engine.grid import Cell
from ..engine.layout import Layout
from ..engine.position import Position
from ..engine.replay import TimedMove
from ..review.figures import Figures
from ..solver.guessing.parts import Parts
from ..solver.guessing.sealed import sealed_parts
from ..solver.hint import Hint, find_hint
from ..solver.limits import Checkpoint
from ..solver.odds.analysis import Solution
from ..solver.odds.odds_map import OddsMap
from ..solver.proofs.explainer import prove
from ..solver.proofs.proof import Proof

SMALL_AREA = 40_000
"""Up to this size, no task runs for a frame without reaching its checkpoint."""


def lay_mines(options: Options, seed: int, start: Cell, report: Callable[..., None]) -> Layout:
    """Reports each whole percent that a search for a no-guess board reaches."""
    reached = 0

    def progress(solved: float) -> None:
        nonlocal reached
        report()
        if int(100 * solved) > reached:
            reached = int(100 * solved)
            report(reached)

    return deal(options, seed, start, progress)


def hint_on(
    shown: Board | Position, cursor: Cell, taught: Collection[Cell], check: Checkpoint
) -> Hint | None:
    return find_hint(_position(shown), cursor, taught, check)


def coin_flips_on(shown: Board | Position, check: Checkpoint) -> list[frozenset[Cell]]:
    """The true 50/50s: sealed sets with two arrangements."""
    sealed = sealed_parts(Parts(Solution.of(_position(shown), check), check))
    return [cells for cells, parts in sealed.items() if prod(part.frontier.layouts for part in parts) == 2]


def proof_of(shown: Board | Position, cell: Cell, check: Checkpoint) -> Proof | None:
    return prove(_position(shown), cell, checkpoint=check)


def odds_on(shown: Board | Position, check: Checkpoint) -> OddsMap:
    return OddsMap(_position(shown), check)


def figures_of(board: Board, record: Sequence[TimedMove], time_ms: int, _: Checkpoint) -> Figures:
    return Figures.of(board, record, time_ms)


def _position(shown: Board | Position) -> Position:
    return shown.position() if isinstance(shown, Board) else shown
