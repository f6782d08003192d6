import re

import pytest
from textual import events

from minesweeper_tui import Status
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.ui.review.screen import ReviewScreen
from tests.helpers import chord, flag, layout_of, reveal, setup_of
from tests.review.games import replay_of, wandering_game
from tests.ui.player import LEFT, mouse_event, playing

ROWS = ("..*..*.", "..*....", ".......")
EXPERT = Setup(Options(*LEVELS["expert"]))
SAFE = ((0, 0), (1, 0), (1, 1), (1, 2), (0, 2))
RECORD = tuple(
    map(TimedMove, (0, 1000, 9000, 10_000), (reveal(0, 0), reveal(2, 2), reveal(0, 6), reveal(0, 2)))
)


async def watch(player, name=""):
    await player.open(Replay(layout_of(*ROWS), RECORD, player=name))
    await player.until("Blunder")  # A lost game opens at its last move.
    await player.press("home")
    assert "Two mistakes" in player.words


async def test_a_loss_says_it_was_avoidable_marks_the_safe_cell_and_stays_ranked():
    layout = layout_of(*ROWS)
    async with playing(Setup(Options(layout.grid, layout.count))) as player:
        player.attempt.lay(layout, (0, 0))
        await player.at((0, 0), "z")
        await player.at((0, 2), "z")
        await player.until("Avoidable: a proven mine.")
        assert player.shown((2, 2)) == "✓"
        await player.until("is a mine.")
        await player.press("v")
        await player.until("Blunder A proven mine. One number proved the ✓ cell safe.")
        await player.until("is a mine.")
        assert "Take over" in player.words
        await player.press("escape")
        assert (player.attempt.ranked, "You lost" in player.words) == (True, True)


async def test_a_forced_loss_shows_the_better_guess():
    async with playing(setup_of("*...", "....", "....", "...*")) as player:
        await player.at((0, 1), "z", "a", "z")
        await player.until("Costly by ")
        assert player.shown(player.app.game.wiring.ending.loss.better) == "?"


async def test_a_review_steps_jumps_plays_and_scrubs():
    async with playing(EXPERT) as player:
        await watch(player)
        playback = player.app.screen.playback
        await player.press("right")
        assert ("Safe Proven by" in player.words, "Move 2 of 4" in player.words) == (True, True)
        await player.press("m", "o")
        await player.until(lambda: "Needless" in player.text and player.shown((0, 2)) == "▲")
        await player.press("m")
        assert "Blunder" in player.text
        await player.press("home", "]", "space")
        player.time.advance(1)
        await player.until("Time 2.000 s")
        assert playback.index == 2
        bar = player.app.screen.transport.timeline.region
        await player.send(
            mouse_event(events.MouseDown, 40, bar.y, LEFT), mouse_event(events.MouseMove, 79, 3, LEFT)
        )
        assert (playback.playing, playback.board.status) == (False, Status.LOST)
        assert player.text.split("\n")[bar.y][bar.x : bar.right].replace("━", " ").split() == ["!", "X"]


async def test_taking_over_gives_a_practice_game_at_that_move():
    async with playing(EXPERT) as player:
        await watch(player)
        await player.press("m", "T")
        assert (player.attempt.ranked, player.attempt.clock.elapsed_ms) == (False, 9000)
        assert ((2, 2) in player.board.opened, (0, 6) in player.board.opened) == (True, False)


async def test_a_name_with_markup_and_escape_codes_is_plain_text():
    async with playing(EXPERT) as player:
        await watch(player, "[/b]\x1b[2Jbo")
        assert "[/b]?[2Jbo" in player.text


async def test_reviewing_a_ranked_game_under_way_asks_first():
    async with playing(EXPERT) as player:
        await player.press("z", "v")
        assert ("Press v again" in player.words, player.attempt.ranked) == (True, True)


async def test_moments_are_reached_by_key_and_by_a_click_on_the_list_or_the_timeline():
    async with playing(EXPERT, (120, 40)) as player:
        await watch(player)
        playback = player.app.screen.playback
        await player.press("tab")
        assert playback.index == 2
        await player.press("tab", "shift+tab")
        assert playback.index == 2
        await player.press("home")
        await player.click_text("a proven mine; missed")
        assert playback.index == 3
        marks = player.text.split("\n")[-2]
        await player.send(mouse_event(events.MouseDown, marks.index("!"), 38, LEFT))
        assert (playback.index, playback.time_ms) == (2, 9000)


