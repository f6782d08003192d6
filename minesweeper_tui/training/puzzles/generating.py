"""Puzzles without end: small games are played until one stops at a position that needs the topic.

The easiest safe cell has the topic's pattern, so no lower level gives one, and every provably safe cell is an
answer. Flags are only on mines that single numbers prove.
"""

from dataclasses import replace
from enum import IntEnum
from random import Random
from typing import NamedTuple

from ...engine.grid import Cell, Grid
from ...engine.position import COVERED, FLAG, Position
from ...solver.guessing.guess import best_guess
from ...solver.guessing.winning import weigh_solution
from ...solver.limits import Checkpoint, never_cancel
from ...solver.odds.analysis import Solution
from ...solver.odds.counting import split
from ...solver.odds.frontier import learn_from
from ...solver.proofs.explainer import prove
from ...solver.proofs.logic import Logic
from ...solver.rules.levels import Finding, Level, Pattern
from .fifties import fifty_puzzle
from .guess_values import best_guesses, best_is_safest, has_clear_best
from .puzzle import SYMMETRIES, Puzzle, Topic, turned
from .small_games import Stop, pick, shows_line, stops

MOST_ANSWERS = 6
MOST_STEPS = 5
"""In the proof of any answer."""
_FEWEST_UNDECIDED = 5
_ENDGAME_CELLS = 12
_ENDGAME_LAYOUTS = range(4, 41)


class Hardness(IntEnum):
    EASY = 0
    """A small board."""
    USUAL = 1
    HARD = 2
    """A large board with no flags, where the best guess need not be the safest."""


_SIDES = {Hardness.EASY: (6, 7), Hardness.USUAL: (6, 7, 8, 9), Hardness.HARD: (8, 9)}


class _Recipe(NamedTuple):
    level: Level
    """Of the stops to look at."""
    density: float
    steps: int = 3
    """The most in the proof of the easiest answer."""
    line: tuple[int, ...] = ()
    """Numbers that must show as they are, side by side."""
    planted: tuple[str, ...] = ()
    """Mines to deal around, for a pattern that chance seldom makes."""


_RECIPES = {
    Topic.SINGLE: _Recipe(Level.SINGLE, 0.19, steps=2),
    Topic.ONE_ONE: _Recipe(Level.PAIR, 0.19, line=(1, 1)),
    Topic.ONE_TWO: _Recipe(Level.PAIR, 0.24, line=(1, 2)),
    Topic.ONE_TWO_ONE: _Recipe(
        Level.PAIR, 0.24, line=(1, 2, 1), planted=(".*.*.", ".....", "..o..", ".....")
    ),
    Topic.ONE_TWO_TWO_ONE: _Recipe(
        Level.PAIR, 0.26, line=(1, 2, 2, 1), planted=("..**..", "......", "..o...", "......")
    ),
    Topic.REDUCTION: _Recipe(Level.PAIR, 0.2),
    Topic.PAIR: _Recipe(Level.PAIR, 0.27),
    Topic.CHAIN: _Recipe(Level.CHAIN, 0.23, steps=4),
    Topic.COUNT: _Recipe(Level.CHAIN, 0.19, steps=4),
    Topic.GUESS: _Recipe(Level.CHAIN, 0.21),
}


def generate(
    topic: Topic, seed: int, checkpoint: Checkpoint = never_cancel, hardness: int = Hardness.USUAL
) -> Puzzle:
    """The same for a seed on every machine. A `hardness` out of range counts as the nearest."""
    hardness = Hardness(min(max(hardness, Hardness.EASY), Hardness.HARD))
    random = Random(f"puzzle {topic} {hardness.value} {seed}")
    # Chosen once, or the sizes that yield soonest would crowd out the others.
    grid = Grid(pick(random, _SIDES[hardness]), pick(random, _SIDES[hardness]))
    if topic is Topic.FIFTY:
        return fifty_puzzle(random, grid, hardness is not Hardness.HARD, checkpoint)
    recipe = _RECIPES[topic]
    while True:
        checkpoint()
        for stop in stops(random, grid, recipe.density, recipe.planted):
            if stop.level is not recipe.level or not _is_promising(topic, stop):
                continue
            position = stop.knowledge.position(flagged=hardness is not Hardness.HARD)
            if recipe.planted:  # It is always dealt the same way up.
                position = turned(Puzzle(position, topic, ()), pick(random, range(SYMMETRIES))).position
            if topic is Topic.GUESS:
                answers = _best_guesses(position, hardness, checkpoint)
            else:
                answers = _safe_cells(position, topic, checkpoint)
            if answers:
                return Puzzle(position, topic, answers)


