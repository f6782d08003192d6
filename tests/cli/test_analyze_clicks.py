import json

from minesweeper_tui.cli.reports.clicks import clicks_report
from minesweeper_tui.engine.board import Status
from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.review.clicks import sweep
from tests.helpers import after, board_of, layout_of, reveal

from .runner import run

RING = ("...", ".*.", "...")


def test_the_path_of_a_board_wins_in_the_fewest_clicks():
    found = json.loads(run("analyze", "-", "--clicks", "--json", input="\n".join(RING)).out)
    assert (found["bbbv"], found["fewest_clicks"], found["fewest_proven"]) == (8, 5, True)
    path = [Move(Kind(each["action"]), tuple(each["cell"])) for each in found["fewest_path"]]
    assert (len(path), after(board_of(*RING), *path).status) == (5, Status.WON)


def test_the_search_is_made_only_on_request():
    assert "fewest" not in run("analyze", "4x3:208", "--json").out


def test_in_words():
    assert run("analyze", "-", "--clicks", input="..*..").out.splitlines()[-2:] == [
        "Fewest clicks: 2, proven",
        "One way, by row and column: reveal 0,0; reveal 0,4",
    ]


def test_past_the_cap_it_says_at_most(monkeypatch):
    monkeypatch.setattr(sweep, "MAX_WIDTH", 1)
    assert "Fewest clicks: at most " in run("analyze", "-", "--clicks", input="\n".join(RING)).out


def test_a_replay_is_searched_by_its_own_rules():
    layout, record = layout_of("...", "...", "..."), (TimedMove(0, reveal(0, 0)),)
    found = [clicks_report(Replay(layout, record, flood)).facts["fewest_clicks"] for flood in (True, False)]
    assert found == [1, 2]


def test_a_position_is_refused():
    code, out, err = run("analyze", "-", "--clicks", input="3x2x1\n1HH\nHHH\n")
    assert (code, out) == (2, "")
    assert "--clicks is for a board or a replay" in err


def test_too_large_a_board_is_refused():
    code, out, err = run("analyze", "-", "--clicks", input=("*" + "." * 50 + "\n") * 50)
    assert (code, out) == (2, "")
    assert "up to 2,500 cells. This one has 2,550." in err
