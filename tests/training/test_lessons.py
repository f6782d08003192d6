import random
from contextlib import closing

import pytest

from minesweeper_tui.engine.moves import Kind, Move, apply
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.solver.guessing.winning import weigh_guesses
from minesweeper_tui.solver.hint import find_hint
from minesweeper_tui.solver.limits import never_cancel
from minesweeper_tui.solver.odds.analysis import Solution, analyze
from minesweeper_tui.solver.odds.odds_map import OddsMap
from minesweeper_tui.solver.proofs.logic import Logic
from minesweeper_tui.solver.rules.levels import Level, Pattern
from minesweeper_tui.store.database import Database
from minesweeper_tui.training.lessons.course import Course
from minesweeper_tui.training.lessons.judge import objection_to
from minesweeper_tui.training.lessons.syllabus import LESSONS, lesson_to_resume, lessons_done
from minesweeper_tui.training.puzzles.fifties import walls_of

BY_NAME = {lesson.name: lesson for lesson in LESSONS}
EXERCISES = [
    pytest.param(each, id=f"{lesson.name}/{at}")
    for lesson in LESSONS
    for at, each in enumerate(lesson.exercises)
]


def safe_findings(exercise):
    findings = Logic.of(exercise.board().position()).findings().values()
    return [each for each in findings if not each.is_mine]


@pytest.mark.parametrize("exercise", EXERCISES)
def test_a_picture_shows_its_true_numbers_and_could_arise_in_play(exercise):
    board = exercise.board()
    assert board.position().to_rows() == exercise.picture.replace("#", ".").replace("*", ".").split()
    assert not list((board.opened - ~board.layout.zeros).grown() - board.opened)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_mark_and_flag_is_proven_and_every_letter_touches_a_lit_number(exercise):
    board = exercise.board()
    logic = Logic.of(board.position())
    for step in exercise.steps:
        assert all(logic.finding(cell).is_mine for cell in (*step.mines, *board.flags))
        assert not any(logic.finding(cell).is_mine for cell in step.safe)
        for number in step.lit:
            assert number in board.opened
            assert all(set(cells) <= set(board.grid.neighbours(number)) for cells in step.letters.values())
        for name, cells in {"safe": step.safe, "mine": step.mines, "guess": step.guess}.items():
            assert cells or f"{{{name}}}" not in step.text


@pytest.mark.parametrize(
    ("name", "level"),
    [
        *((name, Level.SINGLE) for name in ("numbers", "flags", "chords")),
        *((name, Level.PAIR) for name in ("1-1", "1-2", "reduction")),
        ("counting", Level.COUNT),
    ],
)
def test_a_lesson_has_no_easier_way_out_than_the_one_it_teaches(name, level):
    for exercise in BY_NAME[name].exercises:
        assert min(each.level.rank for each in safe_findings(exercise)) == level.rank


def test_the_patterns_are_those_that_the_solver_names():
    for exercise in BY_NAME["1-1"].exercises:
        assert Pattern.ONE_ONE in {each.pattern for each in safe_findings(exercise)}
    (found,) = safe_findings(BY_NAME["reduction"].exercises[1])
    assert (found.pattern, found.reduced) == (Pattern.ONE_TWO_ONE, True)


def test_the_risks_quoted_are_true_and_only_the_lowest_is_accepted():
    for exercise, risks in zip(
        BY_NAME["guessing"].exercises,
        [{(0, 4): 1 / 16, (1, 1): 2 / 3}, {(0, 0): 1 / 8, (0, 4): 1 / 2}],
        strict=True,
    ):
        board = exercise.board()
        odds = OddsMap(board.position(), never_cancel)
        assert not safe_findings(exercise)
        assert {cell: odds.probability(*cell) for cell in risks} == pytest.approx(risks)
        low, high = risks
        assert objection_to(board, Move(Kind.REVEAL, low)) is None
        assert "elsewhere only" in objection_to(board, Move(Kind.REVEAL, high)).text


def test_the_first_fifty_is_true_and_may_be_taken_before_the_safe_cells():
    exercise = BY_NAME["fifty"].exercises[0]
    board, pair = exercise.board(), exercise.steps[0].letters["a"]
    guesses = weigh_guesses(board.position())
    assert guesses.sealed == [frozenset(pair)] and analyze(board.position()).safe == {(3, 0), (3, 1)}
    assert walls_of(board.grid, pair) == exercise.steps[1].mines
    for cell in pair:
        assert guesses.win_chance(cell) == guesses.best_win_chance == 0.5
        assert objection_to(board, Move(Kind.REVEAL, cell), exercise.to_win) is None


