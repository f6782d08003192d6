"""The `import` command, on replay files."""

import json
import os
import re
from contextlib import closing
from datetime import UTC, datetime

import pytest

from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.formats import detect
from minesweeper_tui.formats.replays import dates, rawvf
from minesweeper_tui.insights.importing.importer import import_paths
from minesweeper_tui.insights.library import unjudged
from minesweeper_tui.play import daily
from minesweeper_tui.store.database import Database
from tests.formats import encoders
from tests.store import stores
from tests.store.playing import FATAL, FIRST, LAYOUT, listed, sit, start, win
from tests.systems import WINDOWS

from .runner import run

path = stores.path
WHEN = datetime(2021, 6, 5, 11, 7, 48, tzinfo=UTC)


def loss(time_ms=1000, header=""):
    return header + rawvf.write(Replay(LAYOUT, (TimedMove(0, FIRST), TimedMove(time_ms, FATAL))))


def losses(folder, count):
    for number in range(count):
        (folder / f"{number}.rawvf").write_text(loss(1000 + 100 * number))


def imported(*args):
    return json.loads(run("import", "--json", *args).out)


def scores(*args):
    return json.loads(run("scores", "--json", *args).out)


def test_a_game_is_stored_once_in_any_format(tmp_path):
    deep = tmp_path / "a" / "b"
    deep.mkdir(parents=True)
    events = [(ms + 7 if ms else 0, *rest) for ms, *rest in encoders.EVENTS]
    for name, data in enumerate(
        [encoders.avf(events), encoders.rawvf(events), encoders.rmv(2, events), encoders.evf(4, events)]
    ):
        (deep / str(name)).write_bytes(data)
    assert imported(tmp_path) == {"added": 1, "duplicates": 3, "skipped": [], "players": {"Ann": 4}}
    assert imported(tmp_path)["duplicates"] == 4


def test_every_game_of_a_set_comes_in_and_progress_counts_files(path, tmp_path):
    games = [
        encoders.evf(4, encoders.EVENTS[:count]) for count in (2, 1, 2)
    ]  # One never starts; one repeats.
    games += [encoders.evf(3, [(0, "lc", (2, 3)), (0, "lr", (2, 3))])]
    (tmp_path / "sitting.evfs").write_bytes(encoders.evfs(*games))
    (tmp_path / "clone.mvf").write_bytes(encoders.early_mvf(96))
    reports = []
    result = import_paths(path, [tmp_path], None, lambda value=None: reports.append(value))
    assert (result.added, result.duplicates, result.skipped, reports[-1]) == (3, 1, [], (2, 2))
    assert imported(tmp_path)["duplicates"] == 4


def test_analyze_reports_each_game_of_a_set(tmp_path):
    file = tmp_path / "sitting.evfs"
    file.write_bytes(encoders.evfs(encoders.evf(4), encoders.evf(4, encoders.EVENTS[:7])))
    reports = run("analyze", file, "--json").out.splitlines()
    assert [json.loads(line)["time_ms"] for line in reports] == [300_010, 1250]
    assert run("analyze", file).out.count("Replay: 4x3") == 2


def test_an_exported_game_is_a_duplicate_and_another_try_is_not(path, tmp_path):
    with closing(sit(path)) as open_games:
        game = win(open_games)
    run("export", game, "-o", tmp_path / "won.rawvf")
    losses(tmp_path, 2)
    assert run("import", tmp_path).out == "Added 2 games, 1 already here.\n"


def test_imported_games_are_judged_and_kept_apart(path, tmp_path):
    with closing(sit(path)) as open_games:
        win(open_games)
    before = run("scores"), scores()
    (tmp_path / "a").write_text(loss(header="Player: =[b]\x1b[2J\n"))
    assert "=[b]?[2J (1)" in run("import", tmp_path).out
    with closing(Database(path)) as database:
        assert unjudged(database) == []
    assert (run("scores"), scores()) == before
    (game,) = scores("--imported")
    assert list(game)[-7:] == ["clicks", "efficiency", "cause", "luck", "logic", "player", "mode"]
    assert [game[key] for key in ("clicks", "efficiency", "cause", "ranked")] == [2, 0.5, "blunder", False]
    assert run("scores", "--imported", "--csv").out.endswith(",'=[b]?[2J,standard\n")
    assert "=[b]?[2J" in run("scores", "--imported").out


def test_the_date_is_the_files_own_or_else_its_modification_time(tmp_path):
    (tmp_path / "a").write_text(loss(2000, f"Timestamp: {WHEN.isoformat()}\n"))
    (tmp_path / "b").write_text(loss(1000, "Timestamp: one day\n"))
    os.utime(tmp_path / "b", (WHEN.timestamp(),) * 2)
    run("import", tmp_path)
    assert [each["finished_at"] for each in scores("--imported")] == [
        "2021-06-05T11:07:50.000+00:00",
        "2021-06-05T11:07:48.000+00:00",
    ]


