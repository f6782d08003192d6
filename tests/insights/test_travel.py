"""Players whose pointer travels: each is told the fault that they have, and their time adds up."""

from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from minesweeper_tui.insights.findings import AdviceTopic, Scope, TimePart
from minesweeper_tui.insights.judging import facts_of
from minesweeper_tui.review.review import Review
from minesweeper_tui.review.route import returns
from minesweeper_tui.solver.rules.levels import Level
from minesweeper_tui.store.database import Database
from tests.store import stores

from .simulated import BEGINNER, EXPERT, FIRST_DAY, INTERMEDIATE, Player, fill, load_findings, play, store
from .test_habits import printed

path = stores.path

SOUND = Player(0.25, 0.45, 1, travel=0.1, route="nearest")
SLOW_HAND = replace(SOUND, travel=0.6)
WANDERER = replace(SOUND, route="wanders")
RUNS = [
    (INTERMEDIATE, 0),
    *(pytest.param(*run, marks=pytest.mark.slow) for run in ((INTERMEDIATE, 1), (EXPERT, 2))),
]


def findings_for(path, player, options=INTERMEDIATE, seed=0, games=12, **more):
    fill(path, player, games, options, seed, **more)
    return load_findings(path, Scope(options.grid.rows, options.grid.cols, options.mines))


@pytest.mark.parametrize(("options", "seed"), RUNS)
@pytest.mark.parametrize(
    ("player", "topic", "level", "headline"),
    [
        (SLOW_HAND, "travel", None, "Get across the board sooner."),
        (WANDERER, "travel", None, "Finish an area before you leave it."),
        (replace(SOUND, pair=1.5), "logic", Level.PAIR, ("Two numbers together.", "The 1-1 pattern.")),
        (replace(SOUND, wastes=0.3), "clicks", None, "Wasted clicks."),
        (SOUND, "speed", None, "Speed on the easy moves."),
    ],
)
def test_each_player_is_told_their_fault_and_its_seconds(path, player, topic, level, headline, options, seed):
    found = findings_for(path, player, options, seed)
    advice = found.advice
    assert (advice.topic, advice.level) == (topic, level) and advice.headline.startswith(headline)
    assert f"{advice.seconds:.1f} s" in advice.worth and advice.moments
    assert 0 < advice.seconds < sum(row.seconds_a_game for row in found.parts.values()) / 3


def test_a_slow_hand_is_told_no_pattern_where_games_are_too_short_for_a_good_fit(path):
    advice = findings_for(path, SLOW_HAND, BEGINNER, games=100).advice
    assert advice.topic is AdviceTopic.TRAVEL


def test_wandering_leads_to_a_return_and_to_the_sprint(path, capsys):
    found = findings_for(path, WANDERER, games=6)
    game, turn = found.advice.moments[0]
    replay = play(WANDERER, INTERMEDIATE, game - 1)
    assert turn in [each.back_turn for each in returns(replay, Review.of(replay).turns)]
    as_json, text = printed(capsys, found)
    assert as_json["advice"]["seconds"] == pytest.approx(as_json["route"]["returns"]["ms"] / 1000, abs=0.06)
    assert "train --pattern sprint" in text


@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize("player", [SLOW_HAND, Player(chords="late", wastes=0.2, scatters=2, travel=0.1)])
def test_the_parts_add_up_to_the_games_time(player, quick):
    replay = play(player, INTERMEDIATE, 3)
    assert sum(facts_of(replay, quick=quick).time) == replay.time_ms


def test_the_report_gives_the_parts_of_a_game_and_their_trends(path, capsys):
    found = findings_for(path, SOUND, BEGINNER, games=30, improving=0.6)
    as_json, text = printed(capsys, found)
    assert list(as_json["time"]) == ["travel_ms", "reading_ms", "extra_clicks_ms", "guessing_ms"]
    reading = sum(row.seconds_a_game for row in found.levels.values())
    assert as_json["time"]["reading_ms"] == pytest.approx(1000 * reading, abs=1)
    wins = [sum(parts) / 1000 for parts in zip(*as_json["time_trend"].values(), strict=True)]
    assert wins == pytest.approx([point.value for point in found.trends.seconds.points])
    assert found.parts[TimePart.TRAVEL].trend.change < 0 and "Where the time goes" in text


def findings_of(path, replays):
    with closing(Database(path)) as database:
        for day, replay in enumerate(replays):
            store(database, replay, BEGINNER, FIRST_DAY + timedelta(day))
    return load_findings(path, Scope(9, 9, 10))


def test_the_best_wins_are_those_played_best_and_not_the_easiest_boards(path, capsys):
    replays = [play(SOUND, BEGINNER, seed, 0.6 if seed % 5 == 0 else 1) for seed in range(50)]
    found = findings_of(path, replays)
    best, _ = found.best_wins.games
    quickest = sorted(found.trends.seconds.points, key=lambda point: point.value)[: len(best)]
    hurried = set(range(1, 51, 5))
    assert len(hurried & set(best)) > max(len(best) / 2, len(hurried & {point.game for point in quickest}))
    as_json, text = printed(capsys, found)
    assert as_json["best_wins"]["best_tenth"]["time_ms"] < as_json["best_wins"]["usual"]["time_ms"]
    assert "gain most on travel" in text and as_json["flagging"] is None


@pytest.mark.parametrize(("pace", "said"), [(1, "no-flag wins are"), (0.3, "flagged wins are")])
def test_flagged_wins_are_compared_with_no_flag_ones(path, pace, said):
    replays = [play(Player(flags=True), BEGINNER, seed, pace) for seed in range(12)]
    found = findings_of(path, replays + [play(Player(), BEGINNER, seed) for seed in range(12, 24)])
    time, *parts, _ = found.flagging.figures
    assert said in found.flagging.summary
    assert sum(part.first for part in parts) == pytest.approx(time.first)
