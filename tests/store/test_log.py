"""When SQLite's log is flushed, and when it is copied into the file."""

import os
import sqlite3
import threading
from contextlib import closing

import pytest

from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.store import database, log
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.files import Access, connect, log_of

from .playing import lose, tamper


def write(autosave, times):
    for number in range(times):
        autosave.use(lambda store, number=number: remember(store, number))


def remember(store, number):
    with store.writing() as sql:
        sql.execute("REPLACE INTO remembered VALUES ('count', ?)", (str(number),))


def count_in_file(path):
    with closing(connect(path, Access.READ_WITHOUT_LOG)) as file:
        return int(file.execute("SELECT value FROM remembered WHERE name = 'count'").fetchone()[0])


def rest(autosave):
    autosave.rest()
    autosave.use(lambda store: store._log.wait_for_checkpoint())


@pytest.fixture
def autosave(path):
    with closing(Autosave(Database(path))) as autosave:
        yield autosave


def test_only_a_rest_touches_the_file(path, autosave):
    write(autosave, 1)
    write(autosave, 1500)
    assert count_in_file(path) == 0
    grown = log_of(path).stat().st_size
    rest(autosave)
    assert count_in_file(path) == 1499
    assert log_of(path).stat().st_size < grown


def test_with_no_rest_the_log_still_has_a_limit(path, autosave, monkeypatch):
    monkeypatch.setattr(database, "_MOST_COMMITS_WITHOUT_REST", 300)
    write(autosave, 400)
    assert count_in_file(path) == 300


def test_a_finished_game_is_flushed_and_no_move_waits_for_that(path, launch, monkeypatch):
    disk_is_ready, flushed, sizes = threading.Event(), threading.Semaphore(0), [0]

    def slow_fsync(descriptor):
        assert threading.current_thread() is not threading.main_thread()
        disk_is_ready.wait(30)
        if os.path.samestat(status := os.fstat(descriptor), log_of(path).stat()):
            sizes.append(status.st_size)
            flushed.release()

    monkeypatch.setattr(os, "fsync", slow_fsync)
    lose(launch())
    assert sizes == [0]
    disk_is_ready.set()
    assert flushed.acquire(timeout=30) and sizes[-1] == log_of(path).stat().st_size


def test_after_a_rest_at_launch_no_write_makes_a_checkpoint(autosave, monkeypatch):
    autosave.recall("menu")
    rest(autosave)
    monkeypatch.setattr(log.Log, "begin_checkpoint", lambda self: pytest.fail("A write waited for the disk."))
    write(autosave, 300)


def test_a_worker_beside_a_game_makes_no_checkpoint(path, autosave):
    write(autosave, 5)
    tamper(path, "DELETE FROM rushes")
    assert count_in_file(path) == 0
    with closing(Database(path)) as worker:
        assert worker.read("PRAGMA wal_autocheckpoint")[0][0] == 0


def test_no_writer_can_start_the_log_again_during_a_checkpoint(path, autosave):
    """The WAL-reset bug takes a whole checkpoint, then a commit that lands as a second one starts."""
    write(autosave, 5)

    class Interrupted(sqlite3.Connection):
        def execute(self, statement):
            super().execute(statement).fetchall()
            write(autosave, 1)
            return super().execute(statement)

    header = log_of(path).read_bytes()[:32]  # Its salts change whenever the log starts again.
    with closing(sqlite3.connect(path, factory=Interrupted)) as connection:
        log._copy_log(connection, path)
    assert log_of(path).read_bytes()[:32] == header
