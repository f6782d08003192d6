import json
import os
import subprocess
import sys

import pytest

from minesweeper_tui.formats.detect import MAX_BYTES
from tests.formats.encoders import avf, rawvf, rmv
from tests.systems import WINDOWS

from .runner import run

BOARD = {"kind": "board", "rows": 3, "cols": 4, "mines": 2, "bbbv": 3, "openings": 2, "islands": 1}
HOSTILE = "\x1b[31m[bold]A\x07\x9b"


def facts(source="-", input=""):
    code, out, err = run("analyze", source, "--json", input=input)
    assert (code, err) == (0, "")
    return json.loads(out)


def refusal(source, input=""):
    code, out, err = run("analyze", source, input=input)
    assert (code, out) == (2, "")
    return err


def test_a_board_from_a_file_a_pipe_or_a_paste(tmp_path):
    path = tmp_path / "board"
    path.write_text("..*.\n....\n*...\n")
    for found in (facts(path), facts(input=path.read_text()), facts("4x3:208"), facts("0403 0002 0200 0002")):
        assert found.items() >= BOARD.items()


def test_a_board_in_words():
    title, figures, _ = run("analyze", "4x3:1,0,208").out.splitlines()
    assert title == "Board: 4x3, 2 mines, starting at row 0, column 1"
    assert figures == "3BV 3, 2 openings, 1 island"


def test_a_file_wins_over_a_paste_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "09090000").write_text(".*")
    assert facts("09090000")["cols"] == 2


def test_a_position():
    found = facts(input="3x2x1\n1HH\nHHH\n")
    third = pytest.approx(1 / 3)
    assert found["probabilities"] == [[None, third, 0], [third, third, 0]]
    assert (found["kind"], found["safe"], found["known_mines"]) == ("position", [[0, 2], [1, 2]], [])
    assert found["best_guess"] in found["safe"]
    assert (found["hint"]["verdict"], found["hint"]["uses_total"]) == ("safe", True)
    assert "Safe: 0,2 1,2" in run("analyze", "-", input="3x2x1\n1HH\nHHH\n").out


def test_winning_chances_and_why_the_best_guess_is_not_the_safest():
    position = "3x3x3\n1HH\nHHH\nHH1\n"
    found = facts(input=position)
    assert found["win_chances"][0][:2] == [None, 4 / 9]
    assert found["best_guess"] == found["hint"]["cell"] == [0, 1]
    assert [1, 1] in found["dead"]
    lines = [" ".join(line.split()) for line in run("analyze", "-", input=position).out.splitlines()]
    assert {"Guess Safe Win", "0,1 55.6% 44.4% best", "1,1 88.9% 33.3% safest, dead"} <= set(lines)
    assert "It wins 44.4% against 33.3%" in lines[-1]


def test_past_the_cap_there_is_no_winning_chance_but_a_sealed_set_is_still_found():
    position = "2x34x14\n11\nHH\n11\n11\n" + "HH\n" * 30
    found = facts(input=position)
    assert (found["win_chances"], found["sealed"][0]) == (None, [[1, 0], [1, 1]])
    text = run("analyze", "-", input=position).out
    assert "estimate" in text
    assert "Win" not in text


def test_a_position_with_nothing_safe_to_open():
    found = facts(input="2x1x1\n1H\n")
    assert (found["known_mines"], found["best_guess"]) == ([[0, 1]], None)


def test_a_contradictory_position():
    assert refusal("-", "3x1x1\n2HH\n").startswith("Error: ")


def test_a_replay():
    found = facts(input=avf())
    expected = BOARD | {"kind": "replay", "won": True, "time_ms": 300_010, "left": 2, "right": 1, "chord": 1}
    assert found.items() >= expected.items()
    no_logic = dict.fromkeys(["level", "pattern", "missed", "win_chance", "best_win_chance"])
    assert found["moves"][0] == {"time_ms": 0, "cell": [0, 0], "verdict": "first", "risk": 0} | no_logic
    assert [move["cell"] for move in found["moves"]] == [[0, 0], [1, 2], [1, 2]]


