"""What a newcomer is told, and what an experienced player gets in its place."""

from dataclasses import replace

import pytest

from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.play.experience import GAMES, WINS, is_newcomer
from minesweeper_tui.play.open_games import OpenGames
from minesweeper_tui.play.setup import Setup
from tests.helpers import FakeTime, setup_of
from tests.store.playing import listed
from tests.ui.player import playing

SMALL = setup_of("*...", "....", "...*", "..*.")
EXPERT = Setup(Options(*LEVELS["expert"]), seed=7)
OFFER, TIP = "New to Minesweeper?", "A number counts the mines"


def finish(autosave, games, won=True, helped=False):
    """Store this many finished games, each on a new layout."""
    open_games = OpenGames(SMALL, FakeTime(), autosave)
    for _ in range(games):
        more = "." * (1 + len(listed(open_games)))
        setup = setup_of("*..." + more, "...." + more, "...*" + more, "..*." + more)
        open_games.begin(setup)
        if helped:
            open_games.take_help()
        for cell in ~setup.layout.mines if won else [(1, 1), (0, 0)]:
            open_games.play(Move(Kind.REVEAL, cell))
    open_games.begin(SMALL)


@pytest.mark.parametrize(("games", "won"), [(WINS, True), (GAMES, False)])
def test_wins_or_many_games_without_help_end_being_a_newcomer(autosave, games, won):
    finish(autosave, games - 1, won)
    finish(autosave, 1, won, helped=True)
    assert is_newcomer(autosave)
    finish(autosave, 1, won)
    assert not is_newcomer(autosave)


@pytest.mark.parametrize(
    ("wins", "setup", "offered"), [(WINS - 1, Setup(), True), (WINS, Setup(), False), (0, EXPERT, False)]
)
async def test_the_lessons_are_offered_until_outgrown_and_never_on_expert(autosave, wins, setup, offered):
    finish(autosave, wins)
    async with playing(setup, autosave=autosave) as player:
        assert (OFFER in player.words) == offered


async def test_a_newcomer_has_a_tip_and_a_result_without_jargon_until_the_game_after_the_third_win(autosave):
    finish(autosave, WINS - 1)
    async with playing(SMALL, autosave=autosave) as player:
        await player.at((1, 1), "z")
        assert TIP in player.words and "Clicks" not in player.words
        for cell in ~SMALL.layout.mines:
            await player.at(cell, "z")
        await player.until("Cleared 100%")
        assert [word for word in ("3BV", "Efficiency", "single", "Game over") if word in player.words] == []
        await player.press("c")
        await player.at((1, 1), "z")
        await player.wait(4)
        await player.at((0, 0), "f")
        assert "Clicks 2 Clicks/s 0.50 Cells to open 12" in player.words
        assert TIP not in player.words and "3BV" not in player.words


async def test_without_a_sidebar_the_live_figures_are_under_the_board(autosave):
    finish(autosave, WINS)
    async with playing(EXPERT, autosave=autosave) as player:
        assert "for the rules" not in player.words
        await player.press("z")
        await player.wait(2)
        assert "Clicks 1 Clicks/s 0.50" in player.words


async def test_a_newcomer_who_retries_by_mistake_is_told_the_way_back(autosave):
    async with playing(Setup(seed=1), autosave=autosave) as player:
        await player.press("z")
        board = player.board
        assert "Shift+C Cheat" in player.words
        await player.press("c")
        assert "This board, from the start. Press u to go back" in player.words
        await player.press("u")
        assert player.board is board


@pytest.mark.parametrize("size", [(80, 24), (40, 12), (120, 36)], ids=str)
async def test_after_a_loss_the_way_to_play_again_shows(size):
    async with playing(replace(EXPERT, seed=1), size) as player:
        await player.press("z")
        await player.at(min(player.board.layout.mines), "z")
        await player.until(lambda: player.idle)
        assert "You lost" in player.words and "F2 Again" in player.words


@pytest.mark.parametrize("setup", [Setup(seed=1), replace(EXPERT, seed=1)], ids=["sidebar", "no sidebar"])
async def test_after_a_loss_the_footer_of_80_columns_has_undo_before_sharing(setup):
    async with playing(setup) as player:
        await player.press("z")
        await player.at(min(player.board.layout.mines), "z")
        await player.until(lambda: player.idle)
        await player.until("v Review u Undo c Retry")


async def test_the_panel_of_more_keys_repeats_none_of_the_footer():
    async with playing(Setup(), (200, 55)) as player:
        await player.until("Next cell")
        assert [player.text.count(word) for word in ("Pause", "Undo", "Odds")] == [1, 1, 1]


async def test_a_board_without_mines_says_so_and_offers_no_coaching_or_record(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        await player.press("0")
        assert "There are no mines" in player.words
        assert OFFER not in player.words and "Best time" not in player.words
        await player.press("z")
        await player.until(lambda: player.idle)
        await player.until("You won")
        assert [word for word in ("races", "reviews", "guess", "Fewest") if word in player.words] == []
        await player.press("n")
        assert "9x9, 0" in player.words and "no win yet" not in player.words


async def test_the_cheat_view_offers_the_variables_only_while_they_are_hidden():
    async with playing(EXPERT) as player:
        await player.press("C")
        await player.until("shows the variables")
        await player.press("V")
        assert "Shift+V closes" in player.words and "shows the variables" not in player.words


@pytest.mark.parametrize("size", [(80, 24), (120, 50)])
@pytest.mark.parametrize("wins", [0, WINS])
async def test_a_newcomer_s_review_has_no_jargon_in_any_view(autosave, size, wins):
    finish(autosave, wins)
    async with playing(SMALL, size, autosave=autosave) as player:
        await player.at((1, 1), "z")
        await player.at((0, 0), "z", "v")
        seen = ""
        for _ in ("Moves", "Clicks", "Time"):
            await player.until(lambda: player.idle)
            await player.send()
            seen += player.words
            await player.perform("next_view")
        assert "Review" in seen
        assert [word in seen for word in ("3BV", "Efficiency")] == [bool(wins)] * 2
        assert wins or "island" not in seen
