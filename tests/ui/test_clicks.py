"""The fewest clicks in a result, and the review's view of where the others went."""

import pytest

from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.play.experience import WINS
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.play.summary import describe_fewest
from minesweeper_tui.review.clicks.extra import Extra, ExtraKind
from minesweeper_tui.review.clicks.fewest import Fewest, fewest_clicks
from minesweeper_tui.ui.board.painter import tile_for
from minesweeper_tui.ui.board.scene import Face, FaceKind
from minesweeper_tui.ui.look.look import Depth, Look
from minesweeper_tui.ui.review.account import Account
from tests.helpers import chord, flag, layout_of, reveal, setup_of
from tests.review.games import replay_of
from tests.ui.player import playing
from tests.ui.test_experience import EXPERT, SMALL, finish

ROWS = ("....", "....", "*..*", "....", "*..*")
LADDER = layout_of(*ROWS)
BY_HAND = [reveal(*cell) for cell in [(0, 0), (2, 1), (2, 2), (3, 0), (3, 1), (3, 2), (3, 3), (4, 1), (4, 2)]]
WASTEFUL = replay_of(LADDER, *BY_HAND[:2], flag(2, 0), chord(0, 0), *BY_HAND[2:])
FEWEST = fewest_clicks(LADDER).clicks


async def win(player):
    for move in BY_HAND:
        await player.at(move.cell, "z")
        await player.wait(0.5)


async def look_at_clicks(player, replay=WASTEFUL):
    await player.open(replay)
    await player.press("\\")
    await player.until(lambda: player.app.screen.front.stops)
    await player.send()


async def test_a_newcomer_sees_the_fewest_clicks_and_no_details():
    async with playing(setup_of(*ROWS)) as player:
        await win(player)
        await player.until(f"Clicks 9 Fewest clicks {FEWEST}")
        assert "chord" not in player.words


async def test_an_experienced_player_gets_the_details_and_todays_games(autosave):
    finish(autosave, WINS)
    async with playing(Setup(), (120, 36), autosave=autosave) as player:
        player.attempt.lay(layout_of("*" * 9, "*" + "." * 8, *["." * 9] * 7), (8, 8))
        await player.at((8, 8), "z")
        await player.until("Fewest clicks 1 L/R/chord 1/0/0")
        assert "Openings/islands 1/0 Won today 1 of 1" in player.words


async def test_on_expert_the_status_line_has_the_fewest_and_the_next_game_cancels_the_search(autosave):
    finish(autosave, WINS)
    async with playing(EXPERT, autosave=autosave) as player:
        mines = ["*" * 30] * 3 + ["*" * 9 + "." * 21]
        player.attempt.lay(layout_of(*mines, *["." * 30] * 12), (15, 0))
        await player.at((15, 0), "z")
        await player.until("1 click (fewest 1)")
        await player.press("c")
        player.open_games.play(Move(Kind.REVEAL, (15, 0)))
        player.app.game.sync()
        assert not player.idle
        player.app.game.perform("retry")
        assert player.idle


async def test_a_loss_has_no_fewest():
    async with playing(SMALL) as player:
        await player.at((1, 1), "z")
        await player.at((0, 0), "z")
        await player.until(lambda: player.idle and "Result" in player.words)
        assert "Fewest" not in player.words


def test_an_unproven_fewest_is_at_most_and_never_more_than_the_game_took():
    assert [describe_fewest(Fewest(12, False, ()), clicks) for clicks in (20, 11)] == [
        "at most 12",
        "at most 11",
    ]


async def test_a_win_with_extra_clicks_is_told_so_and_the_tab_leads_to_their_sum():
    async with playing(EXPERT, (160, 45)) as player:
        await player.open(WASTEFUL)
        await player.until(f"11 clicks where {FEWEST} would do. Press \\ to see why.")
        await player.click_text("Clicks")
        await player.until("Your clicks 11")
        _, *extra, _ = rows = player.app.screen._beside.panel.rows
        assert rows[0].value == str(FEWEST)
        assert sum(int(row.value) for row in extra) == 11 - FEWEST
        await player.press("\\", "\\")
        assert "Moments" in player.words


async def to_a_better_way(player):
    await look_at_clicks(player)
    for _ in player.app.screen.front.stops:
        await player.press("m")
        if "clicks here;" in player.words:
            return
    raise AssertionError(player.text)


async def test_with_room_the_two_ways_play_side_by_side():
    async with playing(EXPERT, (160, 45)) as player:
        await to_a_better_way(player)
        assert any("Your way" in line and "Better way" in line for line in player.text.split("\n"))
        player.time.advance(1)
        await player.until("click 1 of")


async def test_without_room_they_take_turns_and_can_be_stepped():
    async with playing(EXPERT) as player:
        await to_a_better_way(player)
        assert player.text.count("Your way: ") == 1 and "Better way" not in player.words
        before = player.app.screen.view.scene.board.opened
        ends = {}
        for _ in range(20):
            await player.press(">")
            name = "Better way" if "Better way" in player.words else "Your way"
            ends[name] = ends.get(name, before) | player.app.screen.view.scene.board.opened
        assert ends["Your way"] != before
        assert not ends["Your way"] - ends["Better way"]


@pytest.mark.parametrize("size", [(24, 8), (80, 24), (120, 36)])
async def test_a_lost_game_shows_what_could_be_seen_and_no_fewest(size):
    async with playing(EXPERT, size) as player:
        await look_at_clicks(player, replay_of(LADDER, reveal(0, 0), chord(0, 0), reveal(2, 1), reveal(2, 0)))
        await player.press("tab")
        assert "opened nothing" in player.words
        assert "fewest" not in player.words.lower()


def test_hindsight_and_flags_are_kept_apart_from_what_could_be_seen():
    seen = Extra(ExtraKind.MISSED_CHORD, ((0, 0),), 2, 0, True, 0)
    extras = [seen, seen._replace(visible=False, clicks=4), seen._replace(needs_flags=True, clicks=3)]
    account = Account(extras, 21, Fewest(12, True, ()))
    assert account.line(80).plain == "21 clicks = 12 fewest + 2 could be seen + 3 with flags + 4 hindsight"
    assert "could be seen" not in Account(extras[1:], 19, Fewest(12, True, ())).sentence


@pytest.mark.parametrize("depth", [Depth.SIXTEEN, Depth.FULL])
def test_a_hindsight_count_stands_apart_from_the_numbers(depth):
    look = Look(depth=depth)
    assert tile_for(look, Face(FaceKind.HINDSIGHT, 4), 0, 2).ground not in look.colours.opened
