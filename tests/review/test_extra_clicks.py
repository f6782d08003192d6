"""Extra clicks: every better way is played through the engine, and the sum is held."""

import random
from functools import reduce
from itertools import combinations

import pytest
from hypothesis import given

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.cellset import CellSet
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.history import History
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.moves import Kind, apply, targets
from minesweeper_tui.review.clicks.extra import ExtraKind, all_extras, visible_extras
from minesweeper_tui.review.clicks.fewest import Fewest, fewest_clicks
from minesweeper_tui.review.clicks.visible import cheapest_way
from minesweeper_tui.review.figures import Clicks
from minesweeper_tui.review.review import play_turns
from minesweeper_tui.solver.odds.analysis import analyze
from tests.helpers import REDO, UNDO, after, chord, flag, layout_of, reveal, safe_mark, unmark
from tests.review.games import keyboard_games, replay_of, wandering_game

LADDER = layout_of("....", "....", "*..*", "....", "*..*")
"""Its opening shows 1-1-1-1, which proves all of the row below."""
OPEN = [reveal(0, 0), reveal(2, 1)]
BY_HAND = [reveal(2, 2), reveal(3, 0), reveal(3, 1), reveal(3, 2)]


def simulated(seed, style, mines=14):
    """A won game by a player who works near the last click, and whose guesses are lucky."""
    grid = Grid(9, 9)
    chance, cells = random.Random(seed), list(~CellSet.of(grid))
    layout = Layout(CellSet.of(grid, chance.sample(cells, mines)))
    history, moves, last = History.of(Board.of(layout)), [], grid.centre
    while not (board := history.board).over:
        known = analyze(board.position())
        safe = sorted(known.safe) or list(~(board.opened | layout.mines))
        last = min(
            safe, key=lambda cell: abs(cell[0] - last[0]) + abs(cell[1] - last[1]) + 3 * chance.random()
        )
        step = [unmark(*last)] * (last in board.flags) + [reveal(*last)]
        numbers = [near for near in grid.neighbours(last) if near in board.opened]
        if style != "no-flag" and numbers and chance.random() < 0.6:
            number = chance.choice(numbers)
            around = [near for near in grid.neighbours(number) if near in layout.mines - board.flags]
            step[-1:] = [*(flag(*near) for near in around), chord(*number)]
        if style == "wasteful":
            anywhere, mine = chance.choice(cells), chance.choice(list(layout.mines))
            noise = [[flag(*anywhere), unmark(*anywhere)], [flag(*mine)], [unmark(*mine)], [safe_mark(*last)]]
            step = chance.choice([*noise, [reveal(*last), UNDO], [reveal(*last), UNDO, REDO], []]) + step
            step += [chord(*last)] * chance.randrange(2)
        history, moves = reduce(History.after, step, history), moves + step
    return replay_of(layout, *moves)


def check_ways(replay, extras):
    boards = [before.board for _, before, _ in play_turns(replay)] or [replay.first_board]
    for extra in extras:
        assert extra.clicks > 0
        assert extra.cells
        assert extra.sentence.endswith(".")
        start = board = boards[extra.turn]
        if extra.better:
            assert len(extra.own) - len(extra.better) == extra.clicks
            known = analyze(start.position())
            for move in extra.better:
                if move.kind is Kind.FLAG:
                    assert move.cell in known.mines
                else:
                    assert targets(board, move)
                    assert set(targets(board, move)) <= set(known.safe)
                    assert move.kind is Kind.REVEAL or move.cell in start.opened
                board = apply(board, move)
        assert not after(start, *extra.own).opened - board.opened


def check_sum(replay):
    fewest = fewest_clicks(replay.layout)
    extras = all_extras(replay, fewest)
    assert sum(extra.clicks for extra in extras) == Clicks.of(replay.record).total - fewest.clicks
    assert [extra for extra in extras if extra.visible] == visible_extras(replay)
    check_ways(replay, extras)
    return extras


@pytest.mark.parametrize("style", ["flagging", "no-flag", "wasteful"])
def test_better_ways_are_true_and_the_extras_sum_to_the_gap(style):
    extras = [extra for seed in range(25) for extra in check_sum(simulated(seed, style))]
    assert sum(bool(extra.better) for extra in extras) > 10
    assert any(not extra.visible for extra in extras)
    assert any(extra.needs_flags for extra in extras) == (style == "no-flag")


def test_a_reveal_that_both_ways_make_stays_if_a_chord_of_the_players_opens_it_too():
    assert any(extra.better for extra in check_sum(simulated(1001, "flagging", mines=7)))


