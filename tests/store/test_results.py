"""Which games count, and towards what."""

from datetime import timedelta

import pytest

from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.games import DAILY, kind_of
from minesweeper_tui.store.scores import Scores
from tests.helpers import UNDO, flag, layout_of

from .playing import (
    DAY,
    FATAL,
    FIRST,
    KIND,
    OPTIONS,
    OTHER_LAYOUT,
    daily,
    finish,
    listed,
    lose,
    start,
    win,
)


@pytest.fixture
def sitting(launch):
    return launch()


def standing(sitting, kind=KIND):
    return sitting.keeper.scores(lambda scores: scores.standing(kind))


def tally(sitting, kind=KIND):
    each = standing(sitting, kind)
    return each.played, each.won, each.streak, each.best_streak


def best(sitting, kind=KIND):
    return [each.time_ms for each in standing(sitting, kind).best]


def win_with_help(sitting):
    start(sitting)
    sitting.take_help()
    finish(sitting)


def lose_undo_and_win(sitting):
    lose(sitting)
    sitting.play(UNDO)
    finish(sitting)


def win_a_retry(sitting):
    sitting.retry()
    sitting.play(FIRST)
    finish(sitting)


def win_a_chosen_seed(sitting):
    sitting.begin(Setup(OPTIONS, seed=1))
    sitting.play(FIRST)
    finish(sitting)


def only_flag(sitting):
    sitting.begin(Setup(OPTIONS))
    sitting.play(flag(0, 0))


STEPS = {
    "W": win,
    "L": lose,
    "H": win_with_help,
    "U": lose_undo_and_win,
    "-": lambda sitting: start(sitting, OTHER_LAYOUT),
    "r": win_a_retry,
    "s": win_a_chosen_seed,
    "f": only_flag,
}


@pytest.mark.parametrize(
    ("story", "played_won_streak_best"),
    [
        ("", (0, 0, 0, 0)),
        ("WWWLWW", (6, 5, 2, 3)),
        ("WWL", (3, 2, 0, 2)),
        ("WWH", (3, 2, 0, 2)),
        ("WWU", (3, 2, 0, 2)),
        ("WW-", (3, 2, 2, 2)),
        ("WW-W", (4, 3, 1, 2)),
        ("WW--", (4, 2, 0, 2)),
        ("WrsfW", (2, 2, 2, 2)),
        ("Lr", (1, 0, 0, 0)),
    ],
)
def test_rates_and_streaks(sitting, story, played_won_streak_best):
    for letter in story:
        STEPS[letter](sitting)
    assert tally(sitting) == played_won_streak_best
    assert len(best(sitting)) == len(standing(sitting).recent_wins) == story.count("W")


