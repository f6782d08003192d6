"""Resizing at any moment breaks nothing."""

import pytest

from .layouts import OPENED, START


def shrink_to_one_character(terminal):
    terminal.resize((1, 1))
    terminal.wait_for("T")  # All that fits of "Too small".


def test_a_game_survives_1x1(terminal, player):
    player.click(START)
    player.expect_board(OPENED)
    shrink_to_one_character(terminal)
    terminal.resize((80, 24))
    player.expect_board(OPENED)
    player.press_at((0, 0), "f")
    player.expect_board(OPENED.flag(0, 0))


@pytest.mark.parametrize(("key", "title"), [("n", "New game"), ("?", "How to play")], ids=["menu", "help"])
def test_a_dialog_survives_1x1(terminal, player, key, title):
    terminal.press(key)
    terminal.wait_for(title)
    shrink_to_one_character(terminal)
    terminal.press("pagedown", "pageup")
    terminal.resize((80, 24))
    terminal.wait_for(title)
    terminal.press("escape", "f")
    player.expect(flags=1)


def test_quitting_works_at_1x1(launch):
    terminal = launch(size=(1, 1))
    terminal.wait_for("T")
    terminal.press("q")
    assert terminal.wait_for_exit() == 0
