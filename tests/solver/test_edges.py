"""With safer edges, every figure agrees with a count of the layouts that could have been dealt."""

from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from minesweeper_tui import MinesweeperError, Position, analyze, best_guess, new_game
from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.formats.detect import read
from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.play.attempt import Attempt
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.review.review import Review
from minesweeper_tui.review.verdicts import Verdict
from minesweeper_tui.solver.guessing.sealed import are_sealed
from minesweeper_tui.solver.hint import find_hint
from minesweeper_tui.solver.odds.analysis import Solution
from minesweeper_tui.solver.odds.odds_map import OddsMap
from tests.helpers import FakeTime, reveal

GRID, MINES, ON_RING = Grid(5, 6), 7, 2
CELLS = list(product(range(GRID.rows), range(GRID.cols)))


def layouts_of(position):
    covered = [cell for cell in CELLS if not position.at(cell).isdigit()]
    ring = [cell for cell in covered if cell[0] in (0, 4) or cell[1] in (0, 5)]
    inside = [cell for cell in covered if cell not in ring]
    numbers = [(set(GRID.neighbours(cell)), int(position.at(cell))) for cell in CELLS if cell not in covered]
    pairs = product(combinations(ring, ON_RING), combinations(inside, MINES - ON_RING))
    dealt = ({*outer, *inner} for outer, inner in pairs)
    return [mines for mines in dealt if all(len(near & mines) == number for near, number in numbers)]


@pytest.mark.parametrize("seed", range(12))
def test_odds_hints_and_the_review_agree_with_every_layout(seed, short_searches):
    time = FakeTime()
    attempt = Attempt(Setup(Options(GRID, MINES, FirstClick.SAFE, safe_edges=True), seed=seed), time)
    attempt.play(reveal(2, 2))
    random, expected = Random(seed), [(Verdict.FIRST, 0)]
    while not attempt.board.over:
        position = attempt.board.position()
        layouts, covered = layouts_of(position), [cell for cell in CELLS if position.at(cell) == "."]
        risks = {cell: sum(cell in each for each in layouts) / len(layouts) for cell in covered}
        odds, hint = OddsMap(position), find_hint(position, (0, 0))
        assert {cell: odds.probability(*cell) for cell in covered} == pytest.approx(risks)
        assert odds.safe == {cell for cell in covered if risks[cell] == 0}
        assert odds.mines == {cell for cell in covered if risks[cell] == 1}
        assert all(risks[cell] == odds.interior_chance for cell in covered if odds.is_interior(cell))
        assert risks[best_guess(position)] == min(risks.values())
        assert (hint.verdict == "guess") == (not odds.safe)
        if hint.verdict == "guess" and hint.guesses.exact:
            assert hint.guesses.win_chance(hint.cell) == max(map(hint.guesses.win_chance, covered))
        else:
            assert risks[hint.cell] == (1 if hint.verdict == "mine" else min(risks.values()))
        some = random.sample(covered, 3)
        together = sum(not each.isdisjoint(some) for each in layouts) / len(layouts)
        assert Solution.of(position).risk_of(some) == pytest.approx(together)

        cell = random.choice([cell for cell in covered if cell not in attempt.board.layout.mines])
        sealed = are_sealed([cell], Solution.of(position))
        guess = Verdict.NEEDLESS if odds.safe and not sealed else Verdict.FORCED
        expected.append((guess if risks[cell] else Verdict.SAFE, pytest.approx(risks[cell])))
        time.advance(1)
        attempt.play(reveal(*cell))
    for replay in (attempt.replay(), read(rawvf.write(attempt.replay()).encode())):
        assert [turn.judgement[:2] for turn in Review.of(replay).turns] == expected


def test_the_api_knows_the_edges_before_and_after_the_deal():
    game = new_game(16, 30, 99, seed=1, safe_edges=True)
    before = analyze(game.position())
    assert (before.probability(0, 0), before.probability(5, 5)) == (9 / 88, 90 / 392)
    position = game.reveal(8, 15).position()
    assert analyze(position).probability(0, 0) == pytest.approx(9 / 88)
    assert analyze(replace(position, edge_mines=None)).probability(0, 0) > 0.19
    assert Position.from_rows(position.to_rows(), 99, edge_mines=9) == position


def test_a_huge_interior_is_weighed_too():
    position = new_game(200, 200, 8000, seed=1, safe_edges=True).reveal(100, 100).position()
    assert analyze(position).probability(0, 0) == pytest.approx(79 / 796)


def test_an_unprotected_first_click_has_the_risk_of_its_part_of_the_board():
    attempt = Attempt(Setup(Options(GRID, MINES, FirstClick.ANY, safe_edges=True), seed=1), FakeTime())
    attempt.play(reveal(0, 0))
    assert Review.of(attempt.replay()).turns[0].judgement.risk == 2 / 18


@pytest.mark.parametrize(("mines", "edge_mines"), [(None, 1), (1, 2), (1, -1), (1, 0.5), (1, 0)])
def test_an_impossible_count_on_the_edges_is_refused(mines, edge_mines):
    with pytest.raises(MinesweeperError, match="on the edges"):
        analyze(Position.from_rows(["...", ".1.", "..."], mines, edge_mines))
