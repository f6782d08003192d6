"""Every setting: its default, its meaning and its check. Imports no Textual."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..deal.options import ANY_GRADE, GRADES, LEVELS, BoardChoice, Luck, OptionClashError, parse_size
from ..engine.errors import MinesweeperError
from ..engine.first_click import FirstClick
from ..play.setup import Setup, parse_time_limit
from ..store.settings import Setting, Settings, SettingsError, load_settings, nearest, one_of, switch
from .actions import (
    ACTIONS,
    ANALYSIS_ACTIONS,
    ANALYSIS_BORROWS,
    PROGRESS_ACTIONS,
    PROGRESS_BORROWS,
    REVIEW_ACTIONS,
    REVIEW_BORROWS,
    Keymap,
    ScreenKeymap,
)
from .keyboards import DEFAULT_KEYBOARD, KEYBOARDS
from .look.cell_sizes import CELL_SIZES
from .look.glyphs import GLYPH_MEANINGS, GLYPHS
from .look.themes import DEFAULT_THEME, THEMES

LONGEST_NAME = 40
_KEY_TABLES = {
    "keys": ACTIONS,
    "review_keys": REVIEW_ACTIONS,
    "analysis_keys": ANALYSIS_ACTIONS,
    "progress_keys": PROGRESS_ACTIONS,
}
_BORROWED = {
    "review_keys": REVIEW_BORROWS,
    "analysis_keys": ANALYSIS_BORROWS,
    "progress_keys": PROGRESS_BORROWS,
}
"""The game's actions that a screen has too."""
_NAMED_KEYS = [
    *("space", "enter", "tab", "escape", "backspace", "delete", "insert"),
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown"),
    *(f"f{number}" for number in range(1, 13)),
]
_KEY_SPELLINGS = {
    " ": "space",
    "esc": "escape",
    "return": "enter",
    "del": "delete",
    "pgup": "pageup",
    "pgdn": "pagedown",
}
_SAME_TO_A_TERMINAL = {"ctrl+i": "tab", "ctrl+m": "enter", "ctrl+h": "backspace", "ctrl+[": "escape"}


def _key(value: object) -> str:
    text = str(value)
    if len(text) == 1 and text.isprintable() and text != " ":
        return text
    match = re.fullmatch(r"((?:(?:ctrl|alt|shift)\+)*)(.*)", text.lower(), re.DOTALL)
    assert match is not None
    held, key = sorted(set(match[1].split("+")[:-1])), _KEY_SPELLINGS.get(match[2], match[2])
    if key not in _NAMED_KEYS and not (held and re.fullmatch("[a-z0-9]", key)):
        raise SettingsError(
            f"{value!r} is not a character or a key's name. Did you mean {nearest(key, _NAMED_KEYS)!r}?"
        )
    name = key.upper() if held == ["shift"] and len(key) == 1 else "+".join([*held, key])
    return _SAME_TO_A_TERMINAL.get(name, name)


def _keys(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_key, value if isinstance(value, list) else [value])))


def _glyph(value: object) -> str:
    from rich.cells import cell_len

    # Terminals disagree on how wide the emoji selector makes a character, but not on the character alone.
    glyph = str(value).replace("\ufe0f", "")
    if not (glyph.isprintable() and cell_len(glyph) in (1, 2) and all(map(cell_len, glyph))):
        raise SettingsError(f"{value!r} is not one or two columns wide. Use one character, such as '#'.")
    return glyph


def _name(value: object) -> str:
    name = " ".join(str(value).split())
    if isinstance(value, bool | list | dict) or not name.isprintable() or len(name) > LONGEST_NAME:
        raise SettingsError(f"A name is text of at most {LONGEST_NAME} printable characters, in quotes.")
    return name


def _size(value: object) -> str:
    return str(parse_size(str(value)))


def _time_limit(value: object) -> int:
    return 0 if str(value) == "0" else parse_time_limit(str(value))


