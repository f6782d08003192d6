"""The Training page."""

from contextlib import closing
from datetime import timedelta

import pytest

from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.database import Database
from minesweeper_tui.training import log
from minesweeper_tui.training.lessons.progress import remember_finished
from minesweeper_tui.training.lessons.syllabus import LESSONS
from minesweeper_tui.training.puzzles.puzzle import Answer, Topic
from minesweeper_tui.training.rounds import pattern_round
from tests.insights.simulated import BEGINNER, FIRST_DAY, Player, fill
from tests.ui.player import playing


async def test_it_shows_what_is_getting_quicker_and_what_is_not_yet_known(autosave):
    fill(autosave.path, Player(), 16, BEGINNER, improving=0.9)
    (puzzle,) = pattern_round(Topic.ONE_TWO, 1, 0)
    with closing(Database(autosave.path)) as database:
        for at in range(20):
            answer = Answer(puzzle, True, 8000 if at < 10 else 4000)
            log.record_answer(database, answer, FIRST_DAY + timedelta(hours=at))
        log.record_rush(database, 17)
    async with playing(Setup(), (120, 36), autosave=autosave) as player:
        await player.press("e")
        await player.until("1-2 100% 6.00 s 50% quicker")
        assert "Best 17" in player.words
        await player.click_text("One number")
        assert (
            "In Beginner games" in player.words and "% quicker" in player.words.split("In Beginner")[1][:20]
        )
        await player.press("s", "s")
        assert "8.00 s, then 4.00 s (20 right answers)" in player.words


async def test_a_click_shows_a_pattern_the_next_starts_it_and_the_page_then_counts_the_answer(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        await player.press("e")
        await player.click_text("1-2-2-1")
        assert "opposite the 2s" in player.words
        await player.click_text("1-2-2-1  ")
        await player.until("must be safe")
        answer = Answer(pattern_round(Topic.ONE_TWO_TWO_ONE, 1, 0)[0], True, 2500)
        autosave.queue(lambda database: log.record_answer(database, answer, FIRST_DAY))
        await player.press("escape")
        await player.until("1-2-2-1 100% 2.50 s")
        await player.until("A trend needs 12 right answers; you have 1.")


async def test_a_newcomer_is_led_to_the_lessons(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        await player.press("e")
        assert player.text.index("Lessons") < player.text.index("Today's round")
        await player.press("enter")
        assert "Lessons 1 of 11" in player.words


@pytest.mark.parametrize("past", ["lessons", "games"])
async def test_anyone_else_is_led_to_today_s_round(autosave, past):
    if past == "lessons":
        remember_finished(autosave, [lesson.name for lesson in LESSONS])
    else:
        fill(autosave.path, Player(), 12, BEGINNER)
    async with playing(Setup(), autosave=autosave) as player:
        await player.press("e", "enter")
        assert "Today's round, puzzle 1 of 10" in player.words


async def test_every_entry_shows_at_80x24():
    async with playing(Setup()) as player:
        await player.press("e")
        assert all(topic.heading in player.text for topic in Topic)
        assert player.text.count("not tried") == len(Topic)


@pytest.mark.parametrize("size", [(24, 8), (80, 24)])
async def test_the_list_scrolls_and_keys_typed_ahead_keep_their_order(size):
    async with playing(Setup(), size) as player:
        await player.press("e", "end", "w", "w", "w", "enter")
        assert player.app.screen.run.title == "Counting"
        await player.press("escape")
        assert "Counting" in player.words


async def test_every_lesson_is_listed_at_80x24(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        await player.press("e")
        await player.until(f"{len(LESSONS)} {LESSONS[-1].title}")
        assert "Start lesson 1" in player.words
