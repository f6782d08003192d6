"""Patches that chords clear in fewer clicks: from the player's own games, and then from generated play."""

from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from random import Random

from ...deal.uniform import draw
from ...engine.board import Board
from ...engine.cellset import CellSet
from ...engine.grid import Cell, Grid
from ...engine.layout import Layout
from ...engine.moves import Kind, Move, apply, targets
from ...engine.replay import Replay
from ...play import daily
from ...play.ranking import todays_daily_hash
from ...play.stored import stored_replay
from ...review.clicks.extra import visible_extras
from ...review.clicks.visible import cheapest_way
from ...review.review import play_turns
from ...solver.limits import Checkpoint, TooComplexError, never_cancel
from ...solver.proofs.logic import Logic
from ...solver.rules.levels import Level
from ...store.database import Database
from ...store.errors import StoreError
from ...store.training import Today, Training
from ..puzzles.mistakes import LARGEST
from ..puzzles.puzzle import Patch, Puzzle, Topic
from ..puzzles.small_games import pick
from .clearing import Clearing

_GAMES_SEARCHED, _MOST_FROM_A_GAME = 20, 2
_LIT_MARGIN = 3
"""It takes in the numbers to chord, their mines, and the numbers that prove those."""
_GRID, _MINES = Grid(9, 9), 14
_REACH = 3
"""A generated patch is the safe cells within so many rows and columns of one of them."""
_FEWEST_CELLS = (4, 5, 6, 7, 8)
"""Of generated patches, which grow through a round."""
_FLAG_SHARE = 0.3


def clicks_round(
    database: Database | None, count: int, seed: int, checkpoint: Checkpoint = never_cancel
) -> list[Puzzle]:
    own = list(islice(_own_patches(database, Random(seed), checkpoint), count)) if database else []
    random, more = Random(seed), count - len(own)
    sizes = (_FEWEST_CELLS[at * len(_FEWEST_CELLS) // more] for at in range(more))
    return own + [_generated(random, size, checkpoint) for size in sizes]


def load_clicks_round(store_path: Path | None, count: int, seed: int, checkpoint: Checkpoint) -> list[Puzzle]:
    """A job for a worker. With no store, or one that cannot be read, every patch is generated."""
    if store_path and store_path.exists():
        with suppress(StoreError), closing(Database(store_path)) as database:
            return clicks_round(database, count, seed, checkpoint)
    return clicks_round(None, count, seed, checkpoint)


def _patch_of(board: Board, cells: Iterable[Cell], checkpoint: Checkpoint) -> Patch | None:
    """None unless chords save a click on these safe cells. Unproven flags are taken off the board."""
    assert board.layout is not None
    cells = tuple(sorted(cells))
    if len(cells) < 2 or any(cell in board.layout.zeros for cell in cells):
        return None  # An opening would clear part of it by luck.
    findings = Logic.of(board.position(), checkpoint).findings()
    if any(cell not in findings or findings[cell].is_mine for cell in cells):
        return None
    flags = CellSet.of(board.grid, (cell for cell, each in findings.items() if each.is_mine)) & board.flags
    board = replace(board, flags=flags, flag_count=len(flags), safe_marks=CellSet.of(board.grid))
    patch = Patch(board, cells, cheapest_way(board, cells))
    played = Clearing.of(patch, patch.best)
    return patch if not played.left and played.clicks == len(patch.best) < len(cells) else None


def _puzzle_of(patch: Patch, game: int | None = None, turn: int | None = None) -> Puzzle:
    grid = patch.board.grid
    rows, cols = (
        range(max(min(places) - _LIT_MARGIN, 0), min(max(places) + _LIT_MARGIN + 1, size))
        for places, size in zip(zip(*patch.cells, strict=True), (grid.rows, grid.cols), strict=True)
    )
    lit = () if game is None else tuple(product(rows, cols))
    return Puzzle(patch.board.position(), Topic.CLICKS, patch.cells, game, turn, lit, patch=patch)


def _own_patches(database: Database, random: Random, checkpoint: Checkpoint) -> Iterator[Puzzle]:
    """The recent games come in an order that differs from round to round."""
    training = Training(database)
    games = sorted(training.recent_games(), key=lambda _: random.random())
    today = Today(daily.today(), todays_daily_hash() if games else None)
    for game in islice((each for each in games if training.may_show(each, today)), _GAMES_SEARCHED):
        replay = stored_replay(database, game)
        if replay and replay.layout.grid.area <= LARGEST.area:
            with suppress(TooComplexError):
                for turn, patch in islice(_costly_patches(replay, random, checkpoint), _MOST_FROM_A_GAME):
                    yield _puzzle_of(patch, game, turn)


def _costly_patches(replay: Replay, random: Random, checkpoint: Checkpoint) -> Iterator[tuple[int, Patch]]:
    """The places where the player could have seen a cheaper way, each with its turn."""
    extras = [each for each in visible_extras(replay, checkpoint) if each.better]
    boards = [before.board for _, before, _ in play_turns(replay, lambda _: checkpoint())]
    for extra in sorted(extras, key=lambda each: -each.clicks * random.random()):
        board = after = boards[extra.turn]
        cells: set[Cell] = set()
        for move in extra.better:
            cells.update(targets(after, move))
            after = apply(after, move)
        if patch := _patch_of(board, cells, checkpoint):
            yield extra.turn, patch


def _generated(random: Random, fewest_cells: int, checkpoint: Checkpoint) -> Puzzle:
    while True:
        for board, safe in _stops(random, checkpoint):
            row, col = pick(random, safe)
            cells = [cell for cell in safe if max(abs(cell[0] - row), abs(cell[1] - col)) <= _REACH]
            if len(cells) >= fewest_cells and (patch := _patch_of(board, cells, checkpoint)):
                return _puzzle_of(patch)


def _stops(random: Random, checkpoint: Checkpoint) -> Iterator[tuple[Board, list[Cell]]]:
    """One game, for as long as single numbers give safe cells: each board, and those cells."""
    layout = Layout(CellSet.from_text(_GRID, draw(_GRID.area, _MINES, [], random).decode()))
    board, safe = Board.of(layout), list(layout.zeros)
    while safe and not (board := apply(board, Move(Kind.REVEAL, pick(random, safe)))).over:
        checkpoint()
        findings = Logic.of(board.position(), checkpoint).findings(Level.SINGLE)
        mines = [cell for cell, finding in findings.items() if finding.is_mine]
        if mines and random.random() < _FLAG_SHARE:
            board = apply(board, Move(Kind.FLAG, pick(random, mines)))
        if safe := [cell for cell in findings if cell not in mines]:
            yield board, safe
