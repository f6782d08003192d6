"""Whose games are whose, and which of them are fair."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from minesweeper_tui.deal.options import Luck
from minesweeper_tui.engine.replay import Mode, TimedMove
from minesweeper_tui.formats import detect
from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.games import Games
from minesweeper_tui.store.players import choose_names, players
from tests.insights.simulated import BEGINNER, Player, fill, play
from tests.store import stores
from tests.store.playing import sit, tamper, win

from .runner import run

path = stores.path
GAMES = [play(Player(), BEGINNER, seed) for seed in range(12)]
WINS = [game for game in GAMES if not list(game.play())[-1][2].board.hit]
WON = WINS[0]


def write(folder, player, replays):
    folder.mkdir(exist_ok=True)
    for replay in replays:
        number = len(list(folder.iterdir()))
        (folder / f"{number}.rawvf").write_text(f"Player: {player}\n" + rawvf.write(replay))
    return folder


def insights(*options):
    return json.loads(run("insights", "--json", *options).out)


def shown(*options):
    found = insights(*options)
    return found["player"], found["games"]


def stored(path, game=1):
    with closing(Database(path)) as database:
        return Games(database).load(game)


def answer(path, *yours):
    with closing(Database(path)) as database:
        choose_names(database, players(database), yours)


def test_another_players_games_have_insights_of_their_own(path, tmp_path):
    fill(path, Player(), 2, BEGINNER, seed=1)
    before = insights()
    outcome = run("import", write(tmp_path / "a", "Ann", GAMES))
    assert "--own" in outcome.err
    assert insights() == before and shown() == (None, 2)
    assert shown("--player", "aNN") == ("Ann", len(GAMES))
    text = run("insights", "--player", "ann").out
    assert text.startswith("Ann, Beginner") and "you" not in text.lower()
    assert '"Ann" (12)' in run("insights", "--player", "Bo").out


def test_a_lone_player_is_shown_by_name_and_two_are_listed(tmp_path):
    run("import", write(tmp_path / "a", "Ann", GAMES[:2]))
    run("import", write(tmp_path / "b", "ANN", GAMES[2:3]))
    assert shown() == ("Ann", 3)
    run("import", write(tmp_path / "c", "Bo", GAMES[3:4]))
    assert shown() == (None, 0)
    assert '"Ann" (3), "Bo" (1)' in run("insights").out


def test_own_claims_the_games_found_even_duplicates_but_not_their_name(tmp_path):
    folder = write(tmp_path / "a", "Anonymous", GAMES[:2])
    run("import", folder)
    run("import", "--own", write(folder, "", GAMES[2:3]))
    run("import", write(tmp_path / "b", "Anonymous", GAMES[3:5]))
    assert shown() == (None, 3)


def test_a_claimed_name_is_remembered_and_can_be_given_up(path, tmp_path):
    folder = write(write(tmp_path / "a", "Ann", GAMES[:2]), "Bo", GAMES[2:3])
    run("import", folder, "--own", "--player", "ann")
    run("import", write(folder, "ANN", GAMES[3:4]))
    assert shown() == (None, 3)
    answer(path, "Bo")
    run("import", write(folder, "Ann", GAMES[4:5]))
    assert shown() == (None, 1)


def test_a_backup_carries_claims(tmp_path, monkeypatch):
    run("import", write(tmp_path / "a", "Ann", GAMES[:2]), "--own", "--player", "Ann")
    run("backup", tmp_path / "backup")
    monkeypatch.setenv("MINESWEEPER_TUI_HOME", str(tmp_path / "other"))
    run("import", write(tmp_path / "b", "Ann", GAMES[2:3]))
    run("import", tmp_path / "backup")
    assert shown() == (None, 3)


def test_a_backup_brings_a_replays_claim_ending_and_mode(path, tmp_path, monkeypatch, import_as):
    run("import", write(tmp_path / "a", "Ann", WINS[:2]), "--own")
    import_as(replace(WINS[2], mode=Mode.UPK))
    run("backup", tmp_path / "backup")
    monkeypatch.setenv("MINESWEEPER_TUI_HOME", str(tmp_path / "other"))
    run("import", write(tmp_path / "b", "Ann", [replace(WON, record=WON.record[:3]), *WINS[1:3]]))
    assert "Added 0 games, 1 already here, 2 brought up to date" in run("import", tmp_path / "backup").out
    assert shown() == (None, 2) and stored(tmp_path / "other" / "games.db", 3).mode is Mode.UPK


def test_a_backup_is_merged_only_when_it_is_named(tmp_path):
    folder = write(tmp_path / "a", "Ann", GAMES[:1])
    with closing(sit(folder / "friend.backup")) as open_games:
        win(open_games)
    outcome = run("import", folder)
    assert "friend.backup: It is a backup" in outcome.err
    assert json.loads(run("scores", "--json").out) == []
    run("import", folder / "friend.backup")
    assert len(json.loads(run("scores", "--json").out)) == 1


def test_win_rate_and_luck_come_only_from_games_played_here(path, tmp_path):
    fill(path, Player(), 30, BEGINNER, seed=1)
    luck, rate = insights()["luck"], run("insights").out.partition("Win rate")[2].split()[:3]
    run("import", "--own", write(tmp_path / "a", "Ann", [play(Player(), BEGINNER, n) for n in range(30)]))
    assert luck["guesses"] and insights()["luck"] == luck and insights()["games"] == 60
    assert rate and run("insights").out.partition("Win rate")[2].split()[:3] == rate
    assert "Win rate" not in run("insights", "--player", "Ann").out


@pytest.fixture
def import_as(tmp_path, monkeypatch):
    """Import a replay just as it is, whatever a format could hold of it."""

    def bring(replay, *options):
        (tmp_path / "replay").write_text("any")
        with monkeypatch.context() as patch:
            patch.setattr(detect, "read_all", lambda *_: [replay])
            return run("import", tmp_path / "replay", *options)

    return bring


@pytest.mark.parametrize("mode", [mode for mode in Mode if mode.helped])
def test_a_helped_mode_gives_no_record_and_no_win(path, import_as, mode):
    quick = tuple(TimedMove(at, move) for at, (_, move) in enumerate(WON.record))
    import_as(replace(WON, record=quick, mode=mode), "--own")
    import_as(WON, "--own")
    assert (stored(path).mode, insights()["wins"]) == (mode, 1)
    records, _, latest = run("scores", "--imported").out.partition("Latest")
    assert records.split()[-4:] == ["Beginner", "1", f"{WON.time_ms / 1000:.3f}", "s"]
    assert f"won, {mode}" in latest


def test_no_guess_and_forgiving_modes_become_options(path, import_as):
    import_as(replace(WINS[0], mode=Mode.NO_GUESS))
    import_as(replace(WINS[1], mode=Mode.FORGIVING, moves_under_luck=len(WINS[1].record)))
    import_as(replace(WINS[2], mode=Mode.NO_LUCK, moves_under_luck=3, no_luck=True))
    games = [stored(path, game) for game in (1, 2, 3)]
    assert [(each.options.no_guess, each.options.luck, each.fixed_after) for each in games] == [
        (True, Luck.NORMAL, None),
        (False, Luck.FORGIVING, len(WINS[1].record)),
        (False, Luck.NONE, 3),
    ]


def test_a_game_that_was_stored_without_its_mode_gets_it_when_imported_again(path, import_as):
    import_as(WON, "--own")
    tamper(path, "UPDATE games SET mode = NULL")
    assert "1 brought up to date" in import_as(replace(WON, mode=Mode.CHEAT)).out
    import_as(WON)
    assert (stored(path).mode, insights()["wins"]) == (Mode.CHEAT, 0)


def test_a_finished_replay_takes_the_place_of_its_unfinished_version(path, tmp_path):
    begun = write(tmp_path / "a", "Ann", [replace(WON, record=WON.record[:3])])
    run("import", begun, "--own")
    assert "Added 0 games, 1 brought up to date" in run("import", write(tmp_path / "b", "Ann", [WON])).out
    assert "Added 0 games, 1 already here" in run("import", begun).out
    assert (shown(), insights()["wins"], stored(path).player) == ((None, 1), 1, "Ann")


def test_another_players_like_beginning_is_another_game(tmp_path):
    run("import", write(tmp_path / "a", "Bo", [replace(WON, record=WON.record[:1])]))
    assert "Added 1 game" in run("import", write(tmp_path / "b", "Ann", [WON])).out


def test_finishing_an_imported_game_here_wins_its_player_nothing(path, tmp_path):
    run("import", write(tmp_path / "a", "Ann", [replace(WON, record=WON.record[:3])]))
    with closing(sit(path)) as open_games:
        open_games.switch_to(open_games.stored(1))
        for _, move in WON.record[3:]:
            open_games.play(move)
        assert open_games.attempt.result.won
    assert "Imported records" not in run("scores", "--imported").out
    assert insights("--player", "Ann")["wins"] == 0


def test_the_summary_says_when_a_game_had_two_endings(path, tmp_path):
    with closing(sit(path)) as open_games:
        win(open_games)
    run("backup", tmp_path / "backup")
    tamper(tmp_path / "backup", "UPDATE games SET won = 0, finished_at = '2900-01-01T00:00:00.000+00:00'")
    assert "1 game had ended differently here: both are kept" in run("import", tmp_path / "backup").out
