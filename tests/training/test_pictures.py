"""Each picture shows what the solver finds in it."""

import pytest

from minesweeper_tui.solver.guessing.winning import weigh_guesses
from minesweeper_tui.solver.proofs.logic import Logic
from minesweeper_tui.training.pictures import PICTURES
from minesweeper_tui.training.puzzles.guess_values import best_guesses
from minesweeper_tui.training.puzzles.puzzle import Topic


@pytest.mark.parametrize("topic", Topic)
def test_a_picture_marks_what_its_pattern_proves(topic):
    position, safe, mines, guesses, *_ = PICTURES[topic]
    logic = Logic.of(position)
    found = {cell: each.is_mine for cell, each in logic.findings().items() if position.at(cell) == "."}
    assert found == dict.fromkeys(safe, False) | dict.fromkeys(mines, True)
    if topic is Topic.GUESS:
        assert guesses == best_guesses(weigh_guesses(position))
    elif topic is Topic.FIFTY:
        assert weigh_guesses(position).sealed == [frozenset(guesses)]
    elif topic is Topic.CLICKS:
        assert len(mines) == 1 and set(position.grid.neighbours((1, 1))) > {*safe, *mines}
    elif topic is Topic.SPRINT:
        assert safe and mines and not guesses
    else:
        easiest = logic.easiest_safe((0, 0))
        assert (easiest.pattern, easiest.reduced) == (topic.pattern or "1-1", topic is Topic.REDUCTION)
