import pytest

from minesweeper_tui import MinesweeperError, Position, analyze
from minesweeper_tui.solver.rules.levels import Pattern
from minesweeper_tui.training.puzzles.puzzle import SYMMETRIES, Puzzle, Topic, parse_topic, turned


def test_each_turn_is_another_picture_with_the_same_logic():
    position = Position.from_rows(["02...", "02...", "01..."], mines=3)
    puzzles = [turned(Puzzle(position, Topic.SINGLE, ((2, 2),)), each) for each in range(SYMMETRIES)]
    assert len({each.position for each in puzzles}) == SYMMETRIES
    assert all(set(each.answers) == analyze(each.position).safe for each in puzzles)


def test_every_pattern_is_a_topic_and_an_unknown_one_is_refused_with_the_list():
    assert [parse_topic(each).pattern for each in Pattern] == list(Pattern)
    with pytest.raises(MinesweeperError, match="1-2-1, 1-2-2-1, reduction"):
        parse_topic("3-3")
