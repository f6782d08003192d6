import json
from contextlib import closing

import pytest

from minesweeper_tui.formats.detect import read
from tests.helpers import UNDO, flag
from tests.store import stores
from tests.store.playing import FIRST, LAYOUT, lose, sit, start, win

from .runner import run

path = stores.path


def played(path, play, *moves):
    with closing(sit(path)) as open_games:
        game = play(open_games)
        for move in moves:
            open_games.play(move)
        return game


def resumes_ranked(path):
    with closing(sit(path)) as open_games:
        open_games.resume_last()
        assert open_games.attempt.under_way
        return open_games.attempt.ranked


@pytest.mark.parametrize(("play", "won"), [(win, True), (lose, False)])
def test_the_default_is_a_replay_with_the_same_result(path, play, won):
    code, out, err = run("export", played(path, play))
    assert (code, err) == (0, "")
    facts = json.loads(run("analyze", "-", "--json", input=out).out)
    assert (facts["kind"], facts["won"], facts["time_ms"]) == ("replay", won, 1000)
    assert json.loads(run("scores", "--json").out)[0]["ranked"]


@pytest.mark.parametrize("name", ["text", "json", "mbf", "mine", "code"])
def test_the_board_alone(path, tmp_path, name):
    assert run("export", played(path, win), "--format", name, "-o", tmp_path / "out") == (0, "", "")
    assert read((tmp_path / "out").read_bytes()) == (LAYOUT, FIRST.cell if name == "code" else None, None)


def test_an_unfinished_ranked_game_becomes_practice(path):
    game = played(path, start)
    assert resumes_ranked(path)
    assert run("export", game, "--format", "code").code == 0
    assert not resumes_ranked(path)


def test_a_path_that_cannot_be_written_leaves_the_game_ranked(path, tmp_path):
    assert run("export", played(path, start), "-o", tmp_path / "missing" / "out").code == 2
    assert resumes_ranked(path)


def test_a_refusal_gives_the_reason_and_leaves_the_file_alone(path, tmp_path):
    target = tmp_path / "out"
    target.write_text("old")
    code, _, err = run("export", played(path, start, flag(0, 2), UNDO), "-o", target)
    assert code == 2
    assert "cannot hold undo" in err
    assert (list(tmp_path.iterdir()), target.read_text()) == ([target], "old")


@pytest.mark.parametrize("game", [7, 0, 2**63, "last"])
def test_no_such_game(game):
    code, out, err = run("export", game)
    assert (code, out) == (2, "")
    assert str(game) in err


def test_a_win_as_a_challenge(path, home):
    (home / "config.toml").write_text('name = "[b]Ann"\n')
    code, word, err = run("export", played(path, win), "--format", "challenge")
    assert (code, err, len(word.split())) == (0, "", 1)
    facts = json.loads(run("analyze", f"> beat this: {word}", "--json").out)
    sent = facts.pop("challenge")
    assert (sent["player"], sent["time_ms"], sent["splits"][0], sent["splits"][-1]) == (
        "[b]Ann",
        1000,
        0,
        1000,
    )
    assert facts == json.loads(run("analyze", run("export", 1, "--format", "code").out, "--json").out)
    assert "Challenge from [b]Ann: 1.000 s\n" in run("analyze", word).out


def test_an_unfinished_game_makes_no_challenge_and_stays_ranked(path):
    code, out, err = run("export", played(path, start), "--format", "challenge")
    assert code and not out and "Only a won game" in err
    assert resumes_ranked(path)
