"""Proofs as hints, the bot and a loss draw them."""

from functools import cache

from minesweeper_tui import new_game
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.formats.values import SharedBoard
from minesweeper_tui.play.sources import setup_for
from minesweeper_tui.solver.hint import find_hint
from minesweeper_tui.solver.proofs.logic import Logic
from minesweeper_tui.solver.rules.levels import Level
from tests.helpers import setup_of
from tests.ui.player import playing

ONE_ONE = setup_of("*..*.*.", ".......", ".......", ".......")


def letters(player):
    grid = player.board.grid
    cells = [(row, col) for row in range(grid.rows) for col in range(grid.cols)]
    return {cell: text for cell in cells if (text := player.shown(cell).strip("◉")).isalpha()}


async def test_a_hint_letters_its_set_on_the_board_and_in_its_words():
    async with playing(ONE_ONE) as player:
        await player.at((3, 0), "z", "t", "t", "t")
        await player.until("pattern.")
        assert set(letters(player).values()) == {"a"}
        assert " a " in player.words.partition("pattern.")[2]


async def test_the_bot_shows_the_same_proof():
    async with playing(ONE_ONE) as player:
        await player.at((3, 0), "z", "b")
        await player.until("Bot By a")
        assert set(letters(player).values()) == {"a"}


async def test_a_loss_proves_the_cell_that_was_missed_and_still_shows_the_fatal_one():
    async with playing(ONE_ONE) as player:
        await player.at((3, 0), "z")
        await player.at((0, 0), "z")
        await player.until(lambda: letters(player))
        assert "◉" in player.shown((0, 0)) and "✓" in player.words


@cache
def before_a_long_proof():
    """A layout, the moves to a position whose hint is a chain of several steps, and that hint."""
    for seed in range(100):
        game, moves = new_game(16, 30, 99, seed).reveal(8, 15), [Move(Kind.REVEAL, (8, 15))]
        while found := Logic.of(game.position()).findings(up_to=Level.PAIR):
            before = game
            for cell, finding in found.items():
                if game.position().at(cell) == ".":
                    game = game.flag(*cell) if finding.is_mine else game.reveal(*cell)
                    moves.append(Move(Kind.FLAG if finding.is_mine else Kind.REVEAL, cell))
            if game is before:
                break
        hint = find_hint(game.position(), moves[-1].cell)
        if hint and hint.proof and hint.proof.finding.level is Level.CHAIN and len(hint.proof.steps) > 3:
            return Layout.from_numbers(game.board()), moves, hint
    raise AssertionError("No game had one.")


async def test_a_long_proof_goes_a_step_at_a_time_by_key_or_click():
    layout, moves, hint = before_a_long_proof()
    async with playing(ONE_ONE) as player:
        player.open_games.take_over(setup_for(SharedBoard(layout)), moves, 0)
        await player.press("t", "t", "t")
        steps = hint.proof.steps
        await player.until(f"1/{len(steps)}")
        for number, step in enumerate(steps, 1):
            assert f"{number}/{len(steps)}" in player.words
            drawn = {cell: group.letter for group in step.groups for cell in group.cells if cell != hint.cell}
            supposed = dict(step.supposing)
            assert letters(player) == {cell: letter for cell, letter in drawn.items() if cell not in supposed}
            await (player.press("t") if number % 2 else player.click_text("›"))
