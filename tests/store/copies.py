"""Other copies of the program. Locks belong to a process, so only another process can contend for one."""

import json
import os
import random
import subprocess
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store import writer
from minesweeper_tui.store.games import GameError, layout_hash
from tests import luck_games as luck
from tests.helpers import flag, unmark

from .playing import FATAL, FIRST, LAYOUT, daily, finish, listed, lose, notices, sit, start, win

_NOBODY = 65534


class Copy:
    """Calls `function(path, *args)` in a new process. They talk in lines of JSON."""

    def __init__(self, function, path, *args):
        name = f"{function.__module__}:{function.__name__}"
        self.process = subprocess.Popen(
            [sys.executable, "-m", __name__, name, str(path), json.dumps(args)],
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
    open_games, chance = sit(path, Setup()), random.Random(seed)
    open_games.resume_last()
    kinds = [Kind.REVEAL, Kind.CHORD, Kind.FLAG, Kind.SAFE_MARK, Kind.UNMARK, Kind.UNDO, Kind.REDO]
    while True:
        if open_games.attempt.board.over:
            open_games.begin(Setup())
        kind, cell = chance.choice(kinds), (chance.randrange(9), chance.randrange(9))
        move = Move(kind, None if kind in (Kind.UNDO, Kind.REDO) else cell)
        open_games.play(move if open_games.attempt.started else Move(Kind.REVEAL, cell))
        attempt = open_games.attempt
        say([open_games.autosave.id_of(attempt), [move for _, move in attempt.record], notices(open_games)])


def plays_with_luck(path, seed):
    """Reports the length of the record after each move, until the game is won."""
    open_games = sit(path, luck.setup(seed, luck.CROWDED))
    open_games.resume_last()
    while not open_games.attempt.board.over:
        open_games.play(luck.next_move(open_games.attempt.board))
        say(len(open_games.attempt.record))
    pause()


def loses(path):
    open_games = sit(path)
    pause(lose(open_games))


def wins_many(path, games):
    writer.KEY_WAIT_SECONDS = 30  # On a busy machine, another copy can be held up in mid-commit.
    pause()
    with closing(sit(path)) as open_games:
        ids = [win(open_games) for _ in range(games)]
    say([ids, notices(open_games)])


def resumes(path):
    pause()
    open_games = sit(path)
    open_games.resume_last()
    pause(open_games.autosave.id_of(open_games.attempt))


def starts_then_wins(path, is_daily=False):
    with closing(sit(path, daily() if is_daily else None)) as open_games:
        if is_daily:
            open_games.play(FIRST)
        else:
            start(open_games)
        pause(open_games.autosave.id_of(open_games.attempt))
        finish(open_games)
        pause(
            [
                open_games.autosave.id_of(open_games.attempt),
                open_games.attempt.result.ranked,
                notices(open_games),
            ]
        )


def deletes(path, game):
    with closing(sit(path)) as open_games:
        try:
            open_games.delete(game)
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
    open_games = sit(path)
    start(open_games)
    for number in range(60):
        open_games.play((unmark if number % 2 else flag)(1, 2))
    pause([len(open_games.attempt.record), open_games.autosave.failing, notices(open_games)])
    limit_files()
    open_games.play(FATAL)
    pause([open_games.autosave.id_of(open_games.attempt), open_games.autosave.failing, notices(open_games)])


def fails_to_store_a_new_game(path):
    open_games = sit(path)
    listed(open_games)
    limit_files(0)
    pause(start(open_games))


def _obey_permissions():
    if os.geteuid() == 0:
        # These import on first use, from a folder that may be root's alone.
        import_module("minesweeper_tui.insights.judging")
        layout_hash(LAYOUT)
        os.setgid(_NOBODY)
        os.setuid(_NOBODY)


def wins_without_privilege(path):
    open_games = sit(path)
    _obey_permissions()
    with closing(open_games):
        open_games.resume_last()
        win(open_games)
    say([open_games.attempt.result.won, open_games.autosave.failing, notices(open_games)])


def lists_without_privilege(path):
    open_games = sit(path)
    _obey_permissions()
    games = [each.id for each in listed(open_games)]
    say([games, len(open_games.stored(7, to_play=False).record), open_games.autosave.failing])


def prints_scores(path, disk_is_full):
    from tests.cli.runner import run

    run("scores", "--csv", "--json")  # Import everything while it can still be read.
    os.environ["MINESWEEPER_TUI_HOME"] = str(path.parent)
    limit_files(0) if disk_is_full else _obey_permissions()
    say(run("scores", "--json"))


if __name__ == "__main__":
    resolve_name(sys.argv[1])(Path(sys.argv[2]), *json.loads(sys.argv[3]))
