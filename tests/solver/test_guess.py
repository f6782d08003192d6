from collections import Counter

import pytest
from hypothesis import given, settings

from minesweeper_tui import MinesweeperError, Position, best_guess
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.solver.guessing import endgame, lookahead
from minesweeper_tui.solver.guessing.counted_position import CountedPosition
from minesweeper_tui.solver.guessing.guess import Guesser, choose_guess, next_cells
from minesweeper_tui.solver.guessing.strategy import BEST
from minesweeper_tui.solver.limits import never_cancel
from minesweeper_tui.solver.odds.analysis import Solution
from tests.solver import reference
from tests.solver.positions import position_of, small_position, small_positions, with_cells


@pytest.fixture(scope="module")
def endgames():
    """Positions that need a guess, each with its solution and its layouts."""
    found = []
    for position in map(small_position, range(500)):
        solution = Solution.of(position)
        if solution.knowledge.unknown and not solution.knowledge.safe and solution.odds.layouts <= 40:
            found.append((position, solution, reference.layouts(position)))
    return found


def test_the_endgame_search_wins_as_often_as_a_perfect_player(endgames):
    safest_was_worse = 0
    for position, solution, expected in endgames:
        counted, packing = CountedPosition.of(solution), solution.knowledge.packing
        known = packing.members(solution.knowledge.mines)
        layouts = endgame.all_layouts(counted)
        assert Counter(frozenset(map(packing.cell, [*each, *known])) for each in layouts) == Counter(expected)

        wins = reference.wins_by_first_cell(position)
        won, at = endgame.best_play(layouts, counted.unknown, counted.neighbours, 10**6, never_cancel)
        assert won == (1 if at is None else wins[packing.cell(at)]) == max(wins.values()), position
        safest = min(sorted(counted.unknown), key=counted.weight)
        safest_was_worse += wins[packing.cell(safest)] < max(wins.values())
    assert safest_was_worse


def test_a_guess_states_its_true_risk_and_a_coin_flip_costs_nothing_to_take_now(endgames):
    coin_flips = 0
    for position, solution, layouts in endgames:
        cell, risk, coin_flip = choose_guess(solution)
        assert risk == sum(cell in mines for mines in layouts) / len(layouts) < 1
        if coin_flip:
            coin_flips += 1
            wins = reference.wins_by_first_cell(position)
            assert risk == 0.5
            assert wins[cell] == max(wins.values()), position
    assert coin_flips


def test_the_endgame_search_gives_up_when_out_of_steps():
    counted = CountedPosition.of(Solution.of(position_of("... ... ...", 3)))
    layouts = endgame.all_layouts(counted)
    with pytest.raises(endgame.OutOfStepsError):
        endgame.best_play(layouts, counted.unknown, counted.neighbours, 20, never_cancel)


@settings(max_examples=150)
@given(small_positions)
def test_the_best_guess_is_safe_if_any_cell_is_and_never_a_certain_mine(position):
    layouts, covered = reference.layouts(position), set(reference.covered(position))
    safe, hopeful = covered.difference(*layouts), covered - covered.intersection(*layouts)
    if not hopeful:
        with pytest.raises(MinesweeperError, match="nothing left to open"):
            best_guess(position)
        return
    cell, cells = best_guess(position), next_cells(position, FirstClick.OPENING)
    assert cell in (safe or hopeful)
    assert cells
    assert set(cells) <= (safe or {cell})


def test_a_safe_cell_is_chosen_even_under_a_flag():
    assert best_guess(position_of("0F...", 1)) == (0, 1)


def test_the_first_cell_is_a_corner_unless_an_opening_is_promised():
    expert = Position.from_rows(["F" + "." * 29] * 16, 99)
    for rule in ("safe", "any"):
        assert len(expert.grid.neighbours(best_guess(expert, first_click=rule))) == 3
    assert best_guess(expert) == (3, 3)


@pytest.mark.parametrize(("rows", "cols"), [(1, 1), (1, 500), (500, 1), (2, 2)])
def test_the_first_cell_is_on_the_board(rows, cols):
    position = Position.from_rows(["." * cols] * rows, 0)
    assert best_guess(position) in position.grid


def test_an_unknown_rule_and_a_contradiction_are_refused():
    with pytest.raises(MinesweeperError, match="opening, safe or any"):
        best_guess(position_of("...", 1), first_click="lucky")
    with pytest.raises(MinesweeperError, match="No layout fits"):
        best_guess(position_of("1.0..", 1))


def test_the_bot_wins_as_many_layouts_as_its_win_chance_says(endgames):
    for position, solution, layouts in [each for each in endgames if not each[0].untouched][:40]:
        wins = sum(plays_to_a_win(position, mines) for mines in layouts)
        assert Guesser(solution).win_chance(BEST) == wins / len(layouts), position


def plays_to_a_win(position, mines):
    while set(reference.covered(position)) != set(mines):
        cell = best_guess(position)
        if cell in mines:
            return False
        number = sum(near in mines for near in position.grid.neighbours(cell))
        position = with_cells(position, [cell], str(number))
    return True


def test_a_dead_cell_shows_the_same_number_in_every_layout(endgames):
    found = 0
    for position, solution, layouts in endgames:
        counted = CountedPosition.of(solution)
        for cell in map(counted.packing.cell, lookahead._dead_cells(counted)):
            near = position.grid.neighbours(cell)
            assert len({len(mines.intersection(near)) for mines in layouts if cell not in mines}) == 1
            found += 1
    assert found