def test_each_format_gives_its_date():
    seconds, local = int(WHEN.timestamp()), WHEN.replace(tzinfo=None).timestamp()
    avf = encoders.avf().replace(b"date", b"W4H3M2|5.6.2021.11:07:48:6674|5.11:08:10:2226")
    rmv = encoders.rmv(2).replace(b"Ann" + bytes(4), b"Ann" + seconds.to_bytes(4))
    evf3 = encoders.evf(3).replace(b"Ann\0\0\0", b"Ann\0\0\0%d000000" % seconds)
    evf4 = encoders.evf(4)[:18] + (seconds * 10**6).to_bytes(8) + encoders.evf(4)[26:]
    assert [detect.read(each).played_at for each in (avf, rmv, evf3, evf4)] == [local, *[seconds] * 3]
    assert [dates.from_text(each) for each in ("", "0", "9" * 400, "31.2.2020.1:1:1", "²")] == [None] * 5


def test_player_takes_one_players_games(tmp_path):
    (tmp_path / "a").write_text(loss(1000, "Player: Ann\n"))
    (tmp_path / "b").write_text(loss(2000, "Player: Bo\n"))
    assert run("import", tmp_path, "--player", "nobody").code == 0
    assert imported(tmp_path, "--player", "ann")["added"] == 1
    assert [each["player"] for each in scores("--imported")] == ["Ann"]


def test_bad_files_are_named_and_the_rest_come_in(path, tmp_path):
    (tmp_path / "board").write_text("*..\n...\n")
    (tmp_path / "cut\x9b").write_bytes(encoders.avf()[:40])
    (tmp_path / "db").write_bytes(b"SQLite format 3\0" + bytes(999))
    with (tmp_path / "huge").open("wb") as stream:
        stream.truncate(detect.MAX_BYTES + 1 if WINDOWS else 2**33)  # NTFS would write every byte.
    wanted = {"board": "not a replay", "cut\x9b": "cut short", "db": "a backup", "huge": "over the limit"}
    (tmp_path / "notes").write_text("hello")
    wanted["notes"] = "^It is not a replay or a backup.$"
    if not WINDOWS:  # There a link takes a privilege, and no pipe is in a folder.
        (tmp_path / "loop").symlink_to(tmp_path)
        (tmp_path / "self").symlink_to("self")
        (tmp_path / "store").symlink_to(path)
        os.mkfifo(tmp_path / "pipe")
        wanted |= {"self": "cannot be read", "store": "part of the store", "pipe": "ordinary"}
    code, _, err = run("import", tmp_path)
    assert code == 2 and "cut?:" in err
    assert "cannot be read as a backup" in run("import", tmp_path / "db").err
    losses(tmp_path, 1)
    outcome = imported(tmp_path, tmp_path / "missing")
    reasons = {os.path.basename(each["path"]): each["reason"] for each in outcome["skipped"]}
    wanted["missing"] = "cannot find|not found" if WINDOWS else "No such"
    assert reasons.keys() == wanted.keys() and outcome["added"] == 1
    assert [name for name, words in wanted.items() if not re.search(words, reasons[name])] == []


def test_it_can_be_interrupted_and_run_again(path, tmp_path):
    def interrupt(value=None):
        if value and value[0]:
            raise KeyboardInterrupt

    losses(tmp_path, 8)
    with pytest.raises(KeyboardInterrupt):
        import_paths(path, [tmp_path], None, interrupt)
    result = import_paths(path, [tmp_path], None, lambda value=None: None)
    assert (result.added, result.duplicates) == (3, 5)


def test_the_layout_of_an_unfinished_game_makes_it_practice(path, tmp_path):
    losses(tmp_path, 1)
    with closing(sit(path)) as open_games:
        start(open_games)
        assert "1 unfinished game on the same boards became practice" in run("import", tmp_path).out
        open_games.play(FATAL)
        assert not open_games.attempt.result.ranked


def test_todays_daily_is_spent_and_an_import_is_never_resumed(path, tmp_path):
    setup = daily.daily_setup(daily.today())
    (tmp_path / "a").write_text(rawvf.write(Replay(setup.layout, (TimedMove(0, Move(Kind.REVEAL, (8, 8))),))))
    assert "daily" in run("import", tmp_path).out
    with closing(sit(path)) as open_games:
        open_games.resume_last()
        assert not open_games.attempt.started
        open_games.begin(setup)
        assert not open_games.attempt.ranked


def test_they_can_be_retried_and_deleted_at_once(path, tmp_path):
    losses(tmp_path, 3)
    run("import", tmp_path)
    with closing(sit(path)) as open_games:
        open_games.retry(open_games.stored(1, to_play=False))
        open_games.play(FIRST)
        assert open_games.attempt.board.layout == LAYOUT and not open_games.attempt.ranked
        open_games.switch_to(open_games.stored(2))
        assert open_games.delete_imported() == 3
        assert [each.id for each in listed(open_games)] == [4]


@pytest.mark.slow
def test_many_files_on_every_core(tmp_path):
    losses(tmp_path, 30)
    assert [imported(tmp_path)["added"], imported(tmp_path)["duplicates"]] == [30, 30]
