"""The fewest clicks, against searches that share none of its reasoning."""

import pickle
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.cellset import CellSet
from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.moves import Kind, Move, apply
from minesweeper_tui.review.clicks import sweep
from minesweeper_tui.review.clicks.chords import Chords
from minesweeper_tui.review.clicks.fewest import fewest_clicks
from tests.helpers import after, layout_of

OPTIMA = Path(__file__).parents[2].parent / "shared" / "samples" / "fewest-clicks.txt"


def random_layout(rows, cols, mines, seed):
    grid = Grid(rows, cols)
    return Layout(CellSet.of(grid, Random(seed).sample(list(~CellSet.of(grid)), mines)))


def played(layout, flood=True):
    """The search's answer, once its path has been seen to win with its last click."""
    fewest = fewest_clicks(layout, flood=flood)
    before_last = after(Board.of(layout, flood), *fewest.path[:-1])
    assert not before_last.over
    assert apply(before_last, fewest.path[-1]).status is Status.WON
    assert len(fewest.path) == fewest.clicks
    return fewest


def by_trying_every_click(layout, flood):
    moves = [Move(Kind.FLAG, cell) for cell in layout.mines]
    moves += [Move(kind, cell) for cell in ~layout.mines for kind in (Kind.REVEAL, Kind.CHORD)]
    seen = {Board.of(layout, flood)}
    boards = set(seen)
    for clicks in range(1, layout.grid.area + 1):
        boards = {apply(board, move) for board in boards for move in moves} - seen
        if any(board.status is Status.WON for board in boards):
            return clicks
        seen |= boards
    raise AssertionError("No win was found.")


@pytest.mark.parametrize("flood", [True, False])
@pytest.mark.parametrize("size", [(1, 1), (1, 6), (2, 4), (3, 3), (5, 2)])
def test_it_equals_brute_force_at_every_density(size, flood):
    for mines in range(size[0] * size[1] + 1):
        layout = random_layout(*size, mines, seed=mines)
        assert played(layout, flood)[:2] == (by_trying_every_click(layout, flood), True)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(3, 4), (4, 3)])
def test_it_equals_brute_force_on_every_layout_of_two_mines(size):
    grid = Grid(*size)
    for mines in combinations(~CellSet.of(grid), 2):
        layout = Layout(CellSet.of(grid, mines))
        assert played(layout)[:2] == (by_trying_every_click(layout, True), True)


@pytest.mark.parametrize(
    ("rows", "cols", "mines", "flood"),
    [(4, 12, 6, True), (12, 4, 10, True), (5, 7, 6, True), (3, 9, 4, False)],
)
def test_dropping_chords_and_states_loses_nothing(monkeypatch, rows, cols, mines, flood):
    layouts = [random_layout(rows, cols, mines, seed) for seed in range(10)]
    pruned = [played(layout, flood)[:2] for layout in layouts]
    monkeypatch.setattr(Chords, "_drop_needless", lambda *_: None)
    monkeypatch.setattr(sweep, "undominated", lambda states, *_: states)
    monkeypatch.setattr(sweep, "MAX_STATES", 10**9)
    monkeypatch.setattr(sweep, "MAX_WIDTH", 10**9)
    assert pruned == [played(layout, flood)[:2] for layout in layouts]


def test_with_no_mines_it_is_one_click_and_with_nothing_else_a_flag_each():
    assert played(layout_of("...", "...")).clicks == 1
    assert played(layout_of("***", "***")).clicks == 6


def test_past_the_cap_it_still_wins_but_is_not_proven(monkeypatch):
    layout = random_layout(16, 16, 40, seed=1)
    exact = played(layout)
    monkeypatch.setattr(sweep, "MAX_STATES", 100)
    capped = played(layout)
    assert (exact.proven, capped.proven) == (True, False)
    assert capped.clicks >= exact.clicks


def test_too_large_a_board_is_refused():
    with pytest.raises(MinesweeperError, match="up to 2,500 cells") as refusal:
        fewest_clicks(random_layout(50, 51, 1, seed=1))
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_the_answer_can_be_pickled():
    fewest = played(random_layout(9, 9, 10, seed=1))
    assert pickle.loads(pickle.dumps(fewest)) == fewest


def test_the_sweep_can_be_cancelled():
    def cancel():
        raise InterruptedError

    chords = Chords(random_layout(9, 9, 10, seed=1), True, lambda: None)
    with pytest.raises(InterruptedError):
        sweep.cheapest_chords(chords, cancel)
    with pytest.raises(InterruptedError):
        fewest_clicks(random_layout(9, 9, 10, seed=1), cancel)


@pytest.mark.slow
@pytest.mark.skipif(not OPTIMA.exists(), reason="There are no samples in ../shared/samples.")
def test_it_equals_the_published_optima():
    lines = [line.split() for line in OPTIMA.read_text().splitlines() if not line.startswith("#")]
    assert lines
    for code, size, _, optimum in lines:
        cols, rows = map(int, size.split("x"))
        mines = "".join(f"{int(char, 32):05b}" for char in code.partition("m=")[2])
        layout = Layout(CellSet.from_text(Grid(rows, cols), mines[: rows * cols]))
        assert played(layout)[:2] == (int(optimum), True)
