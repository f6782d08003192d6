"""Games whose mines move: through the store, the ranking, the review and export."""

import random
from contextlib import closing

import pytest

from minesweeper_tui.deal.options import Luck
from minesweeper_tui.engine.board import Status
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.play.advice import start_hint
from minesweeper_tui.play.luck_text import FORGIVEN, PAST_CAP, describe_ruling
from minesweeper_tui.play.open_games import OpenGames
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.review.review import Review
from minesweeper_tui.review.verdicts import Verdict
from minesweeper_tui.solver.limits import TooComplexError
from tests import luck_games as luck
from tests.cli.runner import run
from tests.formats.reading import read_text
from tests.helpers import UNDO, FakeTime, flag, reveal

from . import copies
from .playing import listed, state, tamper

SEED = 1


@pytest.fixture
def ranked(launch, monkeypatch, path):
    """A ranked game at its first forced guess."""
    monkeypatch.setenv("MINESWEEPER_TUI_HOME", str(path.parent))
    monkeypatch.setattr("minesweeper_tui.play.attempt.seed_or_random", lambda seed: SEED)
    open_games = launch(luck.setup())
    luck.play_to_a_guess(open_games)
    assert open_games.attempt.ranked and open_games.attempt.under_way
    return open_games


def guess(open_games, mine=True):
    luck.play_to_a_guess(open_games)
    open_games.play(reveal(*luck.guesses(open_games.attempt.board, mine)[0]))
    return open_games.attempt.board.status


@pytest.mark.parametrize("mine", [True, False])
def test_a_forced_guess_is_forgiven_in_the_same_words(ranked, mine):
    before = ranked.attempt.board.layout
    assert guess(ranked, mine) is Status.PLAYING
    assert (ranked.attempt.board.layout != before) == mine
    assert describe_ruling(ranked.attempt) == FORGIVEN


def test_a_later_ending_is_not_called_forgiven():
    open_games = OpenGames(Setup(luck.CROWDED, 5, SEED), FakeTime())
    luck.move_the_mines(open_games)
    open_games.now.advance(6)
    open_games.check_time()
    assert open_games.attempt.board.over and describe_ruling(open_games.attempt) == ""


def test_past_the_cap_the_mines_stay_and_it_says_so(ranked, monkeypatch):
    def too_complex(*_):
        raise TooComplexError

    move = luck.next_move(ranked.attempt.board)
    monkeypatch.setattr("minesweeper_tui.deal.luck._judge", too_complex)
    ranked.play(move)
    assert (ranked.attempt.board.status, describe_ruling(ranked.attempt)) == (Status.LOST, PAST_CAP)


def test_a_risky_first_click_is_safe_and_is_called_so():
    for seed in range(12):
        open_games = OpenGames(luck.setup(seed, first_click=FirstClick.ANY), FakeTime())
        assert start_hint(open_games.attempt).verdict == "safe"
        open_games.play(reveal(4, 4))
        assert open_games.attempt.under_way and open_games.attempt.safe_start


def test_a_win_is_ranked_and_comes_back_reviews_and_exports_exactly(ranked, launch):
    positions = []
    while not ranked.attempt.board.over:
        ranked.play(luck.next_move(ranked.attempt.board))
        positions.append(ranked.attempt.board.position())
    attempt, (game,) = ranked.attempt, listed(ranked)
    assert game.won and game.ranked and len(attempt.earlier_layouts) > 1
    stored = launch().stored(game.id, to_play=False)
    assert state(stored) == state(attempt) | {"cursor": stored.cursor}
    exported = read_text(run("export", game.id).out)
    for replay in (stored.replay(), exported):
        assert [after.board.position() for _, _, after in replay.play()][-len(positions) :] == positions
    turns = Review.of(stored.replay()).turns
    assert sum(turn.is_forgiven for turn in turns) == len(attempt.earlier_layouts)
    assert not any(turn.is_mistake for turn in turns)


def test_a_layout_is_not_stored_without_its_move(ranked, launch, path):
    before = ranked.attempt.board
    tamper(path, "CREATE TRIGGER refuse BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'full'); END")
    luck.move_the_mines(ranked)
    stored = launch().stored(ranked.autosave.id_of(ranked.attempt), to_play=False)
    assert (stored.board, stored.earlier_layouts) == (before, [])


