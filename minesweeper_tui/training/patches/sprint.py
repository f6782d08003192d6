"""Fronts for a sprint: stretches of an Expert game that logic alone clears, cell after cell."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import dist
from random import Random

from ...deal.uniform import draw
from ...engine.board import Board
from ...engine.cellset import CellSet
from ...engine.grid import Cell, Grid
from ...engine.layout import Layout
from ...engine.moves import Kind, Move, apply
from ...solver.limits import Checkpoint, never_cancel
from ...solver.proofs.logic import Logic
from ...solver.rules.levels import Level
from ..puzzles.puzzle import Patch, Puzzle, Topic
from ..puzzles.small_games import pick

FRONT_BBBV = 30
"""Every front has so many safe cells, none of them part of an opening. Stored times compare only so."""
_GRID, _MINES = Grid(16, 30), 99
_OPEN_FROM = 50
"""A game has so many cells open before a front is looked for."""
_FEWEST_MINES = 6
_ROUTES_TRIED = 4


def route_length(moves: Iterable[Move]) -> float:
    """In cells, straight from each click to the next."""
    return sum(dist(*step) for step in pairwise(move.cell for move in moves if move.cell))


def sprint_front(number: int, seed: int, checkpoint: Checkpoint = never_cancel) -> Puzzle:
    """The front of that number in the seed's round."""
    random = Random(f"sprint {seed} {number}")
    while True:
        for board, safe in _stops(random, checkpoint):
            cells = board.opened_count >= _OPEN_FROM and _stretch(board, pick(random, safe), checkpoint)
            if cells and (puzzle := _puzzle_of(board, cells, checkpoint)):
                return puzzle


def _stops(random: Random, checkpoint: Checkpoint) -> Iterator[tuple[Board, list[Cell]]]:
    """One Expert game, until it needs a guess: each board, and its safe cells, which are opened next."""
    layout = Layout(CellSet.from_text(_GRID, draw(_GRID.area, _MINES, [], random).decode()))
    board, safe = Board.of(layout), [pick(random, zeros)] if (zeros := list(layout.zeros)) else []
    while safe and not (board := _after(board, Kind.REVEAL, safe)).over:
        if safe := _proven(board, checkpoint):
            yield board, safe


def _stretch(board: Board, start: Cell, checkpoint: Checkpoint) -> list[Cell] | None:
    """Safe cells that touch, as near to `start` as logic allows. None if it runs out too soon."""
    assert board.layout is not None
    around, zeros = board.grid.neighbours, board.layout.zeros
    cells: list[Cell] = []
    reach = {start}
    while len(cells) < FRONT_BBBV:
        safe = [cell for cell in _proven(board, checkpoint) if cell in reach]
        if not (safe := [cell for cell in safe if not any(near in zeros for near in (cell, *around(cell)))]):
            return None
        cells.append(min(safe, key=lambda cell: _apart(cell, start)))
        reach.update(around(cells[-1]))
        board = _after(board, Kind.REVEAL, cells[-1:])
    return cells


def _puzzle_of(board: Board, cells: list[Cell], checkpoint: Checkpoint) -> Puzzle | None:
    """The mines that the stretch proves are marked with it. None if too few are, to need any reading."""
    around = board.grid.neighbours
    board = _after(board, Kind.FLAG, _proven(board, checkpoint, mines=True, up_to=Level.SINGLE))
    beside = {near for cell in cells for near in around(cell)}
    proven = _proven(_after(board, Kind.REVEAL, cells), checkpoint, mines=True)
    mines = tuple(cell for cell in proven if cell in beside and cell not in board.flags)
    if len(mines) < _FEWEST_MINES:
        return None
    starts = [cell for cell in _proven(board, checkpoint) if cell in cells]
    starts.sort(key=lambda cell: -sum(_apart(cell, other) for other in cells))  # The ends come first.
    routes = (_route(board, cells, start, checkpoint) for start in starts[:_ROUTES_TRIED])
    patch = Patch(board, tuple(sorted(cells)), min(routes, key=route_length), mines)
    lit = {far for near in beside for far in around(near)}
    return Puzzle(board.position(), Topic.SPRINT, patch.cells, lit=tuple(sorted(lit)), patch=patch)


def _route(board: Board, cells: list[Cell], start: Cell, checkpoint: Checkpoint) -> tuple[Move, ...]:
    """Always on to the nearest safe cell; of those, to the one that would most likely be left behind."""
    route, left = [start], set(cells) - {start}

    def rank(cell: Cell) -> tuple[int, int]:
        return _apart(cell, route[-1]), -sum(_apart(cell, other) for other in left)

    while left:
        board = _after(board, Kind.REVEAL, route[-1:])
        route.append(min((cell for cell in _proven(board, checkpoint) if cell in left), key=rank))
        left.remove(route[-1])
    return tuple(Move(Kind.REVEAL, cell) for cell in route)


def _proven(
    board: Board, checkpoint: Checkpoint, mines: bool = False, up_to: Level = Level.PAIR
) -> list[Cell]:
    checkpoint()
    findings = Logic.of(board.position(), checkpoint).findings(up_to)
    return [cell for cell, finding in findings.items() if finding.is_mine == mines]


def _after(board: Board, kind: Kind, cells: Iterable[Cell]) -> Board:
    for cell in cells:
        board = apply(board, Move(kind, cell))
    return board


def _apart(cell: Cell, other: Cell) -> int:
    """The distance squared: a whole number, so ties fall alike on every machine."""
    return (cell[0] - other[0]) ** 2 + (cell[1] - other[1]) ** 2
