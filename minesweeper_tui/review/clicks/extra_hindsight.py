"""The extra clicks that only the layout shows: a game's clicks set against the shortest path's."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...engine.board import Board
from ...engine.grid import Cell
from ...engine.moves import MARKING, Kind, Move, apply, targets
from ...solver.limits import Checkpoint
from .extra_kinds import Extra, ExtraKind
from .extra_steps import Step, cells_of, runs


def hindsight(
    first: Board, steps: list[Step], path: Sequence[Move], flagless: bool, checkpoint: Checkpoint
) -> Iterator[Extra]:
    """Each click of the path cancels the nearest of `steps`, and those left over are the extra ones.

    So where the player did better than the path, by luck or at a cost elsewhere, that offsets clicks nearby.
    """
    layout = first.layout
    assert layout is not None
    opener, chorded = _openers(first, path, checkpoint)
    unmatched, surplus = dict.fromkeys(path), defaultdict[Cell, list[Step]](list)
    for step in steps:
        # Any zero of an opening is as good as another.
        in_opening = step.move.kind is Kind.REVEAL and step.cell in layout.zeros
        twin = opener[step.cell] if in_opening and opener[step.cell].kind is Kind.REVEAL else step.move
        if twin in unmatched:
            del unmatched[twin]
        else:
            surplus[step.cell].append(step)
    _cancel(list(unmatched), surplus, max(layout.grid.rows, layout.grid.cols), checkpoint)

    by_kind = defaultdict[ExtraKind, list[Step]](list)
    for step in sorted((step for left in surplus.values() for step in left), key=lambda step: step.turn):
        if step.move.kind is not Kind.REVEAL:
            by_kind[ExtraKind.COSTLY_CHORD].append(step)
        elif step.cell in chorded or (step.cell in layout.zeros and opener[step.cell].kind is Kind.CHORD):
            by_kind[ExtraKind.MISSED_CHORD].append(step)
        else:
            by_kind[ExtraKind.OPENED_ANYWAY].append(step)
    for kind, alike in by_kind.items():
        for run in runs(alike, turns=6, reach=2):
            needs_flags = flagless and kind is not ExtraKind.OPENED_ANYWAY
            yield Extra(
                kind, cells_of(run), len(run), run[0].time_ms, False, run[0].turn, (), (), needs_flags
            )


def _openers(
    board: Board, path: Sequence[Move], checkpoint: Checkpoint
) -> tuple[dict[Cell, Move], set[Cell]]:
    """The click of the path that opens each cell, and the cells that its chords open with no flood."""
    opener: dict[Cell, Move] = {}
    chorded: set[Cell] = set()
    for move in path:
        checkpoint()
        if move.kind is Kind.CHORD:
            chorded.update(targets(board, move))
        before, board = board, apply(board, move)
        opener.update(dict.fromkeys(board.opened - before.opened, move))
    return opener, chorded


def _cancel(moves: list[Move], surplus: dict[Cell, list[Step]], side: int, checkpoint: Checkpoint) -> None:
    """Take a step out of `surplus` for each move: the nearest, and of those one of its own kind."""
    for reach in range(1, side + 1):
        waiting = []
        for move in moves:
            checkpoint()
            assert move.cell is not None
            near = [step for cell in _ring(move.cell, reach) for step in surplus.get(cell, ())]
            if near:
                step = max(near, key=lambda step: (step.move.kind is move.kind, step.move.kind in MARKING))
                surplus[step.cell].remove(step)
            else:
                waiting.append(move)
        moves = waiting


def _ring(centre: Cell, reach: int) -> Iterator[Cell]:
    """The cells `reach` away, on the board or not. The first ring includes the centre."""
    for down in range(-reach, reach + 1):
        whole_row = reach in (1, abs(down))
        for right in range(-reach, reach + 1) if whole_row else (-reach, reach):
            yield centre[0] + down, centre[1] + right
