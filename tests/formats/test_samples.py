"""Real files from other programs, which are kept beside the repository and not in it."""

import json
from pathlib import Path

import pytest

from minesweeper_tui.formats.detect import read
from tests.cli.runner import run
from tests.helpers import picture

SAMPLES = Path(__file__).parents[2].parent / "shared" / "samples"
if not SAMPLES.is_dir():
    pytest.skip("There are no samples in ../shared/samples.", allow_module_level=True)

EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))["files"]
MVF = json.loads((SAMPLES / "mvf" / "expected.json").read_text(encoding="utf-8"))
EXPECTED |= {f"mvf/{name}": facts for name, facts in MVF.items()}
CODES = EXPECTED.pop("tatham/game_ids.txt")["ids"]
KEYS = {"rows", "cols", "mines", "bbbv", "openings", "islands", "zini", "start"}
KEYS |= {"won", "time_ms", "solved_bbbv", "left", "right", "chord"}


def check(source, value, expected):
    code, out, err = run("analyze", source, "--json")
    assert (code, err) == (0, "")
    facts, keys = json.loads(out), KEYS & set(expected)
    assert {key: facts.get(key) for key in keys} == {key: expected[key] for key in keys}
    if expected.get("layout"):
        assert picture(value.layout) == expected["layout"]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file(name):
    check(SAMPLES / name, read((SAMPLES / name).read_bytes()), EXPECTED[name])


@pytest.mark.parametrize(
    "name", [name for name in EXPECTED if name.endswith((".avf", ".evf", ".rmv", "0.97.mvf"))]
)
def test_the_path_agrees_with_ms_toollib(name):
    peer = pytest.importorskip("ms_toollib")
    video = getattr(peer, f"{name[-3:].title()}Video")(str(SAMPLES / name))
    video.parse()
    video.analyse()
    video.current_time = 1e8  # Its figures are those of the moment that it shows.
    assert read((SAMPLES / name).read_bytes()).path == pytest.approx(video.path)


@pytest.mark.parametrize(("version", "writer"), [(0, 0), (1, 0), (2, 2)])
def test_early_evf_as_ms_toollib_writes_it(version, writer):
    path = SAMPLES / "evf" / "v3_exp.evf"
    video = pytest.importorskip("ms_toollib").EvfVideo(str(path))
    video.parse()
    video.analyse()
    getattr(video, f"generate_evf_v{writer}_raw_data")()
    early, original = (
        read(bytes([version, *video.raw_data[1:]])),
        read(path.read_bytes()),
    )  # It always puts 0.
    assert (early, early.played_at) == (original, original.played_at)


@pytest.mark.parametrize("expected", CODES, ids=lambda each: each["id"][:20])
def test_a_game_id(expected):
    check(expected["id"], read(expected["id"].encode()), expected)
