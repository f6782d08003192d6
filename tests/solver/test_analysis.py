from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_tui import MinesweeperError, Position, analyze, best_guess
from minesweeper_tui.engine.errors import OffBoardError
from minesweeper_tui.solver.limits import ContradictionError, TooComplexError
from minesweeper_tui.solver.odds.analysis import Solution
from minesweeper_tui.solver.wording import percent, whole_percent
from tests.solver import reference
from tests.solver.positions import (
    doubtful_positions,
    lattice,
    played,
    position_of,
    small_positions,
    with_cells,
)


def assert_exact(position, layouts):
    result, covered = analyze(position), reference.covered(position)
    counts = {cell: sum(cell in mines for mines in layouts) for cell in reference.every_cell(position.grid)}
    assert {cell: result.probability(*cell) for cell in counts} == {
        cell: count / len(layouts) for cell, count in counts.items()
    }
    assert result.safe == {cell for cell in covered if not counts[cell]}
    assert result.mines == {cell for cell in covered if counts[cell] == len(layouts)}


@settings(max_examples=200)
@given(small_positions)
def test_the_odds_are_those_of_brute_force_whatever_the_flags(position):
    assert_exact(position, reference.layouts(position))


@settings(max_examples=300)
@given(doubtful_positions())
def test_any_digits_get_the_verdict_of_brute_force(position):
    if layouts := reference.layouts(position):
        assert_exact(position, layouts)
        return
    with pytest.raises(ContradictionError) as raised:
        analyze(position)
    named, message = raised.value.cells, str(raised.value)
    if reference.possible(position, reference.numbers(position), {}):
        assert not named
        assert f"total is {position.mines}" in message
        return
    assert not reference.possible(position, named, {})
    for cell in named:
        assert str(cell) in message
        assert reference.possible(position, set(named) - {cell}, {})


@pytest.mark.parametrize(
    ("text", "mines", "cause"),
    [
        ("2.", 1, r"number at \(0, 0\) has too few"),
        ("1.0", 1, r"\(0, 0\), \(0, 2\) contradict"),
        ("1...1", 1, "at least 2"),
        ("0...", 3, "room for only 2"),
    ],
)
def test_a_contradiction_names_its_cause(text, mines, cause):
    with pytest.raises(ContradictionError, match=cause):
        analyze(position_of(text, mines))


@given(small_positions, st.data())
def test_the_risk_of_several_cells_is_that_of_brute_force(position, data):
    covered, layouts = reference.covered(position), reference.layouts(position)
    cells = data.draw(st.sets(st.sampled_from(covered), max_size=4)) if covered else set()
    expected = sum(not mines.isdisjoint(cells) for mines in layouts) / len(layouts)
    risk = Solution.of(position).risk_of(cells)
    assert risk == pytest.approx(expected)
    assert (risk in (0, 1)) == (expected in (0, 1))


def test_an_interior_too_large_to_count_is_still_weighed_exactly():
    # Either the cell between the two 1s is a mine, or the cells on their far sides both are.
    position = Position.from_rows([".1.1." + "." * 9995], 2000)
    one, two = comb(9995, 1999), comb(9995, 1998)
    assert analyze(position).probability(0, 2) == one / (one + two)

    position = with_cells(Position.from_rows(["." * 120] * 120, 3000), [(0, 0), (0, 2)], "1")
    interior = 120 * 120 - 8  # The 1s share two cells; one has one more, and the other three.
    one, two = 2 * comb(interior, 2999), 3 * comb(interior, 2998)
    result = analyze(position)
    assert result.probability(1, 0) == two / (one + two)
    assert result.probability(50, 50) == (2999 * one + 2998 * two) / (interior * (one + two))


def test_odds_closer_to_certain_than_a_float_can_hold_are_not_certain():
    solution = Solution.of(Position.from_rows(["." * 100] * 100, 3000))
    assert 0 < solution.chance(1) < solution.chance(solution.odds.layouts - 1) < 1
    assert solution.risk_of([(row, col) for row in range(11) for col in range(11)]) < 1


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (1e-9, "under 0.1%"), (1 / 3, "33.3%"), (0.5, "50%"), (0.9996, "over 99.9%"), (1, "100%")],
)
def test_a_percentage_is_0_or_100_only_when_certain(chance, text):
    assert percent(chance) == text


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (1, 0), (0, 3)])
def test_a_cell_off_the_board_has_no_odds(cell):
    with pytest.raises(OffBoardError):
        analyze(position_of("1..", 1)).probability(*cell)


def test_an_entangled_position_is_past_the_work_cap():
    with pytest.raises(TooComplexError, match=r"work cap.*entangled"):
        analyze(lattice(41, 41))


def test_a_huge_position_is_past_the_work_cap():
    with pytest.raises(TooComplexError, match=r"work cap.*1,000,000 cells"):
        analyze(Position.from_rows(["." * 1000] * 1001, 5))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_expert_odds_agree_with_ms_toollib(seed):
    peer = pytest.importorskip("ms_toollib")
    for position in played(16, 30, 99, seed):
        rows = [[10 if char == "." else int(char) for char in row] for row in position.to_rows()]
        theirs, ours = peer.cal_probability_onboard(rows, 99)[0], analyze(position)
        for row, col in reference.covered(position):
            assert ours.probability(row, col) == pytest.approx(theirs[row][col], abs=1e-9), position


def test_without_a_total_only_what_the_numbers_prove_is_known():
    position = Position.from_rows(["....", "....", "1221"], mines=None)
    result = analyze(position)
    assert (result.mines, result.probability(1, 0), best_guess(position)) == ({(1, 1), (1, 2)}, 0, (1, 0))
    with pytest.raises(MinesweeperError, match="need the mine total"):
        result.probability(0, 0)
    with pytest.raises(MinesweeperError, match=r"\(0, 0\), \(0, 2\) contradict"):
        analyze(Position.from_rows(["1.0"], mines=None))


@pytest.mark.parametrize("mines", [None, 0])
def test_a_contradiction_on_a_large_position_names_its_numbers(mines):
    rows = ["0" * 316 if row % 2 else "." * 316 for row in range(316)]
    rows[201] = "0" * 100 + "1" + "0" * 215
    with pytest.raises(MinesweeperError, match=r"numbers at .*\(201, 100\).* contradict"):
        analyze(Position.from_rows(rows, mines))


def test_a_whole_percent_never_looks_certain():
    assert [whole_percent(chance) for chance in (0.001, 0.334, 0.999)] == [1, 33, 99]
