"""Input that comes in bursts, and in the kitty protocol's spellings."""

import time

import pytest

from .inputs import Button, click, keys
from .layouts import BEGINNER, OPENED, START, covered
from .player import Player

KITTY_SHIFT = "\x1b[57441;2u"


def test_a_key_and_a_click_in_one_read_keep_their_order(terminal, player):
    mine, safe = covered(OPENED, mine=True)[0], covered(OPENED, mine=False)[0]
    player.click(START)
    player.press_at(mine, "r")
    player.expect(cursor="{},{}".format(*mine))

    terminal.send(keys("f") + click(player.point(mine)))  # Out of order, this opens the mine.
    terminal.send(click(player.point(safe)) + keys("f"))  # And this takes its flag off.
    player.expect_board(OPENED.flag(*mine).reveal(*safe))


def test_keys_typed_ahead_go_into_a_dialog_and_out_of_it(terminal, player):
    terminal.press("n", "right", "right", "enter", "home", "pageup", "right", "f")
    player.expect(size="30x16", mines=99, cursor="0,1", flags=1, opened=0)


def test_input_typed_ahead_of_a_dialog_never_reaches_the_board(terminal, player):
    flag_click = click(player.point(START), Button.RIGHT)
    terminal.send(keys("?", "z", "f") + flag_click + keys("escape", "right"))
    player.expect(cursor="1,2", status="ready", flags=0)


def test_kitty_letters_and_ctrl_c(terminal, player):
    terminal.send("\x1b[100;;100u" + "\x1b[115u")  # d with its text, s without.
    player.expect(cursor="2,2")
    terminal.send("\x1b[99;5u")
    assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize(
    ("shift_c", "shift_slash"),
    [("\x1b[99;2;67u", "\x1b[47;2;63u"), ("\x1b[99;2u", "\x1b[47;2u")],
    ids=["with text", "without text"],
)
def test_kitty_shifted_keys(terminal, shift_c, shift_slash):
    terminal.wait_for("Mines")
    terminal.send(KITTY_SHIFT + shift_c)
    terminal.wait_for("Counts")
    terminal.send(KITTY_SHIFT + shift_slash)
    terminal.wait_for("How to play")


def test_what_is_not_a_key_is_ignored(terminal, player):
    player.click(START)
    player.press_at(covered(OPENED, mine=True)[0], "r")
    not_keys = [
        b"\xe9",
        b"\xff\xfe",
        b"\x1b[MC\xe9z",  # X10 mouse reports: past column 95,
        b"\x1b[MC\xc3\xa9",  # with fields that happen to be UTF-8,
        b"\x1b[MCzz",  # and with fields that are letters.
        b"\x1b[0;;" + b":".join([b"20013"] * 40) + b"u",  # An input method's text.
        b"\x1b[0;;20013:20013u",
        b"\x1b[?1;2c",
        b"\x1b[0 z",
        b"\x1b[99999999u",
    ]
    for flags, noise in enumerate(not_keys, 1):
        terminal.send(noise + b"f")
        player.expect(flags=flags % 2, status="playing")
    player.expect_board(OPENED)


def test_other_alphabets_and_the_keypad_act_by_place(terminal, player):
    terminal.send("вЫ" + "δσ" + "גד" + "\x1b[1074;;1074u")  # Right and down in each, and kitty's right.
    player.expect(cursor="4,5")
    terminal.send("\x1b[57401;129;50u" + "\x1b[57403;129;52u" + "\x1bOt")  # The keypad's 2, 4 and 4.
    player.expect(cursor="5,3", mines=10)
    terminal.send("\x1b[1089;5u")
    assert terminal.wait_for_exit() == 0


def test_a_text_field_gets_the_real_letters_and_digits(terminal):
    terminal.wait_for("Mines")
    terminal.press("ctrl+p")
    terminal.wait_for("Search for a command")
    terminal.send("йζ\x1b[57401;129;50u")
    terminal.wait_for("йζ2")


@pytest.mark.slow  # It keeps a rhythm in real time, which a busy machine can break.
def test_a_held_key_is_not_a_second_press(launch):
    terminal = launch("--level", "expert")  # With no seed, so ranked.
    terminal.wait_for("Mines")
    terminal.press("z", "V")
    terminal.wait_for("status = playing")
    terminal.press("0")
    time.sleep(0.25)
    for _ in range(8):
        terminal.press("0")
        time.sleep(0.03)
    time.sleep(0.3)
    terminal.wait_for("Press 0 again")
    assert "mines = 99" in terminal.text
    terminal.press("0")
    terminal.wait_for("mines = 0")


def test_an_exported_size_does_not_beat_the_real_one(launch):
    terminal = launch(*BEGINNER, env={"COLUMNS": "200", "LINES": "60"})
    usual = launch(*BEGINNER)
    usual.wait_for("Quit")
    usual.read_until_quiet(0.2)
    terminal.wait_for(lambda: terminal.lines[1:] == usual.lines[1:])  # The header has the time of day.


def test_a_text_field_gets_all_that_an_input_method_commits(terminal):
    terminal.wait_for("Mines")
    terminal.press("ctrl+p")
    terminal.wait_for("Search for a command")
    terminal.send(f"\x1b[0;;{':'.join(str(ord(each)) for each in '我喜欢扫雷游戏')}u")
    terminal.wait_for("我喜欢扫雷游戏")


@pytest.mark.parametrize(
    "report",
    [
        lambda code, x, y: b"\x1b[M" + bytes([32 + code, 33 + x, 33 + y]),
        lambda code, x, y: f"\x1b[{32 + code};{x + 1};{y + 1}M".encode(),
    ],
    ids=["x10", "urxvt"],
)
def test_clicks_work_in_older_mouse_reports(launch, report):
    terminal = launch(*BEGINNER, size=(220, 24))  # Wide, so that the columns are not ASCII.
    player, mine = Player(terminal), covered(OPENED, mine=True)[0]
    for button, cell in (Button.LEFT, START), (Button.RIGHT, mine):
        terminal.send(report(button, *player.point(cell)) + report(Button.NONE, *player.point(cell)))
    player.expect_board(OPENED.flag(*mine))


def test_clearing_the_screen_asks_for_the_mouse_again(terminal, player):
    terminal.press("R")
    terminal.read_until(b"\x1b[?1006h")
