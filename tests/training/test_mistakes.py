"""Puzzles from a player's own games, their return, and how they are stored."""

import random
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.game import deal_and_apply, fresh_board
from minesweeper_tui.insights.importing.importer import import_paths
from minesweeper_tui.play import daily
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.solver.proofs.logic import Logic
from minesweeper_tui.solver.rules.levels import Level, Pattern
from minesweeper_tui.store.backup import write_backup
from minesweeper_tui.store.database import Database, open_read_only
from minesweeper_tui.store.games import Games
from minesweeper_tui.training import log
from minesweeper_tui.training.puzzles.mistakes import puzzle_from, turned_for
from minesweeper_tui.training.puzzles.puzzle import Answer, Topic
from minesweeper_tui.training.rounds import default_round, load_round, pattern_round, rush_puzzle
from minesweeper_tui.training.trends import Direction, pace_of
from tests.helpers import layout_of, reveal
from tests.insights.simulated import BEGINNER, EXPERT, FIRST_DAY, Player, play, store

NOW = datetime(2026, 3, 2, 12).astimezone(UTC)
DAY = timedelta(days=1)
CARELESS = Player(guesses_at=dict.fromkeys([each for each in Pattern if each is not Pattern.SINGLE], 1.0))


@pytest.fixture
def database(home):
    with closing(Database(home / "games.db")) as database:
        yield database


@pytest.fixture(scope="module")
def loss():
    """An Expert game lost to a needless guess."""
    for seed in range(50):
        replay = play(CARELESS, EXPERT, seed)
        _, before, _ = list(replay.play())[-1]
        if Logic.of(before.board.position()).easiest_safe((0, 0)):
            return replay
    raise AssertionError("No game was lost that way.")


def own(database, now=NOW, count=3):
    return [puzzle for puzzle in default_round(database, count, 1, now) if puzzle.game]


def change(database, statement):
    with database.writing() as sql:
        sql.execute(statement)


def test_a_lost_expert_game_becomes_a_drill_that_returns_on_later_days(database, loss):
    game = store(database, loss, EXPERT, FIRST_DAY)
    (first,) = own(database)
    seen = list(loss.play())[-1][1].board.position()
    assert (first.game, first.position) == (game, seen)
    assert set(first.answers) & set(first.lit) and len(first.lit) < seen.grid.area
    assert log.due_count(database, NOW) == 1
    records = [tuple(row) for row in database.read("SELECT * FROM games")]

    assert log.record_answer(database, Answer(first, True, 4000, hinted=True), NOW) == NOW + DAY
    assert own(database) == [] and log.due_count(database, NOW) == 0
    now, last, waits = NOW + DAY - timedelta(hours=4), first, []
    for _ in range(3):
        (again,) = own(database, now)
        assert again.position != last.position and again.position.grid == seen.grid
        assert (again.turn, len(again.answers)) == (first.turn, len(first.answers))
        back = log.record_answer(database, Answer(again, True, 4000), now)
        assert own(database, back - DAY) == []
        waits.append(back - now)
        now, last = back, again
    assert DAY < waits[0] < waits[1] < waits[2]
    assert log.topic_stats(database)[first.topic][:2] == (4, 0.75)
    assert [tuple(row) for row in database.read("SELECT * FROM games")] == records


@pytest.mark.parametrize("answered", [False, True])
def test_a_clock_that_was_a_year_ahead_hides_no_drill(database, loss, answered):
    store(database, loss, EXPERT, FIRST_DAY)
    (puzzle,) = own(database, NOW + 365 * DAY)
    if answered:
        log.record_answer(database, Answer(puzzle, True, 4000), NOW + 365 * DAY)
    assert len(own(database)) == log.due_count(database, NOW) == 1


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games SET over = 0 WHERE id = 1",
        "UPDATE games SET over = 0 WHERE id = 2",
        "UPDATE games SET over = 0, finished_at = NULL WHERE id = 2",
        f"UPDATE games SET daily = '{daily.today()}'",
    ],
)
def test_a_game_that_can_still_be_played_is_not_given_away(database, loss, statement):
    for _ in range(2):
        store(database, loss, EXPERT, FIRST_DAY)
    assert len(own(database)) == 2
    change(database, statement)
    assert own(database) == [] and log.due_count(database, NOW) == 0


