"""What the screen says under luck."""

from minesweeper_tui.deal.options import Luck
from minesweeper_tui.play.luck_text import FIXED, FIXED_FROM_THE_START, FORGIVEN
from tests import luck_games as luck

from .player import playing


async def test_a_forced_guess_is_forgiven_in_play_and_in_the_review():
    async with playing(luck.setup(1), (120, 40)) as player:
        luck.play_to_a_guess(player.open_games)
        await player.press("o")
        await player.until("A forced guess never loses; any other always does.")
        await player.at(luck.next_move(player.board).cell, "o", "space")
        assert FORGIVEN in player.words
        await player.perform("review")
        await player.until("one forced guess")
        await player.press("left")
        await player.until("this guess could not lose")
        await player.press("escape")
        assert FIXED in player.words


async def test_a_needless_guess_loses_with_a_proof_and_undo_fixes_the_mines():
    async with playing(luck.setup(1)) as player:
        await player.at((4, 4), "space")
        player.time.advance(1)
        await player.at(luck.guesses(player.board, mine=False)[0], "space")
        await player.until("a needless guess always loses")
        await player.until(lambda: player.app.game.wiring.ending.proofs.proof)
        assert "a needless guess always loses" in player.words
        await player.perform("review")
        await player.until("With no luck, it had to lose.")
        await player.press("escape")
        await player.perform("undo")
        assert FIXED in player.words
        await player.perform("retry")
        assert FIXED_FROM_THE_START in player.words


async def test_the_cheat_view_fixes_the_mines():
    async with playing(luck.setup(1)) as player:
        await player.at((4, 4), "space")
        await player.perform("cheat")
        assert FIXED in player.words and player.attempt.luck is Luck.NORMAL
