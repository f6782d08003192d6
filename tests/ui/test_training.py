"""The training screens, and the ways into them."""

import pytest

from minesweeper_tui import analyze
from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.database import Database
from minesweeper_tui.training import log
from minesweeper_tui.training.puzzles.fifties import walls_of
from minesweeper_tui.training.puzzles.puzzle import ONE_CELL_TOPICS, Topic, TrainingRequest
from tests.ui.player import RIGHT, playing

GAME = Setup(Options(Grid(9, 9), 10), seed=3)


async def asked(player):
    await player.until(lambda: (each := getattr(player.app.screen, "question", None)) and not each.answer)
    await player.send()  # The widgets have yet to take their places.
    return player.app.screen.question


async def start(player, topic=Topic.ONE_TWO, count=2, seed=1):
    player.app.game.wiring.training.open(TrainingRequest(topic, seed, count))
    await player.send()
    return await asked(player)


async def start_rush(player):
    await player.click_text("Rush")
    await player.click_text("Start ›")


def a_guess(puzzle):
    position, odds = puzzle.position, analyze(puzzle.position)
    cells = (divmod(at, position.cols) for at, char in enumerate(position.cells) if char == ".")
    return next(cell for cell in cells if 0 < odds.probability(*cell) < 1)


async def lose_needlessly(player):
    await player.at((4, 4), "z")
    assert analyze(player.board.position()).safe
    player.time.advance(1)
    await player.at(min(player.board.layout.mines), "z")
    await player.until("e drills this position")


async def test_a_round_judges_by_proof_stores_each_answer_and_ends_in_a_summary(autosave):
    async with playing(GAME, autosave=autosave) as player:
        question = await start(player)
        assert "Open a cell that must be safe." in player.words and "1 of 2" in player.words
        player.time.advance(3.2)
        await player.click(question.puzzle.answers[0])
        await player.until("Right 3.200 s")
        assert autosave.use(log.topic_stats)[Topic.ONE_TWO] == (1, 1.0, 3200)
        await player.click_text("Next puzzle")
        player.app.screen.go_to(a_guess((await asked(player)).puzzle))
        await player.press("z")
        await player.until("even a lucky one")
        await player.press("enter")
        await player.until("1 of 2 right")
        await player.press("escape")
        await player.until("50%")


async def test_a_flag_is_a_note_and_a_hint_is_a_miss(autosave):
    async with playing(GAME, autosave=autosave) as player:
        question = await start(player)
        cell = question.puzzle.answers[0]
        await player.click(cell, RIGHT)
        await player.press("z")
        assert "has a flag" in player.words and question.answer is None
        await player.press("f", "t")
        await player.until("Look at the highlighted")
        await player.press("z", "enter")
        await asked(player)
        await player.press("t", "escape")
        await player.until(lambda: autosave.use(log.topic_stats)[Topic.ONE_TWO] == (2, 0.0, None))


async def test_a_hint_that_is_left_shows_as_a_miss_on_the_training_page_at_once(autosave):
    async with playing(GAME, (120, 50), autosave=autosave) as player:
        await start(player)
        await player.press("t", "escape")
        await player.until("0%")
        assert autosave.use(log.topic_stats)[Topic.ONE_TWO] == (1, 0.0, None)


async def test_the_game_in_hand_waits_covered_and_stays_ranked():
    async with playing(Setup(Options(Grid(16, 30), 99))) as player:
        await player.at((4, 4), "z", "e")
        assert "Today's round" in player.words
        await player.wait(60)
        await player.press("escape")
        assert "Paused" in player.words and player.attempt.ranked
        assert player.attempt.clock.elapsed_ms == 0


async def test_an_avoidable_loss_leads_to_its_drill_and_then_to_more(autosave):
    async with playing(GAME, autosave=autosave) as player:
        await lose_needlessly(player)
        await player.press("e")
        puzzle = (await asked(player)).puzzle
        assert (puzzle.game, puzzle.turn) == (autosave.id_of(player.attempt), 1)
        await player.click(puzzle.answers[0])
        await player.until("It comes back")
        await player.press("enter")
        assert (await asked(player)).puzzle.topic is puzzle.topic and "1 of 10" in player.words


@pytest.mark.slow
async def test_a_review_trains_at_a_mistake_and_elsewhere_opens_training(autosave):
    async with playing(GAME, autosave=autosave) as player:
        await lose_needlessly(player)
        await player.press("v")
        await player.until(lambda: player.idle)
        await player.press("home", "e")
        assert "Today's round" in player.words
        await player.press("escape", "m", "e")
        assert (await asked(player)).puzzle[3:5] == (autosave.id_of(player.attempt), 1)


