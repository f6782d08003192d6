"""Games played by the solver as a person might play them, up to a moment that is worth a picture."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

import click

from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.grid import Cell
from minesweeper_tui.engine.moves import Kind, Move, apply
from minesweeper_tui.game import deal_and_apply, fresh_board
from minesweeper_tui.review.verdicts import Judge
from minesweeper_tui.solver.proofs.logic import Logic
from minesweeper_tui.solver.rules.levels import Level, Pattern

_SEEDS_TRIED = 300
_CLEARED = (0.4, 0.7)
"""The shares of a board between which it looks best."""


class Stuck(NamedTuple):
    """A game at a point where no one number settles anything, but a pattern does."""

    options: Options
    seed: int
    moves: list[Move]
    board: Board
    safe: Cell
    """The cell that the pattern proves."""
    mine: Cell
    """A mine next to that cell. Opening it loses for missing the pattern."""


def stuck_at(pattern: Pattern, options: Options, first_seed: int) -> Stuck:
    """The first such game from this seed on."""
    for seed in range(first_seed, first_seed + _SEEDS_TRIED):
        for moves, board in _pauses(options, seed):
            cleared = board.opened_count / board.safe_cells
            if cleared > _CLEARED[1]:
                break
            if cleared > _CLEARED[0] and (cells := _trap(board, pattern, moves[-1].cell)):
                return Stuck(options, seed, moves, board, *cells)
    raise click.ClickException(f"None of {_SEEDS_TRIED} games comes to {pattern.phrase}.")


def _pauses(options: Options, seed: int) -> Iterator[tuple[list[Move], Board]]:
    """Each time that it takes more than one number to go on, until it would take a guess."""
    moves = [Move(Kind.REVEAL, options.grid.centre)]
    board = deal_and_apply(fresh_board(options), moves[0], options, seed)
    while not board.over:
        cursor = moves[-1].cell
        move = min(_plain_moves(board), key=lambda move: dist(move.cell, cursor), default=None)
        if move is None:
            yield list(moves), board
            if not (finding := Logic.of(board.position()).easiest_safe(cursor)):
                return
            move = Move(Kind.REVEAL, finding.cell)
        moves.append(move)
        board = apply(board, move)


def _plain_moves(board: Board) -> Iterator[Move]:
    """The flags and chords that one number calls for."""
    rows = board.position().to_rows()
    for cell in board.opened:
        if number := int(rows[cell[0]][cell[1]]):
            around = [(near, rows[near[0]][near[1]]) for near in board.grid.neighbours(cell)]
            covered = [near for near, seen in around if seen == "."]
            left = number - sum(seen == "F" for _, seen in around)
            if covered and not left:
                yield Move(Kind.CHORD, cell) if len(covered) > 1 else Move(Kind.REVEAL, covered[0])
            elif left == len(covered):
                yield from (Move(Kind.FLAG, near) for near in covered)


def _trap(board: Board, pattern: Pattern, cursor: Cell) -> tuple[Cell, Cell] | None:
    findings = Logic.of(board.position()).findings(Level.PAIR)
    mines = [cell for cell, each in findings.items() if each.is_mine and board.can_open(cell)]
    for mine in sorted(mines, key=lambda cell: dist(cell, cursor)):
        missed = Judge(True).judge(board, Move(Kind.REVEAL, mine)).missed_finding
        if missed and missed.pattern is pattern and not missed.reduced and dist(missed.cell, mine) <= 3:
            return missed.cell, mine
    return None