def test_a_replay_in_words_names_the_cell_that_was_missed():
    replay = rawvf(
        [(1000 * at, name, cell) for at, cell in enumerate([(0, 0), (0, 2)]) for name in ("lc", "lr")]
    )
    out = run("analyze", "-", input=replay).out
    assert facts(input=replay)["moves"][1]["missed"] == {"cell": [2, 2], "level": "chain", "pattern": "chain"}
    assert "Lost at" in out
    assert "Cell 2,2 was safe. Missed: a chain of numbers." in out


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (rmv(2)[:-9], "cut short"),
        (b"PK\3\4" + bytes(range(256)), "RAWVF, AVF, RMV, EVF"),
        (b"999999999x999999999x1\nH\n", "10,000 rows"),
        (b"10000x10000:0", "10,000,000 cells"),
        (b"Width: 9999\nHeight: 9999\nBoard:\n0\n", "10,000,000 cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file(tmp_path, data, reason):
    path = tmp_path / "game"
    path.write_bytes(data)
    assert reason in refusal(path)
    assert str(path) in refusal(path)
    assert reason in refusal("-", data)


def test_a_missing_file_a_folder_and_an_oversize_file(tmp_path):
    path = tmp_path / "game"
    assert "no file" in refusal(path)
    assert "no file" in refusal("")
    assert "folder" in refusal(tmp_path)
    with path.open("wb") as stream:
        stream.truncate(MAX_BYTES + 1)
    assert "64 MiB" in refusal(path)


def test_a_players_name_is_plain_text():
    replay = rmv(2, player=HOSTILE.encode())
    assert "played by ?[31m[bold]A??\n" in run("analyze", "-", input=replay).out
    assert facts(input=replay)["player"] == "?[31m[bold]A??"


@pytest.mark.parametrize("content", [None, "", f"..*\n{HOSTILE}\n"])
def test_a_file_name_and_quoted_content_are_plain_text(tmp_path, content):
    # No file on Windows has a C0 control in its name.
    path = tmp_path / ("\x9b[31m[bold]A\x85B" if WINDOWS and content is not None else f"{HOSTILE}\nB")
    if content is not None:
        path.write_bytes(content.encode())
    message = refusal(path).removesuffix("\n")
    assert message.isprintable()
    assert "[31m[bold]A" in message


def test_a_typed_position_with_no_total():
    typed = "? ? ? ? ?\n1 1 2 1 1\n0 0 0 0 0"
    found = facts(typed)
    assert found["position"] == [".....", "11211", "00000"]
    assert (found["mines"], found["probabilities"], found["known_mines"]) == (None, None, [[0, 1], [0, 3]])
    assert found["best_guess"] in found["safe"]
    text = run("analyze", typed).out
    assert "1  1 1 2 1 1" in text and "board's edges" in text and "--mines" in text
    assert facts("??\n11")["best_guess"] is None
    assert "No cell is provably safe" in run("analyze", "??\n11").out


def test_a_contradiction_shows_the_grid_as_it_was_read():
    assert "0  . 3\n1  1 1" in refusal("?3\n11")


def test_options_say_how_to_read_the_source():
    found = json.loads(run("analyze", "1x\nxx", "--position", "--mines", "1", "--json").out)
    assert found["probabilities"][0] == [None, pytest.approx(1 / 3)]
    assert json.loads(run("analyze", "4x3:208", "--start", "2,3", "--json").out)["start"] == [2, 3]
    assert facts("https://example.org/mines.html#4x3:208").items() >= BOARD.items()


@pytest.mark.parametrize("command", ["analyze", "open"])
@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["4x3:208", "--mines", "3"], "--mines does not apply"),
        (["4x3:208", "--position"], "Only a typed grid"),
        (["4x3:208", "--start", "0,2"], "is a mine"),
        (["4x3:208", "--start", "3,0"], "off the board"),
        (["4x3:208", "--start", "x"], "not ROW,COL"),
        (["??\n11", "--start", "0,0"], "--start is for a board"),
        (["??\n11", "--mines", "5"], "holds 0 to 4 mines"),
        (["4x3:208", "\x1b[2J"], "\\x1b[2J"),
    ],
)
def test_an_argument_that_cannot_apply(command, arguments, reason):
    code, out, err = run(command, *arguments)
    assert (code, out) == (2, "")
    assert reason in err


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_name_that_the_output_cannot_encode(encoding):
    done = subprocess.run(
        [sys.executable, "-m", "minesweeper_tui", "analyze", "-"],
        input=rmv(2, player="张三".encode()),
        env=os.environ | {"PYTHONIOENCODING": encoding},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"played by" in done.stdout


def test_a_chinese_name_comes_whole_through_a_pipe(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")  # Windows takes no notice.
    command = [sys.executable, "-m", "minesweeper_tui", "analyze", "-"]
    done = subprocess.run(command, input=rmv(2, player="张三".encode()), capture_output=True, check=True)
    assert "played by 张三" in done.stdout.decode()


def test_with_a_safe_cell_to_open_a_mine_is_given_as_the_way_to_it_and_no_cell_is_called_dead():
    rows = "?????????\n??????2??\n?1?3?3?21\n?21212110\n?3?100000\n???100000\n??2100011\n???10001?\n???100011"
    facts = json.loads(run("analyze", "-", "--mines", 10, "--json", input=rows).out)
    assert facts["safe"] and facts["dead"] and facts["hint"]["verdict"] == "mine"
    text = run("analyze", "-", "--mines", 10, input=rows).out
    assert "rests on a mine, so that comes first.\nMine: row" in text
    assert "Dead" not in text
