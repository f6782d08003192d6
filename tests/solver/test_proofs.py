from itertools import product

import pytest

from minesweeper_tui import Position, analyze
from minesweeper_tui.solver.proofs import argument
from minesweeper_tui.solver.proofs.explainer import prove
from minesweeper_tui.solver.proofs.logic import Logic
from minesweeper_tui.solver.proofs.names import number_name
from minesweeper_tui.solver.rules.levels import Level
from tests.solver import reference
from tests.solver.positions import played, position_of, small_position, with_cells

LONGEST_STEP = 125


def satisfiable(limits):
    """Each is some cells, and the least and the most mines in them."""
    if any(least > len(cells) or most < 0 or least > most for cells, least, most in limits):
        return False
    limits = [(cells, least, most) for cells, least, most in limits if least > 0 or most < len(cells)]
    if len(limits) < 2:
        return True
    cell = min(min(limits, key=lambda limit: len(limit[0]))[0])
    return any(
        satisfiable(
            [
                (cells - {cell}, least - mine, most - mine) if cell in cells else (cells, least, most)
                for cells, least, most in limits
            ]
        )
        for mine in (0, 1)
    )


def assert_follows(position, proof):
    """Every step, from what it cites and supposes, the known mines, and the earlier steps that it may use."""
    for at, step in enumerate(proof.steps):
        given = [({cell}, 1, 1) for cell in proof.known_mines]
        given += [({cell}, mine, mine) for cell, mine in step.supposing]
        given += [(near, n, n) for near, n in (reference.clue(position, cell) for cell in step.clues)]
        if step.uses_total:
            given.append((set(reference.covered(position)), position.mines, position.mines))
        earlier = proof.steps[:at]
        given += [(set(e.cells), *e.mines) for e in earlier if set(e.supposing) <= set(step.supposing)]
        if earlier and len(supposing := earlier[-1].supposing) > len(step.supposing):
            cell, mine = supposing[-1]
            assert (supposing[:-1], step.cells, step.mines) == (step.supposing, (cell,), (not mine,) * 2)
            assert not satisfiable(
                given + [(set(e.cells), *e.mines) for e in earlier if e.supposing == supposing]
            )
            continue
        cells, (least, most) = set(step.cells), step.mines
        assert not satisfiable([*given, (cells, 0, least - 1)])
        assert not satisfiable([*given, (cells, most + 1, len(cells))])


def assert_sound(position, proof, cell, mines):
    last = proof.steps[-1]
    assert proof.finding[:2] == (cell, cell in mines)
    assert (last.cells, last.mines, last.supposing) == ((cell,), (cell in mines,) * 2, ())
    assert set(proof.known_mines) <= mines - {cell}
    groups = {group for step in proof.steps for group in step.groups}
    assert len({group.letter for group in groups}) == len({group.cells for group in groups}) == len(groups)
    assert all(len(step.text) <= LONGEST_STEP for step in proof.steps)
    assert proof.uses_total or all(len(step.clues) <= 2 for step in proof.steps)
    assert_follows(position, proof)


def texts(rows, mines, cell, known=()):
    return [step.text for step in prove(position_of(rows, mines), cell, known).steps]


def test_small_positions_agree_with_brute_force():
    levels = set()
    for position in map(small_position, range(400)):
        layouts, covered = reference.layouts(position), set(reference.covered(position))
        safe, mines = covered.difference(*layouts), covered.intersection(*layouts)
        for cell in reference.every_cell(position.grid):
            proof = prove(position, cell)
            assert (proof is not None) == (cell in safe | mines)
            if proof:
                assert_sound(position, proof, cell, mines)
                levels.add(proof.finding.level)
    assert levels == set(Level)


@pytest.mark.parametrize(
    ("size", "seeds"), [((6, 6, 9), 8), pytest.param((8, 8, 16), 16, marks=pytest.mark.slow)]
)
def test_every_proof_in_real_games_follows(size, seeds):
    for seed, flagging in product(range(seeds), (True, False)):
        for position in played(*size, seed):
            result = analyze(position)
            shown = with_cells(position, result.mines if flagging else ())
            for cell in result.safe | result.mines:
                proof = prove(shown, cell)
                assert not any("every way" in step.text for step in proof.steps)
                assert_sound(shown, proof, cell, result.mines)


def test_chains_on_expert_follow_and_some_suppose_the_opposite():
    depths = set()
    for position in (each for seed in range(3) for each in played(16, 30, 99, seed)):
        for cell, finding in Logic.of(position).findings(up_to=Level.CHAIN).items():
            if finding.level is Level.CHAIN:
                proof = prove(position, cell)
                assert_sound(position, proof, cell, analyze(position).mines)
                depths |= {len(step.supposing) for step in proof.steps}
    assert depths >= {0, 1}


def test_a_pair_takes_two_steps():
    assert texts("11... .....", 2, (0, 2)) == [
        "The left 1 has its mine in [a].",
        "The right 1 gets its mine from [a], so this cell is safe.",
    ]


def test_a_mine_that_takes_two_numbers_is_shown_first_unless_it_is_known():
    position = position_of("..... 11211", None)
    mines = analyze(position).mines
    assert len(prove(position, (0, 2), mines).steps) == 1
    assert len(prove(position, (0, 2)).steps) > 1


def test_a_flag_that_is_not_proven_is_no_evidence():
    assert prove(position_of("F1...", 2), (0, 2), known={(0, 0)}) is None


def test_a_count_sets_numbers_against_the_total():
    assert texts(".1..", 1, (0, 3)) == [
        "The 1 has its mine in [a].",
        "The board has one mine left, and it must be in [a], so this cell is safe.",
    ]
    assert prove(position_of(".1..", None), (0, 3)) is None


def test_past_the_cap_one_step_still_states_what_is_true(monkeypatch):
    monkeypatch.setattr(argument, "_MOST_PACKINGS", 0)
    position = position_of(".1..", 1)
    proof = prove(position, (0, 3))
    assert proof.steps[0].text.startswith("In every way")
    assert_sound(position, proof, (0, 3), set())


def test_a_huge_board_is_proven_from_the_cells_nearby():
    position = with_cells(Position.from_rows(["." * 2000] * 1200, 5000), [(700, 900)], "0")
    assert prove(position, (701, 901)).clues == ((700, 900),)
    assert prove(position, (5, 5)) is None


def test_up_to_three_equal_numbers_get_different_names():
    for cells in product(product(range(3), repeat=2), repeat=3):
        lit = dict.fromkeys(cells, 2)
        assert len({number_name(cell, lit) for cell in lit}) == len(lit)
