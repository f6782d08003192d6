"""Clearing patches, by keys and by mouse."""

from minesweeper_tui.engine.moves import Kind
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.training import log
from minesweeper_tui.training.lessons.clicks import SAVING_CLICKS
from minesweeper_tui.training.lessons.syllabus import LESSONS
from minesweeper_tui.training.puzzles.puzzle import Topic
from minesweeper_tui.ui.training.patch_question import STEP_SECONDS
from tests.ui.player import LEFT, RIGHT, playing
from tests.ui.test_training import asked, start


async def by_keys(player, moves):
    for kind, cell in moves:
        player.app.screen.go_to(cell)
        await player.press("f" if kind is Kind.FLAG else "z")


async def test_a_miss_can_be_tried_again_and_only_the_first_try_is_logged(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        question = await start(player, Topic.CLICKS, 1)
        patch = question.patch
        assert f"in {len(patch.best)} click" in player.words
        await by_keys(player, [(Kind.REVEAL, cell) for cell in patch.cells])
        await player.until(f"That took {len(patch.cells)} clicks")
        await player.press("c")
        await by_keys(player, patch.best)
        await player.until("You saved")
        for clicks in range(len(patch.best)):
            assert question.best_way.moves == patch.best[:clicks]
            await player.wait(STEP_SECONDS + 0.01)
            player.app.screen.sync()
        assert not question.best_way.left
        await player.press("<")
        assert question.best_way.left
        await player.press("enter")
        await player.until("0 of 1 right")
        assert autosave.use(log.topic_stats)[Topic.CLICKS][:2] == (1, 0)


async def test_the_one_and_a_half_click_is_two_clicks_and_a_wasted_click_counts():
    async with playing(Setup()) as player:
        question = await start(player, Topic.CLICKS)
        best = question.patch.best
        await player.click(min(question.patch.board.opened))
        assert f"Clicks 1 of {len(best)}" in player.words
        await player.press("c")
        at = [move.kind for move in best].index(Kind.FLAG)
        assert best[at + 1].kind is Kind.CHORD
        await by_keys(player, best[:at])
        await player.down(best[at].cell, RIGHT)
        await player.down(best[at + 1].cell, LEFT)
        await player.up(best[at + 1].cell, LEFT)
        await player.up(best[at + 1].cell, RIGHT)
        assert question.clearing.moves == best[: at + 2]


async def test_a_mine_is_a_miss_and_the_best_way_comes_before_the_next_patch():
    async with playing(Setup()) as player:
        question = await start(player, Topic.CLICKS)
        board = question.patch.board
        await player.click(min(board.layout.mines - board.flags))
        await player.until("That opened a mine.")
        await player.click_text("Best way ›")
        assert "From what showed" in player.words
        await player.click_text("Next puzzle ›")
        assert await asked(player) is not question


async def test_the_hints_of_the_lesson_lead_the_cheap_way():
    async with playing(Setup()) as player:
        await player.press("E", *">" * LESSONS.index(SAVING_CLICKS))
        for _ in range(2):
            await player.press("t", "f", "t", "z")
            assert "You took 2 clicks." in player.words
            await player.press("z")


async def test_a_sprint_keeps_the_best_first_try_by_keys_or_by_mouse(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        question = await start(player, Topic.SPRINT, 2, seed=None)
        assert "Left 30" in player.words
        await player.wait(20)
        await player.press("c")  # It must not wind the clock back on a front that has been read.
        await by_keys(player, question.patch.best)
        await player.until("a new best. 30 clicks for 3BV 30. Your route was")
        await player.press("c")
        await by_keys(player, question.patch.best)
        await player.until("on a front that you had seen")
        await player.press("enter")
        await player.until("Left 30")
        await player.wait(25)
        for _, cell in player.app.screen.question.patch.best:
            await player.click(cell)
        await player.until("(best 20.")
        await player.press("enter")
        await player.until("New best: 20.")
        assert autosave.use(log.best_sprint) == 20_000


async def test_a_sprint_on_a_chosen_seed_sets_no_best(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        question = await start(player, Topic.SPRINT, 1, seed=7)
        await player.wait(20)
        await by_keys(player, question.patch.best)
        await player.until("30 clicks for 3BV 30")
        assert "new best" not in player.words
        await player.press("enter")
        await player.until("1 of 1 cleared")
        assert "New best" not in player.words
        assert autosave.use(log.best_sprint) is None
        assert autosave.use(log.topic_stats)[Topic.SPRINT] == (1, 1, None)
