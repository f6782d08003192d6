from contextlib import closing
from dataclasses import replace

import pytest

from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.engine.replay import Mode
from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.ghosts import ghost_of_attempt, setup_against
from minesweeper_tui.play.open_games import OpenGames
from minesweeper_tui.play.packed_ghost import packed, unpacked
from minesweeper_tui.play.race import Ghost, RaceError, format_gap, gap_ms
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.paths import find_paths
from tests.cli.runner import run
from tests.helpers import FakeTime

SETUP = Setup(Options(Grid(9, 9), 20), seed=3)


def window(path=None, setup=SETUP):
    return OpenGames(setup, FakeTime(), Autosave(path and Database(path)))


def win(games, seconds_a_move=1):
    """Gives the time and the open cells after each move."""
    attempt, steps = games.attempt, []
    for cell in [(4, 4), *((row, col) for row in range(9) for col in range(9))]:
        board = attempt.board
        if board.can_open(cell) and not (board.layout and cell in board.layout.mines):
            games.now.advance(seconds_a_move)
            games.play(Move(Kind.REVEAL, cell))
            steps.append((attempt.clock.elapsed_ms, attempt.board.opened_count))
    return steps


@pytest.fixture
def ghost():
    games = window()
    win(games)
    return ghost_of_attempt(games.attempt)


def test_a_ghost_follows_its_replay_exactly():
    games = window()
    steps = win(games)
    ghost = ghost_of_attempt(games.attempt)
    assert (ghost.first_cell, ghost.time_ms, ghost.splits[-1]) == ((4, 4), steps[-1][0], steps[-1][0])
    for time_ms, opened in steps:
        assert (ghost.time_at(opened), ghost.opened_at(time_ms + 999)) == (time_ms, opened)
        assert gap_ms(ghost, opened, time_ms + 1200) == 1200


def test_a_challenge_goes_at_an_even_pace_between_splits(ghost):
    friend, opening = Ghost(ghost.layout, (4, 4), "Ann", 6100, (3100, 6100)), ghost.opened_at(0)
    assert [friend.time_at(cells) for cells in (0, opening, 31, 46, 61)] == [0, 0, 3100, 4600, 6100]
    assert [friend.opened_at(ms) for ms in (0, 4600, 9000)] == [opening, 46, 61]


def test_the_gap_is_signed():
    assert [format_gap(ms) for ms in (1200, -400)] == ["+1.2 s", "-0.4 s"]


def test_only_a_win_can_be_raced(ghost):
    with pytest.raises(RaceError, match="not won"):
        Ghost.of_replay(replace(ghost.replay, record=ghost.replay.record[:-1]))


def test_any_first_move_opens_the_first_cell_of_the_ghost(ghost):
    games = window(setup=setup_against(ghost))
    games.play(Move(Kind.FLAG, (0, 0)))
    assert [move for _, move in games.attempt.record] == [Move(Kind.REVEAL, (4, 4))]
    assert not games.attempt.ranked


@pytest.mark.parametrize("whole", [True, False])
def test_a_race_is_resumed_with_its_ghost(tmp_path, ghost, whole):
    ghost = ghost if whole else replace(ghost, replay=None, name="Ann", helped=True)
    with closing(window(tmp_path / "games.db", setup_against(ghost))) as games:
        games.play(Move(Kind.REVEAL, (0, 0)))
    with closing(window(tmp_path / "games.db")) as games:
        games.resume_last()
        assert games.attempt.setup.ghost == ghost
        assert (games.attempt.mode, games.attempt.ranked) == (Mode.STANDARD, False)


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"name":"","moves":[[0,"reveal",[99,0]]]}'])
def test_a_damaged_ghost_is_dropped(ghost, text):
    assert unpacked(packed(ghost), ghost.layout) == ghost
    assert unpacked(text, ghost.layout) is None


def test_a_review_while_a_race_waits_makes_its_layout_known(tmp_path, ghost):
    with closing(window(tmp_path / "games.db", setup_against(ghost))) as games:
        games.play(Move(Kind.REVEAL, (4, 4)))
    for shown, mode in ((False, Mode.STANDARD), (False, Mode.STANDARD), (True, Mode.UPK)):
        with closing(window(tmp_path / "games.db")) as games:
            if shown:
                games.mark_seen(ghost.layout)
            games.resume_last()
            assert games.attempt.mode is mode


def test_a_retry_races_the_best_win(tmp_path):
    with closing(window(tmp_path / "games.db")) as games:
        times = []
        for pace in (2, 1, 3):
            times.append(win(games, pace)[-1][0])
            games.retry()
            assert games.attempt.setup.ghost.time_ms == min(times)
            assert games.attempt.mode is Mode.UPK


@pytest.mark.parametrize("before", ["nothing", "import", "import and review", "review", "race"])
def test_a_layout_is_new_until_it_is_played_or_watched(tmp_path, monkeypatch, ghost, before):
    monkeypatch.setenv("MINESWEEPER_TUI_HOME", str(tmp_path))
    if "import" in before:
        (tmp_path / "a.rawvf").write_text(rawvf.write(replace(ghost.replay, player="Ann")))
        assert run("import", tmp_path / "a.rawvf").code == 0
    with closing(window(find_paths().games, setup_against(ghost))) as games:
        if "review" in before:
            games.mark_seen(ghost.layout)
        elif before == "race":
            games.play(Move(Kind.REVEAL, (4, 4)))
    with closing(window(find_paths().games, setup_against(ghost))) as games:
        win(games)
        assert (games.attempt.mode is Mode.STANDARD) == (before in ("nothing", "import"))


@pytest.mark.parametrize("shown_by", ["review", "export"])
def test_a_race_learns_that_another_window_showed_its_layout(path, ghost, shown_by):
    with closing(window(path, setup_against(ghost))) as games:
        games.play(Move(Kind.REVEAL, (4, 4)))
        if shown_by == "export":
            assert run("export", 1, "--format", "ptt").code == 0
        else:
            with closing(window(path)) as other:
                other.mark_seen(ghost.layout)
        win(games)
        assert games.attempt.mode is Mode.UPK


def test_a_second_game_on_a_chosen_layout_says_that_it_was_seen(path):
    for mode, help_from in ((Mode.STANDARD, None), (Mode.UPK, 0)):
        with closing(window(path)) as games:
            win(games)
            stored = games.autosave.open(games.autosave.id_of(games.attempt), games.now, to_play=False)
            assert (stored.replay().mode, stored.help_from) == (mode, help_from)


def test_a_race_keeps_its_ghost_through_a_deletion_and_a_backup(path, tmp_path, monkeypatch):
    with closing(window(path)) as games:
        win(games)
        games.retry()
        games.play(Move(Kind.REVEAL, (4, 4)))
        games.delete(1)
        raced = games.attempt.setup.ghost
    assert run("backup", tmp_path / "backup").code == 0
    monkeypatch.setenv("MINESWEEPER_TUI_HOME", str(tmp_path / "elsewhere"))
    assert run("import", tmp_path / "backup").code == 0
    with closing(window(tmp_path / "elsewhere" / "games.db")) as games:
        assert games.stored(1).setup.ghost == raced
