"""The stored games that the pictures start from. All are simulated."""

import random
from contextlib import closing
from datetime import UTC, datetime, timedelta
from math import dist
from pathlib import Path

from minesweeper_tui.engine.moves import Move
from minesweeper_tui.insights.findings import Scope
from minesweeper_tui.insights.loading import findings_in
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.open_games import OpenGames
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.solver.rules.levels import Pattern
from minesweeper_tui.store.database import Database
from minesweeper_tui.training.lessons.progress import remember_finished
from minesweeper_tui.training.lessons.syllabus import LESSONS
from minesweeper_tui.training.log import record_answer, record_rush
from minesweeper_tui.training.pictures import PICTURES
from minesweeper_tui.training.puzzles.puzzle import Answer, Puzzle, Topic
from tests.helpers import FakeTime
from tests.insights import simulated

from .moves import Stuck

STORE = "games.db"
_GAMES, _ANSWERS, _LESSONS_DONE, _RUSH = 100, 20, 4, 17
_PLAYER = simulated.Player(
    single=0.55,
    pair=1.2,
    slow_on={Pattern.ONE_TWO: 4.0},
    guesses_at={Pattern.ONE_TWO: 0.5, Pattern.ONE_ONE: 0.12, Pattern.ONE_TWO_ONE: 0.3, Pattern.CHAIN: 0.5},
    wastes=0.05,
)


def add_history(home: Path) -> None:
    """A few weeks of a player who is getting quicker, and is weak at the 1-2 pattern."""
    path, options = home / STORE, simulated.INTERMEDIATE
    simulated.fill(path, _PLAYER, _GAMES, options, improving=0.4)
    with closing(Database(path)) as database:
        findings_in(database, Scope(options.grid.rows, options.grid.cols, options.mines))  # It judges them.
        _train(database)
    with closing(Autosave(Database(path))) as autosave:
        remember_finished(autosave, [lesson.name for lesson in LESSONS[:_LESSONS_DONE]])


def _train(database: Database) -> None:
    """Each topic is slower and less sure than the one before it. The last is not tried."""
    chance, when = random.Random(0), datetime.now(UTC) - timedelta(days=1)
    for rank, topic in enumerate(list(Topic)[:-1]):
        puzzle = Puzzle(PICTURES[topic].position, topic, PICTURES[topic].safe)
        misses = 0.4 if topic is Topic.ONE_TWO else 0.045 * rank
        for at in range(_ANSWERS):
            ms = round(1500 * 1.3**rank * chance.lognormvariate(0, 0.3))
            record_answer(database, Answer(puzzle, at >= misses * _ANSWERS, ms), when)
    record_rush(database, _RUSH, when)


def leave_unfinished(home: Path, game: Stuck, moves: list[Move]) -> None:
    """A game for the next launch to resume, with the times that a person would have taken."""
    now, chance = FakeTime(), random.Random(game.seed)
    with closing(Autosave(Database(home / STORE))) as autosave:
        open_games = OpenGames(Setup(game.options), now, autosave)
        attempt = open_games.attempt
        attempt.lay(game.board.layout, moves[0].cell)
        for move in moves:
            now.advance((0.6 + 0.1 * dist(attempt.cursor, move.cell)) * chance.lognormvariate(0, 0.4))
            attempt.cursor = move.cell
            open_games.play(move)
