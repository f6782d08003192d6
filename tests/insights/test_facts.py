"""What is kept of a judged game, and the cache of it."""

from contextlib import closing

import pytest

from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.insights import judging, library
from minesweeper_tui.insights.facts import GameFacts, LostClicks
from minesweeper_tui.insights.judging import facts_of
from minesweeper_tui.review.clicks.extra import ExtraKind
from minesweeper_tui.review.losses import LossCause
from minesweeper_tui.solver.rules.levels import Pattern
from minesweeper_tui.store.database import Database
from tests.helpers import UNDO, chord, flag, layout_of, reveal, setup_of
from tests.store import stores
from tests.store.playing import finish, lose, tamper, win

path, launch, old_games = stores.path, stores.launch, stores.old_games

ROWS = ("..*..*.", "..*....", ".......")
START = reveal(0, 0)


def facts(*moves, rows=ROWS, **options):
    record = tuple(TimedMove(1000 * at, move) for at, move in enumerate(moves))
    return facts_of(Replay(layout_of(*rows), record), **options)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([START, Move(Kind.TIME_UP)], LossCause.TIME_UP),
        ([START, flag(2, 2), chord(2, 1)], LossCause.WRONG_FLAG),
        ([START, reveal(0, 2)], LossCause.BLUNDER),
        ([START, reveal(0, 5)], LossCause.NEEDLESS),
        ([reveal(0, 6), reveal(0, 5)], LossCause.FORCED),
        ([reveal(0, 2)], LossCause.FIRST),
    ],
)
def test_a_loss_has_one_cause(moves, cause):
    found = facts(*moves)
    assert (found.won, found.cause) == (False, cause)
    assert GameFacts.from_json(found.to_json()) == found


def test_a_moves_time_runs_from_the_last_move_that_changed_the_board():
    found = facts(START, reveal(0, 0), chord(0, 1), flag(1, 2), reveal(2, 2), reveal(0, 5))
    assert [(each.turn, each.ms, each.pattern) for each in found.proven] == [
        (1, 3000, Pattern.SINGLE),
        (2, 1000, Pattern.SINGLE),
    ]
    assert (found.clicks, found.fatal_guess.turn) == (6, 3)
    assert found.extras == (LostClicks(1, ExtraKind.WASTED, 2, False, (1,)),)
    assert GameFacts.from_json(found.to_json()) == found


@pytest.mark.parametrize("help_", [Move(Kind.HELP), UNDO])
def test_nothing_after_the_first_help_is_counted(help_):
    found = facts(START, flag(1, 2), help_, flag(0, 2), reveal(2, 2), reveal(0, 5))
    assert (found.helped, len(found.proven), found.guesses, found.counted_clicks) == (True, 1, (), 2)


def test_only_a_flag_that_no_chord_used_is_needless():
    rows = ("*..", "...", "...", "..*")
    moves = [reveal(0, 1), flag(0, 0), flag(3, 2), chord(0, 1), reveal(3, 0)]
    found = facts(*moves, rows=rows)
    assert (found.won, found.flags, found.extras) == (
        True,
        2,
        (LostClicks(2, ExtraKind.UNUSED_FLAG, 1, False, (2,)),),
    )


def stored_facts(path, *games):
    with closing(Database(path)) as database:
        return library.facts_for(database, games)


def test_help_in_a_practice_game_is_remembered_and_a_retry_is_all_help(launch, path):
    open_games = launch(setup_of(*ROWS))
    for move in (START, reveal(2, 2)):
        open_games.play(move)
    open_games.take_help()
    finish(open_games)
    open_games.retry()
    open_games.play(START)
    finish(open_games)
    assert [(each.helped, len(each.proven)) for each in stored_facts(path, 1, 2).values()] == [
        (True, 1),
        (True, 0),
    ]


def test_games_of_version_1_are_filled_in_but_not_those_that_may_be_the_bots(old_games, path):
    found = stored_facts(path, *range(1, 8))
    assert {game: (each.won, each.helped) for game, each in found.items()} == {
        1: (True, False),
        2: (False, False),
        3: (True, True),
        4: (True, False),
        5: (False, False),
    }


@pytest.mark.parametrize(
    "spoil", ["UPDATE facts SET version = 0", "UPDATE facts SET data = '[1'", "DELETE FROM facts"]
)
def test_a_game_is_judged_once_and_again_if_its_cache_is_stale(launch, path, monkeypatch, spoil):
    judged = []
    monkeypatch.setattr(judging, "facts_of", lambda *values: judged.append(1) or facts_of(*values))
    games = win(open_games := launch()), lose(open_games)
    first = stored_facts(path, *games)
    assert (stored_facts(path, *games), len(judged)) == (first, 2)
    tamper(path, spoil)
    assert (stored_facts(path, *games), len(judged)) == (first, 4)


def test_several_processes_give_the_same_facts(launch, path, monkeypatch):
    monkeypatch.setattr(library, "_WORTH_PROCESSES", 1)
    games = win(open_games := launch()), lose(open_games)
    with closing(Database(path)) as database:
        assert dict(library.judge(database, games, processes=2)) == dict(library.judge(database, games))
        assert library.unjudged(database) == []
