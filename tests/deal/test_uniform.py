from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.errors import OffBoardError
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.engine.grid import Grid
from tests.engine.reference import around, cells_of


def free_cells(options, cell):
    """The first of the rule and its fallbacks that leaves room for the mines."""
    grid = options.grid
    choices = [{cell} | around(cell, grid.rows, grid.cols), {cell}, set()]
    weaker = choices[["opening", "safe", "any"].index(options.first_click) :]
    return next(cells for cells in weaker if len(cells) + options.mines <= grid.area)


def ring_of(grid):
    inside = {(row, col) for row in range(1, grid.rows - 1) for col in range(1, grid.cols - 1)}
    return set(cells_of(grid.rows, grid.cols)) - inside


def ring_share(options, free):
    """The count nearest to the formula that both the ring and the inside have room for."""
    grid, mines, ring = options.grid, options.mines, ring_of(options.grid)
    ring_room, inner_room = len(ring - free), grid.area - len(ring | free)
    possible = [count for count in range(mines + 1) if count <= ring_room and mines - count <= inner_room]
    return min(possible, key=lambda count: abs(count - mines * len(ring) // (2 * grid.area)))


@st.composite
def deals(draw):
    grid = Grid(draw(st.integers(1, 12)), draw(st.integers(1, 12)))
    mines = draw(st.integers(0, grid.area) | st.integers(max(grid.area - 10, 0), grid.area))
    options = Options(grid, mines, draw(st.sampled_from(FirstClick)), draw(st.booleans()))
    return options, draw(st.integers(0, 2**63 - 1)), draw(st.sampled_from(cells_of(grid.rows, grid.cols)))


@settings(max_examples=150)
@given(deals())
def test_a_deal_has_its_shape_its_mines_and_its_free_cells(case):
    options, seed, cell = case
    layout = deal(options, seed, cell)
    assert layout.grid == options.grid
    assert len(set(layout.mines)) == options.mines
    assert set(layout.mines) <= set(cells_of(options.grid.rows, options.grid.cols)) - free_cells(
        options, cell
    )
    assert deal(replace(options, flood=False), seed, cell) == layout


@given(deals())
def test_safer_edges_give_the_ring_half_its_share_as_far_as_there_is_room(case):
    options, seed, cell = case
    mines = set(deal(replace(options, safe_edges=True), seed, cell).mines)
    assert len(mines & ring_of(options.grid)) == ring_share(options, free_cells(options, cell))


def test_safer_edges_on_expert_put_nine_mines_on_the_ring():
    options = Options(*LEVELS["expert"], safe_edges=True)
    assert len(set(deal(options, 1, None).mines) & ring_of(options.grid)) == 9


@pytest.mark.parametrize("safe_edges", [False, True])
def test_an_opening_that_just_fits_is_kept_at_every_cell(safe_edges):
    for cell in cells_of(5, 6):
        opening = {cell} | around(cell, 5, 6)
        layout = deal(Options(Grid(5, 6), 30 - len(opening), safe_edges=safe_edges), 1, cell)
        assert set(~layout.mines) == opening


@pytest.mark.parametrize("mines", range(73, 82))
def test_no_hang_when_the_mines_leave_no_room_for_the_opening(mines):
    layout = deal(Options(Grid(9, 9), mines), 1, (4, 4))
    assert layout.count == mines
    assert ((4, 4) in layout.mines) == (mines == 81)


def test_a_first_cell_off_the_board_is_refused():
    with pytest.raises(OffBoardError):
        deal(Options(Grid(9, 9), 10), 1, (9, 0))


def assert_equally_likely(options, cell, layouts):
    """Pearson's chi-square over whole layouts, which also sees mines that depend on each other."""
    expected = 100
    counts = Counter(frozenset(deal(options, seed, cell).mines) for seed in range(expected * len(layouts)))
    assert set(counts) == set(layouts)
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    # Wilson and Hilferty's normal approximation; 3.29 is a two-sided p of 0.001.
    freedom = len(layouts) - 1
    variance = 2 / (9 * freedom)
    assert abs(((statistic / freedom) ** (1 / 3) - 1 + variance) / sqrt(variance)) < 3.29


@pytest.mark.slow
@pytest.mark.parametrize("rule", FirstClick)
@pytest.mark.parametrize("dense", [False, True], ids=["sparse", "dense"])
@pytest.mark.parametrize("cell", [(0, 0), (1, 2)], ids=["corner", "inside"])
def test_every_allowed_layout_is_equally_likely(rule, dense, cell):
    options = Options(Grid(4, 4), 3, rule)
    pool = set(cells_of(4, 4)) - free_cells(options, cell)
    options = replace(options, mines=len(pool) - 3 if dense else 3)
    assert_equally_likely(options, cell, [frozenset(mines) for mines in combinations(pool, options.mines)])


@pytest.mark.slow
@pytest.mark.parametrize("rule", FirstClick)
def test_with_safer_edges_every_allowed_layout_is_equally_likely(rule):
    options, cell = Options(Grid(4, 5), 3, rule, safe_edges=True), (0, 1)
    free, ring = free_cells(options, cell), ring_of(options.grid)
    layouts = map(frozenset, combinations(set(cells_of(4, 5)) - free, 3))
    share = ring_share(options, free)
    assert_equally_likely(options, cell, [mines for mines in layouts if len(mines & ring) == share])
