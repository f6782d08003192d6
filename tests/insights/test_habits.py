"""Each habit of clicking is named, a clean player gets none, and an import leaves the search for later."""

import json
from contextlib import closing
from datetime import timedelta

import pytest

from minesweeper_tui.cli.reports import insights as report
from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.insights.facts import Trips
from minesweeper_tui.insights.findings import Scope, TimePart
from minesweeper_tui.insights.importing.importer import import_paths
from minesweeper_tui.insights.judging import facts_of
from minesweeper_tui.insights.library import cached_facts
from minesweeper_tui.review import guesses
from minesweeper_tui.review.clicks.extra import ExtraKind, visible_extras
from minesweeper_tui.review.review import play_turns
from minesweeper_tui.store.database import Database
from tests.store import stores

from .simulated import BEGINNER, FIRST_DAY, INTERMEDIATE, Player, fill, load_findings, play, store

path = stores.path

SCOPE = Scope(16, 16, 40)
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2))]


def printed(capsys, findings):
    report.as_json(findings)
    as_json = json.loads(capsys.readouterr().out)
    report.as_tables(findings)
    return as_json, " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("player", "kind", "topic"),
    [
        (Player(wastes=0.25), ExtraKind.WASTED, "clicks"),
        (Player(chords="well", flags=True), ExtraKind.UNUSED_FLAG, "flags"),
        (Player(chords="seldom"), ExtraKind.MISSED_CHORD, "clicks"),
        (Player(chords="always"), ExtraKind.COSTLY_CHORD, "clicks"),
        (Player(chords="late"), ExtraKind.OPENED_ANYWAY, "clicks"),
    ],
)
def test_each_habit_is_named_and_leads_to_its_moments(path, capsys, player, kind, topic, seed):
    fill(path, player, 12, INTERMEDIATE, seed)
    found = load_findings(path, SCOPE)
    as_json, text = printed(capsys, found)
    assert (as_json["extra_clicks"]["habit"], as_json["advice"]["topic"]) == (kind, topic)
    assert text.count("train --pattern clicks") == 1
    game, turn = found.advice.moments[0]
    extras = visible_extras(play(player, INTERMEDIATE, 1000 * seed + game - 1))
    assert (kind, turn) in [(each.kind, each.turn) for each in extras]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("chords", ["", "well"])
def test_a_clean_player_has_no_habit_and_one_who_never_flags_is_told_once(path, capsys, chords, seed):
    fill(path, Player(chords=chords), 12, INTERMEDIATE, seed)
    found = load_findings(path, SCOPE)
    as_json, text = printed(capsys, found)
    assert (as_json["extra_clicks"]["habit"], as_json["advice"]["topic"]) == (None, "speed")
    assert text.count("Flags would save") == (not chords)
    if not chords:
        assert as_json["extra_clicks"]["flags_would_save"] > 50
        assert ExtraKind.MISSED_CHORD not in found.clicks.kinds and found.trends.extra_clicks.latest < 4


def test_the_trend_falls_when_a_habit_is_dropped(path):
    fill(path, Player(chords="late"), 16, BEGINNER)
    before = load_findings(path, Scope(9, 9, 10)).trends.extra_clicks
    with closing(Database(path)) as database:
        for at in range(16):
            replay = play(Player(chords="well", wastes=0), BEGINNER, at)
            store(database, replay, BEGINNER, FIRST_DAY + timedelta(100 + at))
    after = load_findings(path, Scope(9, 9, 10)).trends.extra_clicks
    assert after.change < 0 and after.latest < before.latest / 2


def test_the_facts_keep_the_turns_that_were_extra():
    replay = play(Player(flags=True, wastes=0), INTERMEDIATE, 0)
    moves = [turn.move for turn, _, _ in play_turns(replay)]
    extras = facts_of(replay).extras
    turns = [turn for each in extras for turn in each.turns]
    assert len(set(turns)) == len(turns) and all(len(each.turns) >= each.clicks for each in extras)
    flags = [turn for each in extras if each.kind is ExtraKind.UNUSED_FLAG for turn in each.turns]
    assert {moves[turn].kind for turn in flags} == {Kind.FLAG}