@pytest.mark.parametrize("seed", [SEED, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 12))])
def test_a_killed_game_goes_on_as_it_would_have(path, launch, seed):
    whole, chance = OpenGames(luck.setup(seed), FakeTime()), random.Random(seed)
    luck.play_to_the_end(whole)
    moves = [move for _, move in whole.attempt.record]
    with copies.Copy(copies.plays_with_luck, path, seed) as other:
        heard = [other.hear() for _ in range(chance.randrange(1, len(moves)))] + other.kill()
    with closing(launch()) as open_games:
        open_games.switch_to(open_games.stored(1))
        assert len(open_games.attempt.record) >= max(filter(None, heard))
        luck.play_to_the_end(open_games)
        assert [move for _, move in open_games.attempt.record] == moves
        assert open_games.attempt.board == whole.attempt.board


def undo(open_games):
    open_games.play(UNDO)


def copy_the_code(open_games):
    open_games.mark_seen(open_games.attempt.board.layout)


def export(open_games):
    assert "fixed for good" in run("export", open_games.autosave.id_of(open_games.attempt)).err


def play_a_retry(open_games):
    attempt = open_games.attempt
    open_games.retry()
    open_games.play(reveal(4, 4))
    open_games.switch_to(attempt)


@pytest.mark.parametrize("relaunch", [False, True])
@pytest.mark.parametrize("show", [undo, OpenGames.show_mines, copy_the_code, export, play_a_retry])
def test_showing_the_layout_fixes_it_for_good(ranked, launch, show, relaunch):
    luck.move_the_mines(ranked)
    layout, open_games = ranked.attempt.board.layout, ranked
    show(ranked)
    if relaunch:
        ranked.close()
        open_games = launch()
        open_games.resume_last()
    assert guess(open_games) is Status.LOST
    attempt = open_games.attempt
    assert (attempt.board.layout, attempt.luck, attempt.ranked) == (layout, Luck.NORMAL, False)
    forced = [
        t for t in Review.of(attempt.replay()).turns if t.judgement and t.judgement.verdict is Verdict.FORCED
    ]
    assert (forced[0].is_forgiven, forced[-1].is_forgiven) == (True, False)


def test_a_hint_fixes_nothing(ranked):
    ranked.take_help()
    assert guess(ranked) is Status.PLAYING


def test_undoing_a_flag_before_the_first_click_fixes_nothing():
    open_games = OpenGames(luck.setup(SEED), FakeTime())
    open_games.play(flag(0, 0))
    open_games.play(UNDO)
    assert guess(open_games) is Status.PLAYING


def test_undo_keeps_the_last_layout_all_the_way_back():
    open_games = OpenGames(luck.setup(SEED), FakeTime())
    luck.play_to_the_end(open_games)
    layout = open_games.attempt.board.layout
    while open_games.play(UNDO):
        assert open_games.attempt.board.layout is layout
    assert not open_games.attempt.board.opened_count


def test_a_retry_keeps_its_mines_and_the_next_game_has_luck_again(ranked):
    ranked.retry()
    assert guess(ranked) is Status.LOST
    ranked.begin(ranked.attempt.setup.again())
    assert ranked.attempt.luck is Luck.NONE


def test_a_retry_taken_before_the_mines_moved_is_still_the_same_board(ranked, launch):
    other = launch()
    other.retry(other.stored(ranked.autosave.id_of(ranked.attempt), to_play=False))
    luck.move_the_mines(ranked)
    assert ranked.attempt.ranked and ranked.attempt.board.layout != other.attempt.board.layout
    assert other.playing_would_unrank and other.visible_seed is None
    other.play(reveal(4, 4))
    ranked.save()
    assert (ranked.attempt.ranked, ranked.attempt.luck) == (False, Luck.NORMAL)


def test_the_seed_still_names_the_board_after_the_mines_moved(ranked, launch):
    luck.move_the_mines(ranked)
    launch(luck.setup(SEED)).play(reveal(4, 4))
    assert [game.ranked for game in listed(ranked)] == [False, False]
