"""One store through many kills: what was acknowledged stays, nothing doubles, and the file is sound."""

import json
import random
import time
from collections import Counter
from contextlib import closing
from functools import cache

import pytest

from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.insights.importing.importer import import_paths
from minesweeper_tui.play.open_games import OpenGames
from minesweeper_tui.play.stored import restore
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.games import Games, layout_hash
from tests import luck_games as luck
from tests.helpers import FakeTime
from tests.insights import simulated

from . import killed
from .copies import Copy
from .playing import sit, win

REPLAYS, IN_BACKUP = 15, 5
PLAYER = simulated.Player()


@cache
def whole_game(seed):
    """As it goes with no kill: the board after each move."""
    open_games, boards = OpenGames(luck.setup(seed), FakeTime()), []
    while not open_games.attempt.board.over:
        open_games.play(luck.next_move(open_games.attempt.board))
        boards.append(open_games.attempt.board)
    return boards


class Ledger:
    """What the copies have acknowledged since the store was new."""

    def __init__(self, folder):
        self.path, self.files = folder / "games.db", folder / "files"
        self.files.mkdir(parents=True)
        with closing(sit(self.path)) as open_games:
            win(open_games)
        self.moves, self.answers, self.imported, self.answerers = {}, set(), 0, 0
        replays = [simulated.play(PLAYER, simulated.BEGINNER, seed) for seed in range(REPLAYS)]
        for number, replay in enumerate(replays):
            (self.files / f"{number:02}.rawvf").write_text(rawvf.write(replay))
        simulated.fill(self.files / "backup.db", PLAYER, IN_BACKUP, simulated.BEGINNER, seed=1)
        (self.files / "backup.lock").unlink()
        self.hashes = [layout_hash(replay.layout) for replay in replays]

    def note(self, kind, *values):
        if kind == "played":
            self.moves[values[0]] = values[1:]
        elif kind == "answered":
            self.answers.add(values[0])
        elif kind == "imported":
            self.imported = max(self.imported, values[0])

    def check(self):
        with closing(Database(self.path)) as database:
            assert database.read("PRAGMA integrity_check")[0][0] == "ok"
            assert database.read("PRAGMA foreign_key_check") == []
            assert database.notice is None
            self._check_games(database)
            self._check_answers(database)

    def finish_the_import(self):
        result = import_paths(self.path, sorted(self.files.iterdir()), None, lambda *_: None)
        assert (result.added + result.duplicates, result.skipped) == (REPLAYS + IN_BACKUP, [])
        self.imported = REPLAYS
        with closing(Database(self.path)) as database:
            (count,) = database.read("SELECT count(*) FROM games WHERE luck = 'normal'")[0]
        assert count == 1 + REPLAYS + IN_BACKUP

    def _check_games(self, database):
        rows = database.read("SELECT id, seed, luck, layout_hash FROM games")
        attempts = {row["id"]: restore(Games(database).load(row["id"]), FakeTime()) for row in rows}
        for game, (seed, moves) in self.moves.items():
            assert attempts[game].seed == seed and len(attempts[game].record) >= moves
        lucky = [attempts[row["id"]] for row in rows if row["luck"] != "normal"]
        for attempt in lucky:
            assert attempt.board == whole_game(attempt.seed)[len(attempt.record) - 1]
        assert len({attempt.seed for attempt in lucky}) == len(lucky)
        hashes = Counter(row["layout_hash"] for row in rows)
        assert max(hashes.values()) == 1 and all(hashes[each] for each in self.hashes[: self.imported])

    def _check_answers(self, database):
        rows = database.read("SELECT time_ms, own FROM answers")
        stored = {row["time_ms"] for row in rows}
        assert len(stored) == len(rows) and self.answers <= stored
        assert len(stored - self.answers) <= self.answerers, "A kill leaves at most one unacknowledged."
        assert database.read("SELECT total(tries) FROM cards")[0][0] == sum(row["own"] for row in rows)


def run_and_kill(function, ledger, number, chance):
    """Gives all that the copy said."""
    argument = str(ledger.files) if function is killed.imports else number
    with Copy(function, ledger.path, argument) as other:
        heard = [other.hear()]
        if function is killed.dies_in_a_rest:
            return heard + [json.loads(line) for line in other.process.stdout]
        for _ in range(chance.randrange(12 if function is killed.imports else 30)):
            heard += [other.hear()] if heard[-1] != ["ended"] else []
        time.sleep(chance.choice([0, chance.uniform(0, 0.02)]))
        assert other.process.poll() is None
        return heard + other.kill()


@pytest.mark.parametrize("kills", [4, pytest.param(200, marks=pytest.mark.slow)])
def test_killed_in_luck_games_imports_answers_and_rests(home, kills):
    """`-s` shows what each copy had last said."""
    chance, last_words, acknowledged = random.Random(kills), Counter(), Counter()
    jobs = [killed.plays, killed.imports, killed.answers, killed.dies_in_a_rest]
    for first in range(0, kills, 8):
        ledger = Ledger(home / str(first))
        for number, function in zip(range(first, kills), chance.sample(jobs, 4) * 2, strict=False):
            heard = run_and_kill(function, ledger, number, chance)
            assert (heard[-1] == ["dying"]) == (function is killed.dies_in_a_rest)
            ledger.answerers += function is killed.answers
            for words in heard:
                ledger.note(*words)
            last_words[heard[-1][0]] += 1
            acknowledged.update(words[0] for words in heard)
            if chance.random() < 0.4:  # Or else the next copy finds the log just as this one left it.
                ledger.check()
        ledger.check()
        ledger.finish_the_import()
        ledger.check()
        assert [each.name for each in ledger.path.parent.glob("*.*-2*")] == [], "Nothing was set aside."
    print(dict(last_words), dict(acknowledged), sep="\n")
    assert all(acknowledged[kind] >= kills // 4 for kind in ("played", "imported", "answered", "dying"))