def test_an_import_gives_the_verdicts_and_insights_does_the_searches(path, tmp_path, monkeypatch):
    replays = [play(Player(guesses_badly=True, takes_fifties=True), INTERMEDIATE, seed) for seed in range(6)]
    files = [tmp_path / f"{at}.rawvf" for at in range(len(replays))]
    for file, replay in zip(files, replays, strict=True):
        file.write_text(rawvf.write(replay))
    with monkeypatch.context() as patch:
        patch.delattr(guesses, "weigh_solution")
        import_paths(path, files, None, lambda *_: None)
    with closing(Database(path)) as database:
        quick = cached_facts(database, range(1, 7))
        found = load_findings(path, SCOPE._replace(player=""))
        thorough = cached_facts(database, range(1, 7))
    assert found.guessing.guesses and found.clicks.kinds and len(quick) == 6
    for game, facts in thorough.items():
        ungraded = tuple(guess._replace(grade=None, given_away=None) for guess in facts.guesses)
        verdicts = facts._replace(guesses=ungraded, extras=(), returns=Trips(), quick=True)
        # An extra click's time counts as travel until it is known to be extra.
        assert not facts.quick and quick[game]._replace(time=facts.time) == verdicts
        assert sum(quick[game].time) == sum(facts.time)


def test_the_moments_of_a_habit_go_by_the_clicks_lost_at_each_turn(path):
    fill(path, Player(wastes=0.5), 3, BEGINNER)
    moments = load_findings(path, Scope(9, 9, 10)).clicks.kinds[ExtraKind.WASTED].moments
    with closing(Database(path)) as database:
        facts = cached_facts(database, [1, 2, 3])
    lost = [
        sum(each.clicks for each in facts[game].extras if (each.turn, each.kind) == (turn, ExtraKind.WASTED))
        for game, turn in moments
    ]
    assert lost == sorted(lost, reverse=True) and lost[0] > lost[-1]


def add_games(path, replays):
    with closing(Database(path)) as database:
        for at, replay in enumerate(replays):
            store(database, replay, BEGINNER, FIRST_DAY + timedelta(100 + at))
    return load_findings(path, Scope(9, 9, 10))


def test_one_lost_game_full_of_wasted_clicks_does_not_set_the_saving(path):
    fill(path, Player(wastes=0.4), 8, BEGINNER)
    before = load_findings(path, Scope(9, 9, 10)).clicks.kinds[ExtraKind.WASTED]
    game = play(Player(wastes=0), BEGINNER, 0)
    moves = [game.record[0].move] * 200 + [Move(Kind.REVEAL, min(game.layout.mines))]
    record = tuple(TimedMove(100 * at, move) for at, move in enumerate(moves))
    found = add_games(path, [Replay(game.layout, record)])
    row = found.clicks.kinds[ExtraKind.WASTED]
    assert row.clicks > before.clicks + 190 and row.clicks_a_game < 1.1 * before.clicks_a_game
    assert f"about {int(row.clicks_a_game)} clicks" in found.advice.worth


def test_a_saving_is_within_what_the_latest_wins_lost(path):
    fill(path, Player(wastes=0.7), 20, BEGINNER)
    found = add_games(path, [play(Player(wastes=0.2), BEGINNER, seed) for seed in range(14)])
    lately = found.trends.extra_clicks.latest
    assert found.clicks.kinds[ExtraKind.WASTED].clicks_a_game > lately + 1
    assert f"about {int(lately)} clicks" in found.advice.worth
    assert found.advice.seconds <= found.parts[TimePart.EXTRA_CLICKS].seconds_a_game
