import string

import pytest
from textual import events

from minesweeper_tui.play.setup import Setup
from minesweeper_tui.ui.keyboards import KEYBOARDS
from minesweeper_tui.ui.preferences import ADJUSTABLE, Preferences
from tests.helpers import setup_of
from tests.ui.player import RIGHT, playing

BOARD = ("*..", "...", "..*")


def load(home, text):
    (home / "config.toml").write_text(text)
    return Preferences.load(home / "config.toml")


def test_a_binding_beats_a_default_on_every_screen(home):
    preferences = load(home, '[keys]\nup = ["z"]\nleft = "q"\nhelp = "m"\n[review_keys]\nplay = "r"')
    game, review = preferences.keymap(), preferences.keymap("review_keys")
    assert [game.action_for(key) for key in "zZqr"] == ["up", "up", "left", "redraw"]
    assert game.all_keys("open") == "Space Enter"
    assert [review.action_for(key) for key in "mrq"] == ["help", "play", None]


@pytest.mark.parametrize("keyboard", KEYBOARDS)
@pytest.mark.parametrize("section", ["keys", "review_keys"])
def test_a_preset_gives_no_key_twice_and_leaves_no_action_without(home, keyboard, section):
    keymap, usual = load(home, f'keyboard = "{keyboard}"').keymap(section), Preferences().keymap(section)
    keys = [key for action in keymap.actions.values() for key in action.keys]
    assert len(keys) == len(set(keys))
    assert [
        name for name, action in usual.actions.items() if action.keys and not keymap.actions[name].keys
    ] == []
    for letter in string.ascii_lowercase:
        if letter.upper() not in keys or keymap.action_for(letter) in ("up", "left", "down", "right"):
            assert keymap.action_for(letter.upper()) == keymap.action_for(letter)


def test_azerty_has_no_letter_that_opens_or_quits(home):
    keymap = load(home, 'keyboard = "azerty"').keymap()
    assert (keymap.move_keys(), keymap.action_for("É")) == ("zqsd", "many_mines")
    assert not {"open", "quit"} & set(map(keymap.action_for, string.ascii_letters))


def test_a_flag_beats_the_file_which_beats_the_store(home):
    preferences = load(home, 'theme = "light"\ncell_size = "tiny"')
    preferences.recall({"theme": "dark", "cell_size": "large", "ascii": "true", "keyboard": "unheard of"})
    preferences.change("theme", "classic")
    names = ("theme", "cell_size", "ascii", "keyboard")
    assert [preferences[name] for name in names] == ["classic", "tiny", True, "qwerty"]


async def test_changes_hold_at_once_and_at_the_next_launch(autosave):
    async with playing(setup_of(*BOARD), autosave=autosave) as player:
        await player.press(",")
        for text in ("light", "ASCII ", "tiny", "stay bright", "azerty", "flag, safe mark"):
            await player.click_text(text)
        await player.press("escape")
        look = player.app.game.look
        assert (look.theme, look.ascii_only, look.recede) == ("light", True, False)
        assert player.app.game.view.viewport.scale.width == 2
        await player.at((1, 1), "z", "q")
        assert (player.cursor, player.board.opened_count) == ((0, 0), 0)
        await player.click((0, 0), RIGHT)
        await player.click((0, 0), RIGHT)
        assert list(player.board.safe_marks) == [(0, 0)]
    later = Preferences()
    later.recall(autosave.recall_each(list(ADJUSTABLE)))
    assert (later["ascii"], later["receding_numbers"], later.keymap().move_keys()) == (True, False, "zqsd")


async def test_a_name_is_typed_as_it_is_and_remembered(autosave):
    async with playing(setup_of(*BOARD), autosave=autosave) as player:
        await player.press(",", "up", *"Sw,a", "space", "L", "enter")
        assert "Your name" not in player.text
    later = Preferences()
    later.recall(autosave.recall_each(list(ADJUSTABLE)))
    assert later["name"] == "Sw,a L"


async def test_a_preset_chosen_in_the_review_holds_there_and_in_the_game():
    async with playing(setup_of(*BOARD)) as player:
        await player.click((0, 1))
        await player.click((0, 0))
        await player.press("v", ",")
        await player.click_text("azerty")
        await player.press("escape")
        keymaps = player.app.screen.keymap, player.app.game.keymap
        assert [keymap.action_for("q") for keymap in keymaps] == ["backward", "left"]


async def test_what_the_file_or_the_terminal_fixes_says_so_and_stays(home):
    preferences = load(home, 'theme = "dark"')
    preferences.needs_ascii = True
    async with playing(Setup(), preferences=preferences) as player:
        await player.press(",", "right", "down", "space")
        assert ("fixed by config.toml" in player.words, "not set to UTF-8" in player.words) == (True, True)
        assert (player.app.game.look.theme, preferences["ascii"]) == ("dark", True)


@pytest.mark.parametrize("wanted", [False, True])
async def test_losing_focus_pauses_only_if_asked(home, wanted):
    async with playing(
        setup_of(*BOARD), preferences=load(home, f"pause_when_unfocused = {wanted}")
    ) as player:
        await player.click((0, 1))
        player.app.post_message(events.AppBlur())
        await player.pilot.pause()
        assert player.attempt.clock.running is not wanted


async def test_the_first_page_of_help_fits_and_names_the_keys_in_force(home):
    async with playing(Setup(), preferences=load(home, 'keyboard = "azerty"')) as player:
        await player.press("?")
        assert "zqsd arrows Move" in player.words and "such as undo or a hint" in player.words
        await player.press("?")
        assert player.app.screen is player.app.game


async def test_the_palette_takes_a_burst_and_forgives_missing_letters():
    async with playing(Setup()) as player:
        await player.press("ctrl+p", *"qqq", "enter")
        await player.until("No matches found")
        await player.press("ctrl+u", *"sttngs", "enter")
        assert "Cell size" in player.words


async def test_a_review_key_beats_the_default_that_quits(home):
    async with playing(setup_of(*BOARD), preferences=load(home, '[review_keys]\nback = "q"')) as player:
        await player.click((0, 1))
        await player.click((0, 0))
        await player.press("v", "q")
        assert (player.app.screen, player.app.return_code) == (player.app.game, None)


async def test_the_smallest_terminal_reaches_every_setting_page_and_command():
    async with playing(Setup(), (24, 8)) as player:
        await player.press(",", "up", "up", "right")
        assert ("Focus lost" in player.text, player.app.settings["pause_when_unfocused"]) == (True, True)
        await player.press("escape", "?", "tab", "tab", "tab", "end")
        await player.until("chords")
        await player.press("escape", "ctrl+p", *["pagedown"] * 30)
        await player.until("Theme: color")


@pytest.mark.parametrize("keyboard", ["azerty", "dvorak"])
async def test_after_a_change_of_preset_the_game_names_the_keys_that_a_launch_would(home, keyboard):
    async with playing(Setup(), (120, 40)) as player:
        await player.press(",")
        await player.click_text(keyboard)
        await player.press("escape")
        changed = player.text.splitlines()[1:]
    async with playing(Setup(), (120, 40), preferences=load(home, f'keyboard = "{keyboard}"')) as player:
        assert "More keys" in player.text and changed == player.text.splitlines()[1:]
