"""A key and a word mean one thing on every screen, Esc goes back, and the mouse reaches every action."""

from collections import defaultdict

import pytest
from textual import events

from minesweeper_tui.engine.position import Position
from minesweeper_tui.ui import actions
from minesweeper_tui.ui.actions import ACTIONS, Group, Keymap, ScreenKeymap
from minesweeper_tui.ui.keyboards import KEYBOARDS
from minesweeper_tui.ui.preferences import Preferences
from minesweeper_tui.ui.terminal.keys import by_place, key_name
from tests.helpers import setup_of

from .player import playing

TABLES = {name: table for name, table in vars(actions).items() if name.endswith("ACTIONS")}
EVERY_ACTION = [action for table in TABLES.values() for action in table]
MEANINGS = {
    "do the main thing": {"open", "choose", "next_puzzle", "play", "what_if"},
    "pause": {"pause", "play"},
    "go back": {"cancel", "back"},
    "open or close the review": {"review", "back"},
    "up": {"up", "faster"},
    "down": {"down", "slower"},
    "left": {"left", "backward"},
    "right": {"right", "forward"},
    "far left": {"leap_left", "skip_backward"},
    "far right": {"leap_right", "skip_forward"},
    "a page back": {"top_edge", "skip_backward"},
    "a page on": {"bottom_edge", "skip_forward"},
    "to the start": {"left_edge", "start"},
    "to the end": {"right_edge", "end"},
    "to the next place": {"next_cell", "next_safe", "moment", "next_tab"},
    "to the place before": {"last_moment", "previous_tab"},
    "turn on": {"next_step", "next_lesson", "next_choice"},
    "turn back": {"previous_step", "previous_lesson", "previous_choice"},
    "more": {"larger", "more_games"},
    "less": {"smaller", "fewer_games"},
    "show only some": {"cheat_view", "search"},
    "remove this": {"cover", "delete"},
    "remove all": {"blank", "delete_imported"},
}
"""Actions that are one thing to a player, and so may share a key or a word."""
NAMES_IN_1_0 = {
    "keys": """open flag mark undo redo pause cancel hint odds review bot slower faster up left down right
        leap_up leap_left leap_down leap_right top_edge left_edge bottom_edge right_edge next_cell menu again
        retry games copy_code no_mines all_mines many_mines few_mines larger smaller theme cheat variables
        redraw clear help palette quit""",
    "review_keys": """play forward backward skip_forward skip_backward start end mistake last_mistake faster
        slower odds take_over back""",
}
SCREENS = {
    "review": ["z", "v"],
    "analysis": ["z", "v", "B"],
    "games": ["g"],
    "insights": ["i"],
    "records": ["g", "tab"],
    "training": ["e"],
    "puzzle": ["e", "enter"],
    "lessons": ["E"],
}


def clashes(pairs):
    names = defaultdict(set)
    for sign, name in pairs:
        names[sign].add(name)
    shared = {sign: each for sign, each in names.items() if len(each) > 1}
    return {sign: each for sign, each in shared.items() if not any(each <= one for one in MEANINGS.values())}


def keymaps(keyboard):
    game = Keymap(ACTIONS, {}, keyboard)
    return [game, *(ScreenKeymap(game, table) for table in TABLES.values() if table is not ACTIONS)]


@pytest.mark.parametrize("keyboard", KEYBOARDS)
def test_a_key_means_one_thing_on_every_screen(keyboard):
    """But for the digits, which the analysis board types."""
    every = [action for keymap in keymaps(keyboard) for action in keymap.actions.values()]
    assert not clashes((key, each.name) for each in every for key in each.keys if "number_" not in each.name)


def test_a_word_means_one_thing_on_every_screen():
    assert not clashes((action.label, action.name) for action in EVERY_ACTION if action.label)


def test_an_action_has_one_first_key_on_every_screen():
    first = {}
    for action in (each for each in EVERY_ACTION if each.keys):
        assert first.setdefault(action.name, action.keys[0]) == action.keys[0], action.name


@pytest.mark.parametrize("keyboard", KEYBOARDS)
def test_no_screen_takes_a_key_that_plays_under_caps_lock(keyboard):
    game, *others = keymaps(keyboard)
    names = ("up", "left", "down", "right", "open", "flag")
    capitals = {key.upper() for name in names for key in game.actions[name].keys if len(key) == 1}
    taken = {key for keymap in (game, *others) for each in keymap.actions.values() for key in each.keys}
    assert not {key for key in capitals & taken if key.isalpha()}


def test_the_signs_that_turn_can_be_typed_on_a_russian_keyboard():
    assert [key_name(by_place(events.Key(letter, letter))) for letter in "БЮ"] == ["<", ">"]


@pytest.mark.parametrize("section", NAMES_IN_1_0)
def test_every_name_of_the_first_release_can_be_bound_to_a_key_that_has_a_default(home, section):
    path = home / "config.toml"
    for name in NAMES_IN_1_0[section].split():
        for key in "/T>":
            path.write_text(f'[{section}]\n{name} = "{key}"')
            assert Preferences.load(path).keymap(section).action_for(key) == name


@pytest.mark.parametrize("way", ["key", "mouse"])
@pytest.mark.parametrize("screen", SCREENS)
async def test_every_screen_goes_back_to_the_one_that_opened_it(screen, way):
    async with playing(setup_of("*..*", "....", "*..*")) as player:
        await player.press(*SCREENS[screen])
        *_, under, _ = player.app.screen_stack
        await (player.press("escape") if way == "key" else player.click_text("Esc Back"))
        assert player.app.screen is under


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
@pytest.mark.parametrize("keys", [[], *SCREENS.values()], ids=["game", *SCREENS])
async def test_the_mouse_reaches_the_palette_which_has_every_action(keys, size):
    async with playing(setup_of("*..*", "....", "*..*"), size) as player:
        await player.press(*keys)
        table = player.app.screen.keymap.actions.values()
        await player.click_text("≡")
        await player.until("Commands")
        offered = {command.name.replace(" ", "_") for command in player.app.screen.commands}
        wanted = {each.name for each in table if each.group is not Group.MOVE} - {"palette", "cancel"}
        assert wanted <= offered


async def test_esc_puts_a_hint_away_before_it_leaves_the_analysis_board():
    async with playing(setup_of("*..")) as player:
        await player.open(Position.from_rows(["01.", "01."], 1))
        await player.press("t")
        await player.until("Hint")
        await player.press("escape")
        await player.until("a true 50/50")
        await player.press("escape")
        assert player.app.screen is player.app.game
