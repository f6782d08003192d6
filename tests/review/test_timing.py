"""The split of a game's time, and the route."""

import random
from math import hypot, log2

import pytest
from hypothesis import given, settings

from minesweeper_tui.engine.moves import Kind
from minesweeper_tui.review.clicks.extra import visible_extras
from minesweeper_tui.review.review import Review
from minesweeper_tui.review.route import jumps, returns
from minesweeper_tui.review.timing import MoveFacts, TravelFit, split_move, split_time
from minesweeper_tui.solver.rules.levels import Pattern
from tests.helpers import flag, layout_of, reveal

from .games import keyboard_games, replay_of


def one_number_moves(travel):
    """One in five holds a long pause."""
    chance = random.Random(1)
    for _ in range(400):
        reach = chance.choice([1, 1, 2, 4, 12])
        offset = chance.randint(0, reach), chance.randint(1, reach)
        pause = chance.randrange(5000) if chance.random() < 0.2 else chance.randint(-20, 20)
        yield MoveFacts(round(travel(*offset)) + pause, offset, Pattern.SINGLE)


@pytest.mark.parametrize(
    ("travel", "keyboard"),
    [
        (lambda rows, cols: 150 + 300 * log2(hypot(rows, cols)), False),
        (lambda rows, cols: 120 + 20 * log2(hypot(rows, cols)), False),
        (lambda rows, cols: 150 + 110 * (rows + cols), True),
    ],
)
def test_the_fit_finds_the_players_travel_despite_pauses(travel, keyboard):
    fit = TravelFit.of(one_number_moves(travel))
    assert fit.keyboard == keyboard
    for offset in [(0, 1), (2, 3), (9, 12)]:
        assert fit.ms_for(offset) == pytest.approx(travel(*offset), rel=0.1, abs=25)


def test_few_moves_barely_move_the_fit():
    assert TravelFit.of([]) == TravelFit()
    moves = [MoveFacts(200, (0, 1), Pattern.SINGLE)] * 4 + [MoveFacts(2000, (0, 16), Pattern.SINGLE)]
    assert TravelFit.of(moves).ms(16) < 1100


def test_a_player_who_is_slow_on_the_next_cell_is_reading():
    moves = [MoveFacts(2000, (0, 1), Pattern.SINGLE)] * 50
    assert split_move(moves[0], TravelFit.of(moves)).reading_ms == 1500


@pytest.mark.parametrize(
    ("changes", "parts"),
    [
        ({}, (400, 600, 0, 0)),
        ({"ms": 300}, (300, 0, 0, 0)),
        ({"kind": Kind.FLAG}, (200, 600, 200, 0)),
        ({"is_extra": True}, (200, 600, 200, 0)),
        ({"wasted": 2}, (400, 400, 200, 0)),
        ({"kind": Kind.UNMARK, "pattern": None}, (200, 0, 800, 0)),
        ({"is_guess": True, "pattern": None}, (400, 0, 0, 600)),
    ],
)
def test_the_parts_of_a_move(changes, parts):
    move = MoveFacts(1000, (0, 4), Pattern.ONE_TWO)._replace(**changes)
    assert split_move(move, TravelFit(200, 100)) == (4, *parts)


@settings(max_examples=25)
@given(keyboard_games(side=5))
def test_the_parts_add_up_to_the_games_time(replay):
    split = split_time(Review.of(replay).turns, visible_extras(replay), time_ms=replay.time_ms)
    assert split.ms == sum(turn.ms for turn in split.turns) == replay.time_ms
    assert sum(turn.reading_ms for turn in split.turns) == split.reading_ms
    assert all(part >= 0 for turn in split.turns for part in turn)


@pytest.mark.parametrize(("first", "pattern"), [([flag(1, 0)], Pattern.SINGLE), ([], Pattern.ONE_TWO_ONE)])
def test_a_pattern_is_found_once(first, pattern):
    layout = layout_of("......", "*.*...", ".....*", "......", "......", "*.**..")
    turns = Review.of(replay_of(layout, reveal(3, 3), *first, reveal(1, 1))).turns
    assert turns[1].finding.pattern is Pattern.ONE_TWO_ONE
    assert turns[-1].finding.pattern is pattern


def test_a_return_is_a_trip_back_to_cells_that_were_safe():
    layout = layout_of("." * 20, ".*" + "." * 16 + "*.", "." * 20, "." * 20)
    away = [reveal(1, 19), reveal(0, 18), reveal(0, 19)]
    replay = replay_of(layout, reveal(3, 9), reveal(0, 1), *away, reveal(1, 0), reveal(0, 0))
    turns = Review.of(replay).turns
    assert [jump.turn for jump in jumps(turns)] == [1, 2, 5]
    (trip,) = returns(replay, turns)
    assert (trip.left_turn, trip.back_turn, trip.cells) == (1, 5, ((0, 0), (1, 0)))
    assert trip.sentence == "You left 2 safe cells here, and came back 4 s later"


def test_a_first_visit_is_no_return():
    layout = layout_of("." * 20, ".*" + "." * 16 + "*.", "." * 20, "." * 20)
    replay = replay_of(layout, reveal(3, 9), reveal(0, 1), reveal(1, 0), reveal(0, 0), reveal(1, 19))
    assert returns(replay, Review.of(replay).turns) == []
