"""fixtures/version-3.db is the version 2 store, upgraded, with four more imported games."""

import json
import shutil
from contextlib import closing

import pytest

from minesweeper_tui.deal.options import Luck
from minesweeper_tui.engine.replay import Mode
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.games import Games
from minesweeper_tui.store.players import answer_for, players
from tests.cli.runner import run

from .playing import set_aside
from .stores import VERSION_1

VERSION_3 = VERSION_1.with_name("version-3.db")


@pytest.fixture(params=["opened", "merged"])
def database(request, path, tmp_path):
    if request.param == "opened":
        shutil.copyfile(VERSION_3, path)
    else:
        assert json.loads(run("import", shutil.copy(VERSION_3, tmp_path), "--json").out)["added"] == 14
    with closing(Database(path)) as database:
        yield database


def test_it_opens_every_game_with_its_mode(database, path):
    games = [Games(database).load(game) for game in range(1, 15)]
    assert [(each.mode, each.help_from, each.options.luck) for each in games if each.mode] == [
        (Mode.STANDARD, None, Luck.NORMAL),
        (Mode.STANDARD, None, Luck.NORMAL),
        (Mode.CHEAT, 0, Luck.NORMAL),
        (Mode.FORGIVING, None, Luck.FORGIVING),
        (Mode.NO_GUESS, None, Luck.NORMAL),
    ]
    assert (database.notice, set_aside(path)) == (None, [])


def test_it_knows_whose_games_they_are(database):
    found = {
        each.name: (each.games, each.claimed, each.unanswered, answer_for(database, each.name))
        for each in players(database)
    }
    assert found == {
        "Own Name": (2, 2, 0, True),
        "other name": (1, 0, 0, False),
        "": (1, 1, 0, None),
        "test player": (1, 0, 1, None),
    }
