import time
from dataclasses import replace

import pytest
from textual import events

from minesweeper_tui import Status
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.play.setup import Setup
from tests.helpers import setup_of
from tests.ui.player import LEFT, RIGHT, key_event, mouse_event, playing

SMALL = setup_of("*...", "....", "...*", "..*.")
EXPERT = Setup(Options(*LEVELS["expert"]))


async def test_a_game_is_won_by_keys_and_enter_starts_another_only_after_a_moment():
    async with playing(SMALL) as player:
        for cell in ~player.board.layout.mines:
            await player.at(cell, "z")
        assert "You won" in player.words
        assert player.shown((0, 0)) == "⚑"
        await player.press("enter")
        assert player.board.status is Status.WON
        await player.wait(0.5)
        await player.press("enter")
        assert player.board.status is Status.READY


async def test_a_fatal_chord_tells_the_hit_mine_other_mines_and_wrong_flags_apart():
    async with playing(SMALL) as player:
        await player.click((1, 1))
        await player.click((0, 1), RIGHT)
        await player.click((3, 3), RIGHT)
        await player.click((1, 1))
        assert "You lost" in player.words
        await player.until("87.5% risk")  # No cell was safe, so the chord is judged as a guess.
        assert [player.shown(cell) for cell in [(0, 0), (2, 3), (0, 1), (3, 3)]] == ["◉", "✱", "‼", "✗"]


async def test_every_movement_key_moves_and_stops_at_the_edge():
    async with playing(EXPERT) as player:
        for keys, cell in [
            (["w", "up", "k", "W"], (4, 15)),
            (["a", "left", "h"], (4, 12)),
            (["s", "down", "j", "d", "right", "l"], (7, 15)),
            (["shift+right", "shift+up"], (2, 20)),
            (["home", "pageup", "w", "a"], (0, 0)),
            (["end", "pagedown", "s", "shift+right"], (15, 29)),
        ]:
            await player.press(*keys)
            assert player.cursor == cell


async def test_tab_skips_flags_on_its_way_round_the_frontier():
    async with playing(SMALL) as player:
        await player.at((0, 1), "z")
        await player.at((0, 2), "f")
        await player.at((0, 1), "tab")
        assert player.cursor == (1, 0)


async def test_pause_and_dialogs_stop_the_clock_and_cover_the_board():
    async with playing(SMALL) as player:
        await player.at((1, 1), "z")
        await player.wait(3)
        await player.press("p")
        await player.wait(100)
        assert player.shown((1, 1)) == "·"
        await player.at((0, 0), "z")
        assert (player.shown((1, 1)), player.board.status) == ("1", Status.PLAYING)
        await player.press("?")
        assert player.attempt.hidden
        await player.wait(100)
        await player.press("escape")
        await player.wait(1)
        assert "Time 0:04" in player.words


async def test_undo_asks_before_it_makes_a_ranked_game_practice():
    async with playing(EXPERT) as player:
        await player.press("z", "u", "d", "u")
        assert "Press u again" in player.words
        assert player.attempt.ranked
        await player.press("u")
        assert "practice" in player.text
        assert (player.cursor, player.shown((8, 15))) == ((8, 15), "◆")
        await player.press("y")
        assert player.board.status is Status.PLAYING


async def test_stray_new_game_keys_lose_nothing():
    async with playing(EXPERT) as player:
        await player.press("z")
        board = player.board
        await player.press("0")  # Only asks.
        for key, mines in [("0", 0), ("1", 480), ("2", 120), ("3", 48)]:
            await player.press(key)
            assert player.board.mines == mines
        await player.press("u")
        assert player.board is board
        await player.press("c", "c", "u")
        assert (player.board, player.attempt.ranked) == (board, True)


async def test_the_time_limit_ends_the_game_without_a_key():
    async with playing(replace(SMALL, time_limit=5)) as player:
        await player.at((1, 1), "z")
        await player.wait(6)
        assert "The time ran out" in player.words


async def test_the_time_limit_expires_through_the_real_timer():
    async with playing(replace(SMALL, time_limit=1), time=time.perf_counter) as player:
        await player.at((1, 1), "z")
        await player.until("The time ran out")
        assert player.attempt.result.time_ms == 1000


async def test_drawing_changes_nothing():
    async with playing(replace(SMALL, time_limit=5)) as player:
        await player.at((1, 1), "z")
        player.time.advance(6)
        player.app.screen.draw()
        assert (player.board.status, player.attempt.clock.running) == (Status.PLAYING, True)


async def test_a_cell_looks_pressed_until_a_release_off_the_board_which_opens_nothing():
    async with playing(SMALL) as player:
        await player.down((1, 1))
        assert player.shown((1, 1)) == ""
        await player.send(mouse_event(events.MouseUp, 0, 5, LEFT))
        assert (player.shown((1, 1)), player.board.opened_count) == ("·", 0)


async def test_keys_act_under_the_pointer_until_a_movement_key():
    async with playing(SMALL) as player:
        await player.click((1, 1))
        hover = [mouse_event(events.MouseMove, *player.point_of(cell)) for cell in [(0, 0), (3, 3)]]
        await player.send(hover[0], key_event("f"), key_event("s"), hover[1], key_event("f"))
        assert list(player.board.flags) == [(0, 0), (1, 0)]


async def test_moves_typed_while_a_huge_board_is_dealt_are_made_in_order():
    async with playing(Setup(Options(Grid(1000, 1000), 300_000), seed=1)) as player:
        await player.press("z", "home", "f", "d", "x", "x")
        await player.until(lambda: player.board.opened_count)
        assert (list(player.board.flags), list(player.board.safe_marks)) == ([(500, 0)], [(500, 1)])


async def test_a_jump_typed_during_the_deal_waits_for_it_and_so_do_the_keys_after_it():
    huge, keys = Setup(Options(Grid(1000, 1000), 300_000), seed=1), ("tab", "f", "tab", "x", "x", "w")
    async with playing(huge) as patient:
        await patient.press("z")
        await patient.until(lambda: patient.board.opened_count)
        await patient.press(*keys)
    async with playing(huge) as hasty:
        await hasty.press("z", *keys)
        await hasty.until(lambda: hasty.board.opened_count)
    assert patient.board.flag_count == 1
    assert (hasty.attempt.cursor, list(hasty.board.flags), list(hasty.board.safe_marks)) == (
        patient.attempt.cursor,
        list(patient.board.flags),
        list(patient.board.safe_marks),
    )


@pytest.mark.parametrize(
    ("size", "words"), [((120, 36), "F2  Again  "), ((140, 36), "Again, on a new board")]
)
async def test_a_narrow_panel_shortens_the_words_for_a_key_rather_than_cut_them(size, words):
    async with playing(EXPERT, size) as player:
        await player.press("z")
        assert words in player.text