@pytest.mark.slow
async def test_a_rush_stops_only_with_the_board_covered_and_keeps_its_best(autosave):
    async with playing(GAME, autosave=autosave) as player:
        await player.press("e")
        await start_rush(player)
        await player.click((await asked(player)).puzzle.answers[0])
        question, screen = await asked(player), player.app.screen
        await player.press("?")
        assert screen.view.scene.position.untouched
        player.time.advance(500)
        await player.press("escape")
        assert "3:00" in player.words and screen.view.scene.position == question.shown
        player.time.advance(180)
        screen.go_to(question.puzzle.answers[0])
        await player.press("z", "enter")
        await player.until("New best: 1 puzzle solved")
        player.time.advance(1)
        assert autosave.use(log.best_rush) == 1
        await player.press("enter")
        for _ in range(3):
            await asked(player)
            await player.press("t", "t", "enter")
        await player.until("Three misses. Your best is 1.")


@pytest.mark.slow
async def test_training_goes_on_when_nothing_can_be_stored(tmp_path):
    (tmp_path / "file").touch()
    async with playing(GAME, autosave=Autosave(Database(tmp_path / "file" / "games.db"))) as player:
        await player.click((await start(player)).puzzle.answers[0])
        await player.press("enter")
        assert "2 of 2, not saved" in player.words


@pytest.mark.slow
@pytest.mark.parametrize("size", [(24, 8), (50, 16), (200, 55)])
async def test_every_topic_can_be_answered_at_any_size(size):
    async with playing(GAME, size) as player:
        for topic in ONE_CELL_TOPICS:
            question = await start(player, topic, 1)
            player.app.screen.go_to(question.puzzle.answers[0])
            await player.press("z")
            await player.until(lambda: player.idle)
            await player.press("enter")
            await player.until("Another round")
            assert question.answer.right
            await player.press("escape", "down", "down", "escape")


@pytest.mark.slow
async def test_the_menu_and_the_progress_screen_lead_to_training_and_it_to_the_lessons(autosave):
    async with playing(GAME, autosave=autosave) as player:
        await lose_needlessly(player)
        await player.press("n")
        await player.click_text(" Train ")
        await player.until("Today's round")
        await player.press("escape", "g", "e")
        await player.until("0 of 11")
        await player.click_text("Start lesson 1")
        assert type(player.app.screen).__name__ == "LessonScreen"


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
async def test_a_summary_s_buttons_start_another_round_or_leave(mouse):
    async with playing(GAME) as player:
        await start(player, count=1)
        await player.press("t", "t", "enter")
        await player.until("0 of 1 right")
        await (player.click_text("Done") if mouse else player.press("d", "space"))
        await player.until("Patterns, easiest first")
        await start(player, count=1)
        await player.press("t", "t", "enter")
        await (player.click_text("Another round") if mouse else player.press("enter"))
        await player.until("1-2, puzzle 1 of 10")


@pytest.mark.parametrize("right", [True, False])
async def test_a_fifty_is_answered_on_the_board_and_shows_why(right):
    async with playing(GAME) as player:
        puzzle = (await start(player, Topic.FIFTY, 1)).puzzle
        assert "Is this a true 50/50?" in player.words
        assert all("a" in player.shown(cell) for cell in puzzle.pair) and puzzle.answers == puzzle.pair
        walls = walls_of(puzzle.position.grid, puzzle.pair)
        await player.click(puzzle.pair[0] if right else walls[0])
        await player.until("no number will ever tell them apart")
        assert ("Right" if right else "Miss") in player.words
        assert {player.shown(cell) for cell in walls} == {"▲"}


@pytest.mark.parametrize("size", [(80, 24), (60, 20)], ids=str)
async def test_the_question_stays_in_view_when_an_open_cell_is_chosen(size):
    async with playing(GAME, size) as player:
        await start(player)
        await player.press("z")
        assert "That cell is open already" in player.words
        assert "Open a cell that must be safe." in player.words


async def test_a_tall_sidebar_is_not_one_empty_frame():
    async with playing(GAME, (200, 55)) as player:
        await start(player)
        await player.until("So far")
        lines = player.text.splitlines()
        top, tally = (
            next(y for y, line in enumerate(lines) if each in line) for each in ("Your move", "So far")
        )
        assert tally - top < player.app.screen.view.size.height // 2 + 1
