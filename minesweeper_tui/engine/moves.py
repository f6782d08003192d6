"""Moves as values, and the one function that applies them. Every rule of play is here."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from .board import Board, Status
from .cellset import CellSet
from .flood import grow, spread
from .grid import Cell
from .layout import Layout
from .words import plural


class Kind(StrEnum):
    REVEAL = "reveal"
    CHORD = "chord"
    FLAG = "flag"
    SAFE_MARK = "safe_mark"
    UNMARK = "unmark"
    TIME_UP = "time_up"
    # These three belong to an attempt's record and leave a single board as it is.
    UNDO = "undo"
    REDO = "redo"
    HELP = "help"


MARKING = frozenset({Kind.FLAG, Kind.SAFE_MARK, Kind.UNMARK})
OPENING = frozenset({Kind.REVEAL, Kind.CHORD})
CLICKS = MARKING | OPENING


class Move(NamedTuple):
    kind: Kind
    cell: Cell | None = None
    """None for a move that has no cell, and for a click that missed the board."""


def apply(board: Board, move: Move) -> Board:
    """The board after a move: the same object if the move changes nothing."""
    kind, cell = move
    if cell is not None:
        board.grid.check(cell)
    if board.over:
        return board
    if kind is Kind.TIME_UP:
        return replace(board, status=Status.LOST)
    if cell is None:
        return board
    if kind is Kind.REVEAL:
        return _open(board, [cell]) if board.can_open(cell) else board
    if kind is Kind.CHORD:
        return _chord(board, cell)
    return _mark(board, cell, kind) if kind in MARKING else board


def needs_deal(board: Board, move: Move) -> bool:
    """Whether this is the reveal that the mines are waiting for."""
    if board.layout is not None or move.kind is not Kind.REVEAL or move.cell is None:
        return False
    board.grid.check(move.cell)
    return board.can_open(move.cell)


def is_help(move: Move, started: bool) -> bool:
    """Whether a move counts as help. An undo does only once the game has `started`."""
    return move.kind is Kind.HELP or (move.kind is Kind.UNDO and started)


def open_or_chord(board: Board, cell: Cell) -> Move:
    return Move(Kind.CHORD if cell in board.opened else Kind.REVEAL, cell)


def toggle_flag(board: Board, cell: Cell) -> Move:
    board.grid.check(cell)
    return Move(Kind.UNMARK if cell in board.flags else Kind.FLAG, cell)


def cycle_mark(board: Board, cell: Cell) -> Move:
    """Flag, then safe mark, then nothing."""
    if cell in board.flags:
        return Move(Kind.SAFE_MARK, cell)
    return Move(Kind.UNMARK if cell in board.safe_marks else Kind.FLAG, cell)


def targets(board: Board, move: Move) -> list[Cell]:
    """The cells that a move opens by itself, before any flood."""
    kind, cell = move
    if cell is None or board.over:
        return []
    if kind is Kind.REVEAL:
        return [cell] if board.can_open(cell) else []
    if kind is not Kind.CHORD or cell not in board.opened:
        return []
    around = board.grid.neighbours(cell)
    if sum(near in board.flags for near in around) != board.number(cell):
        return []
    return [near for near in around if board.can_open(near)]


def why_no_chord(board: Board, move: Move) -> str | None:
    """Why a chord did nothing. None if it is no chord, if it works, or if nothing is left to open."""
    kind, cell = move
    if kind is not Kind.CHORD or cell is None or cell not in board.opened or board.over:
        return None
    around = board.grid.neighbours(cell)
    number, flags = board.number(cell), sum(near in board.flags for near in around)
    if flags == number or not any(map(board.can_open, around)):
        return None
    has = f"only {flags}" if 0 < flags < number else str(flags or "none")
    return f"To chord, this {number} needs exactly {plural(number, 'flag')} beside it. It has {has}."


def _chord(board: Board, cell: Cell) -> Board:
    cells = targets(board, Move(Kind.CHORD, cell))
    if not cells:
        return board
    after = _open(board, cells)
    return replace(after, wrong_chord_flags=wrong_flags_beside(board, cell)) if after.hit else after


def wrong_flags_beside(board: Board, cell: Cell) -> tuple[Cell, ...]:
    mines = _layout(board).mines
    return tuple(near for near in board.grid.neighbours(cell) if near in board.flags and near not in mines)


def _layout(board: Board) -> Layout:
    if board.layout is None:
        raise RuntimeError("Deal the board before opening a cell.")
    return board.layout


def _open(board: Board, cells: list[Cell]) -> Board:
    layout = _layout(board)
    hit = tuple(cell for cell in cells if cell in layout.mines)
    fresh: dict[int, int] = {}
    for row, col in cells:
        if (row, col) not in hit:
            fresh[row] = fresh.get(row, 0) | 1 << col
    if board.flood:
        _flood(board, layout, fresh)

    bits = list(board.opened.bits)
    for row, cols in fresh.items():
        bits[row] |= cols
    opened = CellSet(board.grid, tuple(bits))
    count = board.opened_count + sum(map(int.bit_count, fresh.values()))
    marks = board.safe_marks
    if any(marks.bits[row] & cols for row, cols in fresh.items()):
        marks -= opened
    status = Status.LOST if hit else Status.PLAYING
    after = replace(board, opened=opened, opened_count=count, safe_marks=marks, status=status, hit=hit)
    return _won(after) if not hit and count == board.safe_cells else after


def _flood(board: Board, layout: Layout, fresh: dict[int, int]) -> None:
    """Add to `fresh` the cells that its zeros open in turn."""
    zeros, opened, flags = layout.zeros.bits, board.opened.bits, board.flags.bits
    reached = spread(fresh, lambda row: zeros[row] & ~(opened[row] | flags[row]), board.grid.rows)
    for row, cols in grow(reached, board.grid).items():
        fresh[row] = fresh.get(row, 0) | cols & ~(opened[row] | flags[row])


def _mark(board: Board, cell: Cell, kind: Kind) -> Board:
    if cell in board.opened:
        return board
    flags = board.flags.having(cell, kind is Kind.FLAG)
    safe_marks = board.safe_marks.having(cell, kind is Kind.SAFE_MARK)
    if flags is board.flags and safe_marks is board.safe_marks:
        return board
    count = board.flag_count + (cell in flags) - (cell in board.flags)
    after = replace(board, flags=flags, safe_marks=safe_marks, flag_count=count)
    if board.safe_cells:
        return after
    # With nothing to open, marking is the whole game.
    return _won(after) if count == board.mines else replace(after, status=Status.PLAYING)


def _won(board: Board) -> Board:
    nothing = CellSet.of(board.grid)
    return replace(board, status=Status.WON, flags=~board.opened, flag_count=board.mines, safe_marks=nothing)
