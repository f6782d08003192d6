"""Another program holds the write lock."""

import signal
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from minesweeper_tui.insights.library import facts_for
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.open_games import OpenGames
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store import writer
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.errors import BusyStoreError
from minesweeper_tui.store.games import Games
from minesweeper_tui.store.training import Card, Training
from tests.cli.runner import run
from tests.helpers import FakeTime, flag, unmark

from . import copies
from .playing import OPTIONS, OTHER_LAYOUT, finish, listed, lose, notices, sit, start, state, tamper, win


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(writer, "KEY_WAIT_SECONDS", 0.01)
    monkeypatch.setattr(writer, "QUIT_WAIT_SECONDS", 0.02)


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def test_one_warning_and_the_moves_are_stored_once_the_lock_goes(path, launch):
    open_games = launch()
    game = start(open_games)
    with locked(path):
        for row in range(3):
            open_games.play(flag(row, 2))
            assert open_games.autosave.failing
    open_games.save()
    (warning,) = notices(open_games)
    assert "locked by another program" in warning and not open_games.autosave.failing
    assert state(launch().stored(game, to_play=False)) == state(open_games.attempt)


def test_only_the_first_key_waits(path, launch):
    open_games = launch()
    start(open_games)

    def wait_ms():
        return open_games.autosave.use(lambda database: database.read("PRAGMA busy_timeout")[0][0])

    assert wait_ms() == 10
    with locked(path):
        open_games.play(flag(0, 2))
        assert wait_ms() == 0
    open_games.save()
    assert wait_ms() == 10


def test_games_that_were_finished_or_replaced_meanwhile_are_stored_in_order(path, launch):
    open_games = launch()
    start(open_games)
    with locked(path):
        finish(open_games)
        lose(open_games)
        start(open_games, OTHER_LAYOUT)
        win(open_games)
        open_games.begin(Setup(OPTIONS))
        open_games.autosave.remember("theme", "nord")
    open_games.save()  # As the screen's timer does, here on an untouched board.
    later = launch()
    assert [each.won for each in listed(later)] == [True, False, None, True]
    assert later.autosave.recall("theme") == "nord"
    assert all(later.stored(game).started for game in (1, 2, 3, 4))
    assert later.autosave.use(lambda database: Games(database).to_resume()) is None


def test_a_result_keeps_the_time_at_which_it_happened(path):
    times = [datetime(2025, 3, 10, tzinfo=UTC)]
    autosave = Autosave(Database(path), lambda: times[-1])
    with closing(OpenGames(Setup(OPTIONS), FakeTime(), autosave)) as open_games:
        start(open_games)
        with locked(path):
            finish(open_games)
        times.append(times[0] + timedelta(hours=1))
        assert [each.when for each in listed(open_games)] == [times[0]]


def test_a_game_that_is_reopened_meanwhile_has_its_unstored_moves(path, launch, copy):
    open_games = launch()
    game = start(open_games)
    with locked(path):
        open_games.play(flag(0, 2))
        start(open_games, OTHER_LAYOUT)
        start(open_games, OTHER_LAYOUT)
        open_games.switch_to(open_games.stored(game))
        open_games.play(flag(1, 2))
    open_games.save()
    assert len(launch().stored(game, to_play=False).record) == 3
    assert "another window" in copy(copies.deletes, game).hear()


def test_quitting_gives_up_and_says_so(path, launch):
    open_games = launch()
    game = start(open_games)
    with locked(path):
        open_games.play(flag(0, 2))
        notices(open_games)
        open_games.close()
    (kept,) = path.parent.glob("games.db.unsaved-*")
    assert notices(open_games) == [
        f"The latest moves could not be saved in {path}. To add them, run: minesweeper-tui import {kept}"
    ]
    assert len(launch().stored(game, to_play=False).record) == 1


def test_games_played_under_a_lock_outlast_quitting(path, launch):
    with closing(sit(path)) as open_games:
        start(open_games)
    open_games = launch()
    open_games.resume_last()
    with locked(path):
        finish(open_games)
        win(open_games)
        open_games.close()
    assert run("import", *path.parent.glob("games.db.unsaved-*")).code == 0
    assert [(each.won, each.ranked) for each in listed(launch())] == [(True, True)] * 2


def test_a_locked_version_1_store_is_read_and_upgraded_later(old_games, path, launch):
    with locked(path):
        open_games = launch()
        open_games.resume_last()
        open_games.play(flag(2, 2))
        assert len(listed(open_games)) == 7 and open_games.autosave.failing
    open_games.save()
    assert state(launch().stored(7, to_play=False)) == state(open_games.attempt)


def test_a_write_that_is_refused_holds_up_no_other(path, launch):
    open_games = launch()
    start(open_games)
    tamper(path, "DELETE FROM games")
    open_games.play(flag(0, 2))
    assert open_games.autosave.failing
    win(open_games)
    assert [each.won for each in listed(open_games)] == [True]


@pytest.mark.parametrize("committed", [False, True])
def test_a_signal_handler_may_save_in_the_middle_of_a_save(launch, monkeypatch, committed):
    open_games, save = launch(), Games.save

    def interrupted(*arguments):
        monkeypatch.setattr(Games, "save", save)
        game = save(*arguments) if committed else None
        signal.raise_signal(signal.SIGTERM)
        return game or save(*arguments)

    before = signal.signal(signal.SIGTERM, lambda *_: open_games.save())
    try:
        for play in (lambda: start(open_games), lambda: open_games.play(unmark(0, 2))):
            monkeypatch.setattr(Games, "save", interrupted)
            play()
    finally:
        signal.signal(signal.SIGTERM, before)
    assert notices(open_games) == []
    (entry,) = listed(open_games)
    assert state(launch().stored(entry.id, to_play=False)) == state(open_games.attempt)


def test_nothing_waits_long_to_write_what_can_be_worked_out_again(path, launch, monkeypatch):
    lose(launch())
    waits, writing = [], Database.writing

    def note_the_wait(database):
        waits.append(database.read("PRAGMA busy_timeout")[0][0])
        assert waits[-1] <= 100
        return writing(database)

    monkeypatch.setattr(Database, "writing", note_the_wait)
    with closing(Database(path)) as database, locked(path):
        assert len(facts_for(database, [1])) == 1
        with pytest.raises(BusyStoreError):
            Training(database).add_cards([Card(1, 1, "1-1", datetime.now(UTC))])
        assert len(waits) == 2 and database.read("PRAGMA busy_timeout")[0][0] == 10_000
