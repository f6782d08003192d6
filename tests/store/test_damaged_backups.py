"""A backup that was changed on its way is imported or named, and harms no game that is here."""

import random
import shutil
from contextlib import closing

import pytest

from minesweeper_tui.insights.importing.importer import import_paths
from minesweeper_tui.store.backup import write_backup
from minesweeper_tui.store.database import Database
from tests import luck_games as luck

from .playing import listed, lose, set_aside, sit, win

SPOILED = {
    "line ends changed": lambda data: data.replace(b"\n", b"\r\n"),
    "byte order mark": lambda data: b"\xef\xbb\xbf" + data,
    "saved as text": lambda data: data.decode("latin-1").encode(),
    "piped by PowerShell": lambda data: data.decode("latin-1").encode("utf-16"),
    "cut short": lambda data: data[: len(data) // 2],
    "header only": lambda data: data[:100],
    "empty": lambda _: b"",
}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A store with one game, and the bytes of a backup with two others."""
    folder = tmp_path_factory.mktemp("made")
    with closing(sit(folder / "here.db")) as open_games:
        win(open_games, 7)
    with closing(sit(folder / "there.db", luck.setup(1))) as open_games:
        luck.play_to_the_end(open_games)
        lose(open_games)
    with closing(Database(folder / "there.db")) as database:
        write_backup(database, folder / "backup.db")
    return folder / "here.db", (folder / "backup.db").read_bytes()


def bring(store, data, folder):
    folder.mkdir(exist_ok=True)
    path = shutil.copyfile(store, folder / "games.db")
    (folder / "backup.db").write_bytes(data)
    result = import_paths(path, [folder / "backup.db"], None, lambda *_: None)
    with closing(sit(path)) as open_games:
        games = listed(open_games)
        assert games[0].won and len(games) <= 1 + result.added and set_aside(path) == []
    return result


@pytest.mark.parametrize("how", SPOILED)
def test_a_spoiled_backup_is_named(made, home, how):
    result = bring(made[0], SPOILED[how](made[1]), home)
    assert (result.added, len(result.skipped)) == (0, 1)


def test_a_line_end_after_a_backup_does_no_harm(made, home):
    assert bring(made[0], made[1] + b"\r\n", home).added == 2


@pytest.mark.parametrize("tries", [10, pytest.param(400, marks=pytest.mark.slow)])
def test_changed_bytes(made, home, tries):
    used = [at for at, byte in enumerate(made[1]) if byte]
    for seed in range(tries):
        chance, data = random.Random(seed), bytearray(made[1])
        for at in chance.sample(used, chance.choice([1, 3])):
            data[at] = chance.randrange(256)
        assert bring(made[0], data, home / str(seed)).added <= 2, seed
