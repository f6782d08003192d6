"""The drill on 50/50s, against the solver's sealed sets and against layouts drawn at random."""

from collections import Counter
from functools import cache
from random import Random

from minesweeper_tui.engine.position import COVERED
from minesweeper_tui.solver.guessing.sealed import sealed_sets
from minesweeper_tui.solver.limits import never_cancel
from minesweeper_tui.solver.odds.analysis import Solution, analyze
from minesweeper_tui.solver.odds.sampling import draw_layout
from minesweeper_tui.training.puzzles.fifties import is_true_fifty, walls_of
from minesweeper_tui.training.puzzles.puzzle import Topic
from minesweeper_tui.training.rounds import pattern_round
from minesweeper_tui.training.tasks import explain


@cache
def puzzles():
    return pattern_round(Topic.FIFTY, 24, 1)


def test_the_answer_is_the_pair_exactly_when_it_is_sealed():
    for puzzle in puzzles():
        sealed, odds = sealed_sets(Solution.of(puzzle.position)), analyze(puzzle.position)
        assert is_true_fifty(puzzle) == (frozenset(puzzle.pair) in sealed)
        assert [odds.probability(*cell) for cell in puzzle.pair] == [0.5, 0.5]
        mines = draw_layout(puzzle.position, Random(0)).mines
        assert sum(cell in mines for cell in puzzle.pair) == 1


def test_the_feedback_marks_proven_mines_and_the_one_cell_that_could_settle_it():
    for puzzle in puzzles():
        said, odds = explain(puzzle, None, never_cancel), analyze(puzzle.position)
        walls = set(walls_of(puzzle.position.grid, puzzle.pair))
        assert set(said.mines) == walls & odds.mines
        assert said.text.startswith("A true 50/50") == is_true_fifty(puzzle)
        assert walls - odds.mines == (set() if is_true_fifty(puzzle) else {said.cell})


def test_both_answers_are_common_in_every_place_and_no_wall_has_a_flag():
    seen = Counter()
    for puzzle in puzzles():
        walls = walls_of(puzzle.position.grid, puzzle.pair)
        assert {puzzle.position.at(cell) for cell in walls} == {COVERED}
        seen[is_true_fifty(puzzle), len(walls)] += 1
    assert all(seen[answer, walls] for answer in (True, False) for walls in (2, 3))
    assert 8 <= sum(map(is_true_fifty, puzzles())) <= 16
