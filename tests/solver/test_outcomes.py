from collections import Counter
from itertools import combinations, product

import pytest

from minesweeper_tui import Position
from minesweeper_tui.solver.guessing.outcomes import outcomes_of, with_win_chances
from minesweeper_tui.solver.guessing.winning import weigh_guesses

ROWS = [["1...", "....", "..2."], ["01..", "12..", "...."], ["01..", "01..", "01F."]]


def covered(position):
    cells = product(range(position.rows), range(position.cols))
    return [cell for cell in cells if not position.at(cell).isdigit()]


@pytest.mark.parametrize("edge_mines", [None, 2])
@pytest.mark.parametrize("rows", ROWS)
def test_the_chance_of_each_number_is_its_share_of_the_layouts(rows, edge_mines):
    position = Position.from_rows(rows, 3, edge_mines)
    grid = position.grid

    def number(cell, mines):
        return len(set(mines).intersection(grid.neighbours(cell)))

    opened = set(product(range(grid.rows), range(grid.cols))).difference(covered(position))
    layouts = [
        mines
        for mines in combinations(covered(position), 3)
        if all(number(cell, mines) == int(position.at(cell)) for cell in opened)
        and edge_mines in (None, sum(map(grid.on_edge, mines)))
    ]
    for cell in covered(position):
        counts = Counter(number(cell, mines) for mines in layouts if cell not in mines)
        found = {each.number: each.chance for each in outcomes_of(position, cell)}
        assert found == pytest.approx({shown: count / len(layouts) for shown, count in counts.items()})


@pytest.mark.parametrize("rows", ROWS)
def test_the_winning_chances_after_each_number_add_up_to_that_of_the_cell(rows):
    position = Position.from_rows(rows, 3)
    guesses = weigh_guesses(position)
    for cell in covered(position):
        outcomes = with_win_chances(position, cell, outcomes_of(position, cell))
        total = sum(each.chance * each.win_chance for each in outcomes)
        assert total == pytest.approx(guesses.win_chance(cell))