ADJUSTABLE = {
    "theme": Setting(DEFAULT_THEME, f"The colours: {', '.join(THEMES)}", one_of(*THEMES)),
    "ascii": Setting(False, "Draw with ASCII characters only", switch),
    "cell_size": Setting("auto", f"One of {', '.join(CELL_SIZES)}", one_of(*CELL_SIZES)),
    "receding_numbers": Setting(True, "Dim a number that has nothing left to do", switch),
    "keyboard": Setting(DEFAULT_KEYBOARD, f"Default keys for {', '.join(KEYBOARDS)}", one_of(*KEYBOARDS)),
    "pause_when_unfocused": Setting(False, "Pause when the terminal loses focus", switch),
    "gap_to_best": Setting(True, "During a game, show the gap to your best of that kind", switch),
    "name": Setting("", "Your name, which your replays and challenges carry", _name),
    "mouse.left_click_chords": Setting(True, "A left click on a number chords", switch),
    "mouse.right_click_safe_mark": Setting(False, "A right click goes on from flag to safe mark", switch),
}
"""The settings that the settings screen changes and the store remembers."""
SCHEMA = {
    **ADJUSTABLE,
    "board.level": Setting("beginner", f"One of {', '.join(LEVELS)}", one_of(*LEVELS)),
    "board.size": Setting("9x9", "COLSxROWS; overrides the level", _size),
    "board.mines": Setting(
        "10", "N, N%, none, few, many or all; overrides the level", lambda value: str(value).lower()
    ),
    "board.first_click": Setting(
        "opening", "What it keeps free: opening, safe or any", one_of(*(r.value for r in FirstClick))
    ),
    "board.no_guess": Setting(False, "Deal only boards that logic alone can finish", switch),
    "board.logic": Setting(
        ANY_GRADE,
        f"The logic needed: any, {', '.join(GRADES)}",
        one_of(ANY_GRADE, *(grade.value for grade in GRADES)),
    ),
    "board.luck": Setting(
        "normal",
        "forgiving: a forced guess never loses; none: and any other always does",
        one_of(*(luck.value for luck in Luck)),
    ),
    "board.safe_edges": Setting(False, "Halve the mines on the outer ring", switch),
    "board.flood": Setting(True, "A zero opens its neighbours", switch),
    "board.time_limit": Setting(0, "Seconds; 0 for none", _time_limit),
    **{f"glyphs.{name}": Setting(glyph, GLYPH_MEANINGS[name], _glyph) for name, glyph in GLYPHS.items()},
    **{
        f"{section}.{action.name}": Setting(action.keys, action.help, _keys)
        for section, actions in _KEY_TABLES.items()
        for action in actions
    },
}


class Preferences:
    """The settings in force. A flag or a change in this run beats the file, which beats the store."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings(Path("config.toml"), SCHEMA, {})
        self.needs_ascii = False
        """The terminal can show nothing else, whatever is set."""
        self._remembered: dict[str, object] = {}
        self._changed: dict[str, object] = {}
        self._game_keys = Keymap(ACTIONS, self._own_keys("keys"), str(self["keyboard"]))

    def __getitem__(self, name: str) -> object:
        if name == "ascii" and self.needs_ascii:
            return True
        layers = (self._changed, self.settings.chosen, self._remembered)
        return next((layer[name] for layer in layers if name in layer), SCHEMA[name].default)

    @classmethod
    def load(cls, path: Path) -> "Preferences":
        preferences = cls(load_settings(path, SCHEMA))
        _check_clashes(preferences.settings)
        try:
            preferences._over(Setup())
        except OptionClashError as error:
            raise preferences.settings.error(f"board.{error.option}", error) from None
        except MinesweeperError as error:
            raise preferences.settings.error("board.mines", error) from None
        return preferences

    @property
    def glyphs(self) -> Mapping[str, str]:
        return {name: str(glyph) for name, glyph in self.settings.section("glyphs").items()}

    def recall(self, remembered: Mapping[str, str]) -> None:
        """Take what the store has for the names in `ADJUSTABLE`."""
        for name, text in remembered.items():
            with suppress(SettingsError):  # Another version may have stored a choice that this one lacks.
                self._remembered[name] = ADJUSTABLE[name].check(text)
        self._follow_keyboard()

    def change(self, name: str, value: object) -> None:
        self._changed[name] = ADJUSTABLE[name].check(value)
        self._follow_keyboard()

    def keymap(self, section: str = "keys") -> Keymap:
        if section == "keys":
            return self._game_keys
        borrowed = _BORROWED[section]
        return ScreenKeymap(self._game_keys, _KEY_TABLES[section], self._own_keys(section), borrowed)

    def _own_keys(self, section: str) -> dict[str, Any]:
        return self.settings.section(section)

    def _follow_keyboard(self) -> None:
        if self._game_keys.keyboard != self["keyboard"]:
            self._game_keys.keyboard = str(self["keyboard"])
            self._game_keys.resolve()

    def setup(self, remembered: Setup | None = None) -> Setup:
        """The game to start with: the file beats what was last chosen in the menu."""
        with suppress(MinesweeperError):  # The file's mines may not fit the remembered size.
            return self._over(remembered or Setup())
        return self._over(Setup())

    def _over(self, setup: Setup) -> Setup:
        chosen: dict[str, Any] = self.settings.section("board")
        time_limit = chosen.pop("time_limit", setup.time_limit) or None
        return replace(setup, options=BoardChoice(**chosen).over(setup.options), time_limit=time_limit)


def _check_clashes(settings: Settings) -> None:
    """Two of the user's own bindings may not share a key on any one screen."""
    for section, actions in _KEY_TABLES.items():
        names = [f"{section}.{action.name}" for action in actions]
        names += [f"keys.{name}" for name in _BORROWED.get(section, ())]
        owners: dict[str, str] = {}
        for name in names:
            keys: Any = settings.chosen.get(name, ())
            for key in keys:
                if (other := owners.setdefault(key, name)) != name:
                    raise settings.error(
                        name, f"{key!r} is also the key of {other}. Give one of them another."
                    )