def test_nor_is_one_whose_mines_luck_has_moved(database, loss):
    for _ in range(2):
        store(database, loss, EXPERT, FIRST_DAY)
    change(database, "INSERT INTO earlier_layouts SELECT id, layout_hash FROM games WHERE id = 2")
    change(database, "UPDATE games SET layout_hash = x'00', over = 0, finished_at = NULL WHERE id = 2")
    assert own(database) == []


def test_a_long_hesitation_in_an_imported_game_is_drilled_but_a_break_is_not(database):
    pairs = [each for each in Pattern if each.level is Level.PAIR]
    for seed in range(12):
        store(database, play(Player(breaks=1), BEGINNER, seed), BEGINNER, FIRST_DAY)
    assert own(database) == []
    for seed in range(12):
        replay = play(Player(slow_on=dict.fromkeys(pairs, 20)), BEGINNER, seed)
        store(database, replay, BEGINNER, FIRST_DAY + DAY, imported=True, own=True)
    found = own(database)
    assert found and all(puzzle.game > 12 and puzzle.topic.pattern in pairs for puzzle in found)


def test_another_players_mistake_is_not_drilled_even_if_it_has_a_card(database, loss):
    store(database, loss, EXPERT, FIRST_DAY, imported=True)
    assert own(database) == [] and database.read("SELECT 1 FROM cards") == []
    change(database, "UPDATE games SET own = 1")
    (puzzle,) = own(database)
    change(database, "UPDATE games SET own = NULL")
    assert own(database) == [] and log.due_count(database, NOW) == 0
    assert log.record_answer(database, Answer(puzzle, True, 4000), NOW) is None


def test_slips_come_after_real_gaps_and_only_a_few(database, loss):
    gap = store(database, loss, EXPERT, FIRST_DAY)
    for seed in range(6):
        replay = play(Player(), BEGINNER, seed)
        for at, (_, before, _) in enumerate(replay.play()):
            singles = Logic.of(before.board.position()).findings(Level.SINGLE).values()
            if {each.is_mine for each in singles} == {True, False}:
                mine = Move(Kind.REVEAL, next(each.cell for each in singles if each.is_mine))
                record = (*replay.record[:at], replay.record[at]._replace(move=mine))
                store(database, Replay(replay.layout, record), BEGINNER, FIRST_DAY + DAY)
                break
    found = own(database, count=10)
    assert log.due_count(database, NOW) > 4
    assert found[0].game == gap and [each.topic for each in found[1:]] == [Topic.SINGLE] * 2


def test_deleting_a_game_deletes_its_cards_and_keeps_the_answers(database, loss):
    game = store(database, loss, EXPERT, FIRST_DAY)
    (puzzle,) = own(database)
    Games(database).delete(game)
    assert log.record_answer(database, Answer(puzzle, False, 900), NOW) is None
    assert database.read("SELECT * FROM cards") == []
    assert log.topic_stats(database)[puzzle.topic].tries == 1


def test_a_backup_merges_without_doubling_and_the_later_schedule_stands(database, loss, tmp_path):
    store(database, loss, EXPERT, FIRST_DAY)
    (puzzle,) = own(database)
    log.record_answer(database, Answer(puzzle, False, 900), NOW)
    log.record_rush(database, 14, NOW)
    write_backup(database, tmp_path / "early")
    back = log.record_answer(database, Answer(puzzle, True, 900), NOW + DAY)
    write_backup(database, tmp_path / "late")
    with closing(Database(tmp_path / "other.db")) as other:
        store(other, play(Player(), BEGINNER, 0), BEGINNER, FIRST_DAY)
        for name in ("early", "late", "early", "late"):
            assert not import_paths(other.path, [tmp_path / name], None, lambda *_: None).skipped
        assert log.topic_stats(other) == log.topic_stats(database)
        assert [row[0] for row in other.read("SELECT score FROM rushes")] == [14]
        assert own(other, back - DAY) == [] and [each.game for each in own(other, back)] == [2]


def test_a_store_that_cannot_be_written_still_gives_its_mistakes(database, loss):
    game = store(database, loss, EXPERT, FIRST_DAY)
    with open_read_only(database.path) as reader:
        assert [each.game for each in own(reader)] == [game]


