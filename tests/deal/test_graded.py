from hashlib import sha256
from itertools import combinations
from statistics import mean

import pytest

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.graded import budget as graded_budget
from minesweeper_tui.deal.graded.grading import Grader, grade_board
from minesweeper_tui.deal.no_guess.budget import NoGuessBudget
from minesweeper_tui.deal.no_guess.playthrough import packed_mines
from minesweeper_tui.deal.options import GRADES, LEVELS, GradeNotFoundError, Options
from minesweeper_tui.engine.bbbv import bbbv
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.solver.rules.levels import Grade, Level
from minesweeper_tui.solver.rules.packing import packing_for

from .test_grading import naive_steps

KINDS = [(level, grade) for level in LEVELS for grade in GRADES if (level, grade) != ("beginner", Grade.EVIL)]
GOLDEN = {
    ("beginner", "easy"): "dfe0f18b25087a10",
    ("beginner", "medium"): "dbbe7a78f6d91c65",
    ("beginner", "hard"): "76392de4bbf2bc3b",
    ("intermediate", "easy"): "55c7b5a255265a4e",
    ("intermediate", "medium"): "d5063c0ae864a593",
    ("intermediate", "hard"): "10fec7230c71ad1e",
    ("intermediate", "evil"): "bef90a9157086b84",
    ("expert", "easy"): "d22fb2d99ff2f4d3",
    ("expert", "medium"): "840399279680d7ef",
    ("expert", "hard"): "b166609ddba9ee87",
    ("expert", "evil"): "b50166d51f562364",
}


def dealt(options, seed, start):
    layout = deal(options, seed, start)
    grade, steps = grade_board(layout, start)
    assert (grade, layout.count, layout.number(start)) == (options.logic, options.mines, 0)
    assert grade is not Grade.MEDIUM or steps[Level.PAIR]
    return layout


def chain_places(options, seed, start):
    """A cell of each chain step."""
    packing = packing_for(options.grid)
    grader = Grader(
        packing, packed_mines(deal(options, seed, start)), start, NoGuessBudget(Options(options.grid, 1))
    )
    while grader.step():
        pass
    return [packing.cells(cells)[0] for cells in grader.chains]


def digest(level, grade):
    options = Options(*LEVELS[level], logic=Grade(grade))
    text = "".join(dealt(options, seed, (3, 3)).mines.to_text() for seed in (1, 2))
    return sha256(text.encode()).hexdigest()[:16]


@pytest.mark.parametrize(("level", "grade"), KINDS)
def test_a_seed_keeps_its_board(level, grade):
    assert digest(level, grade) == GOLDEN[level, grade]


@pytest.mark.parametrize("grade", [Grade.HARD, Grade.EVIL])
def test_the_chains_are_there_by_the_definition(grade):
    layout = deal(Options(Grid(10, 10), 20, logic=grade), 1, (4, 4))
    assert naive_steps(layout, (4, 4))[Level.CHAIN] in ((1, 2) if grade is Grade.HARD else range(3, 100))


@pytest.mark.parametrize("grade", GRADES)
def test_safer_edges_and_no_flood(grade):
    options = Options(Grid(12, 12), 30, safe_edges=True, flood=False, logic=grade)
    layout = dealt(options, 1, (0, 11))
    cells = [divmod(at, 12) for at in range(144)]
    assert sum(cell in layout.mines for cell in cells if options.grid.on_edge(cell)) == 30 * 44 // (2 * 144)


@pytest.mark.parametrize(("size", "grade"), [((16, 30, 170), Grade.EASY), ((50, 50, 500), Grade.MEDIUM)])
def test_boards_that_need_repair(size, grade):
    dealt(Options(Grid(*size[:2]), size[2], logic=grade), 1, (8, 8))


def test_a_repair_that_goes_in_circles_is_given_up():
    dealt(Options(Grid(50, 50), 500, logic=Grade.HARD), 0, (25, 25))


@pytest.mark.parametrize(
    ("rows", "cols", "mines", "grade", "nearest"),
    [
        (5, 5, 0, Grade.EVIL, Grade.EASY),
        (1, 9, 2, Grade.MEDIUM, Grade.EASY),
        (4, 4, 16, Grade.EASY, None),
        (2, 2, 1, Grade.HARD, None),
    ],
)
def test_a_grade_that_cannot_be_found_names_the_nearest(monkeypatch, rows, cols, mines, grade, nearest):
    monkeypatch.setattr(graded_budget, "_SEARCH", 50_000)
    with pytest.raises(GradeNotFoundError, match=f"No {grade} {cols}x{rows} board") as refusal:
        deal(Options(Grid(rows, cols), mines, logic=grade), 1, (0, 0))
    assert refusal.value.nearest is nearest


def test_progress_rises_and_can_cancel():
    shares = []

    def progress(share):
        shares.append(share)
        if len(shares) == 5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        deal(Options(Grid(9, 9), 1, logic=Grade.EVIL), 1, (0, 0), progress)
    assert shares == sorted(set(shares))
    assert 0 <= shares[0] < shares[-1] < 0.01


@pytest.mark.slow
@pytest.mark.parametrize(("level", "grade"), KINDS)
def test_every_grade_from_any_cell_with_the_usual_3bv(level, grade):
    options, plain = Options(*LEVELS[level], logic=grade), Options(*LEVELS[level], no_guess=True)
    rows, cols = options.grid.rows, options.grid.cols
    starts = [(0, 0), (rows // 2, cols // 2), (rows - 1, cols - 1), (0, cols // 2)]
    boards = 100 if level == "beginner" else 16
    found = mean(bbbv(dealt(options, seed, starts[seed % 4])) for seed in range(boards))
    usual = mean(bbbv(deal(plain, seed, starts[seed % 4])) for seed in range(200))
    assert found == pytest.approx(usual, rel=0.15)


@pytest.mark.slow
@pytest.mark.parametrize(("grade", "boards"), [(Grade.HARD, 30), (Grade.EVIL, 10)])
def test_hard_steps_are_spread_over_a_board_and_between_boards(grade, boards):
    options = Options(*LEVELS["expert"], logic=grade)
    places = [chain_places(options, seed, (8, 15)) for seed in range(boards)]
    for cells in places:
        gaps = [max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(cells, 2)]
        assert len(cells) == 1 or max(gaps) > 6
    sixths = [(row // 8, col // 10) for cells in places for row, col in cells]
    assert len(set(sixths)) >= 5
    assert max(map(sixths.count, sixths)) < len(sixths) / 2
