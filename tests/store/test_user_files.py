"""No file that the player names reaches the store's own files."""

import os
import subprocess
from contextlib import closing

import pytest

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.play.sources import read_pasted
from minesweeper_tui.store.settings import load_settings
from minesweeper_tui.store.user_files import write_user_file
from minesweeper_tui.ui.analysis.exporting import SaveError, save_text
from tests.cli.runner import COMMAND, run
from tests.systems import needs_links

from .playing import listed, sit, win


@pytest.fixture(params=["itself", pytest.param("symlink", marks=needs_links), "hard link"])
def name_for(request, tmp_path):
    def name(file):
        if request.param == "itself":
            return file
        (os.symlink if request.param == "symlink" else os.link)(file, tmp_path / "link")
        return tmp_path / "link"

    return name


@pytest.mark.parametrize("read", [lambda file: read_pasted(str(file)), lambda file: load_settings(file, {})])
def test_reading_the_store_is_refused_and_its_locks_hold(path, launch, name_for, read):
    win(launch())
    with pytest.raises(MinesweeperError, match="the game's own files"):
        read(name_for(path))
    subprocess.run([*COMMAND, "scores"], check=True, capture_output=True)
    assert path.with_name("games.db-wal").exists()


@pytest.mark.parametrize(
    "name", ["games.db", "games.lock", "config.toml", "games.db.damaged-20250310-120000"]
)
def test_nothing_is_written_over_the_games_own_files(path, name_for, name):
    with closing(sit(path)) as open_games:
        win(open_games)
    own = path.with_name(name)
    own.touch()
    before, file = own.read_bytes(), name_for(own)
    for command in (["export", 1, "-o"], ["generate", "-o"], ["backup", "--force"]):
        outcome = run(*command, file)
        assert outcome.code == 2 and "own files" in outcome.err
    with pytest.raises(SaveError, match="own files"):
        save_text("1?", file)
    assert own.read_bytes() == file.read_bytes() == before
    with closing(sit(path)) as open_games:
        assert len(listed(open_games)) == 1


def test_a_log_that_does_not_exist_yet_is_not_written(path):
    assert run("generate", "-o", path.with_name("games.db-wal")).code == 2


def test_a_failed_write_leaves_the_earlier_file(tmp_path):
    def chunks():
        yield b"half"
        raise KeyboardInterrupt

    (file := tmp_path / "board").write_text("earlier")
    with pytest.raises(KeyboardInterrupt):
        write_user_file(file, chunks())
    assert file.read_text() == "earlier" and list(tmp_path.iterdir()) == [file]
