from collections import Counter
from itertools import combinations

import pytest

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.graded.grading import grade_board
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.cellset import CellSet
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.solver.limits import TooComplexError
from minesweeper_tui.solver.rules.levels import Grade, Level
from tests.solver import reference


def naive_steps(layout, start):
    """The definition, by trying everything. None where no level makes progress."""
    grid, opened, known, steps = layout.grid, set(), set(), dict.fromkeys(Level, 0)
    waiting = [start]
    while True:
        for cell in waiting:
            if cell not in opened:
                opened.add(cell)
                waiting += [] if layout.number(cell) else grid.neighbours(cell)
        if len(opened) + layout.count == grid.area:
            return steps
        undecided = frozenset(reference.every_cell(grid)) - opened - known
        around = [(set(grid.neighbours(cell)), layout.number(cell)) for cell in sorted(opened)]
        clues = [(undecided & near, shown - len(near & known)) for near, shown in around if undecided & near]
        groups = {
            Level.SINGLE: [[clue] for clue in clues],
            Level.PAIR: [[one, other] for one, other in combinations(clues, 2) if one[0] & other[0]],
            Level.CHAIN: [clues],
            Level.COUNT: [[*clues, (undecided, layout.count - len(known))]],
        }
        for level in Level:
            proven = {
                cell
                for rules in groups[level]
                for cell in frozenset().union(*[cells for cells, _ in rules])
                if not reference._satisfiable(rules, {cell: cell not in layout.mines})
            }
            if proven:
                break
        else:
            return None
        steps[level] += 1
        known |= {cell for cell in proven if cell in layout.mines}
        waiting = list(proven - known)


def test_steps_and_grades_follow_the_definition():
    grades = Counter()
    for rows, cols, mines in [(6, 6, 8), (5, 7, 7), (1, 9, 2), (9, 1, 2), (8, 2, 3), (3, 8, 5)]:
        for seed in range(60 if rows * cols > 30 else 15):
            start = seed % rows, seed % cols
            layout = deal(Options(Grid(rows, cols), mines, no_guess=seed % 3 > 0 and mines > 3), seed, start)
            grade, steps = grade_board(layout, start)
            assert steps == naive_steps(layout, start)
            if steps is None:
                assert grade is Grade.GUESS
            elif chains := steps[Level.CHAIN]:
                assert grade is (Grade.HARD if chains < 3 else Grade.EVIL)
            else:
                assert grade is (Grade.MEDIUM if steps[Level.PAIR] + steps[Level.COUNT] else Grade.EASY)
            grades[grade] += 1
    assert set(grades) >= {Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.GUESS}


def test_a_board_that_one_click_clears_takes_no_steps():
    layout = Layout(CellSet.of(Grid(4, 4), [(3, 3)]))
    assert grade_board(layout, (0, 0)) == (Grade.EASY, dict.fromkeys(Level, 0))


def test_a_start_on_a_mine_is_a_guess():
    assert grade_board(Layout(CellSet.of(Grid(4, 4), [(3, 3)])), (3, 3)) == (Grade.GUESS, None)


def test_a_board_past_the_cap_is_refused():
    with pytest.raises(TooComplexError, match="1,000,000 cells"):
        grade_board(Layout(CellSet.of(Grid(1001, 1000), [])), (0, 0))


def test_grading_can_be_cancelled():
    def cancel():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        grade_board(deal(Options(*LEVELS["expert"]), 1, (3, 3)), (3, 3), cancel)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "shares"),
    [("beginner", (0.72, 0.28, 0)), ("intermediate", (0.40, 0.59, 0.02)), ("expert", (0.01, 0.88, 0.11))],
)
def test_the_shares_of_plain_no_guess_boards(level, shares):
    options = Options(*LEVELS[level], no_guess=True)
    start = options.grid.rows // 2, options.grid.cols // 2
    grades = Counter(grade_board(deal(options, seed, start), start).grade for seed in range(500))
    assert Grade.GUESS not in grades
    found = [grades[grade] / 500 for grade in (Grade.EASY, Grade.MEDIUM, Grade.HARD)]
    assert found == pytest.approx(shares, abs=0.06)
