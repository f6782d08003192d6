"""fixtures/version-2.db was written by release 1.1.0, with a row in every table. Never regenerate it."""

import json
import shutil
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest

from minesweeper_tui.deal.options import Luck, Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.solver.rules.levels import Grade
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.games import layout_hash
from minesweeper_tui.store.seen import Seen
from minesweeper_tui.store.training import Training
from tests.cli.runner import run
from tests.helpers import picture, seen
from tests.luck_games import play_to_the_end

from .playing import listed, notices, set_aside
from .stores import VERSION_1

VERSION_2 = VERSION_1.with_name("version-2.db")
NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
ROWS = {
    "games": 10,
    "layouts": 10,
    "moves": 98,
    "earlier_layouts": 2,
    "seen_layouts": 6,
    "facts": 7,
    "answers": 3,
    "cards": 2,
    "rushes": 1,
    "remembered": 5,
}


@pytest.fixture(autouse=True)
def database(path):
    shutil.copyfile(VERSION_2, path)
    with closing(Database(path)) as database:
        yield database


def rows_in(database):
    return {table: database.read(f"SELECT count(*) FROM {table}")[0][0] for table in ROWS}


def test_it_keeps_every_row(database, path):
    assert rows_in(database) == ROWS
    assert (database.notice, set_aside(path)) == (None, [])


def test_it_lists_every_game(launch):
    games = listed(launch())
    assert [(each.title, each.won, each.ranked, each.time_ms, each.bbbv) for each in games] == [
        ("8x3/4", True, True, 7250, 3),
        ("8x3/4", False, True, 2000, 3),
        ("8x3/4", True, False, 3000, 10),
        ("Beginner, hard logic", True, False, 30_000, 17),
        ("9x9/24, no luck", None, False, 65_000, None),
        ("9x9/24, forgiving luck", None, False, 63_000, None),
        ("Daily 2026-03-10", True, True, 9000, 2),
        ("Beginner", False, False, 4000, 10),
        ("8x3/4", True, False, 4500, 3),
        ("8x3/4", None, True, 4500, None),
    ]
    assert games[0].when == NOON + timedelta(seconds=7.25)
    assert [(each.id, each.player) for each in games if each.imported] == [(9, "test player")]


def test_it_opens_every_game(launch):
    open_games = launch()
    games = {game: open_games.stored(game, to_play=False) for game in range(1, 11)}
    assert [(len(each.record), each.board.opened_count, each.board.status) for each in games.values()] == [
        *[(4, 20, "won"), (2, 6, "lost"), (13, 20, "won"), (25, 71, "won"), (6, 23, "playing")],
        *[(36, 54, "playing"), (3, 20, "won"), (2, 53, "lost"), (4, 20, "won"), (3, 6, "playing")],
    ]
    assert [games[game].help_from for game in (1, 3, 6)] == [None, 2, 36]
    assert [(games[game].luck, games[game].fixed_after) for game in (5, 6)] == [
        (Luck.NONE, None),
        (Luck.NORMAL, 36),
    ]
    assert [len(games[game].earlier_layouts) for game in (5, 6)] == [1, 1]


def test_it_resumes_and_luck_goes_on(launch):
    open_games = launch()
    open_games.resume_last()
    attempt = open_games.attempt
    assert picture(attempt.board.layout) == ["..*.....", "..*....*", "..*....."]
    assert seen(attempt.board) == ["02F.....", "03......", "02......"]
    assert (attempt.cursor, list(attempt.board.safe_marks)) == ((2, 5), [(1, 3)])
    assert (attempt.ranked, attempt.time_limit, attempt.clock.elapsed_ms) == (True, 300, 4500)
    open_games.switch_to(open_games.stored(5))
    play_to_the_end(open_games)
    assert (open_games.attempt.board.status, notices(open_games)) == ("won", [])


def test_it_knows_which_layouts_were_seen(launch, database):
    open_games = launch()
    layouts = {game: open_games.stored(game, to_play=False).board.layout for game in range(1, 11)}
    shown = [game for game, layout in layouts.items() if Seen(database).has(layout_hash(layout))]
    assert shown == [4, 7, 8, 9]


def test_it_keeps_its_scores_and_choices(launch):
    finished = json.loads(run("scores", "--json").out)
    assert [(each["id"], each["clicks"], each["cause"]) for each in finished] == [
        (8, 2, "needless"),
        (7, 3, None),
        (4, 25, None),
        (3, 12, None),
        (2, 2, "blunder"),
        (1, 4, None),
    ]
    autosave = launch().autosave
    assert autosave.scores(lambda scores: scores.daily_streak(date(2026, 3, 10))) == 1
    settings = {"theme": "light", "keyboard": "azerty", "receding_numbers": "false"}
    assert autosave.recall_each(list(settings)) == settings
    menu = Options(Grid(16, 30), 99, luck=Luck.FORGIVING, logic=Grade.EVIL)
    assert autosave.recall_setup() == Setup(menu, 600)


def test_it_keeps_its_training(database):
    training = Training(database)
    assert (training.answer_counts(), training.best_rush()) == ({"1-2-1": 2, "single": 1}, 12)
    answers = [(each.right, each.hinted, each.ms) for each in training.answers("1-2-1", 9)]
    assert answers == [(True, False, 2500), (False, True, 2500)]
    new, answered = training.cards()
    assert (new.game, new.turn, new.topic, new.tries, new.memory) == (2, 1, "guess", 0, None)
    assert (answered.game, answered.turn, answered.topic, answered.tries) == (8, 1, "single", 1)
    assert (answered.due, answered.memory.stability) == (datetime(2026, 3, 12, tzinfo=UTC), 2.3065)


def test_it_is_imported_whole(tmp_path, monkeypatch):
    backup = shutil.copy(VERSION_2, tmp_path / "backup.db")
    monkeypatch.setenv("MINESWEEPER_TUI_HOME", str(tmp_path / "new"))
    assert json.loads(run("import", backup, "--json").out)["added"] == ROWS["games"]
    with closing(Database(tmp_path / "new" / "games.db")) as merged:
        assert rows_in(merged) == ROWS
