import json

from minesweeper_tui.formats.replays import rawvf
from tests.helpers import chord, reveal
from tests.review.games import replay_of
from tests.review.test_extra_clicks import BY_HAND, LADDER, OPEN

from .runner import run

LOST = [*OPEN, *BY_HAND, chord(3, 1), reveal(4, 0)]
WON = [*LOST[:-1], reveal(4, 1), reveal(4, 2), reveal(3, 3)]


def analyze(moves, *options):
    return run("analyze", "-", "--clicks", *options, input=rawvf.write(replay_of(LADDER, *moves))).out


def test_a_won_replays_extra_clicks_sum_to_its_clicks_less_the_fewest():
    found = json.loads(analyze(WON, "--json"))
    extras = found["extra_clicks"]
    assert sum(each["clicks"] for each in extras) == len(WON) - found["fewest_clicks"]
    assert {"cells": [[3, 1]], "clicks": 1, "kind": "wasted", "time_ms": 6000, "visible": True} in extras


def test_the_text_gives_both_ways():
    text = analyze(WON)
    assert "Played: reveal 2,2; reveal 3,0; reveal 3,1; reveal 3,2\n" in text
    assert "Better: flag 2,0; chord 2,1\n" in text
    assert "This game had no flags. Of those that could be seen, 2 would take flags to save." in text


def test_a_lost_replay_has_only_what_could_be_seen():
    assert "extra_clicks" not in json.loads(analyze(LOST, "--json"))
    assert "Extra clicks that could be seen at the time: 3\n" in analyze(LOST)
