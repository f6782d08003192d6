"""The `train` command."""

import json

import pytest

from minesweeper_tui import Position, analyze
from minesweeper_tui.training.puzzles.puzzle import Topic, TrainingRequest

from .runner import run


@pytest.mark.parametrize(("options", "count"), [((), 10), (("--pattern", "1-2-1", "--count", 3), 3)])
def test_json_prints_the_same_round_for_a_seed(options, count):
    code, out, err = run("train", "--json", "--seed", 5, *options)
    assert (code, err, len(json.loads(out))) == (0, "", count)
    assert out == run("train", "--json", "--seed", 5, *options).out
    for puzzle in json.loads(out):
        assert list(puzzle) == ["position", "mines", "pattern", "answers", "game"]
        assert puzzle["pattern"] in (options or list(Topic))
        safe = analyze(Position.from_rows(puzzle["position"], puzzle["mines"])).safe
        assert safe == (set() if puzzle["pattern"] == "guess" else set(map(tuple, puzzle["answers"])))


def test_json_gives_a_patch_with_its_clicks_and_their_path():
    code, out, _ = run("train", "--json", "--pattern", "clicks", "--seed", 5, "--count", 2)
    assert (code, len(json.loads(out))) == (0, 2)
    for patch in json.loads(out):
        assert (patch["pattern"], patch["game"]) == ("clicks", None)
        assert patch["clicks"] == len(patch["path"]) < len(patch["answers"])
        assert "chord" in [click["kind"] for click in patch["path"]]


def test_an_unknown_pattern_is_refused_with_the_list():
    code, _, err = run("train", "--pattern", "3-3")
    assert code == 2
    assert ", ".join(Topic) in err


def test_without_json_it_asks_for_the_screen(monkeypatch):
    asked = []
    monkeypatch.setattr("minesweeper_tui.cli.launch.launch", asked.append)
    run("train", "--pattern", "chain", "--seed", 0, "--count", 4)
    assert [each.training for each in asked] == [TrainingRequest(Topic.CHAIN, 0, 4)]


def test_without_a_terminal_it_names_an_option_that_it_has():
    code, _, err = run("train")
    assert (code, "--json" in err, "--plain" in err) == (2, True, False)


def test_json_gives_a_sprint_with_its_marked_cells_and_a_route():
    options = "train", "--json", "--pattern", "sprint", "--seed", 5, "--count", 1
    code, out, _ = run(*options)
    assert (code, out) == (0, run(*options).out)
    (front,) = json.loads(out)
    assert sorted(click["cell"] for click in front["path"]) == front["answers"]
    assert set(map(tuple, front["answers"])) < set(map(tuple, front["marked"]))
