"""Terminals without Unicode or without colours play the whole game, and get nothing they cannot show."""

import re

import pytest

from .layouts import BEGINNER, OPENED, START, covered, winning_cells
from .player import Player

DIALOGS = {"n": "New game", "?": "How to play", "ctrl+p": "Search"}
SIXTEEN_COLOURS = {*range(30, 38), *range(40, 48), *range(90, 98), *range(100, 108)}
MORE_COLOURS = {38, 48}


def see_everything(terminal):
    """Each dialog, a flag, a loss, a win and the cheat panel."""
    player = Player(terminal)
    for key, title in DIALOGS.items():
        terminal.press(key)
        terminal.wait_for(title)
        terminal.press("escape")

    first_mine, second_mine, *_ = covered(OPENED, mine=True)
    player.press_at(START, "z")
    player.press_at(first_mine, "f")
    player.expect_board(OPENED.flag(*first_mine))
    player.click(second_mine)
    terminal.wait_for("You lost")
    terminal.press("u")
    for cell in winning_cells(OPENED):
        player.click(cell)
    terminal.wait_for("You won")
    terminal.press("C")
    terminal.wait_for("Counts")


def style_codes(output):
    sequences = re.findall(rb"\x1b\[([\d;]+)m", output)
    return {int(code) for sequence in sequences for code in sequence.split(b";")}


@pytest.mark.parametrize(
    ("args", "env"),
    [(["--ascii"], {}), ([], {"PYTHONIOENCODING": "latin-1"}), ([], {"LC_ALL": "C"})],
    ids=["--ascii", "latin-1 stream", "C locale"],
)
def test_only_ascii_is_written(launch, args, env):
    terminal = launch(*BEGINNER, *args, env=env)
    see_everything(terminal)
    assert terminal.output.isascii()
    assert not re.search(rb"\\[uU][0-9a-f]{4}", terminal.output)  # What a stream makes of the rest.


def test_no_color(launch):
    terminal = launch(*BEGINNER, env={"NO_COLOR": "1"})
    see_everything(terminal)
    assert style_codes(terminal.output) & (SIXTEEN_COLOURS | MORE_COLOURS) == set()


def test_sixteen_colours(launch):
    terminal = launch(*BEGINNER, env={"TERM": "xterm", "COLORTERM": None})
    see_everything(terminal)
    assert style_codes(terminal.output) & SIXTEEN_COLOURS
    assert style_codes(terminal.output) & MORE_COLOURS == set()
