from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_tui import Position, Status, analyze, new_game
from minesweeper_tui.solver.hint import find_hint, why_no_hint
from tests.solver import reference
from tests.solver.positions import lattice, played, position_of, small_positions, with_cells

LONGEST_TEXT = 148
"""Two lines of an 80-column terminal."""


def assert_sound(position, hint, mines):
    """`mines` are cells known by other means to be mines."""
    assert len(hint.text) <= LONGEST_TEXT
    assert reference.shown(position, hint.cell) in ".F"
    if hint.verdict == "guess":
        return
    assert hint.proof.finding[:2] == (hint.cell, hint.verdict == "mine")
    assert "[" not in hint.text
    assert hint.cell not in hint.flags
    assert set(hint.flags) <= mines
    assert reference.proves(position, hint)
    for cell in hint.clues:
        assert not reference.proves(position, hint, set(hint.clues) - {cell})


def steps(position, cursor=(0, 0)):
    """Each hint up to the first that is not about a mine, for a player who flags nothing."""
    taught, found = set(), []
    while not found or found[-1].verdict == "mine":
        found.append(find_hint(position, cursor, taught))
        assert found[-1].cell not in taught
        assert all(cell in taught or reference.shown(position, cell) == "F" for cell in found[-1].flags)
        taught.add(found[-1].cell)
    return found


@settings(max_examples=250)
@given(small_positions, st.tuples(st.integers(0, 4), st.integers(0, 4)))
def test_hints_agree_with_brute_force_and_prove_their_claims(position, cursor):
    layouts, covered = reference.layouts(position), set(reference.covered(position))
    safe, mines = covered.difference(*layouts), covered.intersection(*layouts)
    if covered == mines:
        hint = find_hint(position, (0, 0))
        assert reference.proves(position, hint) if "." in position.cells else hint is None
        return
    hints = steps(position, position.grid.clamp(cursor))
    assert hints[-1].verdict == ("safe" if safe else "guess")
    for hint in hints:
        assert_sound(position, hint, mines)
        assert hint.exact
        assert set(hint.wrong_flags) == safe.intersection(reference.cells_of(position, "F"))


def test_real_games_get_the_easiest_proof_there_is():
    sizes = set()
    for position in (each for seed in range(25) for each in played(8, 8, 14, seed)):
        result = analyze(position)
        position = with_cells(position, result.mines)
        hint = find_hint(position, (4, 4))
        assert_sound(position, hint, result.mines)
        if hint.verdict != "safe":
            continue
        sizes.add("total" if hint.uses_total else min(len(hint.clues), 3))
        flags = dict.fromkeys(result.mines, 1)
        active = [at for at in reference.numbers(position) if reference.clue(position, at)[0] - result.mines]
        easier = [active] if hint.uses_total else combinations(active, min(len(hint.clues) - 1, 2))
        for clues, cell in product(easier, result.safe):
            assert reference.possible(position, clues, flags | {cell: 1})
    assert sizes == {1, 2, 3, "total"}


@pytest.mark.parametrize(("cursor", "cell"), [((0, 0), (0, 1)), ((0, 3), (0, 1)), ((0, 5), (0, 7))])
def test_of_equal_deductions_the_nearest_comes_first(cursor, cell):
    assert find_hint(position_of("0.......0", 2), cursor).cell == cell


def test_one_number_far_away_comes_before_two_at_the_cursor():
    hint = find_hint(position_of("11......0 .........", 3), (1, 2))
    assert hint.clues == ((0, 8),)


def test_two_numbers_are_named_as_a_pattern():
    hint = find_hint(position_of("11... .....", 2), (0, 0))
    assert (hint.verdict, hint.clues) == ("safe", ((0, 0), (0, 1)))
    assert "1-1 pattern" in hint.text
    assert "1-2-1 pattern" in find_hint(position_of(".121. .....", 2), (0, 0)).text


def test_an_unflagged_mine_is_taught_before_the_step_that_rests_on_it():
    position = position_of("1.1...", 2)
    mine, safe = steps(position)
    assert (mine.verdict, mine.cell, mine.clues) == ("mine", (0, 1), ((0, 0),))
    assert (safe.verdict, safe.cell, safe.flags) == ("safe", (0, 3), ((0, 1),))
    assert find_hint(with_cells(position, [(0, 1)]), (0, 0)) == safe


def test_a_flag_or_a_lesson_that_is_not_proven_is_no_evidence():
    assert find_hint(position_of("F1...", 2), (0, 0), taught={(0, 0)}).verdict == "guess"


def test_a_wrong_flag_is_reported():
    hint = find_hint(position_of("0F..F", 1), (0, 4))
    assert (hint.verdict, hint.cell, hint.wrong_flags) == ("safe", (0, 1), ((0, 1),))
    assert "flag is wrong" in hint.text


def test_the_mine_count_is_the_last_resort():
    hint = find_hint(position_of(".1..", 1), (0, 0))
    assert (hint.verdict, hint.cell, hint.clues, hint.uses_total) == ("safe", (0, 3), ((0, 1),), True)


