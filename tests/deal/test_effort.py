from hashlib import sha256
from random import Random

import pytest

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.no_guess import budget
from minesweeper_tui.deal.no_guess.budget import NoGuessBudget
from minesweeper_tui.deal.no_guess.playthrough import Playthrough
from minesweeper_tui.deal.options import Options
from minesweeper_tui.deal.uniform import scatter
from minesweeper_tui.engine.errors import NoGuessError
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.solver.odds.frontier import Frontier
from minesweeper_tui.solver.rules import knowledge
from minesweeper_tui.solver.rules.packing import packing_for


def dealt(rows, cols, mines):
    return deal(Options(Grid(rows, cols), mines, no_guess=True), 1, (rows // 2, cols // 2))


@pytest.mark.parametrize(
    ("size", "digest"),
    [
        ((16, 30, 168), "e062509075040a81"),
        ((16, 30, 288), "d5d82e6aa1b36be0"),
        ((50, 50, 875), "deb86934e115d374"),
        pytest.param((100, 100, 3000), "e0666d760c1fa504", marks=pytest.mark.slow),
        pytest.param((316, 316, 19_971), "d428db9e4e5a1d6e", marks=pytest.mark.slow),
    ],
)
def test_repair_finds_the_boards_of_the_first_release(size, digest):
    assert sha256(dealt(*size).mines.to_text().encode()).hexdigest()[:16] == digest


def test_repair_is_refused_when_its_work_runs_out(monkeypatch):
    monkeypatch.setattr(budget, "MAX_WORK", 5000)
    with pytest.raises(NoGuessError, match="No 30x16 board"):
        dealt(16, 30, 168)


def test_fair_tries_are_never_cut_short(monkeypatch):
    board = dealt(16, 30, 99)
    monkeypatch.setattr(budget, "MAX_WORK", 0)
    assert dealt(16, 30, 99) == board


def test_a_board_past_the_solvers_cap_is_refused_as_a_deal(monkeypatch):
    monkeypatch.setattr(knowledge, "MAX_CLUES", 2)
    with pytest.raises(NoGuessError, match="No 30x16 board"):
        dealt(16, 30, 168)


@pytest.mark.slow
def test_a_large_dense_board_is_refused():
    with pytest.raises(NoGuessError, match="No 316x316 board"):
        dealt(316, 316, 40_000)


@pytest.mark.parametrize("size", [(4, 5, 5), (4, 5, 9), (6, 6, 9), (9, 9, 20)])
def test_the_certain_cells_are_those_whose_odds_are_0_or_1(size):
    options = Options(Grid(*size[:2]), size[2])
    for seed in range(150):
        playthrough = Playthrough.of(scatter(options, Random(seed), (1, 1)), (1, 1), NoGuessBudget(options))
        known = playthrough.knowledge
        while known.safe:
            known.open_safe(playthrough.packing.around(playthrough.mines))
            frontier = Frontier.of(known)
            odds, certain = frontier.odds(), frontier.certain()
            for cells, weight in ((certain.safe, 0), (certain.mines, odds.layouts)):
                assert set(cells) == {at for group, each in odds.groups if each == weight for at in group}
            if frontier.interior:
                assert certain.interior_safe == (odds.interior == 0)
                assert certain.interior_mined == (odds.interior == odds.layouts)
            known.learn(playthrough.packing.set_of(certain.safe), playthrough.packing.set_of(certain.mines))


def test_the_nth_member_of_a_set():
    packing, members = packing_for(Grid(5, 6)), [0, 1, 9, 17, 18, 33]
    assert [packing.nth_member(packing.set_of(members), nth) for nth in range(6)] == members
