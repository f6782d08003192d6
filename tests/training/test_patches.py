"""Patches to clear in the fewest clicks."""

from contextlib import closing
from datetime import UTC, datetime

import pytest

from minesweeper_tui import analyze
from minesweeper_tui.engine.moves import Kind, Move, apply, targets
from minesweeper_tui.solver.limits import never_cancel
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.training import Training
from minesweeper_tui.training import log
from minesweeper_tui.training.lessons.clicks import SAVING_CLICKS
from minesweeper_tui.training.patches.clearing import Clearing, first_guess
from minesweeper_tui.training.patches.clicks import clicks_round
from minesweeper_tui.training.puzzles.puzzle import Answer, Patch, Topic
from tests.insights.simulated import EXPERT, FIRST_DAY, Player, play, store


@pytest.fixture
def database(home):
    with closing(Database(home / "games.db")) as database:
        yield database


@pytest.fixture(scope="module")
def replay():
    return play(Player(), EXPERT, 1)


def check(puzzle):
    """Its way uses only what showed at the start, and beats opening the cells one by one."""
    patch, shown = puzzle.patch, analyze(puzzle.position)
    board = patch.board
    assert set(board.flags) <= shown.mines
    for move in patch.best:
        assert move.cell in {Kind.FLAG: shown.mines, Kind.CHORD: patch.board.opened}.get(
            move.kind, shown.safe
        )
        assert set(targets(board, move)) <= shown.safe
        board = apply(board, move)
    assert all(cell in board.opened for cell in patch.cells)
    one_by_one = Clearing.of(patch, tuple(Move(Kind.REVEAL, cell) for cell in patch.cells))
    assert len(patch.best) < one_by_one.clicks == len(patch.cells)


@pytest.mark.parametrize("seed", range(3))
def test_a_generated_patch_can_be_cleared_in_its_clicks_from_what_shows(seed):
    puzzles = clicks_round(None, 10, seed)
    assert len(puzzles) == 10 and puzzles == clicks_round(None, 10, seed)
    for puzzle in puzzles:
        check(puzzle)


def test_patches_from_your_games_come_first_and_are_logged_without_a_card(database, replay):
    game, now = store(database, replay, EXPERT, FIRST_DAY), datetime.now(UTC)
    puzzles = clicks_round(database, 3, 1)
    assert [puzzle.game for puzzle in puzzles] == [game, game, None]
    for puzzle in puzzles[:2]:
        check(puzzle)
        assert puzzle.patch.board.opened in [before.board.opened for _, before, _ in replay.play()]
    assert log.record_answer(database, Answer(puzzles[0], True, 3000), now) is None
    assert log.topic_stats(database)[Topic.CLICKS][:2] == (1, 1) and not Training(database).cards()


def test_no_patch_comes_from_a_layout_that_can_still_be_played(database, replay):
    store(database, replay, EXPERT, FIRST_DAY)
    store(database, replay, EXPERT, FIRST_DAY.replace(year=2025), finished_at=None, over=False)
    assert clicks_round(database, 1, 1)[0].game is None


def test_no_patch_comes_from_another_player_s_game(database, replay):
    store(database, replay, EXPERT, FIRST_DAY, imported=True, player="Ann")
    with database.writing() as sql:
        sql.execute("INSERT INTO remembered VALUES ('player ann', 'other')")
    assert clicks_round(database, 1, 1)[0].game is None


def test_a_cell_that_a_new_number_proves_is_no_guess():
    exercise = SAVING_CLICKS.exercises[2]
    patch = Patch(exercise.board(), ((3, 2),), ())
    first, then = Move(Kind.REVEAL, (2, 0)), Move(Kind.REVEAL, (3, 0))
    assert first_guess(Clearing.of(patch, (first, then)), never_cancel) is None
    patch = Patch(SAVING_CLICKS.exercises[0].board(), ((2, 3),), ())
    assert first_guess(Clearing.of(patch, (Move(Kind.REVEAL, (4, 4)),)), never_cancel) == (4, 4)


@pytest.mark.parametrize(("exercise", "plain"), list(zip(SAVING_CLICKS.exercises, (4, 4, 1, 6), strict=True)))
def test_the_lesson_s_counts_are_the_fewest_by_any_moves(exercise, plain):
    start, cells = exercise.board(), exercise.steps[-1].safe
    everywhere = [*start.opened, *~start.opened]
    moves = [Move(kind, cell) for kind in (Kind.REVEAL, Kind.FLAG, Kind.CHORD) for cell in everywhere]
    moves = [move for move in moves if move.kind is not Kind.REVEAL or move.cell in cells]
    boards, clicks = {start}, 0
    while not any(all(cell in board.opened for cell in cells) for board in boards):
        boards = {after for board in boards for move in moves if not (after := apply(board, move)).hit}
        clicks += 1
    assert (clicks, len(cells)) == (exercise.clicks, plain)
    assert not any(cell in start.layout.zeros for cell in cells)
    assert f"{clicks} click" in exercise.moral