@pytest.mark.parametrize(
    ("text", "mines", "words"),
    [
        (".. 11 00", 1, "true 50/50"),
        (".. .. .. 22 11 ..", 4, "true 50/50"),
        ("1. ..", 1, "risk of 33.3%"),
        (".1...", 2, "risk of 50%"),  # Opening the last cell but one could decide it.
    ],
)
def test_a_forced_guess_gives_its_risk_and_names_a_true_coin_flip(text, mines, words):
    hint = find_hint(position_of(text, mines), (0, 0))
    assert hint.verdict == "guess"
    assert words in hint.text


@pytest.mark.parametrize("flagging", [True, False])
@pytest.mark.parametrize(("size", "seed"), [*product([(9, 9, 10), (8, 8, 20)], range(3)), ((16, 16, 50), 0)])
def test_following_hints_alone_finishes_a_no_guess_board(size, seed, flagging):
    game, cursor, taught = new_game(*size, seed, no_guess=True).reveal(3, 3), (3, 3), set()
    while game.status is Status.PLAYING:
        hint = find_hint(game.position(), cursor, () if flagging else taught)
        assert hint.verdict != "guess"
        assert hint.cell not in taught
        assert_sound(game.position(), hint, taught)
        cursor = hint.cell
        if hint.verdict == "safe":
            game = game.reveal(*cursor)
        else:
            taught.add(cursor)
            game = game.flag(*cursor) if flagging else game
    assert game.status is Status.WON


def test_with_no_total_hints_give_what_is_proven_and_never_a_guess():
    assert find_hint(position_of("11... .....", None), (0, 0)).verdict == "safe"
    position = position_of("1...", None)
    assert find_hint(position, (0, 0)).cell == (0, 1)
    assert find_hint(position, (0, 0), taught={(0, 1)}) is None
    assert "without the total" in why_no_hint(position)


@pytest.mark.parametrize(("rows", "cols"), [(1000, 1000), (1200, 2000)])
@pytest.mark.parametrize("cursor", [(0, 0), (700, 900)])
def test_a_huge_board_is_searched_outward_from_the_cursor(rows, cols, cursor):
    position = Position.from_rows(["." * cols] * rows, rows * cols // 5)
    position = with_cells(position, [(0, 100), (0, 101), (999, 900), (999, 901)], "0")
    hint = find_hint(position, cursor)
    assert (hint.verdict, hint.exact) == ("safe", False)
    assert abs(hint.cell[1] - cursor[1]) <= 100
    assert_sound(position, hint, set())


@pytest.mark.parametrize("cursor", [(0, 0), (60, 60), (119, 37)])
def test_numbers_cut_by_the_edge_of_a_window_prove_nothing(cursor):
    game, taught = new_game(120, 120, 2400, seed=1).reveal(*cursor), set()
    for _ in range(40):
        position = game.position()
        hint = find_hint(position, (30, 80), taught)
        assert_sound(position, hint, taught)
        if hint.verdict == "mine":
            taught.add(hint.cell)
        else:
            game = game.reveal(*hint.cell)


def test_an_entangled_board_still_gets_a_proven_step():
    position = lattice(41, 41)
    taught = set()
    for hint in steps(position, (20, 20)):
        assert hint.verdict != "guess"
        assert not hint.exact
        assert_sound(position, hint, taught)
        taught.add(hint.cell)


def test_a_guess_on_a_board_too_large_to_analyse_says_that_it_is_an_estimate():
    position = with_cells(Position.from_rows(["." * 1001] * 1000, 300_000), [(500, 500)], "1")
    hint = find_hint(position, (500, 500))
    assert (hint.verdict, hint.exact) == ("guess", False)
    assert hint.cell in position.grid.neighbours((500, 500))
    assert "estimated" in hint.text
    assert len(hint.text) <= LONGEST_TEXT


def cleared(last_rows, mines):
    """Too large to analyse whole, and open down to its last rows, but for many mines that nobody flagged."""
    rows = ["111" * 40, "1.1" * 40, "111" * 40] * 2800
    return Position.from_rows([*rows, *last_rows], 40 * 2800 + mines)


def test_a_safe_cell_far_beyond_the_finished_part_of_a_huge_board_is_found():
    hint = find_hint(cleared(["0" * 120, "." * 120, "." * 120], mines=1), (0, 0))
    assert (hint.verdict, hint.cell[0]) == ("safe", 8401)


def test_a_guess_on_a_huge_board_is_never_a_mine_that_a_window_cuts_off_from_its_numbers():
    wall = ["2" + "3" * 118 + "2", "." * 120, "." * 120]
    hint = find_hint(cleared(wall, mines=180), (20, 20))
    assert (hint.verdict, hint.cell[0]) == ("guess", 8402)


def test_raising_from_the_checkpoint_cancels():
    def cancel():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        find_hint(position_of("1.1...", 2), (0, 0), checkpoint=cancel)


def test_a_guess_that_is_not_the_safest_gives_both_winning_chances():
    position = position_of("1.. ... ..1", 3)
    hint, wins = find_hint(position, (0, 0)), reference.wins_by_first_cell(position)
    assert (wins[hint.cell], wins[hint.guesses.safest], len(reference.layouts(position))) == (4, 3, 9)
    assert "wins 44.4% against 33.3%: the safest cell (88.9% safe) can show only one number" in hint.text
