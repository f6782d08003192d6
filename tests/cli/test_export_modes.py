"""An export says who played, when, and on what terms."""

import json
import time
from contextlib import closing
from dataclasses import replace

import pytest

from minesweeper_tui.deal.options import DEFAULT_OPTIONS, Luck
from minesweeper_tui.formats.detect import read
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.play.sources import setup_for
from minesweeper_tui.review.losses import LossCause
from minesweeper_tui.review.review import Review
from minesweeper_tui.review.verdicts import Judge, Verdict
from minesweeper_tui.review.wording import describe_loss
from tests.formats import encoders
from tests.formats.reading import read_text
from tests.helpers import reveal
from tests.store import stores
from tests.store.playing import sit, win

from .runner import run
from .test_export import played

path = stores.path


def exported(game):
    code, out, err = run("export", game)
    assert code == 0, err
    return read(out.encode())


def finish(open_games):
    board = open_games.attempt.board
    for cell in ~board.layout.mines - board.opened:
        open_games.play(reveal(*cell))
    return open_games.autosave.id_of(open_games.attempt)


@pytest.mark.parametrize(
    ("options", "midway", "mode"),
    [
        ({}, lambda games: None, "standard"),
        ({"no_guess": True}, lambda games: None, "no-guess"),
        ({"luck": Luck.FORGIVING}, lambda games: None, "forgiving"),
        ({"luck": Luck.NONE}, lambda games: None, "no-luck"),
        ({}, lambda games: games.take_help(), "helped"),
        ({"luck": Luck.NONE}, lambda games: games.take_help(), "helped"),
        ({}, lambda games: (games.take_help(), games.attempt.let_bot_play()), "bot"),
        ({}, lambda games: games.retry(), "upk"),
    ],
)
def test_a_game_played_here(path, options, midway, mode):
    with closing(sit(path)) as open_games:
        open_games.begin(Setup(replace(DEFAULT_OPTIONS, **options), seed=3))
        open_games.play(reveal(4, 4))
        midway(open_games)
        game = finish(open_games)
        open_games.take_help()  # After the end, it changes nothing.
    replay = exported(game)
    assert (replay.mode, replay.player, bool(replay.moves_under_luck)) == (mode, "", "luck" in options)
    assert replay.played_at == pytest.approx(time.time(), abs=600)
    assert json.loads(run("analyze", "-", "--json", input=run("export", game).out).out)["mode"] == mode


def test_the_name_comes_from_the_file_or_else_the_settings_screen(path, home):
    game = played(path, win)
    with closing(sit(path)) as open_games:
        open_games.autosave.remember("name", "Ann Lee")
    assert exported(game).player == "Ann Lee"
    (home / "config.toml").write_text('name = " Bo "')
    assert exported(game).player == "Bo"
    (home / "config.toml").write_text('name = "\\u001b"')
    assert "printable" in run("export", game).err


@pytest.mark.parametrize("player", [b"Ann", b""])
def test_an_imported_game_is_never_signed_with_your_name(path, home, tmp_path, player):
    (home / "config.toml").write_text('name = "Bo"')
    (tmp_path / "a.rawvf").write_bytes(encoders.rawvf(player=player, header="Timestamp: 1700000000\n"))
    assert run("import", tmp_path / "a.rawvf").code == 0
    replay = exported(1)
    assert (replay.player, replay.played_at, replay.mode) == (player.decode(), 1_700_000_000, "standard")


def test_a_first_click_away_from_the_marked_start_has_one_verdict(path):
    board = read_text("9x9:4,4,m7bcdd14691f0ef088cc28")
    for cell in ((0, 0), (3, 3), next(iter(board.layout.mines))):
        with closing(sit(path)) as open_games:
            open_games.begin(setup_for(board))
            open_games.play(reveal(*cell))
            attempt = open_games.attempt
            game = open_games.autosave.id_of(attempt)
        here, back = (Review.of(each).turns[0].judgement for each in (attempt.replay(), exported(game)))
        assert here == back
        assert (here.verdict, here.risk, here.missed_finding) == (Verdict.FIRST, 10 / 80, None)
    judge = Judge(attempt.safe_start, start=attempt.safe_start_cell)
    assert judge.judge(attempt.history.board_before(), attempt.history.last_move) == here
    assert describe_loss(here, LossCause.FIRST, "").endswith("The marked start was safe.")


@pytest.mark.parametrize(
    "keys",
    ["Mode: Bot\nSafeEdges: On", "Mode: No-luck", "Mode: No-guess", "StartCell: 2 1", "SafeStart: Off"],
)
def test_an_import_keeps_all_that_an_export_says(path, tmp_path, keys):
    data = encoders.rawvf(header=f"{keys}\nStartCell: 2 1\n")
    (tmp_path / "a.rawvf").write_bytes(data)
    assert run("import", tmp_path / "a.rawvf").code == 0
    assert exported(1) == read(data)
