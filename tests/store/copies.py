"""Other copies of the program. Locks belong to a process, so only another process can contend for one."""

import json
import os
import random
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.games import GameError
from tests.helpers import flag, unmark

from .playing import FATAL, FIRST, daily, finish, listed, lose, notices, sit, start, win

_NOBODY = 65534


class Copy:
    """Calls `function(path, *args)` in a new process. They talk in lines of JSON."""

    def __init__(self, function, path, *args):
        self.process = subprocess.Popen(
            [sys.executable, "-m", __name__, function.__name__, str(path), json.dumps(args)],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.__exit__(*error)

    def hear(self):
        return json.loads(self.process.stdout.readline())

    def go_on(self):
        print(file=self.process.stdin, flush=True)

    def kill(self):
        """Returns what it said that was not yet heard."""
        self.process.kill()
        self.process.wait()
        return [json.loads(line) for line in self.process.stdout if line.endswith("\n")]


def say(value):
    print(json.dumps(value), flush=True)


def pause(value=None):
    say(value)
    sys.stdin.readline()


def plays_at_random(path, seed):
    """Reports each move once `play` has returned, which is when the screen would paint it."""
    say("ready")
    sitting, chance = sit(path, Setup()), random.Random(seed)
    sitting.resume_last()
    kinds = [Kind.REVEAL, Kind.CHORD, Kind.FLAG, Kind.SAFE_MARK, Kind.UNMARK, Kind.UNDO, Kind.REDO]
    while True:
        if sitting.attempt.board.over:
            sitting.begin(Setup())
        kind, cell = chance.choice(kinds), (chance.randrange(9), chance.randrange(9))
        move = Move(kind, None if kind in (Kind.UNDO, Kind.REDO) else cell)
        sitting.play(move if sitting.attempt.started else Move(Kind.REVEAL, cell))
        attempt = sitting.attempt
        say([sitting.keeper.id_of(attempt), [move for _, move in attempt.record], notices(sitting)])


def loses(path):
    sitting = sit(path)
    pause(lose(sitting))


def wins_many(path, games):
    pause()
    with closing(sit(path)) as sitting:
        ids = [win(sitting) for _ in range(games)]
    say([ids, notices(sitting)])


def resumes(path):
    pause()
    sitting = sit(path)
    sitting.resume_last()
    pause(sitting.keeper.id_of(sitting.attempt))


def starts_then_wins(path, is_daily=False):
    with closing(sit(path, daily() if is_daily else None)) as sitting:
        if is_daily:
            sitting.play(FIRST)
        else:
            start(sitting)
        pause(sitting.keeper.id_of(sitting.attempt))
        finish(sitting)
        pause([sitting.keeper.id_of(sitting.attempt), sitting.attempt.result.ranked, notices(sitting)])


def deletes(path, game):
    with closing(sit(path)) as sitting:
        try:
            sitting.delete(game)
        except GameError as error:
            say(str(error))
        else:
            say("deleted")


def limit_files(size=None):
    """The system then refuses writes past that size, as it would on a full disk."""
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (hard if size is None else size, hard))


def fills_the_disk(path, room):
    limit_files(room)
    sitting = sit(path)
    start(sitting)
    for number in range(60):
        sitting.play((unmark if number % 2 else flag)(1, 2))
    pause([len(sitting.attempt.record), sitting.keeper.failing, notices(sitting)])
    limit_files()
    sitting.play(FATAL)
    pause([sitting.keeper.id_of(sitting.attempt), sitting.keeper.failing, notices(sitting)])


def fails_to_store_a_new_game(path):
    sitting = sit(path)
    listed(sitting)
    limit_files(0)
    pause(start(sitting))


def _obey_permissions():
    if os.geteuid() == 0:
        Path.cwd().as_uri()  # Python 3.13 imports on first use, from a folder that may be root's alone.
        os.setgid(_NOBODY)
        os.setuid(_NOBODY)


def wins_without_privilege(path):
    sitting = sit(path)
    _obey_permissions()
    with closing(sitting):
        sitting.resume_last()
        win(sitting)
    say([sitting.attempt.result.won, sitting.keeper.failing, notices(sitting)])


def prints_scores(path, disk_is_full):
    from tests.cli.runner import run

    run("scores", "--csv", "--json")  # Import everything while it can still be read.
    os.environ["MINESWEEPER_TUI_HOME"] = str(path.parent)
    limit_files(0) if disk_is_full else _obey_permissions()
    say(run("scores", "--json"))


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]), *json.loads(sys.argv[3]))
