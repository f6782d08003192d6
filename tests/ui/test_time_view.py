"""The review's view of the route and of where the time went."""

import re

import pytest

from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.review.review import Review
from minesweeper_tui.review.timing import TimeSplit, TravelFit
from minesweeper_tui.ui.board.traces import LEVELS
from minesweeper_tui.ui.look.look import Depth, Look
from minesweeper_tui.ui.review import route_map
from minesweeper_tui.ui.review.split import split_rows
from tests.helpers import layout_of, reveal
from tests.ui.player import playing
from tests.ui.test_experience import EXPERT

# The zeros of the bottom rows show a wall, whose gaps one number proves safe at either end.
LAYOUT = layout_of("*..*..*..*..*..*", "................", "................")
CLICKS = {0: (2, 0), 400: (0, 1), 900: (0, 14), 1200: (0, 13), 1500: (0, 11), 5500: (0, 10), 6400: (0, 2)}
CLICKS |= {6700: (0, 4), 7000: (0, 5), 7300: (0, 7), 7600: (0, 8)}
WANDERING = Replay(LAYOUT, tuple(TimedMove(ms, reveal(*cell)) for ms, cell in CLICKS.items()))


async def look_at_time(player):
    await player.open(WANDERING)
    await player.press("\\", "\\")
    await player.until("long jumps")


def test_the_trail_points_from_each_move_to_the_next_and_fades():
    traces = route_map.trail(Review.of(WANDERING).turns, 4)
    cells = [(2, 0), (0, 1), (0, 14), (0, 13)]
    assert [traces[cell].symbol for cell in cells] == ["↗", "→", "←", "←"]
    assert [traces[cell].level for cell in cells] == list(range(LEVELS - 3, LEVELS + 1))
    assert traces[0, 12].symbol == "•" and (0, 10) not in traces


def test_heat_is_greatest_where_the_wait_was_and_only_once_it_has_come():
    turns = Review.of(WANDERING).turns
    heat = route_map.heat(turns, len(turns), LAYOUT.grid)
    assert [cell for cell, trace in heat.items() if trace.level == LEVELS] == [(0, 10)]
    assert (0, 10) not in route_map.heat(turns, 5, LAYOUT.grid)


def test_the_parts_add_up_as_they_are_written():
    split = TimeSplit([], TravelFit(), 1040, 2040, 1040, 40)
    *parts, whole = (float(re.search(r"[\d.]+", row.plain)[0]) for row in split_rows(split, 60))
    assert sum(parts) == pytest.approx(whole) and whole == 4.2


@pytest.mark.parametrize("size", [(80, 24), (160, 45)])
async def test_the_view_shows_the_split_and_leads_to_a_return(size):
    async with playing(EXPERT, size) as player:
        await look_at_time(player)
        assert "7.6 s" in player.words and "travel" in player.words.lower()
        assert "R" in player.shown((0, 2)) and "J" in player.shown((0, 14))
        await player.press("m")
        await player.until("You left 1 safe cell here, and came back 6 s later.")
        await player.press("tab")
        await player.until("13 cells.")


async def test_without_colour_the_order_is_a_digit_and_the_heat_a_height():
    async with playing(EXPERT, look=Look(depth=Depth.NONE, ascii_only=True)) as player:
        await look_at_time(player)
        assert "1/" in player.shown((2, 0)) and "9>" in player.shown((0, 7))
        await player.press("~")
        assert "##" in player.shown((0, 10)) and player.text.isascii()
        await player.press("~")
        assert "9>" in player.shown((0, 7))


async def test_the_note_of_a_slow_move_tells_its_reading_time():
    async with playing(EXPERT, (160, 45)) as player:
        await player.open(WANDERING)
        await player.until(lambda: player.app.screen.review.totals)
        await player.press("home", *["right"] * 5)
        await player.until("Reading it took 3.")