def test_answers_wait_while_the_store_is_locked(database):
    answer, autosave = (
        Answer(pattern_round(Topic.SINGLE, 1, 0)[0], True, 900),
        Autosave(Database(database.path)),
    )
    with closing(autosave):
        assert autosave.queue(log.topic_stats)[Topic.SINGLE].tries == 0
        with database.writing():
            for _ in range(2):
                autosave.queue(lambda database: log.record_answer(database, answer, NOW))
            assert "Nothing is being saved" in autosave.take_notice()
    assert log.topic_stats(database)[Topic.SINGLE] == (2, 1.0, 900)


def test_wrong_flags_are_taken_off():
    puzzle = puzzle_from(Position.from_rows(["FF.", "121"], 2), (0, 1), 1, 5)
    assert (puzzle.position.to_rows(), puzzle.answers) == (["F..", "121"], ((0, 1),))
    assert puzzle_from(puzzle.position, (0, 2), 1, 5) is None
    assert {turned_for(puzzle, tries).position.rows for tries in range(8)} == {2, 3}


def test_opening_a_proven_mine_when_nothing_was_safe_asks_for_the_best_guess(database):
    layout = layout_of("..*.", "..**", "..*.", "...*")
    moves = [reveal(0, 0), reveal(3, 2), reveal(0, 2)]
    replay = Replay(layout, tuple(TimedMove(500 * at, move) for at, move in enumerate(moves)))
    store(database, replay, Options(layout.grid, layout.count), FIRST_DAY)
    (puzzle,) = own(database)
    assert puzzle.topic is Topic.GUESS and puzzle.answers and (0, 2) not in puzzle.answers


def test_a_cut_from_a_large_board_has_only_true_answers():
    options, made = Options(Grid(40, 50), 380), 0
    for seed in range(3):
        board = deal_and_apply(fresh_board(options), Move(Kind.REVEAL, (20, 25)), options, seed)
        for _ in range(15):
            findings = Logic.of(board.position()).findings(Level.PAIR)
            safe = [cell for cell, each in findings.items() if not each.is_mine]
            for missed in safe[:1]:
                puzzle = puzzle_from(board, missed, 1, 1)
                part = puzzle.position
                assert part.rows <= 16 and part.cols <= 30 and part.mines is None
                assert any(is_true_at(board, puzzle, missed, answer) for answer in puzzle.answers)
                made += 1
            for cell in safe:
                board = deal_and_apply(board, Move(Kind.REVEAL, cell), options, seed)
    assert made > 10


def is_true_at(board, puzzle, missed, answer):
    """With this answer laid on the missed cell, the real mines fit the puzzle and avoid its answers."""
    top, left, part = missed[0] - answer[0], missed[1] - answer[1], puzzle.position
    cells = [divmod(at, part.cols) for at in range(part.grid.area)]
    if any((row + top, col + left) not in board.grid for row, col in cells):
        return False
    mines = {(row, col) for row, col in cells if (row + top, col + left) in board.layout.mines}
    numbers = [cell for cell in cells if part.at(cell).isdigit()]
    fits = all(int(part.at(cell)) == len(mines & set(part.grid.neighbours(cell))) for cell in numbers)
    return fits and not mines & set(puzzle.answers)


def test_a_newcomer_gets_an_easy_mix_and_then_what_they_miss(database):
    first = load_round(None, 10, 3)
    assert first == default_round(database, 10, 3, NOW)
    assert {each.topic for each in first} == set(list(Topic)[:4]) and first[0].topic is Topic.SINGLE
    for _ in range(6):
        log.record_answer(database, Answer(first[0]._replace(topic=Topic.REDUCTION), False, 900), NOW)
    assert [each.topic for each in default_round(database, 6, 3, NOW)].count(Topic.REDUCTION) == 3


def test_a_rush_gets_harder():
    early, middle, late = (list(Topic).index(rush_puzzle(number, 1).topic) for number in (0, 10, 99))
    assert early < middle < late


def test_a_trend_needs_evidence():
    chance = random.Random(1)
    steady = [pace_of([chance.lognormvariate(8, 0.5) for _ in range(40)]) for _ in range(200)]
    assert sum(pace.direction is not Direction.UNCLEAR for pace in steady) <= 3
    falling = [9000 - 100 * at + chance.randrange(900) for at in range(40)]
    assert pace_of(falling).direction is Direction.QUICKER
    assert pace_of(falling[::-1]).direction is Direction.SLOWER
    assert pace_of([9000] * 5 + [1000] * 5).direction is Direction.TOO_FEW


def test_only_scheduling_imports_fsrs():
    code = "import sys, minesweeper_tui.training.rounds; print('fsrs' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
