"""What is kept when a file that the player names is already there."""

import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from minesweeper_tui.store.user_files import write_user_file
from tests.cli.runner import run
from tests.systems import needs_links, needs_permissions

from .playing import listed, sit, win
from .stores import VERSION_1


@pytest.fixture
def file(tmp_path):
    (tmp_path / "board").write_text("earlier")
    return tmp_path / "board"


@needs_permissions
def test_a_private_file_stays_private(file):
    file.chmod(0o600)
    write_user_file(file, [b"later"])
    assert (file.read_text(), stat.S_IMODE(file.stat().st_mode)) == ("later", 0o600)


@needs_links
def test_a_link_stays_a_link_and_its_file_is_written(file):
    (link := file.with_name("link")).symlink_to(file)
    write_user_file(link, [b"later"])
    assert link.is_symlink() and file.read_text() == "later"


def test_a_file_is_kept_when_overwriting_is_not_allowed(file):
    with pytest.raises(FileExistsError):
        write_user_file(file, [b"later"], overwrite=False)
    assert file.read_text() == "earlier"


def test_not_even_force_puts_a_backup_over_a_store_that_is_in_use(launch, tmp_path):
    win(launch())
    other = tmp_path / "other" / "games.db"
    with closing(sit(other)) as there:
        win(there)
        win(there)
        outcome = run("backup", other, "--force")
        assert outcome.code == 2 and "in use" in outcome.err
        assert len(listed(there)) == 2


def test_an_older_releases_backup_is_kept_if_it_has_games_later_than_the_stores(path, old_games, tmp_path):
    backup = tmp_path / "backup"
    shutil.copyfile(VERSION_1, backup)
    with closing(sqlite3.connect(path, isolation_level=None)) as store:  # As it was before its seventh game.
        store.execute("PRAGMA foreign_keys = ON")
        store.execute("DELETE FROM games WHERE id > 6")
        store.execute("UPDATE sqlite_sequence SET seq = 6 WHERE name = 'games'")
    outcome = run("backup", backup)
    assert outcome.code and "1 game that would be lost" in outcome.err
    assert backup.read_bytes() == VERSION_1.read_bytes()
