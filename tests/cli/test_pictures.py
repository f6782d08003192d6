import json
import subprocess
import sys

import pytest
from PIL import Image

from minesweeper_tui import Position
from minesweeper_tui.formats.pictures import loading
from minesweeper_tui.formats.pictures.reader import Reading
from tests.cli.runner import run
from tests.pictures.files import KINDS, plain_screenshot, saved

BLANK = saved(Image.new("RGB", (300, 200), "white"))


def read_as(monkeypatch, rows, *doubtful):
    monkeypatch.setattr(
        loading, "read_pixels", lambda _: Reading(Position.from_rows(rows), frozenset(doubtful))
    )


@pytest.mark.parametrize("kind", KINDS)
def test_a_screenshot_is_analysed(kind, tmp_path):
    image, rows = plain_screenshot()
    (path := tmp_path / "shot").write_bytes(saved(image, kind, quality=95))
    facts = json.loads(run("analyze", path, "--json").out)
    assert (facts["kind"], facts["position"], facts["mines"]) == ("position", rows, None)


def test_the_usual_total_is_offered_and_never_assumed():
    data = saved(plain_screenshot()[0])
    out = run("open", "-", "--plain", input=data).out
    assert "total unknown" in out
    assert "give --mines N (usually 40 at this size)." in out
    assert run("analyze", "-", "--mines", 257, input=data).code == 2


def test_doubtful_cells_are_named(monkeypatch):
    read_as(monkeypatch, ["1..", "1.."], (1, 0), (0, 2))
    facts = json.loads(run("analyze", "-", "--json", "--mines", 1, input=BLANK).out)
    assert (facts["doubtful"], facts["mines"], facts["safe"]) == ([[0, 2], [1, 0]], 1, [[0, 2], [1, 2]])
    assert "Doubtful: 0,2 1,0\nThese may be misread" in run("analyze", "-", input=BLANK).out


def test_an_impossible_reading_is_given_with_its_doubts_and_no_conclusions(monkeypatch):
    read_as(monkeypatch, ["1..", "1.."])
    usual = json.loads(run("analyze", "-", "--json", input=BLANK).out)
    assert usual["doubtful"] == []
    assert run("analyze", "-", "--mines", 0, input=BLANK).code == 2
    read_as(monkeypatch, ["1..", "7.."], (1, 0))
    facts = json.loads(run("analyze", "-", "--json", input=BLANK).out)
    assert facts.keys() == {*usual, "contradiction"}
    assert (facts["position"], facts["doubtful"], facts["safe"]) == (["1..", "7.."], [[1, 0]], [])
    assert facts["contradiction"] in run("analyze", "-", input=BLANK).out


@pytest.mark.parametrize("command", ["open", "analyze"])
@pytest.mark.parametrize(
    ("data", "cause"), [(BLANK, "board"), (BLANK[:80], "cut short")], ids=["blank", "cut"]
)
def test_a_bad_picture_is_refused_with_its_name_and_the_cause(command, data, cause, tmp_path):
    (path := tmp_path / "shot.png").write_bytes(data)
    code, out, err = run(command, path)
    assert (code, out) == (2, "")
    assert "shot.png" in err
    assert cause in err


def test_pillow_and_numpy_are_loaded_only_to_read_a_picture(tmp_path):
    (folder := tmp_path / "replays").mkdir()
    (folder / "shot.png").write_bytes(BLANK)
    script = """if True:
        import sys
        import minesweeper_tui.ui.app, minesweeper_tui.ui.analysis.screen
        import minesweeper_tui.ui.game.read_picture
        from minesweeper_tui.insights.importing.files import read_files
        from minesweeper_tui.store.paths import find_paths
        from tests.cli.runner import run

        def loaded():
            print(*sorted({"PIL", "numpy"} & sys.modules.keys()), end=";")

        run("analyze", "-", input="1??\\n1??")
        run("import", sys.argv[1])
        print(read_files(find_paths().games, None, [sys.argv[2]])[0].reason, end=";")
        loaded()
        run("analyze", sys.argv[2])
        loaded()
    """
    done = subprocess.run(
        [sys.executable, "-c", script, folder, folder / "shot.png"], capture_output=True, text=True
    )
    assert done.stdout == "It is a picture, not a replay.;;PIL numpy;", done.stderr


def test_a_path_needs_no_command_before_it(tmp_path):
    (path := tmp_path / "a shot.png").write_bytes(saved(plain_screenshot()[0]))
    assert run(path, "--plain", "--mines", 40) == run("open", path, "--plain", "--mines", 40)
    assert "16x16, 40 mines" in run(path, "--plain", "--mines", 40).out
    assert "There is no file 'gone.png'" in run("gone.png").err
    assert "No such command 'self-play'" in run("self-play").err
