import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from minesweeper_tui import MinesweeperError, Status, new_game
from minesweeper_tui.deal.luck import Outcome, Ruling, rule_on
from minesweeper_tui.deal.options import LEVELS, Luck, Options
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.cellset import CellSet
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.moves import Kind, Move, apply, targets
from minesweeper_tui.game import deal_and_apply, fresh_board, generate_board
from minesweeper_tui.play.selfplay import bot_wins
from minesweeper_tui.solver.guessing.sealed import sealed_sets
from minesweeper_tui.solver.odds.analysis import Solution
from tests.solver import reference

both = pytest.mark.parametrize("luck", [Luck.FORGIVING, Luck.NONE])


def board_of(text):
    """ "o" is open, "." safe, "*" a mine, "F" a flagged mine and "f" a flagged safe cell."""
    rows = text.split()
    grid = Grid(len(rows), len(rows[0]))

    def cells(chars):
        return CellSet.of(
            grid, [cell for cell in reference.every_cell(grid) if rows[cell[0]][cell[1]] in chars]
        )

    board = Board.of(Layout(cells("*F")), flood=False)
    for kind, chars in ((Kind.REVEAL, "o"), (Kind.FLAG, "Ff")):
        for cell in cells(chars):
            board = apply(board, Move(kind, cell))
    return board


def ruling(board, luck, cell, kind=Kind.REVEAL, seed=1):
    return rule_on(board, Move(kind, cell), Options(board.grid, board.mines, luck=luck), seed)


def by_enumeration(board, cells, luck):
    """The outcome, and whether the move loses."""
    position = board.position()
    layouts = reference.layouts(position)
    survives = [mines.isdisjoint(cells) for mines in layouts]
    if all(survives) or not any(survives):
        return Outcome.PLAIN, not any(survives)
    if not board.opened_count:
        return Outcome.PLAIN, False
    if frozenset().union(*layouts) == set(reference.covered(position)):
        return Outcome.FORGIVEN, False
    risky = frozenset().union(*layouts).intersection(cells)
    if all(any(cell in each for each in sealed_sets(Solution.of(position))) for cell in risky):
        return Outcome.FORGIVEN, False
    if luck is Luck.NONE:
        return Outcome.PUNISHED, True
    return Outcome.PLAIN, any(cell in board.layout.mines for cell in cells)


@both
def test_random_play_follows_the_rules(luck):
    seen = set()
    for seed in range(250):
        random = Random(seed)
        options = Options(Grid(3, 4), random.randint(2, 4), FirstClick.ANY, flood=seed % 2 == 0, luck=luck)
        board = Board.of(Layout.from_numbers(generate_board(3, 4, options.mines, seed)), options.flood)
        moves = []
        while not board.over:
            kind = random.choice([Kind.REVEAL, Kind.FLAG, Kind.UNMARK, Kind.CHORD, Kind.CHORD, Kind.CHORD])
            move = Move(kind, (random.randrange(3), random.randrange(4)))
            moves.append(move)
            layout, outcome = rule_on(board, move, options, seed)
            after = deal_and_apply(board, move, options, seed)
            if cells := targets(board, move):
                loses = after.status is Status.LOST
                assert (outcome, loses) == by_enumeration(board, cells, luck)
                assert (layout is not None) == (loses != any(cell in board.layout.mines for cell in cells))
                assert after.layout.count == options.mines
                assert all(after.number(cell) == board.number(cell) for cell in board.opened)
                seen.add((kind, outcome, layout is not None))
            else:
                assert (layout, outcome) == (None, Outcome.PLAIN)
            board = after
        replayed = Board.of(board.layout, options.flood)
        for move in moves:
            replayed = apply(replayed, move)
        assert replayed == board
    told = [Outcome.FORGIVEN, Outcome.PUNISHED] if luck is Luck.NONE else [Outcome.FORGIVEN]
    kinds = (Kind.REVEAL, Kind.CHORD)
    assert seen >= {(kind, outcome, moved) for kind in kinds for outcome in told for moved in (True, False)}


