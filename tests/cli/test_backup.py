"""The `backup` command, and importing what it writes."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from minesweeper_tui.deal.options import LEVELS, Luck, Options
from minesweeper_tui.insights.importing.importer import import_paths
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store import merge
from minesweeper_tui.store.backup import write_backup
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.scores import Scores
from tests.helpers import reveal
from tests.store import stores
from tests.store.playing import FATAL, FIRST, KIND, daily, finish, listed, lose, sit, start, tamper, win

from .runner import run
from .test_import import loss

path = stores.path
VERSION_1 = Path(stores.__file__).parent / "fixtures" / "version-1.db"


@pytest.fixture
def other(tmp_path):
    return tmp_path / "other" / "games.db"


def bring(source, target):
    """By way of a backup."""
    file = source.with_name("backup.db")
    with closing(Database(source)) as database:
        write_backup(database, file)
    return import_paths(target, [file], None, lambda value=None: None)


def rows(path, *tables):
    with closing(Database(path)) as database:
        return [list(map(tuple, database.read(f"SELECT * FROM {table}"))) for table in tables]


def games(path):
    with closing(sit(path)) as open_games:
        return listed(open_games)


def test_every_table_is_merged(path):
    with closing(Database(path)) as database:
        tables = database.read(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        )
    assert {row[0] for row in tables} == {"games", *merge.GAME_TABLES, *merge.SHARED_TABLES}


def test_a_backup_during_play_moves_everything_as_it_was(path, other, tmp_path):
    (tmp_path / "a").write_text(loss(5000, "Player: Ann\n"))
    run("import", tmp_path / "a")
    file, tables = tmp_path / "out.db", ("games", "layouts", "moves", "earlier_layouts", "seen_layouts")
    with closing(sit(path)) as open_games:
        win(open_games)
        lose(open_games)
        open_games.begin(Setup(Options(*LEVELS["expert"], luck=Luck.FORGIVING)))
        open_games.play(reveal(5, 5))
        assert run("backup", file) == (0, f"Wrote 4 games to {file}.\n", "")
        before = rows(path, *tables)
    assert {each.name for each in tmp_path.iterdir()} == {"a", "out.db"}
    with closing(sqlite3.connect(file)) as copy:
        assert copy.execute("SELECT * FROM remembered WHERE name = 'stamp'").fetchall() == []
    for counts in ((4, 0), (0, 4)):
        result = import_paths(other, [file], None, lambda value=None: None)
        assert (result.added, result.duplicates) == counts
        assert rows(other, *tables) == before
    with closing(sit(other)) as open_games:
        open_games.resume_last()
        assert open_games.attempt.started and open_games.attempt.ranked


@pytest.mark.parametrize("name", ["games.db", "games.db-wal", "games.lock", "no/folder", "."])
def test_a_backup_never_replaces_the_stores_own_files(path, name):
    with closing(sit(path)) as open_games:
        win(open_games)
    assert run("backup", path.parent / name).code == 2
    assert len(games(path)) == 1 and not list(path.parent.glob(".*part*"))


def test_a_version_1_store_is_merged_and_left_untouched(path, tmp_path):
    old = Path(shutil.copy(VERSION_1, tmp_path))
    assert run("import", old).out == "Added 7 games.\n"
    assert run("import", old).out == "Added 0 games, 7 already here.\n"
    assert old.read_bytes() == VERSION_1.read_bytes() and list(tmp_path.iterdir()) == [old]
    assert "7.250 s" in run("scores").out


def test_a_game_continued_on_one_side_is_kept_once(path, other):
    with closing(sit(path)) as open_games:
        start(open_games)
        bring(path, other)
        with closing(sit(other)) as there:
            there.resume_last()
            finish(there)
        assert bring(path, other).summary == "Added 0 games, 1 already here."
        assert "which is open" in bring(other, path).skipped[0].reason
    assert bring(other, path).continued == 1
    assert [(each.won, each.ranked) for each in games(path)] == [(True, True)]
    assert games(path) == games(other)


@pytest.mark.parametrize("deleted", [False, True])
def test_an_earlier_backup_gives_no_second_try(path, other, deleted):
    with closing(sit(path)) as open_games:
        game = start(open_games)
        bring(path, other)
        open_games.play(FATAL)
        if deleted:
            open_games.delete(game)
    bring(other, path)
    assert [(each.won, each.ranked) for each in games(path)] == [(None, False) if deleted else (False, True)]


def test_a_layout_played_there_makes_an_unfinished_game_here_practice(path, other):
    for store, play in ((path, start), (other, lose)):
        with closing(sit(store)) as open_games:
            play(open_games)
    assert bring(other, path).unranked == 1
    assert [each.ranked for each in games(path)] == [False, True]


def test_a_deleted_daily_stays_spent(path, other):
    with closing(sit(other, daily())) as open_games:
        open_games.play(FIRST)
        open_games.delete(1)
    bring(other, path)
    with closing(sit(path, daily())) as open_games:
        assert not open_games.attempt.ranked


def test_streaks_follow_time(path, other):
    with closing(sit(path)) as here, closing(sit(other)) as there:
        lose(there)
        win(here)
        win(there)
    tamper(other, "UPDATE games SET started_at = '2020-01-0' || id || 'T00:00:00.000+00:00'")
    bring(other, path)
    with closing(Database(path)) as database:
        assert Scores(database).standing(KIND).streak == 2


def test_a_game_takes_the_place_of_its_imported_replay(path, other, tmp_path):
    (tmp_path / "a").write_text(loss())
    run("import", tmp_path / "a")
    with closing(sit(other)) as open_games:
        lose(open_games)
    assert bring(path, other).added == bring(other, path).added == 0
    assert [(each.imported, each.ranked) for each in games(path) + games(other)] == [(False, True)] * 2


def test_a_damaged_game_is_named_and_the_rest_come_in(path, other):
    with closing(sit(other)) as open_games:
        win(open_games)
        win(open_games)
    tamper(other, "DELETE FROM moves WHERE game = 1")
    result = bring(other, path)
    assert (result.added, result.skipped[0].reason) == (1, "Its game 1 is damaged.")
