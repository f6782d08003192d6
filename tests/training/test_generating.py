"""Generated puzzles, against references that try everything."""

from hashlib import sha256
from random import Random

import pytest

from minesweeper_tui.solver.odds.sampling import draw_layout
from minesweeper_tui.solver.proofs.logic import Logic
from minesweeper_tui.solver.rules.levels import Level
from minesweeper_tui.training.puzzles.generating import Hardness, generate
from minesweeper_tui.training.puzzles.guess_values import why_guess
from minesweeper_tui.training.puzzles.puzzle import ONE_CELL_TOPICS, Topic
from tests.solver import naive_levels, reference

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 9))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "topic", [topic for topic in ONE_CELL_TOPICS if topic not in (Topic.GUESS, Topic.FIFTY)]
)
def test_there_is_no_easier_way_and_every_safe_cell_is_an_answer(topic, seed):
    position, _, answers, *_ = generate(topic, seed, hardness=seed % len(Hardness))
    proven = naive_levels.levels(position)
    safe = {cell: Level(level) for cell, (level, mine) in proven.items() if not mine}
    assert answers == tuple(sorted(safe))
    lowest = min(safe.values(), key=lambda level: level.rank)
    assert lowest is (topic.pattern.level if topic.pattern else Level.PAIR)
    assert all(proven[cell] == ("single", True) for cell in reference.cells_of(position, "F"))
    findings = list(map(Logic.of(position).finding, answers))
    if topic is Topic.REDUCTION:
        assert all(each.reduced for each in findings if each.level is Level.PAIR)
    else:
        assert topic.pattern in [each.pattern for each in findings]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_guess_accepts_exactly_the_cells_that_win_most(seed):
    puzzle = generate(Topic.GUESS, seed)
    # The reference tries every set of cells, so the flags become open cells that say nothing.
    position, flags = puzzle.position, set(reference.cells_of(puzzle.position, "F"))
    cells = [
        "x" if cell in flags
        else str(int(char) - len(flags.intersection(position.grid.neighbours(cell)))) if char.isdigit()
        else char
        for cell, char in zip(reference.every_cell(position.grid), position.cells, strict=True)
    ]  # fmt: skip
    reduced = type(position)(position.grid, "".join(cells), position.mines - len(flags))
    assert frozenset().union(*reference.layouts(reduced)) == set(reference.covered(reduced))
    wins = reference.wins_by_first_cell(reduced)
    assert puzzle.answers == tuple(cell for cell in wins if wins[cell] == max(wins.values()))
    for cell, won in wins.items():
        assert not won or f"from it wins {won}." in why_guess(puzzle, cell)


@pytest.mark.parametrize("topic", ONE_CELL_TOPICS)
def test_puzzles_are_real_varied_and_repeatable(topic):
    puzzles = [generate(topic, seed) for seed in range(8)]
    assert generate(topic, 0) == puzzles[0]
    assert len({puzzle.answers for puzzle in puzzles}) >= 6
    assert len({puzzle.position.grid for puzzle in puzzles}) >= 3
    for position, *_ in puzzles:
        assert max(position.rows, position.cols) <= 9
        assert draw_layout(position, Random(0)).count == position.mines
        assert not any(reference.clue(position, cell)[0] for cell in reference.cells_of(position, "0"))


def test_a_seed_keeps_its_puzzle():
    puzzles = [
        generate(topic, seed, hardness=seed)
        for topic in ONE_CELL_TOPICS
        if topic is not Topic.FIFTY
        for seed in range(3)
    ]
    text = str([(puzzle.position.cells, puzzle.answers) for puzzle in puzzles])
    assert sha256(text.encode()).hexdigest()[:16] == "70b8d6a098365ee3"
