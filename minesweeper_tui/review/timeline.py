"""The board at any turn of a long game, from a few whole boards and what each turn changed."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..engine.board import Board, Status
from ..engine.cellset import CellSet
from ..engine.grid import Cell

CHECKPOINT_EVERY = 512
_BLOCK = 128

Flips = tuple[tuple[int, int, int], ...]
"""Cells that join or leave a set: for each row, its number, the first column, and the bits from there."""


class Change(NamedTuple):
    """From one board to the next. Small, whatever the board's size, and quick to apply."""

    opened: Flips
    flags: Flips
    safe_marks: Flips
    opened_count: int
    flag_count: int
    status: Status
    hit: tuple[Cell, ...]
    wrong_chord_flags: tuple[Cell, ...]

    @classmethod
    def between(cls, before: Board, after: Board) -> "Change":
        return cls(
            _flips(before.opened, after.opened),
            _flips(before.flags, after.flags),
            _flips(before.safe_marks, after.safe_marks),
            after.opened_count,
            after.flag_count,
            after.status,
            after.hit,
            after.wrong_chord_flags,
        )


class Timeline:
    def __init__(self, first: Board) -> None:
        self._checkpoints = [first]
        self._changes: list[Change] = []
        self._latest_turns, self._latest = 0, first

    def extend(self, changes: Iterable[Change]) -> None:
        for change in changes:
            self._changes.append(change)
            if len(self._changes) % CHECKPOINT_EVERY == 0:
                self._checkpoints.append(_changed(self._checkpoints[-1], self._changes[-CHECKPOINT_EVERY:]))

    def board(self, turns: int) -> Board:
        """The board after this many turns: the same object if it is asked for twice running."""
        if self._latest_turns != turns:
            checkpoint, since = divmod(turns, CHECKPOINT_EVERY)
            self._latest = _changed(self._checkpoints[checkpoint], self._changes[turns - since : turns])
            self._latest_turns = turns
        return self._latest


def _flips(before: CellSet, after: CellSet) -> Flips:
    if before is after:
        return ()
    old, new, found = before.bits, after.bits, []
    for top in range(0, len(old), _BLOCK):  # Comparing blocks of rows is far quicker than a row at a time.
        if old[top : top + _BLOCK] != new[top : top + _BLOCK]:
            for row in range(top, min(top + _BLOCK, len(old))):
                if bits := old[row] ^ new[row]:
                    col = (bits & -bits).bit_length() - 1
                    found.append((row, col, bits >> col))
    return tuple(found)


def _changed(board: Board, changes: list[Change]) -> Board:
    if not changes:
        return board
    last = changes[-1]
    return replace(
        board,
        opened=_flipped(board.opened, [flip for change in changes for flip in change.opened]),
        flags=_flipped(board.flags, [flip for change in changes for flip in change.flags]),
        safe_marks=_flipped(board.safe_marks, [flip for change in changes for flip in change.safe_marks]),
        opened_count=last.opened_count,
        flag_count=last.flag_count,
        status=last.status,
        hit=last.hit,
        wrong_chord_flags=last.wrong_chord_flags,
    )


def _flipped(cells: CellSet, flips: list[tuple[int, int, int]]) -> CellSet:
    if not flips:
        return cells
    rows = list(cells.bits)
    for row, col, bits in flips:
        rows[row] ^= bits << col
    return CellSet(cells.grid, tuple(rows))
