from hashlib import sha256
from itertools import product
from random import Random

import pytest

from minesweeper_tui import Game, Status, analyze, new_game
from minesweeper_tui.deal import deal
from minesweeper_tui.deal.no_guess.budget import NoGuessBudget
from minesweeper_tui.deal.no_guess.playthrough import Playthrough
from minesweeper_tui.deal.options import Options
from minesweeper_tui.deal.uniform import scatter
from minesweeper_tui.engine.errors import NoGuessError
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.engine.grid import Grid
from tests.helpers import layout_of


def no_guess(rows, cols, mines, **more):
    return Options(Grid(rows, cols), mines, no_guess=True, **more)


def solvable(layout, start):
    """Played through the public API, opening only cells that are proven safe."""
    game = Game.from_board(layout.to_numbers()).reveal(*start)
    while game.status is Status.PLAYING and (safe := analyze(game.position()).safe):
        for cell in safe:
            game = game.reveal(*cell)
    return game.status is Status.WON


def mines_of(layout):
    rows = layout.to_numbers()
    return [(row, col) for row, line in enumerate(rows) for col, value in enumerate(line) if value < 0]


def assert_no_guess(options, seed, start):
    layout = deal(options, seed, start)
    assert layout.count == options.mines
    assert layout.to_numbers()[start[0]][start[1]] == 0
    assert solvable(layout, start)
    return layout


SIZES = [(16, 30, 99), (16, 30, 130), (16, 30, 170), (50, 50, 500), (100, 100, 2000)]


@pytest.mark.parametrize("size", SIZES[:-1], ids=str)
def test_logic_alone_finishes_the_board(size):
    options = no_guess(*size)
    assert_no_guess(options, 1, options.grid.centre)


@pytest.mark.slow
@pytest.mark.parametrize("safe_edges", [False, True])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_named_size_from_the_centre_and_the_corners(size, safe_edges):
    options = no_guess(*size, safe_edges=safe_edges)
    corners = product((0, size[0] - 1), (0, size[1] - 1))
    for seed, start in enumerate([options.grid.centre, *corners]):
        assert_no_guess(options, seed, start)


@pytest.mark.parametrize("start", [(0, 0), (0, 11), (9, 0), (9, 11)])
@pytest.mark.parametrize("mines", [20, 40])
def test_from_a_corner_whatever_the_first_click_rule(start, mines):
    assert_no_guess(no_guess(10, 12, mines, first_click=FirstClick.ANY), 2, start)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("mines", [20, 42])
def test_safer_edges_keep_their_share_through_repair(mines, seed):
    options = no_guess(10, 12, mines, safe_edges=True)
    layout = assert_no_guess(options, seed, (1, 1))
    assert sum(options.grid.on_edge(cell) for cell in mines_of(layout)) == mines * 40 // (2 * 120)


@pytest.mark.parametrize(
    ("rows", "cols", "mines", "start"),
    [
        (1, 1, 0, (0, 0)),
        (1, 2, 1, (0, 0)),
        (1, 12, 3, (0, 0)),
        (12, 1, 3, (6, 0)),
        (2, 8, 4, (0, 0)),
        (3, 3, 8, (1, 1)),
        (3, 3, 5, (0, 0)),
        (5, 5, 16, (2, 2)),
        (9, 9, 80, (0, 0)),
    ],
)
def test_tiny_and_overfull_boards(rows, cols, mines, start):
    layout = deal(no_guess(rows, cols, mines), 1, start)
    assert layout.count == mines
    assert solvable(layout, start)


def test_a_board_of_mines_alone_is_dealt_as_it_is():
    assert deal(no_guess(2, 2, 4), 1, (0, 0)).count == 4


@pytest.mark.parametrize(("size", "start"), [((2, 2, 1), (0, 0)), ((3, 3, 4), (1, 1))])
def test_a_board_that_cannot_be_made_is_an_error_and_never_a_standard_one(size, start):
    with pytest.raises(NoGuessError, match=f"{size[1]}x{size[0]}"):
        new_game(*size, seed=1, no_guess=True).reveal(*start)


def test_a_board_too_large_to_prove_is_refused():
    with pytest.raises(NoGuessError, match="at most 1,000,000 cells"):
        deal(no_guess(1001, 1000, 5), 1, (0, 0))


def test_a_repaired_board_depends_on_its_seed_alone():
    first, again, other = (deal(no_guess(10, 12, 42), seed, (5, 5)) for seed in (1, 1, 2))
    assert first == again != other


def test_progress_only_grows_and_raising_from_it_cancels():
    shares = []

    def watch(share):
        shares.append(share)
        if len(shares) == 10:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        deal(no_guess(16, 30, 170), 1, (8, 15), watch)
    assert shares == sorted(shares)
    assert 0 < shares[0] <= shares[-1] <= 1


@pytest.mark.parametrize("size", [(1, 9, 2), (2, 8, 2), (8, 2, 2), (4, 4, 4), (6, 7, 9)], ids=str)
def test_a_trial_rejects_exactly_the_boards_that_need_a_guess(size):
    random, verdicts = Random(1), set()
    for _ in range(80):
        start = random.randrange(size[0]), random.randrange(size[1])
        layout = scatter(Options(Grid(*size[:2]), size[2], FirstClick.SAFE), random, start)
        playthrough = Playthrough.of(layout, start, NoGuessBudget(Options(layout.grid, layout.count)))
        coin_flip, expected = playthrough.has_coin_flip(), solvable(layout, start)
        assert not (coin_flip and expected)
        assert playthrough.solve() == expected
        verdicts.add(expected)
    assert verdicts == {True, False}


def test_a_coin_flip_is_seen_without_solving():
    assert Playthrough.of(
        layout_of("....*", "....."), (0, 0), NoGuessBudget(no_guess(2, 5, 1))
    ).has_coin_flip()


@pytest.mark.parametrize("size", [(9, 9, 10), (16, 16, 40), (16, 30, 99)], ids=str)
def test_a_level_is_the_first_solvable_board_that_its_seed_draws(size):
    options, random = no_guess(*size), Random(3)
    while not solvable(layout := scatter(options, random, (3, 3)), (3, 3)):
        pass
    assert deal(options, 3, (3, 3)) == layout


@pytest.mark.parametrize(
    ("size", "safe_edges", "digest"),
    [
        ((9, 9, 10), False, "890fc828729e57f2"),
        ((16, 16, 40), False, "7b4a673287cf55dc"),
        ((16, 30, 99), False, "ecc96feb80b715bc"),
        ((16, 30, 99), True, "65d123eb1eb937a8"),
    ],
)
def test_the_levels_are_promised_for_good(size, safe_edges, digest):
    """If this fails, fix the code, not the digest."""
    options = no_guess(*size, safe_edges=safe_edges)
    text = "".join(deal(options, seed, (3, 3)).mines.to_text() for seed in range(10))
    assert sha256(text.encode()).hexdigest()[:16] == digest
