"""A board's grade, on the screen and from `analyze`."""

import json

from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.play.experience import WINS
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.solver.rules.levels import Grade
from tests.cli.runner import run
from tests.ui.player import playing
from tests.ui.test_experience import finish


async def test_a_game_shows_its_boards_grade_only_once_it_is_over(autosave):
    finish(autosave, WINS)
    medium = Setup(Options(*LEVELS["beginner"], logic=Grade.MEDIUM), seed=1)
    async with playing(medium, autosave=autosave) as player:
        await player.press("z")
        await player.until(lambda: player.attempt.started)
        assert " pair" not in player.text
        await player.at(next(iter(player.board.layout.mines)), "z")
        await player.until(lambda: "Medium" in player.text and " pair" in player.text)


async def test_a_grade_that_is_not_found_offers_the_nearest():
    async with playing(Setup(Options(Grid(4, 4), 1, logic=Grade.EVIL), seed=1)) as player:
        await player.press("z")
        await player.until("Play the nearest grade")
        assert player.board.layout is None
        await player.press("y")
        assert player.attempt.options.logic in (Grade.EASY, Grade.MEDIUM)


def test_analyze_grades_a_board_that_has_a_start_cell():
    code = run("generate", "--logic", "medium", "--seed", 1, "--format", "code").out.strip()
    facts = json.loads(run("analyze", code, "--json").out)
    assert (facts["grade"], facts["steps"]["chain"]) == ("medium", 0) and facts["steps"]["pair"]
    coin_flip = "2x2:0,0,u1"
    assert "needs a guess" in run("analyze", coin_flip).out
    assert json.loads(run("analyze", "2x2:u1", "--json").out)["grade"] is None
