"""The pointer's travel in a replay file."""

import json

import pytest

from tests.cli.runner import run

HEAD = "RawVF_Version: Rev6.1\nWidth: 3\nHeight: 1\nMines: 1\nSquareSize: 32\nBoard:\n0*0\nEvents:\n"
EVENTS = [
    "0.00 mv (90 30)",  # Before the first cell opens.
    "0.00 lc (20 20)",
    "0.00 lr (10 10)",
    "0.10 mv (16 18)",  # 10 pixels.
    "0.20 mv (50 200)",  # Off the board.
    "0.30 lc (76 18)",  # 60 more.
    "0.40 lr (76 18)",
    "0.50 mv (0 0)",  # After the win.
]


@pytest.mark.parametrize(("events", "path"), [(EVENTS, 35), ([e for e in EVENTS if "mv" not in e], None)])
def test_the_path_is_travel_on_the_board_during_play_at_16_pixels_a_cell(tmp_path, events, path):
    file = tmp_path / "game.rawvf"
    file.write_text(HEAD + "\n".join(events), encoding="utf-8")
    assert json.loads(run("analyze", file, "--json").out)["path"] == path
    assert ("Path: 35 pixels" in run("analyze", file).out) == (path is not None)
