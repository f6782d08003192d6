"""Dealing a board of each grade, from the centre and from a corner by turns."""

from collections.abc import Iterator
from contextlib import suppress
from statistics import mean, median

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.graded.grading import grade_board
from minesweeper_tui.deal.options import GRADES, LEVELS, GradeNotFoundError, Options
from minesweeper_tui.engine.bbbv import bbbv
from minesweeper_tui.engine.grid import Cell, Grid
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.solver.rules.levels import Grade

from .table import Row
from .timing import ms


def rows() -> Iterator[Row]:
    for level, size in LEVELS.items():
        usual = mean(map(bbbv, _deal_many(Options(*size, no_guess=True), 300)[1]))
        for grade in GRADES:
            if (level, grade) == ("beginner", Grade.EVIL):
                continue
            times, layouts = _deal_many(Options(*size, logic=grade), 41 if grade is Grade.EVIL else 101)
            limit = {Grade.HARD: 500, Grade.EVIL: 3000}.get(grade)
            yield Row(f"{grade} {level}, median", median(times), "ms", limit=limit)
            gap = abs(mean(map(bbbv, layouts)) / usual - 1) * 100
            yield Row(f"{grade} {level}, mean 3BV off no-guess", gap, "%", limit=15)
    for grade in GRADES:
        times, _ = _deal_many(Options(Grid(50, 50), 500, logic=grade), 5)
        yield Row(f"{grade} 50x50/500, median", median(times), "ms")
    for grid, mines in ((Grid(9, 9), 60), (Grid(16, 30), 300), (Grid(50, 50), 1500), (Grid(50, 50), 5)):
        yield Row(f"evil {grid}/{mines}, refused in", ms(_be_refused, grid, mines), "ms", limit=20_000)
    expert = Options(*LEVELS["expert"], no_guess=True)
    layouts = _deal_many(expert, 101)[1]
    times = [ms(grade_board, layout, _start(expert.grid, seed)) for seed, layout in enumerate(layouts)]
    yield Row("grading an Expert board, median", median(times), "ms")


def _start(grid: Grid, seed: int) -> Cell:
    return (0, 0) if seed % 2 else (grid.rows // 2, grid.cols // 2)


def _deal_many(options: Options, boards: int) -> tuple[list[float], list[Layout]]:
    layouts: list[Layout] = []

    def deal_one(seed: int) -> None:
        layouts.append(deal(options, seed, _start(options.grid, seed)))

    return [ms(deal_one, seed) for seed in range(boards)], layouts


def _be_refused(grid: Grid, mines: int) -> None:
    with suppress(GradeNotFoundError):
        deal(Options(grid, mines, logic=Grade.EVIL), 1, (4, 4))
        raise RuntimeError(f"An evil {grid}/{mines} board was found, so it cannot time a refusal.")
