from rich.cells import cell_len

from minesweeper_tui.deal.options import Options
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.ui.look.look import Look
from minesweeper_tui.ui.preferences import Preferences
from tests.helpers import layout_of, setup_of
from tests.ui.player import RIGHT, playing

LAYOUT = layout_of("..*..")
RANKED = Setup(Options(LAYOUT.grid, LAYOUT.count))


async def play(player, seconds, last=(0, 4)):
    await player.press("f2")
    player.attempt.lay(LAYOUT, (0, 0))
    await player.at((0, 0), "z")
    await player.wait(seconds)
    if last:
        await player.at(last, "z")


async def test_only_a_faster_win_is_a_new_best(autosave):
    async with playing(RANKED, (120, 36), autosave=autosave) as player:
        await play(player, 5)
        assert "new best" in player.words
        await play(player, 8)
        assert "Your best is 5.000 s" in player.words
        await play(player, 4)
        assert "4.000 s, 1.000 s faster" in player.words
        await play(player, 4)  # After three wins, the result has every figure.
        await player.until("3BV 2 3BV/s 0.50 Efficiency 100% Clicks 2")
        await play(player, 2, last=(0, 2))
        await player.until("Best time 4.000 s At this pace 0:04 3BV 1/2 3BV/s 0.50 Efficiency 50% Clicks 2")


async def test_a_listed_game_is_continued_retried_and_deleted(autosave):
    async with playing(RANKED, autosave=autosave) as player:
        await play(player, 7, last=None)
        await play(player, 1)
        await player.press("g", "%", "enter")
        assert ("Paused" in player.text, player.attempt.clock.elapsed_ms, player.attempt.ranked) == (
            True,
            7000,
            True,
        )
        await player.press("g", "c")
        assert (player.board.layout, player.board.opened_count) == (LAYOUT, 0)
        await player.press("g", "delete", "left", "enter")
        assert [entry.id for entry in autosave.scores(lambda scores: scores.latest(9))] == [1]


async def test_the_list_is_paged_to_its_end(autosave):
    async with playing(setup_of("."), autosave=autosave) as player:
        for _ in range(100):
            player.open_games.retry()
            await player.perform("open")
        await player.press("g", *["pagedown"] * 8, "delete")
        assert "Delete game 1 for good" in player.words
        await player.press("left", "enter", "delete")
        assert "Delete game 2 for good" in player.words


async def test_the_menu_and_theme_are_remembered_and_the_file_is_said_to_beat_them(autosave, home):
    (home / "config.toml").write_text('theme = "dark"\n[board]\nlevel = "expert"')
    async with playing(
        Setup(), autosave=autosave, preferences=Preferences.load(home / "config.toml")
    ) as player:
        await player.press("n", "right", "enter")
        assert "config.toml will override this choice" in player.words
        await player.press("ctrl+t")
        assert "config.toml sets it to dark" in player.words
    assert (autosave.recall_setup().options.level, autosave.recall("theme")) == ("intermediate", "light")


async def test_own_keys_glyphs_and_mouse_options_are_in_force(home):
    (home / "config.toml").write_text(
        '[keys]\nflag = "e"\n[glyphs]\nflag = "🚩"\n'
        "[mouse]\nleft_click_chords = false\nright_click_safe_mark = true",
        encoding="utf-8",
    )
    preferences = Preferences.load(home / "config.toml")
    look = Look(own_glyphs=preferences.glyphs)
    async with playing(setup_of("*..", "...", "..*"), look=look, preferences=preferences) as player:
        await player.click((0, 1))
        await player.at((0, 0), "f", "e")
        assert ("e Flag" in player.words, "🚩" in player.text) == (True, True)
        assert {cell_len(line) for line in player.text.split("\n")} == {80}
        await player.click((0, 1))
        await player.click((0, 0), RIGHT)
        assert (player.board.opened_count, list(player.board.safe_marks)) == (1, [(0, 0)])


async def test_a_small_terminal_still_lists_games_with_their_results_and_every_button(autosave):
    async with playing(RANKED, (40, 12), autosave=autosave) as player:
        await play(player, 5)
        await player.press("g")
        assert [text for text in ("won", "5.000 s", "Del Delete", "% All") if text not in player.text] == []


async def test_a_win_or_an_undo_that_sets_no_record_says_so(autosave):
    async with playing(RANKED, autosave=autosave) as player:
        await play(player, 1, last=(0, 2))
        await player.press("u")
        assert "now a practice game" in player.words
        await player.at((0, 4), "z")
        assert "Practice sets no record" in player.words
