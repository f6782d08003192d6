"""However the game ends, the terminal and its scrollback come back as they were."""

import os
import signal
import subprocess
import sys

import pytest

from .layouts import BEGINNER, OPENED, START
from .player import Player
from .process import GAME

EARLIER = "earlier output"
AFTER_EARLIER_OUTPUT = ("sh", "-c", f'echo {EARLIER}; exec "$@"', "sh")
ERASE_SCROLLBACK, FULL_RESET = b"\x1b[3J", b"\x1bc"
CRASH_ON_A_MOVE = """
from minesweeper_tui.cli import main
from minesweeper_tui.play.open_games import OpenGames
OpenGames.play = lambda *_: 1 / 0
main()
"""


@pytest.fixture
def terminal(launch):
    terminal = launch(*GAME, *BEGINNER, command=AFTER_EARLIER_OUTPUT)
    terminal.wait_for("Mines")
    assert terminal.emulator.modes_changed
    assert terminal.termios != terminal.termios_before
    return terminal


def assert_restored(terminal):
    assert terminal.termios == terminal.termios_before
    assert terminal.emulator.modes_changed == set()
    assert terminal.emulator.keyboard_depth == 0
    assert ERASE_SCROLLBACK not in terminal.output
    assert FULL_RESET not in terminal.output


def assert_left_no_trace(terminal):
    assert_restored(terminal)
    assert terminal.text.strip() == EARLIER


@pytest.mark.parametrize("names", ["q", "ctrl+c", "R q", "n ctrl+c"])
def test_quitting(terminal, names):
    terminal.press(*names.split())
    assert terminal.wait_for_exit() == 0
    assert_left_no_trace(terminal)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal(terminal, name):
    terminal.signal(signal.Signals[name])
    assert terminal.wait_for_exit() == 0
    assert_left_no_trace(terminal)


def test_suspending_and_resuming(terminal):
    player = Player(terminal)
    player.click(START)
    terminal.press("ctrl+z")
    terminal.wait_for(lambda: terminal.stopped)
    terminal.read_until_quiet(0)
    assert_left_no_trace(terminal)

    terminal.signal(signal.SIGCONT)
    player.expect_board(OPENED)
    terminal.press("q")
    assert terminal.wait_for_exit() == 0
    assert_left_no_trace(terminal)


def test_suspending_stops_a_script_that_runs_the_game_too(launch):
    terminal = launch(*GAME, *BEGINNER, command=("sh", "-c", '"$@"; echo done', "sh"))
    terminal.wait_for("Mines")
    terminal.press("ctrl+z")
    terminal.wait_for(lambda: terminal.stopped)
    os.killpg(terminal.pid, signal.SIGCONT)
    terminal.wait_for("Mines")
    terminal.press("q")
    terminal.wait_for("done")


def test_a_crash_exits_1_and_shows_its_cause(launch):
    terminal = launch(command=(sys.executable, "-c", CRASH_ON_A_MOVE))
    terminal.wait_for("Mines")
    terminal.press("z")
    assert terminal.wait_for_exit() == 1
    assert_restored(terminal)
    assert "ZeroDivisionError" in terminal.text


def test_input_that_is_not_a_terminal_points_to_plain_mode(launch):
    terminal = launch(stdin=subprocess.DEVNULL)
    assert terminal.wait_for_exit() == 2
    assert_restored(terminal)
    assert "--plain" in terminal.text
