from contextlib import closing

import pytest

from minesweeper_tui.engine.board import Status
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.database import Database
from minesweeper_tui.training.lessons.syllabus import LESSONS, lessons_done

from .player import LEFT, RIGHT, playing

OFFER = "New to Minesweeper?"


@pytest.fixture
def autosave(tmp_path):
    with closing(Autosave(Database(tmp_path / "games.db"))) as autosave:
        yield autosave


class Newcomer:
    """Knows nothing of the game, and does what the screen marks."""

    def __init__(self, player, mouse):
        self.player, self.mouse = player, mouse

    async def use(self, key, label):
        await (self.player.click_text(label) if self.mouse else self.player.press(key))
        await self.player.until(lambda: self.player.idle)

    async def act(self, cell, flag=False):
        if self.mouse:
            await self.player.click(cell, RIGHT if flag else LEFT)
        else:
            rows, cols = (to - at for to, at in zip(cell, self.player.cursor, strict=True))
            keys = ["down" if rows > 0 else "up"] * abs(rows) + ["right" if cols > 0 else "left"] * abs(cols)
            await self.player.press(*keys, "f" if flag else "z")
        await self.player.until(lambda: self.player.idle)

    def marked(self, symbol):
        grid = self.player.app.screen.grid
        cells = [(row, col) for row in range(grid.rows) for col in range(grid.cols)]
        return (
            [cell for cell in cells if symbol in self.player.shown(cell)]
            if symbol in self.player.text
            else []
        )

    async def follow(self):
        if "Next ›" in self.player.text:
            await self.use("space", "Next ›")
        elif cells := self.marked("✓") or self.marked("?"):
            await self.act(cells[0])
        elif cells := self.marked("▲"):
            await self.act(cells[0], flag=True)
        else:
            await self.use("t", "t Hint")

    async def follow_until(self, condition):
        for _ in range(600):
            if condition():
                return
            await self.follow()
        raise AssertionError(self.player.text)


@pytest.mark.slow
@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
async def test_a_newcomer_follows_the_screen_through_every_lesson_and_wins_a_game(autosave, mouse):
    async with playing(Setup(), autosave=autosave) as player:
        newcomer = Newcomer(player, mouse)
        await newcomer.use("E", "Lessons")
        await newcomer.follow_until(lambda: "Play ›" in player.text)
        assert lessons_done(autosave) == len(LESSONS)
        await newcomer.use("space", "Play ›")
        assert "Open any cell to start" in player.words
        assert player.attempt.options.description == "Beginner, easy logic"
        await newcomer.act((4, 4))
        await newcomer.follow_until(lambda: player.board.over)
        assert player.board.status is Status.WON


async def test_the_lessons_are_offered_before_a_game_and_again_at_the_next_launch(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        assert OFFER in player.words
        await player.press("space")
        await player.until(lambda: player.board.opened_count)
        assert OFFER not in player.words
    async with playing(Setup(), autosave=autosave) as player:
        assert OFFER in player.words


async def test_a_wrong_move_is_explained_and_taken_back():
    async with playing(Setup()) as player:
        await player.press("E", "space")
        before = player.app.screen.course.board
        await player.click((2, 2))
        await player.until("That is a mine")
        assert player.shown((2, 2)) == "▲"
        assert player.app.screen.course.board is before
        await player.press("escape")
        assert f"open it with {player.app.keymap.key('open')} or a left click" in player.words


@pytest.mark.parametrize("size", [(80, 24), (24, 8)])
async def test_skipping_to_the_game_keeps_the_one_in_hand_ranked(size):
    async with playing(Setup(), size) as player:
        await player.press("space")
        await player.until(lambda: player.board.opened_count)
        attempt = player.attempt
        await player.press("E", ">", "<", *">" * len(LESSONS))
        await player.wait(60)
        await player.press("space")
        assert player.attempt is not attempt
        await player.press("u")
        assert player.attempt is attempt
        assert attempt.ranked
        assert attempt.clock.elapsed_ms == 0


async def test_sentences_name_the_keys_in_force_and_moving_on_ends_an_explanation():
    async with playing(Setup()) as player:
        player.app.game.keymap.own |= {"flag": ("m",)}
        player.app.game.keymap.resolve()
        await player.press("E", ">")
        assert "put a flag on it with m or a right click" in player.words
        await player.click((2, 0), RIGHT)
        await player.until("That cell is safe, so it needs no flag")
        await player.press("right", "right", "m")
        assert "The highlighted 2 touches" in player.words


@pytest.mark.parametrize("size", [(80, 24), (44, 24)])
async def test_a_click_on_the_text_reads_on_but_never_skips_a_move(size):
    async with playing(Setup(), size) as player:
        await player.press("E")
        course = player.app.screen.course
        assert not course.awaits_move
        await player.click_text("hide")
        step = course.step
        assert course.awaits_move
        await player.click_text("marked")
        assert course.step is step


async def test_a_lesson_teaches_the_keys_that_the_footer_shows():
    async with playing(Setup()) as player:
        await player.press("E", "space")
        move, _, opens, *_ = player.text.splitlines()[-1].split()
        assert f"to it with {move}" in player.words and f"open it with {opens} or" in player.words


@pytest.mark.parametrize(("keys", "taught"), [(["space"], False), ([">"], False), ([">", ">"], True)])
async def test_chords_are_not_spoken_of_before_their_lesson(keys, taught):
    async with playing(Setup()) as player:
        await player.press("E", *keys)
        await player.click((1, 3))
        assert ("chord" in player.words.lower()) is taught
        assert ("To chord" if taught else "That cell is open already") in player.words


@pytest.mark.parametrize(("size", "label"), [((80, 24), " 7 "), ((120, 36), "Counting mines")])
async def test_a_click_turns_to_any_lesson(size, label):
    async with playing(Setup(), size) as player:
        await player.press("E")
        await player.click_text(label)
        assert "7 of 11" in player.words
