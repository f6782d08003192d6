import json

import pytest

from minesweeper_tui.formats.detect import read_all
from minesweeper_tui.formats.values import FormatError
from minesweeper_tui.play.sources import read_pasted
from tests.formats.encoders import evf
from tests.systems import WINDOWS

from .runner import run


@pytest.mark.parametrize("name", ["text", "json", "code", "ptt"])
@pytest.mark.parametrize(("size", "mines"), [("9x1", "none"), ("9x1", 2), ("1x9", 2), ("9x9", 10)])
def test_generated_boards_read_back_one_by_one(name, size, mines):
    def generated(*more):
        return run("generate", "--size", size, "--mines", mines, "--format", name, *more).out

    each = [run("analyze", "-", "--json", input=generated("--seed", seed)).out for seed in (5, 6, 7)]
    assert all(json.loads(report)["kind"] == "board" for report in each)
    assert run("analyze", "-", "--json", input=generated("--seed", 5, "--count", 3)).out == "".join(each)


def test_open_takes_the_first_and_says_so_or_the_one_picked():
    both = "4x1:4\n5x1:40"
    assert "2 of 2\nBoard: 5x1" in run("analyze", both).out
    first, second = (run("open", both, "--plain", *more, input="") for more in ([], ["--pick", 2]))
    assert "0 1 2 3\n" in first.out and "first of 2 boards" in first.err
    assert "0 1 2 3 4\n" in second.out and not second.err
    beyond = run("open", both, "--plain", "--pick", 3)
    assert beyond.code == 2 and "holds only 2" in beyond.err


def test_json_says_that_the_edges_were_assumed():
    assert json.loads(run("analyze", "???\n111", "--json").out)["edges_assumed"] is True


DROPS = [
    lambda path: path.as_uri(),
    lambda path: path.as_uri().replace("file://", "file://localhost"),
    lambda path: f"'{path}' ",
    *([] if WINDOWS else [lambda path: str(path).replace(" ", "\\ ")]),
]


@pytest.mark.parametrize("drop", DROPS)
def test_a_dropped_path_is_that_file(drop, tmp_path):
    path = tmp_path / "my game.evf"
    path.write_bytes(evf(4))
    assert read_pasted(drop(path)) == read_all(evf(4))
    assert run("analyze", drop(path)).out.startswith("Replay: 4x3")
    assert json.loads(run("import", drop(path), "--json").out)["added"] == 1


def test_a_file_link_may_name_a_new_file(tmp_path):
    path = tmp_path / "my board.txt"
    with pytest.raises(FormatError, match=r"There is no file .*my board\.txt"):
        read_pasted(path.as_uri())
    run("generate", "--seed", 1, "-o", path.as_uri())
    assert path.read_text() == run("generate", "--seed", 1).out
