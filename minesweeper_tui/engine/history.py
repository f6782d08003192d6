"""Undo and redo that keep every move but few boards."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from .board import Board
from .layout import Layout
from .moves import Kind, Move, apply

CHECKPOINT_EVERY = 128


class _Moves:
    """An immutable stack that shares its tail. Compared by identity, so a long one never recurses."""

    __slots__ = ("below", "top")

    def __init__(self, top: Move, below: _Moves | None) -> None:
        self.top = top
        self.below = below

    def __iter__(self) -> Iterator[Move]:
        """Latest first."""
        stack: _Moves | None = self
        while stack:
            yield stack.top
            stack = stack.below


@dataclass(frozen=True, slots=True)
class History:
    """A board, the moves that changed it, and the moves that were undone."""

    recent: tuple[Board, ...]
    """The boards from the last checkpoint up to now."""
    checkpoints: tuple[Board, ...] = ()
    """The earlier boards at every `CHECKPOINT_EVERY` moves; undo plays forward from them."""
    done: _Moves | None = None
    undone: _Moves | None = None

    @classmethod
    def of(cls, board: Board) -> History:
        return cls((board,))

    @property
    def board(self) -> Board:
        return self.recent[-1]

    @property
    def depth(self) -> int:
        """How many moves can be undone."""
        return len(self.checkpoints) * CHECKPOINT_EVERY + len(self.recent) - 1

    @property
    def last_move(self) -> Move | None:
        return self.done.top if self.done else None

    def board_before(self) -> Board:
        """The board that the last move was made on."""
        return self._undo().board

    def dealt(self, layout: Layout) -> History:
        """The same history on a layout that fits all that shows. Undo carries it to the earlier boards."""
        return replace(self, recent=(*self.recent[:-1], self.board.dealt(layout)))

    def after(self, move: Move) -> History:
        """The history after any move, undo and redo included: the same object if nothing changes."""
        if move.kind is Kind.UNDO:
            return self._undo()
        if move.kind is Kind.REDO:
            return self._play(self.undone.top, self.undone.below) if self.undone else self
        return self._play(move, None)

    def _play(self, move: Move, undone: _Moves | None) -> History:
        board = apply(self.board, move)
        if board is self.board:
            return self
        done = _Moves(move, self.done)
        if len(self.recent) == CHECKPOINT_EVERY:
            return History((board,), (*self.checkpoints, self.recent[0]), done, undone)
        return History((*self.recent, board), self.checkpoints, done, undone)

    def _undo(self) -> History:
        if self.done is None:
            return self
        undone = _Moves(self.done.top, self.undone)
        if len(self.recent) > 1:
            recent = (*self.recent[:-2], self._on_this_layout(self.recent[-2]))
            return History(recent, self.checkpoints, self.done.below, undone)
        moves = list(islice(self.done, 1, CHECKPOINT_EVERY))
        boards = [self._on_this_layout(self.checkpoints[-1])]
        for move in reversed(moves):
            boards.append(apply(boards[-1], move))
        return History(tuple(boards), self.checkpoints[:-1], self.done.below, undone)

    def _on_this_layout(self, earlier: Board) -> Board:
        layout = self.board.layout
        return earlier if layout is None or earlier.layout is layout else earlier.dealt(layout)
