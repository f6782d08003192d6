from contextlib import closing

import pytest

from minesweeper_tui.play.keeper import Keeper
from minesweeper_tui.store.database import Database


@pytest.fixture
def keeper(home):
    with closing(Keeper(Database(home / "games.db"))) as keeper:
        yield keeper
