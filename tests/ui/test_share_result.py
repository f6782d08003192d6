import time

import pytest
from textual import events

from minesweeper_tui.engine.replay import Mode
from minesweeper_tui.play.daily import seed_of, today
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.play.sources import load_sources
from tests.store.playing import FATAL, FIRST, LAYOUT, OPTIONS
from tests.ui.player import playing

BOARD = Setup(OPTIONS, layout=LAYOUT, start=FIRST.cell)


async def begin(player):
    await player.at(FIRST.cell, "z")
    player.time.advance(2)


async def finish(player):
    for cell in ~LAYOUT.mines:
        if player.board.can_open(cell):
            await player.at(cell, "z")


async def shared(player):
    await player.press("ctrl+y")
    await player.until("Share this result")
    line = player.app.clipboard
    assert "".join(line.split()) in "".join(player.text.split())
    await player.press("escape")
    return line


async def test_a_win_is_a_line_with_a_challenge():
    async with playing(BOARD) as player:
        await begin(player)
        await player.press("ctrl+y")
        assert "no result to share" in player.words and not player.app.clipboard
        await finish(player)
        assert "Ctrl+Y" in player.words and "Ctrl+E" in player.words
        line = await shared(player)
        assert line.startswith("8x3/4 · 2.000 s · ") and " 3BV/s · " in line and "helped" not in line
        layout, start, challenge = load_sources(line)[0]
        assert (layout, start, challenge.time_ms, challenge.helped) == (LAYOUT, FIRST.cell, 2000, False)


async def test_a_loss_has_no_challenge_and_undoing_it_is_help():
    async with playing(BOARD) as player:
        await begin(player)
        await player.at(FATAL.cell, "z")
        assert await shared(player) == "8x3/4 · lost after 2.000 s · 30% cleared"
        await player.press("u")
        await finish(player)
        line = await shared(player)
        assert "helped: a loss was undone" in line and load_sources(line)[0].challenge.helped
        await player.press("ctrl+e")
        assert "RAWVF cannot hold undo" in player.words


async def test_the_daily_has_its_streak_and_no_challenge_even_in_a_retry(autosave):
    daily = Setup(OPTIONS, seed=seed_of(today()), layout=LAYOUT, start=FIRST.cell, daily=today())
    async with playing(daily, autosave=autosave) as player:
        await begin(player)
        await finish(player)
        line = await shared(player)
        assert line.startswith(f"Daily {today()} · 2.000 s · ") and line.endswith("% · streak 1")
        await player.press("c")
        await begin(player)
        await finish(player)
        assert (await shared(player)).endswith("% · helped: layout seen before")


async def test_a_helped_game_says_so_in_the_line_and_the_replay(autosave, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with playing(BOARD, autosave=autosave) as player:
        await begin(player)
        await player.press("C", "C")
        await finish(player)
        assert " · helped · " in await shared(player)
        await player.press("ctrl+e", "ctrl+u", *"a.rawvf", "enter")
        assert "game was helped" in player.words
        replay = load_sources("a.rawvf")[0]
        assert (replay.mode, replay.played_at) == (Mode.HELPED, pytest.approx(time.time(), abs=600))


async def test_a_shared_line_pasted_by_a_friend_starts_the_race():
    async with playing(BOARD) as player:
        await begin(player)
        await finish(player)
        line = await shared(player)
    async with playing(Setup()) as friend:
        await friend.send(events.Paste(f"> beat this! {line[:70]}\n> {line[70:]}"))
        await friend.press("y")
        assert friend.board.layout == LAYOUT and friend.attempt.setup.ghost.time_ms == 2000
