"""Two cells that share one mine: is it a true 50/50, or could a number still settle it?

Only a cell that touches just one of the two can tell them apart. These are the pair's *walls*, and the 50/50
is true if every wall is a mine.
"""

from collections.abc import Iterator
from random import Random

from ...engine.grid import Cell, Grid
from ...engine.position import COVERED, FLAG, Position
from ...solver.guessing.counted_position import CountedPosition
from ...solver.limits import Checkpoint
from ...solver.odds.analysis import Solution
from ...solver.rules.knowledge import Knowledge
from ...solver.rules.levels import Level
from .puzzle import Puzzle, Topic
from .small_games import pick, stops

_DENSITY = 0.25
_WALL_COUNTS = (2, 2, 3, 3, 3, 4)
"""In a corner, end on to an edge, and along an edge."""
_UNFLAGGED_WITHIN = 2


def walls_of(grid: Grid, pair: tuple[Cell, ...]) -> tuple[Cell, ...]:
    first, second = pair
    return tuple(sorted((set(grid.neighbours(first)) ^ set(grid.neighbours(second))) - set(pair)))


def is_true_fifty(puzzle: Puzzle) -> bool:
    return puzzle.answers == puzzle.pair


def fifty_puzzle(random: Random, grid: Grid, flagged: bool, checkpoint: Checkpoint) -> Puzzle:
    """The answer and the pair's place are drawn apart, so that the place says nothing of the answer.

    A pair that can be settled is one mine short of a true 50/50, and no wall has a flag.
    """
    gaps, wall_count = pick(random, (0, 1)), pick(random, _WALL_COUNTS)
    while True:
        checkpoint()
        for knowledge, level in stops(random, grid, _DENSITY, ()):
            if level is Level.SINGLE:
                continue
            for pair in _pairs(knowledge):
                walls = walls_of(grid, pair)
                unproven = tuple(each for each in walls if not _is_in(knowledge, knowledge.mines, each))
                if (len(walls), len(unproven)) != (wall_count, gaps):
                    continue
                position = _unflagged_near(knowledge.position(flagged=flagged), pair)
                if _looks_open(position, pair, walls) and _is_sound(position, pair, unproven, checkpoint):
                    return Puzzle(position, Topic.FIFTY, unproven or pair, pair=pair)


def _is_in(knowledge: Knowledge, cells: int, cell: Cell) -> bool:
    return bool(cells & knowledge.packing.set_of([knowledge.packing.index(cell)]))


def _pairs(knowledge: Knowledge) -> Iterator[tuple[Cell, ...]]:
    """Two cells side by side, between which some number has its last mine."""
    for cells, need in knowledge.clues().values():
        if len(cells) == 2 and need == 1:
            first, second = sorted(map(knowledge.packing.cell, cells))
            if abs(first[0] - second[0]) + abs(first[1] - second[1]) == 1:
                yield first, second


def _unflagged_near(position: Position, pair: tuple[Cell, ...]) -> Position:
    def is_near(row: int, col: int) -> bool:
        return any(max(abs(row - each[0]), abs(col - each[1])) <= _UNFLAGGED_WITHIN for each in pair)

    cells = "".join(
        COVERED if char == FLAG and is_near(*divmod(at, position.cols)) else char
        for at, char in enumerate(position.cells)
    )
    return Position(position.grid, cells, position.mines)


def _looks_open(position: Position, pair: tuple[Cell, ...], walls: tuple[Cell, ...]) -> bool:
    """Each wall has to be read from a number, and the covered cells go on beyond the walls."""
    around = [
        [near for near in position.grid.neighbours(wall) if near not in (*pair, *walls)] for wall in walls
    ]
    return (
        all(position.at(wall) == COVERED for wall in walls)
        and all(any(position.at(near).isdigit() for near in cells) for cells in around)
        and any(position.at(near) == COVERED for cells in around for near in cells)
    )


def _is_sound(position: Position, pair: tuple[Cell, ...], gaps: tuple[Cell, ...], check: Checkpoint) -> bool:
    """The odds are even, and each gap in the walls is in doubt and could show a settling number."""
    solution = Solution.of(position, check)
    knowledge = solution.knowledge
    first, second = map(knowledge.packing.index, pair)
    if 2 * solution.weights().get(first, 0) != solution.odds.layouts:
        return False
    counted = CountedPosition.of(solution)
    return all(
        gap in counted.unknown
        and any(0 in (after.weight(first), after.weight(second)) for after in counted.outcomes(gap))
        for gap in map(knowledge.packing.index, gaps)
    )
