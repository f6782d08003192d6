"""One try at clearing a patch."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from ...engine.board import Board
from ...engine.grid import Cell
from ...engine.moves import Move, apply, targets
from ...solver.limits import Checkpoint, TooComplexError
from ...solver.proofs.logic import Logic
from ..puzzles.puzzle import Patch


class Clearing(NamedTuple):
    patch: Patch
    board: Board
    moves: tuple[Move, ...] = ()
    """Each is a click, as in a game, even if it changed nothing."""

    @classmethod
    def of(cls, patch: Patch, moves: tuple[Move, ...] = ()) -> Clearing:
        clearing = cls(patch, patch.board)
        for move in moves:
            clearing = clearing.after(move)
        return clearing

    @property
    def clicks(self) -> int:
        return len(self.moves)

    @property
    def left(self) -> list[Cell]:
        return [cell for cell in self.patch.cells if cell not in self.board.opened]

    @property
    def over(self) -> bool:
        return self.board.over or not self.left

    def after(self, move: Move) -> Clearing:
        return self if self.over else Clearing(self.patch, apply(self.board, move), (*self.moves, move))


def first_guess(clearing: Clearing, checkpoint: Checkpoint) -> Cell | None:
    """The first cell that was opened with nothing to prove it safe. Where that is too hard to tell, none."""
    board = clearing.patch.board
    for move in clearing.moves:
        if opened := list(targets(board, move)):
            with suppress(TooComplexError):
                logic = Logic.of(board.position(), checkpoint)
                if guess := next((cell for cell in opened if not logic.finding(cell)), None):
                    return guess
        board = apply(board, move)
    return None
