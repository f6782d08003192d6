"""An answer about a name changes only the games that it should."""

from contextlib import closing

import pytest

from minesweeper_tui.store.database import Database
from minesweeper_tui.store.players import choose_names, players
from tests.cli.runner import run
from tests.cli.test_import import loss


@pytest.fixture
def bring(tmp_path):
    """Imports a game, which is a different one for each length."""

    def bring(name, ms, *options):
        (tmp_path / "game").write_text(loss(ms, f"Player: {name}\n" if name else ""))
        assert "Added 1 game" in run("import", tmp_path / "game", *options).out

    return bring


def answer(path, *yours):
    with closing(Database(path)) as database:
        choose_names(database, players(database), yours)


def claims(path):
    with closing(Database(path)) as database:
        (player,) = players(database)
    return {"yours": player.claimed, "unanswered": player.unanswered, "games": player.games}


def test_a_name_left_unchosen_keeps_the_games_claimed_one_by_one(path, bring):
    bring("Anonymous", 5000, "--own")
    bring("Anonymous", 6000)
    answer(path)
    assert claims(path) == {"yours": 1, "unanswered": 0, "games": 2}


def test_merging_a_backup_keeps_the_games_claimed_one_by_one(path, bring, tmp_path, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("MINESWEEPER_TUI_HOME", str(tmp_path / "other"))
        bring("Anonymous", 7000)
        run("backup", tmp_path / "backup")
    bring("Anonymous", 6000)
    answer(path)
    bring("Anonymous", 5000, "--own")
    run("import", tmp_path / "backup")
    assert claims(path) == {"yours": 1, "unanswered": 0, "games": 3}


def test_claiming_the_nameless_games_does_not_claim_the_next_one(path, bring):
    bring("", 5000)
    answer(path, "")
    bring("", 6000)
    assert claims(path) == {"yours": 1, "unanswered": 1, "games": 2}
