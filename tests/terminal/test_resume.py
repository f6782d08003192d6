"""The real program, ended in every way, and launched again."""

import json
import random
import signal
import time

import pytest

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.formats.boards import challenge
from minesweeper_tui.formats.values import Challenge, SharedBoard
from tests.cli.runner import run

from .inputs import Button, keys, walk
from .layouts import BEGINNER, OPENED, START, covered
from .player import Player

MINES = covered(OPENED, mine=True)


@pytest.fixture
def launch(launch, home):
    return lambda *args, **options: launch(*args, **{"home": home, **options})


def stop(terminal, how="SIGKILL"):
    terminal.signal(signal.Signals[how]) if how.startswith("SIG") else terminal.press(how)
    terminal.wait_for_exit()


def resume(launch, earlier):
    """Launch bare and unpause. The cells are where the earlier player found them."""
    earlier.terminal = terminal = launch()
    terminal.wait_for("Paused")
    terminal.press("p", "V")
    terminal.wait_for("cursor = ")
    return terminal


def finished():
    return [(each["won"], each["ranked"]) for each in json.loads(run("scores", "--json").out)]


@pytest.mark.parametrize(
    "how",
    ["q", pytest.param("SIGHUP", marks=pytest.mark.slow), "SIGKILL"],
    ids=["quit", "terminal closed", "killed"],
)
def test_a_bare_launch_brings_the_game_back(launch, terminal, player, how):
    player.click(START)
    player.press_at(MINES[0], "f")
    player.expect_board(OPENED.flag(*MINES[0]))
    stop(terminal, how)
    resume(launch, player)
    player.expect(status="playing", cursor="{},{}".format(*MINES[0]), moves=2, ranked="false", seed=1)
    player.expect_board(OPENED.flag(*MINES[0]))


def test_a_painted_loss_survives_a_kill(terminal, player):
    player.click(START)
    player.click(MINES[0])
    terminal.wait_for("You lost")
    stop(terminal)
    assert finished() == [(False, False)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_killed_in_a_burst_of_moves_it_keeps_all_that_were_painted(launch, terminal, player, seed):
    chance, cells = random.Random(seed), MINES + covered(OPENED, mine=False)
    player.click(START)
    player.expect_board(OPENED)
    for cell in cells[: chance.randrange(1, len(cells))]:
        player.click(cell, Button.RIGHT)
        time.sleep(chance.uniform(0, 0.01))
    terminal.wait_for(lambda: "F" in "".join(player.board))
    stop(terminal)
    painted = [cell for cell in cells if player.board[cell[0]][cell[1]] == "F"]
    resume(launch, player).wait_for(lambda: all(player.board[row][col] == "F" for row, col in painted))


@pytest.mark.slow
def test_a_second_window_gets_a_new_game_and_is_told_why(launch, player):
    player.click(START)
    player.expect_board(OPENED)
    second = launch()
    second.wait_for("Game 1 is being played")
    Player(second).expect(status="ready")


def test_with_nowhere_to_save_the_player_is_warned_and_plays_on(launch, home):
    (home / "games.db").mkdir()
    terminal = launch(*BEGINNER)
    terminal.wait_for("Nothing is being saved")
    terminal.press("z", "V")
    terminal.wait_for("status = playing")
    terminal.wait_for("not saved")


def test_plain_mode_on_a_terminal_stores_its_games(launch):
    terminal = launch("--plain", "--mines", "none")
    terminal.send("r 0 0\n")
    terminal.wait_for("You won")
    stop(terminal)
    assert finished() == [(True, True)]


def test_a_killed_race_comes_back_with_its_ghost(launch):
    layout = deal(Options(*LEVELS["beginner"]), 3, (4, 4))
    rival = Challenge("Ann", 900_000, (900_000,) * 20)
    terminal = launch("race", challenge.write(SharedBoard(layout, (4, 4), rival)))
    terminal.wait_for("The time to beat")
    terminal.press("z", "V")
    terminal.wait_for("moves = 1")
    stop(terminal)
    terminal = launch()
    terminal.wait_for("Paused")
    terminal.press("p")
    for cell in ~layout.mines:
        terminal.send(keys("home", "pageup") + walk((0, 0), cell) + keys("z"))
    terminal.wait_for("ahead of Ann")
    stop(terminal)
    assert finished() == [(True, False)]