async def test_a_mistake_shows_the_proof_of_the_cell_missed_and_can_be_analysed():
    async with playing(EXPERT, (120, 40)) as player:
        await watch(player)
        await player.press("M")
        review = player.app.screen
        await player.until(lambda: player.idle)
        missed = review.playback.turn.judgement.missed_finding
        assert (player.shown(missed.cell), missed.pattern.phrase in player.words) == ("✓", True)
        assert len(review.view.scene.overlay) > 1
        await player.press("B")
        assert player.app.screen is not review
        assert player.app.screen.shown.cells == review.shown.position().cells


async def test_a_win_opens_on_its_last_board_and_the_figures_follow_the_playback():
    async with playing(EXPERT) as player:
        player.outgrow_newcomer()
        await player.open(replay_of(layout_of(".*.", "..."), *(reveal(*cell) for cell in SAFE)))
        await player.until("3BV 5/5")
        assert player.app.screen.shown.status is Status.WON
        assert [player.app.screen.view.scene.faces(1, range(3))[col].recency for col in range(3)] == [1, 2, 3]
        await player.press("left", "left")
        assert "3BV 3/5" in player.words
        assert "3BV/s 1.00" in player.words


async def test_a_review_can_open_at_a_given_turn():
    async with playing(EXPERT) as player:
        keymap, replay = (
            player.app.game.state.preferences.keymap("review_keys"),
            Replay(layout_of(*ROWS), RECORD),
        )
        await player.app.push_screen(ReviewScreen(replay, keymap, player.time, print, print, print, print, 1))
        await player.until("Move 2 of 4")


async def test_a_true_50_50_reads_as_right():
    async with playing(EXPERT) as player:
        await player.open(replay_of(layout_of("..*", "..."), reveal(0, 0), reveal(0, 2)))
        await player.until("Best guess")
        assert "A 50/50 that nothing could settle" in player.words


@pytest.mark.slow
@pytest.mark.parametrize("size", [(24, 8), (40, 12), (80, 24), (100, 30), (120, 40), (200, 55)])
@pytest.mark.parametrize("grid", [Grid(9, 9), Grid(16, 30)])
async def test_every_size_draws_the_moments(size, grid):
    async with playing(EXPERT, size) as player:
        player.outgrow_newcomer()
        await player.open(wandering_game(2, grid, 0.18, 0.5))
        await player.until(lambda: player.idle)
        review = player.app.screen
        for _ in range(6):
            await player.press("tab", "enter")
            assert review.playback.index in [moment.turn for moment in review.review.moments]
        assert size < (80, 24) or "3BV" in player.text


async def test_the_mouse_steps_both_ways_and_the_next_moment_stays_under_it():
    async with playing(EXPERT) as player:
        await watch(player)
        playback, places = player.app.screen.playback, set()
        for button in ("→  ", "→  ", " ←"):
            await player.click_text(button)
        assert playback.index == 1
        for keys in (["m"], ["home"]):
            await player.press(*keys)
            footer = player.text.splitlines()[-1]
            places.add((footer.index("Tab Moment"), "Train" in footer))
        assert len(places) == 2 and len({column for column, _ in places}) == 1


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (160, 50)])
async def test_a_loss_has_one_cause_and_one_format_of_time_at_every_width(size):
    async with playing(EXPERT, size) as player:
        await player.open(Replay(layout_of(*ROWS), RECORD))
        await player.until("Blunder A proven mine. One number proved the ✓ cell safe.")
        await player.until("10.000 s X a proven mine; missed")
        assert set(map(len, re.findall(r"\.(\d+) s\b", player.text))) == {3}


async def test_an_expert_board_is_whole_at_80x24_and_its_figures_explain_themselves():
    async with playing(EXPERT) as player:
        player.outgrow_newcomer()
        await player.open(wandering_game(1, Grid(16, 30), 0.18, 0.8))
        await player.until(lambda: player.idle)
        review = player.app.screen
        assert not review.view.viewport.scrolls and review.transport.region.bottom == 23
        assert "clear it with no chord" in review.status.tooltip.plain
        player.resize(200, 55)
        await player.until("the clicks that clear it with no chord")


async def test_a_mark_under_the_pointer_names_its_moment():
    async with playing(EXPERT) as player:
        await watch(player)
        await player.send(mouse_event(events.MouseMove, player.text.split("\n")[22].index("!"), 22))
        assert player.app.screen.transport.timeline.tooltip.plain.startswith("9.000 s: missed")
        assert player.app.screen.playback.index == 0


async def test_a_chord_on_a_wrong_flag_is_called_that():
    async with playing(EXPERT) as player:
        moves = reveal(0, 0), flag(2, 2), chord(2, 1)
        await player.open(Replay(layout_of(*ROWS), tuple(map(TimedMove, (0, 1000, 2000), moves))))
        await player.until("Blunder A chord on a wrong flag, to its right. A proven mine.")