@pytest.mark.parametrize(
    ("at", "pair", "settler"), [(1, ((0, 0), (1, 0)), (2, 0)), (2, ((0, 0), (0, 1)), (0, 2))]
)
def test_the_other_fifties_are_settled_by_a_cell_that_touches_just_one(at, pair, settler):
    exercise = BY_NAME["fifty"].exercises[at]
    board = exercise.board()
    odds, move = analyze(board.position()), Move(Kind.REVEAL, pair[0])
    assert [odds.probability(*cell) for cell in pair] == [0.5, 0.5] and odds.safe == {settler}
    assert settler in walls_of(board.grid, pair) and not weigh_guesses(board.position()).sealed
    assert "That was a guess" in objection_to(board, move, exercise.to_win).text
    assert analyze(apply(board, Move(Kind.REVEAL, settler)).position()).safe == {pair[0]}


def test_a_cell_that_tells_nothing_wins_as_seldom_as_the_lesson_says():
    board = BY_NAME["winning"].exercises[0].board()
    guesses = weigh_guesses(board.position())
    assert Solution.of(board.position()).odds.layouts == 9
    assert max(each.safe_chance for each in guesses.candidates) == pytest.approx(6 / 9)
    assert guesses.candidate((0, 3))[1:3] == pytest.approx((6 / 9, 3 / 9))
    assert guesses.candidate((2, 0))[1:3] == pytest.approx((6 / 9, 5 / 9))
    assert (0, 3) in guesses.dead and board.number((0, 3)) == 1
    assert objection_to(board, Move(Kind.REVEAL, (2, 0)), True) is None
    assert (
        "33.3% of the time, and another wins 55.6%"
        in objection_to(board, Move(Kind.REVEAL, (0, 3)), True).text
    )


@pytest.mark.parametrize(("at", "pair"), [(1, {(0, 3), (1, 3)}), (2, {(3, 0), (3, 1)})])
def test_the_riskier_guess_wins_as_often_as_the_lesson_says(at, pair):
    exercise = BY_NAME["winning"].exercises[at]
    board = exercise.board()
    guesses = weigh_guesses(board.position())
    assert pair in guesses.sealed and len(guesses.candidates) == 8
    for cell, safe, wins, _ in guesses.candidates:
        assert (safe, wins) == pytest.approx((1 / 2, 1 / 2) if cell in pair else (5 / 6, 5 / 12))
        assert (objection_to(board, Move(Kind.REVEAL, cell), exercise.to_win) is None) == (cell in pair)


def test_a_lucky_move_or_flag_is_refused():
    board = BY_NAME["1-1"].exercises[0].board()
    assert "That was a guess" in objection_to(board, Move(Kind.REVEAL, (1, 1))).text
    assert "Nothing proves" in objection_to(board, Move(Kind.FLAG, (1, 0))).text
    assert objection_to(board, Move(Kind.FLAG, (1, 2))).proven == (1, 2)


@pytest.mark.parametrize("seed", range(5))
def test_moves_at_random_never_get_stuck_and_lose_only_by_a_forced_guess(seed):
    course, chance = Course(Autosave(None)), random.Random(seed)
    for _ in range(5000):
        if course.at_end:
            break
        if not course.awaits_move:
            course.read_on()
            continue
        before = course.board
        move = Move(chance.choice([Kind.REVEAL, Kind.FLAG]), chance.choice(list(~before.opened)))
        if course.play(move):
            assert course.board is before
        assert not course.board.hit or course.lesson.name == "guessing" or course.exercise.to_win
    assert course.finished == set(BY_NAME)


def test_progress_is_stored_and_a_skipped_lesson_does_not_count(tmp_path):
    with closing(Autosave(Database(tmp_path / "games.db"))) as autosave:
        course = Course(autosave)
        course.turn_to(3)
        while course.index == 3:
            if course.awaits_move:
                course.play(Move(Kind.REVEAL, safe_findings(course.exercise)[0].cell))
            else:
                course.read_on()
    with closing(Autosave(Database(tmp_path / "games.db"))) as autosave:
        assert (lessons_done(autosave), Course(autosave).index) == (1, 4)
    assert lesson_to_resume({"numbers", "clicks"}) == 1
    assert lesson_to_resume(set(BY_NAME)) == 0


@pytest.mark.parametrize("exercise", BY_NAME["fifty"].exercises + BY_NAME["winning"].exercises)
def test_a_hint_in_the_lessons_on_guessing_is_never_taken_back(exercise):
    board = exercise.board()
    hint = find_hint(board.position(), (0, 0))
    move = Move(Kind.FLAG if hint.cell in analyze(board.position()).mines else Kind.REVEAL, hint.cell)
    assert objection_to(board, move, exercise.to_win) is None