def _is_promising(topic: Topic, stop: Stop) -> bool:
    """Quick tests that spare most positions the full one."""
    knowledge, line = stop.knowledge, _RECIPES[topic].line
    undecided = knowledge.unknown.bit_count()
    if undecided < _FEWEST_UNDECIDED or (line and not shows_line(knowledge, line)):
        return False
    if topic in (Topic.COUNT, Topic.GUESS) and undecided > _ENDGAME_CELLS:
        return False
    if topic is Topic.SINGLE:
        return knowledge.safe.bit_count() <= MOST_ANSWERS
    if stop.level is Level.PAIR:
        return True
    ahead = replace(knowledge)
    ahead.settle()
    learn_from(ahead, split(ahead.clues().values()))
    return bool(ahead.safe) == (topic is Topic.CHAIN)


def _safe_cells(position: Position, topic: Topic, checkpoint: Checkpoint) -> tuple[Cell, ...]:
    """Empty unless the position is a good puzzle on the topic."""
    logic = Logic.of(position, checkpoint)
    easiest = logic.easiest_safe(position.grid.centre)
    if not easiest or not _is_about(topic, easiest):
        return ()
    if easiest.level is Level.PAIR and _has_another_way(logic, topic):
        return ()
    findings = logic.findings()
    safe = tuple(cell for cell, finding in findings.items() if not finding.is_mine)
    covered = position.cells.count(COVERED) + position.cells.count(FLAG)
    in_question = covered - sum(each.is_mine and each.level is Level.SINGLE for each in findings.values())
    # Where most cells are right, a click at random would pass for skill.
    if logic.past_cap or len(safe) > MOST_ANSWERS or 2 * len(safe) > in_question:
        return ()
    for cell in safe:
        proof = prove(position, cell, checkpoint=checkpoint)
        most = _RECIPES[topic].steps if cell == easiest.cell else MOST_STEPS
        if not proof or len(proof.steps) > most or any(len(step.supposing) > 1 for step in proof.steps):
            return ()
    return safe


def _is_about(topic: Topic, finding: Finding) -> bool:
    if topic is Topic.REDUCTION:
        return finding.reduced and finding.pattern is not Pattern.PAIR
    return finding.pattern is topic.pattern and not (finding.reduced and _RECIPES[topic].line)


def _has_another_way(logic: Logic, topic: Topic) -> bool:
    """Some pair that is not the topic's gives a safe cell with no other pair before it."""
    findings = logic.findings(Level.PAIR)
    for cell, finding in findings.items():
        if finding.is_mine or _is_about(topic, finding):
            continue
        if topic is Topic.REDUCTION and not finding.reduced:
            return True
        deduction = logic.deduction(cell)
        if deduction and all(findings[each].level is Level.SINGLE for each in deduction.rests_on):
            return True
    return False


def _best_guesses(position: Position, hardness: Hardness, checkpoint: Checkpoint) -> tuple[Cell, ...]:
    """Empty unless no cell is safe and the best guess stands out."""
    solution = Solution.of(position, checkpoint)
    if solution.knowledge.safe or solution.odds.layouts not in _ENDGAME_LAYOUTS:
        return ()
    guesses = weigh_solution(solution, checkpoint)
    if not has_clear_best(guesses) or not (best_is_safest(guesses) or hardness is Hardness.HARD):
        return ()
    # A hint must never point at a wrong answer.
    best = best_guesses(guesses)
    return best if best_guess(position) in best else ()
