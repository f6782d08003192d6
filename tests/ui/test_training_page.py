"""The Training page of the progress screen."""

from contextlib import closing
from datetime import timedelta

from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.database import Database
from minesweeper_tui.training import log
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
    async with playing(Setup(), autosave=autosave) as player:
        await player.press("g", "tab", "tab")
        await player.until("Rush best 17")
        assert "1-2 20 100% 6.0 s 50% quicker" in player.words
        assert "quicker" in next(line for line in player.text.splitlines() if "› One number" in line)
        assert "A trend needs 12 right answers; you have none." in player.words
        await player.press("down", "down")
        assert "8.0 s, then 4.0 s, over 20 right answers" in player.words


async def test_a_row_starts_its_round_and_the_page_then_counts_the_answer(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        await player.press("g", "tab", "tab")
        await player.until("No Rush yet")
        await player.click_text("1-2-1")
        await player.until("must be safe")
        answer = Answer(pattern_round(Topic.ONE_TWO_ONE, 1, 0)[0], True, 2500)
        autosave.queue(lambda database: log.record_answer(database, answer, FIRST_DAY))
        await player.press("escape")
        await player.until("1-2-1 1 100% 2.5 s too few")
