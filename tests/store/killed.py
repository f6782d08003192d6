"""Copies of the program that work until they are killed. Each says what it has done once that is stored."""

import itertools
import os
import random
import signal
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from minesweeper_tui import Position
from minesweeper_tui.insights.importing.importer import import_paths
from minesweeper_tui.store import database
from minesweeper_tui.store import log as store_log
from minesweeper_tui.training import log
from minesweeper_tui.training.puzzles.puzzle import Answer, Puzzle, Topic
from tests import luck_games as luck

from .copies import pause, say
from .playing import notices, sit

POSITION = Position.from_rows(["1.", ".."])


def plays(path, seed):
    """Games under luck, with a rest after each move. It says "resting" before one that makes a checkpoint."""
    database._COMMITS_PER_CHECKPOINT = 4
    say(["ready"])
    open_games, chance = sit(path, luck.setup()), random.Random(seed)
    open_games.resume_last()
    while True:
        if open_games.attempt.board.over or not open_games.attempt.started:
            open_games.begin(luck.setup(chance.randrange(10**9)))
        attempt = open_games.attempt
        open_games.play(luck.next_move(attempt.board))
        assert notices(open_games) == []
        say(["played", open_games.autosave.id_of(attempt), attempt.seed, len(attempt.record)])
        if open_games.autosave._writer.database._log.commits >= database._COMMITS_PER_CHECKPOINT:
            say(["resting"])
        open_games.autosave.rest()


def dies_in_a_rest(path, seed):
    """A checkpoint is too short to hit from outside, so this kills itself at a random statement of one."""
    steps_left = itertools.count(random.Random(seed).randrange(24), -1)

    def step(*_):
        if not next(steps_left):
            say(["dying"])
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    def connect(*args, connect=store_log.connect):
        connection = connect(*args)
        connection.set_trace_callback(step)
        return connection

    def record_owner(path, stamp, record=store_log.record_owner):
        step()
        record(path, stamp)

    def rest(self, rest=database.Database.rest):
        store_log.connect, store_log.record_owner = connect, record_owner
        rest(self)
        self._log.wait_for_checkpoint()

    database.Database.rest = rest
    plays(path, seed)


def answers(path, seed):
    """Its time names an answer. Those to a mistake also count a try on its card."""
    database._COMMITS_PER_CHECKPOINT = 4
    say(["ready"])
    autosave = sit(path).autosave
    for number in itertools.count(seed * 100_000):
        puzzle = Puzzle(POSITION, Topic.ONE_ONE, ((0, 1),), *((1, 1) if number % 2 else ()))
        answer = Answer(puzzle, number % 3 == 0, number)
        autosave.queue(partial(log.record_answer, answer=answer, now=datetime.now(UTC)))
        assert not autosave.failing
        say(["answered", number])
        autosave.rest()


def imports(path, folder):
    def report(progress=None):
        if progress:
            say(["imported", progress[0]])

    say(["ready"])
    import_paths(path, sorted(Path(folder).iterdir()), None, report)
    say(["ended"])
    pause(["ended"])
