from collections import Counter
from math import sqrt
from random import Random

import pytest

from minesweeper_tui.solver.limits import ContradictionError, TooComplexError
from minesweeper_tui.solver.odds import sampling
from minesweeper_tui.solver.odds.sampling import draw_layout

from . import reference
from .positions import lattice, played, position_of, small_position

DRAWS_A_LAYOUT = 12
Z_ONE_IN_10_000 = 3.719

TWO_COMPONENTS = position_of(".1.1...1.1..", 4)
WALL = position_of("..... .12.. .....", 3)
CASES = {
    "interior only": (position_of("... ...", 2), [], []),
    "components that share the total": (TWO_COMPONENTS, [], []),
    "groups of unequal size": (WALL, [], []),
    "numbers and interior": (position_of("1... .2.. F...", 3), [], []),
    "safe cells": (position_of("1... .2.. ....", 3), [(0, 2), (2, 3)], []),
    "a mine among some": (WALL, [], [(0, 0), (0, 1), (0, 3)]),
    "a mine among frontier and interior": (TWO_COMPONENTS, [], [(0, 2), (0, 5), (0, 11)]),
    "both conditions": (WALL, [(2, 1)], [(0, 1), (2, 1), (2, 3)]),
}


def fitting(position, safe, mine_among):
    return [
        mines
        for mines in reference.layouts(position)
        if mines.isdisjoint(safe) and not (mine_among and mines.isdisjoint(mine_among))
    ]


def looks_uniform(position, safe, mine_among, each=DRAWS_A_LAYOUT):
    """Pearson's chi-square test, with Wilson and Hilferty's critical value."""
    layouts, random = fitting(position, safe, mine_among), Random(1)
    drawn = Counter(
        frozenset(draw_layout(position, random, safe=safe, mine_among=mine_among).mines)
        for _ in range(each * len(layouts))
    )
    assert drawn.keys() <= set(layouts)
    freedom = max(len(layouts) - 1, 1)
    critical = freedom * (1 - 2 / (9 * freedom) + Z_ONE_IN_10_000 * sqrt(2 / (9 * freedom))) ** 3
    return sum((drawn[mines] - each) ** 2 / each for mines in layouts) < critical


@pytest.mark.parametrize("name", CASES)
def test_draws_are_uniform(name):
    assert len(fitting(*CASES[name])) >= 5
    assert looks_uniform(*CASES[name], each=30)


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_draws_are_uniform_in_a_large_sample(name):
    assert looks_uniform(*CASES[name], each=500)


@pytest.mark.parametrize("name", ["components that share the total", "a mine among some"])
def test_the_chi_square_test_catches_choices_that_ignore_their_weights(name, monkeypatch):
    pick = sampling._pick
    monkeypatch.setattr(sampling, "_pick", lambda random, weights: pick(random, [min(w, 1) for w in weights]))
    assert not looks_uniform(*CASES[name], each=100)


@pytest.mark.parametrize("seeds", [range(40), pytest.param(range(40, 400), marks=pytest.mark.slow)])
def test_any_position_and_conditions_agree_with_enumeration(seeds):
    for seed in seeds:
        position, random = small_position(seed), Random(seed)
        covered = reference.covered(position)
        safe, among = (random.sample(covered, min(random.randint(0, most), len(covered))) for most in (2, 3))
        if fitting(position, safe, among):
            assert looks_uniform(position, safe, among), seed
        else:
            with pytest.raises(ContradictionError):
                draw_layout(position, random, safe=safe, mine_among=among)


def test_a_draw_on_expert_keeps_every_number_and_the_total():
    for position in played(16, 30, 99, seed=3):
        layout = draw_layout(position, Random(1))
        assert layout.count == 99
        for cell in reference.numbers(position):
            assert layout.number(cell) == int(position.at(cell))


def test_a_draw_needs_only_random_and_is_the_same_everywhere():
    class OnlyRandom:
        random = Random(7).random

    position = position_of("1....... .2...3.. ......1. ........", 9)
    layout = draw_layout(position, OnlyRandom(), safe=[(3, 0)], mine_among=[(0, 2), (3, 7)])
    assert layout.mines.to_text() == "01101011000000100001000000011000"


def test_a_position_past_the_cap_is_refused():
    with pytest.raises(TooComplexError):
        draw_layout(lattice(41, 41), Random(1))