def test_best_times_are_the_five_quickest(sitting):
    for seconds in (5, 3, 9, 7, 8, 6, 2):
        win(sitting, seconds)
    assert best(sitting) == [2000, 3000, 5000, 6000, 7000]
    assert [each.time_ms // 1000 for each in standing(sitting).recent_wins] == [5, 3, 9, 7, 8, 6, 2]
    assert sitting.keeper.best_before(sitting.attempt) == 3000


def test_the_first_ending_stands(sitting):
    win(sitting, 4)
    (before,) = listed(sitting)
    sitting.play(UNDO)
    sitting.now.advance(5)
    sitting.play(FATAL)
    assert listed(sitting) == [before]
    assert (tally(sitting), best(sitting)) == ((1, 1, 1, 1), [4000])


def test_a_win_by_the_first_click_counts_but_sets_no_record(sitting):
    start(sitting, layout_of("...*"))
    kind = kind_of(sitting.attempt.options, None)
    assert (tally(sitting, kind), best(sitting, kind)) == ((1, 1, 1, 1), [])


@pytest.mark.parametrize(("mines", "moves"), [(0, [FIRST]), (2, [flag(0, 0), flag(0, 1)])])
def test_no_mines_and_all_mines_are_only_listed(launch, mines, moves):
    sitting = launch(Setup(Options(Grid(1, 2), mines)))
    for move in moves:
        sitting.play(move)
    kind = kind_of(sitting.attempt.options, None)
    assert [each.won for each in listed(sitting)] == [True]
    assert (tally(sitting, kind), best(sitting, kind)) == ((0, 0, 0, 0), [])
    assert sitting.keeper.scores(Scores.kinds) == []


def test_each_option_that_changes_difficulty_makes_a_kind():
    changes = [
        {},
        {"first_click": FirstClick.SAFE},
        {"safe_edges": True},
        {"flood": False},
        {"no_guess": True},
    ]
    options = [Options(Grid(9, 8), 10, **change) for change in changes]
    options += [Options(Grid(8, 9), 10), Options(Grid(9, 8), 11)]
    assert len({kind_of(each, None) for each in options}) == len(options)


def test_a_deleted_game_leaves_the_scores(sitting):
    quickest = win(sitting, 1)
    win(sitting, 2)
    sitting.delete(quickest)
    assert (tally(sitting), best(sitting)) == ((1, 1, 1, 1), [2000])


def test_pages_follow_on_and_can_hold_only_unfinished_games(sitting):
    for letter in "W-LW-":
        STEPS[letter](sitting)

    def ids(*args, **options):
        return [each.id for each in sitting.keeper.scores(lambda scores: scores.page(*args, **options))]

    assert (ids(2), ids(2, before=4), ids(2, before=2)) == ([5, 4], [3, 2], [1])
    assert ids(9, unfinished=True) == [5, 2]


@pytest.mark.parametrize("in_a_later_run", [False, True])
def test_playing_a_retry_makes_the_unfinished_attempt_practice(sitting, launch, in_a_later_run):
    start(sitting, OTHER_LAYOUT)
    game = start(sitting)
    if in_a_later_run:
        sitting.close()
        sitting = launch()
    sitting.retry(sitting.stored(game, to_play=False))
    assert [each.ranked for each in listed(sitting)] == [True, True]
    sitting.play(FIRST)
    assert [each.ranked for each in listed(sitting)] == [True, False, False]
    sitting.switch_to(sitting.stored(game))
    finish(sitting)
    assert (tally(sitting), best(sitting)) == ((2, 0, 0, 0), [])


def play_daily(sitting, days_ago=0, how="win"):
    sitting.begin(daily(DAY - timedelta(days_ago)))
    sitting.play(FIRST)
    if how == "help":
        sitting.take_help()
    elif how == "lose":
        sitting.play(FATAL)
    elif how == "win":
        finish(sitting)


def test_only_the_first_daily_attempt_is_ranked_and_in_its_own_table(sitting):
    play_daily(sitting, how="lose")
    play_daily(sitting)
    play_daily(sitting, days_ago=-1)
    assert [each.ranked for each in listed(sitting)] == [True, False, True]
    assert (tally(sitting, DAILY), tally(sitting)) == ((2, 1, 1, 1), (0, 0, 0, 0))


def test_the_first_daily_attempt_is_taken_up_again(sitting, launch):
    play_daily(sitting, how="leave")
    start(sitting, OTHER_LAYOUT)
    sitting.close()
    later = launch(daily())
    assert later.attempt.hidden and later.keeper.id_of(later.attempt) == 1
    finish(later)
    assert tally(later, DAILY) == (1, 1, 1, 1)


@pytest.mark.parametrize("how", ["lose", "leave"])
def test_deleting_the_daily_attempt_does_not_buy_another(sitting, how):
    play_daily(sitting, how=how)
    sitting.delete(1)
    play_daily(sitting)
    play_daily(sitting, days_ago=-1)
    assert [each.ranked for each in listed(sitting)] == [False, True]


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ([(2, "win"), (1, "win"), (0, "win")], 3),
        ([(2, "win"), (1, "win")], 2),
        ([(1, "win"), (0, "leave")], 1),
        ([(1, "win"), (0, "help")], 0),
        ([(1, "win"), (0, "lose"), (0, "win")], 0),
        ([(1, "win"), (0, "win"), (0, "lose")], 2),
        ([(2, "win"), (0, "win")], 1),
        ([(2, "win"), (1, "leave"), (0, "win")], 1),
        ([(3, "win"), (2, "win")], 0),
    ],
    ids=str,
)
def test_the_daily_streak(sitting, days, streak):
    for days_ago, how in days:
        play_daily(sitting, days_ago, how)
    assert sitting.keeper.scores(lambda scores: scores.daily_streak(DAY)) == streak
