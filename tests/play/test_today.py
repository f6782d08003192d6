import time
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.open_games import OpenGames
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.play.today import Today, games_today
from minesweeper_tui.store.database import Database
from tests.helpers import FakeTime
from tests.store.playing import OPTIONS, win


@pytest.fixture(params=["EAST-13", "WEST+11"])
def far_zone(request):
    """Windows cannot change its zone, and tests the one that it has."""
    apply = getattr(time, "tzset", lambda: None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        apply()
        yield
    apply()


def test_today_begins_at_local_midnight(tmp_path, far_zone):
    midnight = datetime(2025, 3, 10).astimezone(UTC)
    when = midnight - timedelta(minutes=1)
    autosave = Autosave(Database(tmp_path / "games.db"), lambda: when)
    with closing(OpenGames(Setup(OPTIONS), FakeTime(), autosave)) as games:
        win(games, 1)
        when = midnight + timedelta(minutes=1)
        win(games, 2)
        assert games_today(autosave, games.attempt, when.astimezone().date()) == Today(1, 1, 2000)
