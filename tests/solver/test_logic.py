"""Levels and patterns."""

from dataclasses import replace

import pytest

from minesweeper_tui import Position, analyze
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.solver.limits import ContradictionError, TooComplexError
from minesweeper_tui.solver.proofs import logic as logic_module
from minesweeper_tui.solver.proofs.logic import Logic
from minesweeper_tui.solver.rules.levels import Finding, Level, Pattern
from tests.review.games import wandering_game

from . import naive_levels, reference
from .positions import position_of, small_position


def played_positions(seeds, grid, every):
    for seed in seeds:
        boards = [before.board for _, before, _ in wandering_game(seed, grid, 0.2, 0.9).play()]
        yield from (board.position() for board in boards[1::every] if not board.over)


def levels(position, up_to=Level.COUNT):
    return {cell: (each.level, each.is_mine) for cell, each in Logic.of(position).findings(up_to).items()}


def without_total(text):
    return replace(position_of(text, 1), mines=None)


@pytest.mark.parametrize("seeds", [range(300), pytest.param(range(300, 4000), marks=pytest.mark.slow)])
def test_levels_are_those_of_the_definition(seeds):
    seen = set()
    for position in map(small_position, seeds):
        right = naive_levels.levels(position)
        assert levels(position) == right
        for cell in reference.every_cell(position.grid):
            found = Logic.of(position).finding(cell)
            assert (found and (found.level, found.is_mine)) == right.get(cell)
        seen |= {level for level, _ in right.values()}
    assert seen == set(Level)


@pytest.mark.parametrize(
    ("seeds", "grid"), [(range(2), Grid(9, 9)), pytest.param(range(4), Grid(16, 30), marks=pytest.mark.slow)]
)
def test_levels_in_real_games(seeds, grid):
    for position in played_positions(seeds, grid, every=grid.area // 12):
        assert levels(position, Level.PAIR) == naive_levels.levels(position, "pair")
        analysis = analyze(position)
        certain = dict.fromkeys(analysis.safe, False) | dict.fromkeys(analysis.mines, True)
        assert {cell: mine for cell, (_, mine) in levels(position).items()} == certain


def test_each_deduction_follows_from_what_it_cites():
    for position in [*map(small_position, range(200)), *played_positions(range(2), Grid(9, 9), every=6)]:
        logic = Logic.of(position)
        for cell, finding in logic.findings(Level.CHAIN).items():
            deduction = logic.deduction(cell)
            earlier = [logic.finding(each) for each in deduction.rests_on]
            fixed = {each.cell: each.is_mine for each in earlier} | {cell: not finding.is_mine}
            assert not reference.possible(position, deduction.numbers, fixed)
            assert finding.level.rank == max(
                each.rank for each in [deduction.rule, *(on.level for on in earlier)]
            )


@pytest.mark.parametrize(
    ("text", "cell", "is_mine", "pattern", "reduced"),
    [
        ("1.", (0, 1), True, "single", False),
        (".... 11..", (0, 2), False, "1-1", False),
        (".... .12. .xxx", (0, 3), None, None, False),
        (".... x12x", (0, 3), True, "1-2", False),
        ("..... x121x", (0, 1), True, "1-2-1", False),
        ("..... x121x", (0, 2), False, "1-2-1", False),
        ("...... x1221x", (0, 2), True, "1-2-2-1", False),
        (".... x23x x.xx x1xx", (0, 3), True, "1-2", True),
        ("..... x232x xx.xx xx1xx", (0, 1), True, "1-2-1", True),
        (".... x13.", (0, 3), True, "pair", False),
    ],
)
def test_patterns(text, cell, is_mine, pattern, reduced):
    rows = text.split()
    position = Position(Grid(len(rows), len(rows[0])), "".join(rows), None)
    assert Logic.of(position).finding(cell) == (pattern and Finding(cell, is_mine, Pattern(pattern), reduced))


def test_a_cell_that_falls_to_one_number_after_a_pair_has_its_pattern():
    deduction = Logic.of(Position(Grid(2, 5), ".....x121x", None)).deduction((0, 2))
    assert (deduction.level, deduction.rule, len(deduction.numbers)) == (Level.PAIR, Level.SINGLE, 1)


def test_patterns_do_not_depend_on_which_way_up_the_board_is():
    seen = set()
    for position in played_positions(range(3), Grid(12, 14), every=5):
        rows, last = position.to_rows(), position.cols - 1
        found = {cell: each[1:] for cell, each in Logic.of(position).findings().items()}
        mirrored = Logic.of(Position.from_rows([row[::-1] for row in rows], position.mines)).findings()
        turned = Logic.of(
            Position.from_rows(map("".join, zip(*rows, strict=True)), position.mines)
        ).findings()
        assert {(row, last - col): each[1:] for (row, col), each in mirrored.items()} == found
        assert {(col, row): each[1:] for (row, col), each in turned.items()} == found
        seen |= {pattern for _, pattern, _ in found.values()}
    assert seen >= {Pattern.ONE_ONE, Pattern.ONE_TWO, Pattern.ONE_TWO_ONE, Pattern.PAIR}


def test_a_move_is_as_hard_as_its_hardest_cell():
    logic = Logic.of(position_of("1.1..", 1))
    assert logic.of_move([(0, 3)]).level is Level.SINGLE
    assert logic.of_move([(0, 3), (0, 4)]) == Finding((0, 4), False, Pattern.COUNT)
    assert Logic.of(without_total("1.1..")).of_move([(0, 3), (0, 4)]) is None


def test_the_easiest_safe_cell_goes_by_level_then_prior_deductions_then_distance():
    assert Logic.of(position_of("1.1..", 1)).easiest_safe((0, 4)).cell == (0, 3)
    assert Logic.of(without_total("1.1...0")).easiest_safe((0, 3)).cell == (0, 5)
    assert Logic.of(without_total("0....0")).easiest_safe((0, 3)).cell == (0, 4)
    assert Logic.of(without_total(".1.")).easiest_safe((0, 0)) is None


def test_a_contradiction_is_an_error():
    with pytest.raises(ContradictionError):
        Logic.of(without_total("1.0")).findings()


def test_past_the_work_cap_the_lower_levels_stand(monkeypatch):
    def give_up(_):
        raise TooComplexError

    monkeypatch.setattr(logic_module, "count", give_up)
    logic = Logic.of(position_of("1...1..", 2))
    assert (list(logic.findings()), logic.past_cap) == ([(0, 1)], True)


def test_the_easiest_chain_is_that_of_the_fewest_numbers_though_another_is_nearer():
    logic = Logic.of(position_of(".2.1. 1..21 ...1.", 3))
    assert logic.finding((2, 0)) == Finding((2, 0), False, Pattern.CHAIN)
    assert logic.easiest_safe((0, 0)).cell == (1, 2)
