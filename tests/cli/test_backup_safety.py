"""A backup never replaces what would be lost by it, and a merge loses no ending."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.scores import Scores
from minesweeper_tui.store.training import Training
from tests.store import stores
from tests.store.playing import FATAL, FIRST, KIND, LAYOUT, finish, lose, sit, start, tamper, win

from .runner import run
from .test_backup import bring, games
from .test_import import loss

path = stores.path


@pytest.fixture
def backup(path, tmp_path):
    with closing(sit(path)) as open_games:
        win(open_games)
        lose(open_games)
    assert run("backup", tmp_path / "backup").code == 0
    return tmp_path / "backup"


def refused(file):
    before, names = file.read_bytes(), set(file.parent.iterdir())
    outcome = run("backup", file)
    assert outcome.code and file.read_bytes() == before and set(file.parent.iterdir()) == names
    return outcome.err


def test_no_zeroed_page_reaches_a_backup(path, backup):
    whole = path.read_bytes()
    with closing(sqlite3.connect(path)) as store:
        pages = store.execute("SELECT rootpage FROM sqlite_master WHERE rootpage").fetchall()
    for (page,) in [(1,), *pages]:
        path.write_bytes(whole[: (page - 1) * 4096] + bytes(4096) + whole[page * 4096 :])
        refused(backup)


@pytest.mark.parametrize("size", [None, 0, 50, 4096, 20_000])
def test_a_store_that_is_missing_or_cut_short_replaces_no_backup(path, backup, size):
    start = path.read_bytes()[:size]
    path.unlink() if size is None else path.write_bytes(start)
    refused(backup)
    assert path.exists() == (size is not None)


def test_games_that_this_store_never_had_are_kept_until_imported(path, backup):
    path.unlink()
    with closing(sit(path)) as open_games:
        for _ in range(3):
            open_games.delete(win(open_games))
    assert "2 games that would be lost" in refused(backup)
    run("import", backup)
    assert run("backup", backup).out.startswith("Wrote 2 games")


def test_a_game_that_is_damaged_here_is_kept_in_the_backup(path, backup):
    tamper(path, "DELETE FROM moves WHERE game = 1")
    assert "1 game that would be lost" in refused(backup)


def test_training_that_this_store_never_had_is_kept(path, backup):
    with closing(Database(path)) as database:
        Training(database).add_rush(5, datetime.now(UTC))
    run("backup", backup)
    tamper(path, "DELETE FROM rushes")
    assert "1 training result" in refused(backup)


def test_backups_go_on_after_games_are_played_continued_and_deleted(path, backup, tmp_path):
    (tmp_path / "replay").write_text(loss(5000))
    run("import", tmp_path / "replay")
    with closing(sit(path)) as open_games:
        last = start(open_games)
        assert run("backup", backup).out.startswith("Wrote 4 games")
        finish(open_games)
        assert run("backup", backup).out.startswith("Wrote 4 games")
        open_games.delete_imported()
        for game in (1, 2, last):
            open_games.delete(game)
    assert run("backup", backup).out.startswith("Wrote 0 games")


def test_backups_go_on_after_a_replay_is_finished(path, tmp_path):
    backup = tmp_path / "backup"
    for text in (rawvf.write(Replay(LAYOUT, (TimedMove(0, FIRST),))), loss(5000)):
        (tmp_path / "replay").write_text(text)
        assert run("import", tmp_path / "replay").code == 0
        assert run("backup", backup).code == 0


def test_backups_go_on_after_an_older_release_deleted_a_game(path, tmp_path):
    backup = shutil.copy(stores.VERSION_1, tmp_path)
    shutil.copy(stores.VERSION_1, path)
    with closing(sqlite3.connect(path, isolation_level=None)) as store:
        store.execute("DELETE FROM games WHERE id = 2")
    assert run("backup", backup).out.startswith("Wrote 6 games")


@pytest.mark.parametrize("content", [b"a replay", b"SQLite format 3\0" + bytes(200)])
def test_only_force_replaces_a_file_that_is_no_backup(backup, content):
    backup.write_bytes(content)
    assert "--force" in refused(backup)
    assert run("backup", backup, "--force").out.startswith("Wrote 2 games")


@pytest.mark.parametrize("won_first", [False, True])
def test_a_game_that_ended_both_ways_is_kept_twice_the_later_as_practice(path, tmp_path, won_first):
    other = tmp_path / "other" / "games.db"
    with closing(sit(path)) as here:
        start(here)
        bring(path, other)
        here.play(FATAL)
    with closing(sit(other)) as there:
        there.resume_last()
        finish(there)
    tamper(path if won_first else other, "UPDATE games SET finished_at = '2999-01-01T00:00:00.000+00:00'")
    assert [bring(*way).added for way in [(other, path), (path, other)] * 2] == [1, 1, 0, 0]
    for store in (path, other):
        assert {each.won: each.ranked for each in games(store)} == {True: won_first, False: not won_first}
        with closing(Database(store)) as database:
            assert (Scores(database).best_time(KIND, 0) is not None) == won_first
        with closing(sit(store)) as open_games:
            reopened = [open_games.autosave.open(each.id, open_games.now) for each in games(store)]
            assert [each.result.ranked for each in reopened] == [each.ranked for each in games(store)]
