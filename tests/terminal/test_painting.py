"""Painting only what changed leaves the same screen as painting everything."""

import random

import pytest

from .inputs import Button, click, keys, move

KEYS = [*"wasd" * 3, *"zzffxxuuyc+-", "tab", "tab", "shift+left", "shift+down", "home", "pagedown"]


def picture(terminal):
    """Every character with its colours. Lines that hold a clock are left out."""
    rows = (y for y, line in enumerate(terminal.lines) if y and "elapsed" not in line)
    return [[terminal.screen.buffer[y][x] for x in range(terminal.screen.columns)] for y in rows]


def random_input(pick):
    point = pick.randrange(80), pick.randrange(3, 19)
    button = pick.choice([Button.LEFT, Button.RIGHT, Button.RIGHT, Button.MIDDLE])
    return pick.choice([keys(pick.choice(KEYS))] * 4 + [click(point, button), move(point)])


def test_a_full_redraw_changes_nothing_after_random_play(launch):
    terminal, pick = launch("--size", "30x14", "--mines", "50", "--seed", "1"), random.Random(1)
    terminal.wait_for("Mines")
    terminal.press("V")
    for turn, panel in enumerate(["r", "C", "C"]):
        terminal.press(panel)
        for _ in range(100):
            terminal.send(random_input(pick))
            terminal.read(0.005)  # A frame between inputs, so that each is painted on its own.
        terminal.press("home", "pageup", *["right"] * (11 + turn), "down")
        terminal.wait_for(f"cursor = 1,{11 + turn}")
        terminal.read_until_quiet(0.2)
        painted = picture(terminal)

        terminal.press("R")
        terminal.read_until(b"\x1b[2J")
        terminal.wait_for(lambda painted=painted: picture(terminal) == painted)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))])
def test_a_full_redraw_changes_nothing_after_themes_hovers_resizes_and_dialogs(launch, seed):
    terminal, pick = launch("--level", "beginner", "--seed", "1"), random.Random(seed)
    terminal.wait_for("Mines")
    for page in ["", "E", "g", "e"] if seed else [""]:
        terminal.press(*page)
        for _ in range(25):
            if pick.random() < 0.1:
                terminal.resize((pick.randint(60, 120), pick.randint(20, 36)))
            point = pick.randrange(terminal.screen.columns), pick.randrange(terminal.screen.lines)
            visit = keys(pick.choice("?,")) + move(point) + keys("escape")
            terminal.send(pick.choice([move(point)] * 4 + [keys(pick.choice("wasd")), keys("ctrl+t"), visit]))
            terminal.read_until_quiet(0.03)
        terminal.press("w")  # Puts away the name of the theme, as the redraw key would.
        terminal.read_until_quiet(0.8)
        painted = picture(terminal)

        terminal.press("R")
        terminal.read_until(b"\x1b[2J")
        terminal.wait_for(lambda painted=painted: picture(terminal) == painted)
        terminal.press("escape")
