"""The statistics, against their definitions worked out the slow way."""

from itertools import product

import pytest
from hypothesis import given

from minesweeper_tui.engine.board import Board
from minesweeper_tui.review.clicks import zini
from minesweeper_tui.review.figures import Clicks, Figures, LayoutFigures
from minesweeper_tui.review.review import Review
from tests.helpers import chord, flag, layout_of, reveal

from .games import keyboard_games, layouts, replay_of


class Naive:
    def __init__(self, layout):
        self.grid, self.mines = layout.grid, set(layout.mines)
        by_column = [(row, col) for col, row in product(range(self.grid.cols), range(self.grid.rows))]
        self.safe = [cell for cell in by_column if cell not in self.mines]
        self.zeros = {cell for cell in self.safe if not self.block(cell) & self.mines}
        self.openings = [set().union(*map(self.block, group)) for group in self.groups(self.zeros)]
        self.island_cells = set(self.safe).difference(*self.openings)

    def block(self, cell):
        return {cell, *self.grid.neighbours(cell)}

    def groups(self, cells):
        groups = []
        for cell in cells:
            touching = [group for group in groups if group & self.block(cell)]
            groups = [group for group in groups if group not in touching] + [{cell}.union(*touching)]
        return groups

    def solved(self, opened):
        return len(self.island_cells & opened) + sum(opening <= opened for opening in self.openings)

    def zini(self):
        opened, flags, clicks = set(), set(), 0

        def premium(cell):
            covered = self.block(cell) - opened
            gain = len(covered & self.island_cells)
            gain += sum(bool(covered & self.zeros & opening) for opening in self.openings)
            return gain - len(covered & self.mines - flags) - 1 - (cell not in opened)

        while len(opened) < len(self.safe):
            best = max((cell for cell in self.safe if cell not in self.zeros), key=premium, default=None)
            if best and premium(best) >= 0:
                clicks += (best not in opened) + len(self.block(best) & self.mines - flags) + 1
                flags |= self.block(best) & self.mines
                fresh = self.block(best) - self.mines
            else:
                clicks += 1
                fresh = {
                    next(cell for cell in self.safe if cell in (self.zeros | self.island_cells) - opened)
                }
            opened.update(fresh, *(opening for opening in self.openings if opening & fresh & self.zeros))
        return clicks


@given(layouts(11, (0, 0.08, 0.12, 0.16, 0.2, 0.25, 0.4, 1)))
def test_the_figures_of_a_layout(layout):
    naive = Naive(layout)
    islands = len(naive.groups(naive.island_cells))
    assert (*LayoutFigures.of(layout), zini.zini(layout)) == (
        naive.solved(set(naive.safe)),
        len(naive.openings),
        islands,
        naive.zini(),
    )


@pytest.mark.usefixtures("short_searches")
@given(keyboard_games())
def test_solved_3bv(replay):
    review = Review.of(replay)
    assert review.figures.solved_bbbv == Naive(replay.layout).solved(set(review.end.board.opened))


def test_there_is_no_zini_past_its_limit(monkeypatch):
    monkeypatch.setattr(zini, "MAX_AREA", 3)
    assert [zini.zini(layout_of(row)) for row in ("...", "....")] == [1, None]


def test_rates_count_wasted_clicks():
    moves = reveal(0, 0), reveal(0, 0), flag(0, 2), chord(0, 1), reveal(0, 3)
    figures = Review.of(replay_of(layout_of("..*.*..*."), *moves)).figures
    assert figures == Figures(4000, 5, 2, Clicks(3, 1, 1), flood=True)
    assert (figures.bbbv_per_second, figures.efficiency, figures.estimated_ms) == (0.5, 0.4, 10_000)


def test_no_rates_without_time_clicks_or_the_flood():
    untouched = Figures.of(Board.of(layout_of(".*")), [], 0)
    assert (untouched.bbbv_per_second, untouched.efficiency, untouched.estimated_ms) == (None, None, None)
    dry = Figures(1000, 2, 2, Clicks(2, 0, 0), flood=False)
    assert (dry.bbbv_per_second, dry.efficiency) == (None, None)