def test_a_flag_taken_off_and_put_back_leaves_the_ways_true():
    assert check_sum(simulated(5139, "wasteful", mines=19))


@given(keyboard_games())
def test_lost_and_unfinished_games_have_true_ways(replay):
    check_ways(replay, visible_extras(replay))


@pytest.mark.parametrize("seed", range(8))
def test_games_with_undo_and_guesses_sum_too(seed):
    check_sum(wandering_game(seed, Grid(8, 8), 0.17, 0.5))


@pytest.mark.parametrize(
    ("moves", "kind", "clicks", "sentence"),
    [
        (BY_HAND, "missed_chord", 2, "4 clicks here; with flags, flag this and chord that is 2."),
        ([flag(2, 0), *BY_HAND], "missed_chord", 3, "4 clicks here; chording this is 1."),
        (
            [reveal(3, 0), flag(2, 0), chord(2, 1)],
            "opened_anyway",
            1,
            "3 clicks here; without the left click it is 2.",
        ),
        ([flag(2, 3), chord(1, 3)], "costly_chord", 1, "2 clicks here; opening this is 1."),
        ([chord(2, 1), chord(2, 1)], "wasted", 2, "2 chords that opened nothing."),
        ([reveal(3, 0), UNDO], "wasted", 1, "1 click that came to nothing."),
        ([flag(3, 3), unmark(3, 3)], "unused_flag", 2, "2 clicks on a flag that was taken off again."),
    ],
)
def test_each_kind_is_found_and_said(moves, kind, clicks, sentence):
    (extra,) = visible_extras(replay_of(LADDER, *OPEN, *moves))
    assert (extra.kind, extra.clicks, extra.sentence) == (kind, clicks, sentence)


def test_a_flag_is_unused_only_once_no_chord_could_use_it():
    assert not visible_extras(replay_of(LADDER, *OPEN, flag(2, 0)))
    (extra,) = visible_extras(
        replay_of(layout_of("*...", "....", "...*"), flag(0, 0), reveal(0, 3), reveal(2, 0))
    )
    assert (extra.kind, extra.cells, extra.turn) == (ExtraKind.UNUSED_FLAG, ((0, 0),), 0)


def test_a_chord_whose_flag_serves_another_is_no_fault():
    assert not visible_extras(replay_of(LADDER, reveal(0, 0), flag(2, 0), chord(1, 0), chord(2, 1)))


def test_a_cell_that_an_unseen_opening_would_have_uncovered_is_hindsight():
    replay = replay_of(layout_of("*...", "....", "...."), reveal(1, 1), reveal(2, 3))
    (extra,) = check_sum(replay)
    assert (extra.kind, extra.cells, extra.visible) == (ExtraKind.OPENED_ANYWAY, ((1, 1),), False)
    assert extra.sentence.startswith("Hindsight")


@pytest.mark.parametrize("gap", [-1, 0, 1, 3])
def test_an_unproven_fewest_never_makes_the_sum_wrong(gap):
    replay = simulated(0, "wasteful")
    fewest = Fewest(Clicks.of(replay.record).total - gap, False, ())
    clicks = [extra.clicks for extra in all_extras(replay, fewest)]
    assert sum(clicks) == max(gap, 0)
    assert all(each > 0 for each in clicks)


def test_the_cheapest_way_flags_only_when_allowed_and_takes_off_wrong_flags():
    board, cells = after(Board.of(LADDER), *OPEN), [move.cell for move in BY_HAND]
    assert cheapest_way(board, cells) == (flag(2, 0), chord(2, 1))
    assert cheapest_way(board, cells, flags=False) == tuple(BY_HAND)
    board = after(board, flag(3, 1))
    assert cheapest_way(board, cells) == (unmark(3, 1), flag(2, 0), chord(2, 1))


@pytest.mark.parametrize("seed", range(12))
def test_the_cheapest_way_equals_brute_force(seed):
    for _, _, history in list(simulated(seed, "flagging").play())[::4]:
        board = history.board
        known, around = analyze(board.position()), board.grid.neighbours
        cells, mines = set(sorted(known.safe)[:8]), set(known.mines)
        numbers = [
            cell
            for cell in board.opened
            if len(cells.intersection(around(cell))) > 1
            and len(mines.intersection(around(cell))) == board.number(cell)
        ]
        costs = []
        for chosen in (each for size in range(5) for each in combinations(numbers, size)):
            touched = {near for number in chosen for near in around(number)}
            costs.append(len(chosen) + len(touched & mines - set(board.flags)) + len(cells - touched))
        way = cheapest_way(board, cells)
        assert len(way) == min(costs)
        assert cells <= set(after(board, *way).opened)
