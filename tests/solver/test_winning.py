import pickle
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from minesweeper_tui import MinesweeperError, generate_board
from minesweeper_tui.solver.guessing.sealed import sealed_sets
from minesweeper_tui.solver.guessing.winning import weigh_guesses
from minesweeper_tui.solver.odds.analysis import Solution

from . import reference
from .positions import position_of, small_position, view


def pocketed_position(seed):
    """Dense, with only cells near a few spots left to guess: many have sealed sets or several parts."""
    random = Random(seed)
    rows, cols = random.choice([(2, 8), (2, 10), (3, 6), (4, 4), (3, 7)])
    board = generate_board(rows, cols, random.randint(4, 7), seed)
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    mines = [(row, col) for row, col in cells if board[row][col] < 0]
    safe = [cell for cell in cells if cell not in mines]
    safe.sort(key=lambda cell: min(cell[1], cols - 1 - cell[1]) + random.uniform(0, 2))
    hidden = safe[: random.randint(2, 11 - len(mines))]
    position = view(board, lambda *cell: cell not in hidden)
    if seed % 5:
        return position
    return replace(position, edge_mines=sum(reference.on_ring(position, cell) for cell in mines))


def shows(position, cell, mines):
    return len(mines.intersection(position.grid.neighbours(cell)))


def is_sealed(position, layouts, cells):
    arrangements = {mines & cells for mines in layouts}
    if len({len(each) for each in arrangements}) > 1:
        return False
    if len(arrangements) * len({mines - cells for mines in layouts}) != len(layouts):
        return False
    outside = set(reference.every_cell(position.grid)) - cells - frozenset.intersection(*layouts)
    return all(len({shows(position, cell, each) for each in arrangements}) == 1 for cell in outside)


def check_against_brute_force(position):
    """Returns how many sealed sets it has."""
    layouts, covered = reference.layouts(position), reference.covered(position)
    if len(covered) == position.mines:
        return 0
    guesses, wins = weigh_guesses(position), reference.wins_by_first_cell(position)
    assert guesses.win_chances == {cell: won / len(layouts) for cell, won in wins.items()}
    assert wins[guesses.best] == max(wins.values())
    safety = {cell: sum(cell not in mines for mines in layouts) for cell in covered}
    assert safety[guesses.safest] == max(safety.values())
    assert bool(guesses.reason) == (guesses.best != guesses.safest)
    if guesses.reason and wins[guesses.best] == wins[guesses.safest]:
        assert guesses.is_coin_flip
        assert "as often" in guesses.reason
    assert all(each.safe_chance == safety[each.cell] / len(layouts) for each in guesses.candidates)

    numbers = {
        cell: {shows(position, cell, each) for each in layouts if cell not in each} for cell in covered
    }
    dead = {cell for cell in covered if len(numbers[cell]) == 1}
    solution = Solution.of(position)
    assert guesses.dead <= dead
    assert guesses.sealed == sealed_sets(solution) == [each.cells for each in guesses.sealed_guesses]
    for each in guesses.sealed_guesses:
        assert is_sealed(position, layouts, each.cells)
        arrangements = {mines & each.cells for mines in layouts}
        through = reference.wins_among(position, arrangements, each.cells)
        assert each.chances == {cell: won / len(arrangements) for cell, won in through.items()}
        assert through[each.best] == max(through.values())
    if position.edge_mines is None:  # With safer edges, some are missed.
        assert guesses.dead == dead
        undecided = [cell for cell in covered if 0 < safety[cell] < len(layouts)]
        for size in range(2, min(len(undecided), 5)):
            for cells in map(frozenset, combinations(undecided, size)):
                if is_sealed(position, layouts, cells):
                    assert cells == frozenset().union(*[each for each in guesses.sealed if each <= cells])
    return len(guesses.sealed)


@pytest.mark.parametrize("seeds", [range(150), pytest.param(range(150, 2000), marks=pytest.mark.slow)])
@pytest.mark.parametrize("make", [small_position, pocketed_position])
def test_chances_sealed_sets_and_dead_cells_match_brute_force(make, seeds):
    assert sum(check_against_brute_force(make(seed)) for seed in seeds) > len(seeds) / 20


def fifties(count):
    """A strip with a 50/50 in every third row."""
    board = [[0, 0] for _ in range(3 * count)]
    for row in range(3 * count):
        board[row] = [-1, 1] if row % 3 == 1 else [1, 1]
    return view(board, lambda row, _: row % 3 != 1)


def test_independent_parts_are_multiplied():
    guesses = weigh_guesses(fifties(40))
    assert guesses.best_win_chance == 0.5**40
    assert guesses.sealed == [{(row, 0), (row, 1)} for row in range(1, 120, 3)]


def test_past_the_cap_it_is_an_estimate_but_a_sealed_set_is_still_weighed():
    position = position_of("11 .. 11 11" + " .." * 30, 14)
    guesses = weigh_guesses(position)
    assert not guesses.exact
    assert guesses.best_win_chance is guesses.win_chance((1, 0)) is None
    assert all(each.win_chance is None for each in guesses.candidates)
    assert guesses.within_sealed((1, 0)).chances == {(1, 0): 0.5, (1, 1): 0.5}
    assert guesses.within_sealed((20, 0)) is None
    assert pickle.loads(pickle.dumps(guesses)) == guesses


def test_the_cap_counts_steps():
    position = position_of("1... .... .... ....", 3)
    assert weigh_guesses(position).exact
    estimate = weigh_guesses(position, steps=100)
    assert not estimate.exact
    assert any(each.score is not None for each in estimate.candidates)


def test_the_search_can_be_cancelled():
    calls = []

    def checkpoint():
        calls.append(None)
        if len(calls) == limit:
            raise KeyboardInterrupt

    position, limit = position_of(".... .... .... ....", 3), None
    weigh_guesses(position, checkpoint, steps=0)
    weigh_guesses(position, checkpoint)
    limit = len(calls)
    calls.clear()
    weigh_guesses(position, checkpoint, steps=0)
    with pytest.raises(KeyboardInterrupt):
        weigh_guesses(position, checkpoint)


@pytest.mark.parametrize(("text", "mines", "cause"), [("1.", 1, "nothing left"), ("1. ..", None, "total")])
def test_what_cannot_be_weighed_is_refused(text, mines, cause):
    with pytest.raises(MinesweeperError, match=cause):
        weigh_guesses(position_of(text, mines))