@both
def test_a_chord_whose_cells_cannot_all_be_safe_loses(luck):
    # The wrong flag satisfies the middle 1, but its mine must be beside the corner 1 as well.
    board = board_of("f.. .o* ..o")
    assert ruling(board, luck, (1, 1), Kind.CHORD) == Ruling(None, Outcome.PLAIN)
    assert apply(board, Move(Kind.CHORD, (1, 1))).status is Status.LOST


@both
def test_a_sealed_guess_is_forgiven_though_a_cell_is_safe(luck):
    layout, outcome = ruling(board_of("*. oo oo o."), luck, (0, 0))
    assert (list(layout.mines), outcome) == ([(0, 1)], Outcome.FORGIVEN)


def test_a_flagged_safe_cell_still_makes_a_guess_needless():
    assert ruling(board_of("of.*"), Luck.NONE, (0, 2)).outcome is Outcome.PUNISHED


@both
def test_the_layouts_of_a_forgiven_guess_vary_evenly_with_the_seed(luck):
    board = board_of("*. .o")
    drawn = Counter(tuple(ruling(board, luck, (0, 0), seed=seed).layout.mines) for seed in range(400))
    assert drawn.keys() == {((0, 1),), ((1, 0),)}
    assert min(drawn.values()) > 165


@both
@pytest.mark.parametrize("first_click", ["any", "safe", "opening"])
def test_the_first_click_is_safe_if_any_cell_is(luck, first_click):
    for seed in range(10):
        assert new_game(3, 3, 8, seed, first_click=first_click, luck=luck).reveal(1, 1).status is Status.WON
    assert new_game(3, 3, 9, 1, first_click=first_click, luck=luck).reveal(1, 1).status is Status.LOST


@both
def test_a_seed_starts_with_its_normal_board(luck):
    assert new_game(9, 9, 10, 5, luck=luck).reveal(4, 4).board() == new_game(9, 9, 10, 5).reveal(4, 4).board()


def test_the_draw_of_a_seed_never_changes():
    assert (
        ruling(board_of("*...*. .o.... ..*..*"), Luck.FORGIVING, (0, 0)).layout.mines.to_text()
        == "011000000100000100"
    )


@both
def test_past_the_cap_the_mines_stay(luck):
    layout = Layout.from_numbers(generate_board(41, 41, 670, 1))
    lattice = [(row, col) for row in range(1, 41, 2) for col in range(1, 41, 2)]
    # Without the numbers that could prove something by themselves.
    opened = CellSet.of(layout.grid, [cell for cell in lattice if 0 < layout.number(cell) < 8])
    board = replace(Board.of(layout), opened=opened, opened_count=len(opened), status=Status.PLAYING)
    assert ruling(board, luck, next(iter(layout.mines))) == Ruling(None, Outcome.PAST_CAP)


@both
def test_a_cell_off_the_board_is_refused(luck):
    with pytest.raises(MinesweeperError, match="off the board"):
        new_game(9, 9, 10, 1, luck=luck).reveal(4, 4).reveal(9, 0)


@both
def test_a_board_that_waits_for_its_deal_is_left_alone(luck):
    assert ruling(fresh_board(Options(Grid(3, 3), 2)), luck, (0, 0)) == Ruling(None, Outcome.PLAIN)


@both
@pytest.mark.parametrize(
    ("level", "games"), [("beginner", 20), ("expert", 1), pytest.param("expert", 10, marks=pytest.mark.slow)]
)
def test_the_bot_wins_every_game(luck, level, games):
    for rule in FirstClick:
        options = Options(*LEVELS[level], rule, flood=rule is not FirstClick.SAFE, luck=luck)
        assert all(bot_wins(options, seed) for seed in range(games))


def test_normal_luck_imports_none_of_this():
    script = (
        "import sys, minesweeper_tui as m; m.new_game(9, 9, 10, 1).reveal(4, 4).reveal(0, 0);"
        "print([name for name in sys.modules if name.endswith(('.luck', '.sampling'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
