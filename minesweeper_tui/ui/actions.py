"""Every action, declared once. Keys, footer, help and the command palette derive from this table.

A key means one thing on every screen. The game has every small letter, so another screen's own actions take
signs and capitals, but never the capital of a key that moves, opens or flags: Caps Lock types those.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import NamedTuple

from .keyboards import DEFAULT_KEYBOARD, keys_on


class Group(Enum):
    """What an action is about. Its value heads a part of the help, and decides nothing."""

    PLAY = "Play"
    LEARN = "Learn"
    MOVE = "Move"
    GAMES = "Games"
    REVIEW = "Review"
    EDIT = "Edit"
    SCREEN = "Screen"


class Action(NamedTuple):
    name: str
    keys: tuple[str, ...]
    help: str
    group: Group
    label: str = ""
    """Its word in a footer."""


class Perform(NamedTuple):
    """A dialog's result that asks the screen under it for an action."""

    action: str


def _group(group: Group, *rows: tuple[str, ...]) -> list[Action]:
    return [Action(row[0], tuple(row[1].split()), row[2], group, *row[3:]) for row in rows]


WAYS = ("up", "left", "down", "right")
EVERYWHERE = ("quit", "suspend")
UNAVAILABLE = ("suspend",) if sys.platform == "win32" else ()
"""No keymap has these. A config.toml may still bind them, so that one file suits every system."""
ACTIONS = [
    *_group(
        Group.PLAY,
        ("open", "z space enter", "Open a cell, or chord a number", "Open"),
        ("flag", "f", "Flag on or off", "Flag"),
        ("mark", "x", "Cycle: flag, safe mark, nothing"),
        ("undo", "u", "Undo", "Undo"),
        ("redo", "y", "Redo", "Redo"),
        ("pause", "p", "Pause", "Pause"),
        ("cancel", "escape", "Cancel a deal; put a hint away"),
    ),
    *_group(
        Group.LEARN,
        ("hint", "t", "Hint; press again for more", "Hint"),
        ("odds", "o", "Odds: each cell's chance of a mine", "Odds"),
        ("review", "v", "Review this game, move by move", "Review"),
        ("lessons", "E", "Lessons: learn to play, a minute at a time"),
        ("train", "e", "Training: puzzles, and drills from your own mistakes", "Train"),
        ("training_home", "", "Training page: every lesson and kind of puzzle"),
        ("analyse", "", "Analysis board: type or paste any position"),
        ("analyse_game", "", "Analyse this game's position"),
        ("bot", "b", "Let the bot play, or stop it", "Bot"),
        ("slower", "[", "Slow the bot down", "Slower"),
        ("faster", "]", "Speed the bot up", "Faster"),
    ),
    *_group(
        Group.MOVE,
        ("up", "w up k", "Up"),
        ("left", "a left h", "Left"),
        ("down", "s down j", "Down"),
        ("right", "d right l", "Right"),
        ("leap_up", "shift+up", "Five cells up"),
        ("leap_left", "shift+left", "Five cells left"),
        ("leap_down", "shift+down", "Five cells down"),
        ("leap_right", "shift+right", "Five cells right"),
        ("top_edge", "pageup", "To the top edge"),
        ("left_edge", "home", "To the left edge"),
        ("bottom_edge", "pagedown", "To the bottom edge"),
        ("right_edge", "end", "To the right edge"),
        ("next_cell", "tab", "To the next covered cell beside a number"),
    ),
    *_group(
        Group.GAMES,
        ("menu", "n", "New game menu", "New"),
        ("again", "f2", "The same kind of game again", "Again"),
        ("retry", "c", "Clear this board and try it again", "Retry"),
        ("race", "G", "Race the ghost of this won game; after a race, a rematch", "Race"),
        ("games", "g", "Your games and records", "Games"),
        ("insights", "i", "Insights: what to get better at", "Insights"),
        ("copy_code", "", "Copy this board's code, to share it"),
        ("share", "ctrl+y", "Share the result: copy a line to send, with a challenge", "Share"),
        ("export", "ctrl+e", "Export this game's replay to a file", "Export"),
        ("open_file", "", "Open a file or a code: a board, a replay, a position or a screenshot"),
        ("paste_picture", "ctrl+v", "Analyse the screenshot on the clipboard"),
        ("import_games", "", "Import replays, or a backup"),
        ("beginner", "", "New game: Beginner"),
        ("intermediate", "", "New game: Intermediate"),
        ("expert", "", "New game: Expert"),
        ("daily", "", "Daily board: the same one for everyone"),
        ("no_mines", "0", "New game with no mines"),
        ("all_mines", "1", "New game with all mines"),
        ("many_mines", "2", "New game with many mines"),
        ("few_mines", "3", "New game with few mines"),
    ),
    *_group(
        Group.SCREEN,
        ("larger", "+ =", "Larger cells"),
        ("smaller", "-", "Smaller cells"),
        ("theme", "ctrl+t", "Next theme"),
        ("cheat", "C", "Cheat view: show every mine", "Cheat"),
        ("cheat_view", "/", "In the cheat view: only the mines, marks or counts"),
        ("variables", "V", "Variables panel"),
        ("redraw", "r", "Redraw"),
        ("clear", "R", "Clear the terminal and redraw"),
        ("help", "?", "Help: the rules and the keys", "Help"),
        ("settings", ",", "Settings", "Settings"),
        ("palette", "ctrl+p", "Command palette"),
        ("suspend", "ctrl+z", "Suspend to the shell"),
        ("quit", "q ctrl+c", "Quit", "Quit"),
    ),
]
_BACK = Action("back", (), "Go back", Group.SCREEN, "Back")
_PROOF_STEPS = _group(
    Group.LEARN,
    ("next_step", ">", "Next step of the proof", "Step"),
    ("previous_step", "<", "Previous step of the proof"),
)
REVIEW_ACTIONS = [
    *_group(
        Group.REVIEW,
        ("play", "space p", "Play or pause", "Play"),
        ("forward", "right d l", "Next move", "Forward"),
        ("backward", "left a h", "Previous move"),
        ("skip_forward", "shift+right pagedown", "Skip a tenth forward; or drag on the timeline"),
        ("skip_backward", "shift+left pageup", "Skip a tenth back"),
        ("start", "home", "To the start"),
        ("end", "end", "To the end"),
        ("moment", "tab", "Next moment; or click its mark", "Moment"),
        ("last_moment", "shift+tab", "Previous moment"),
        ("next_view", "\\ ctrl+n", "Next view of the game: its moves, its clicks, or its time", "View"),
        ("heat", "~", "Where the time was spent, as heat; or the route again", "Heat"),
        ("mistake", "m", "Next mistake", "Mistake"),
        ("last_mistake", "M", "Previous mistake"),
        ("faster", "] up", "Play faster", "Faster"),
        ("slower", "[ down", "Play slower"),
        ("odds", "o", "Odds before this move", "Odds"),
        ("analyse", "B", "Edit this position on the analysis board", "Analyse"),
        ("take_over", "T", "Take over from here, as practice", "Take over"),
    ),
    *_PROOF_STEPS,
    _BACK._replace(keys=("escape", "v")),
]
ANALYSIS_ACTIONS = [
    *_group(
        Group.EDIT,
        *((f"number_{number}", str(number), f"Make this cell an open {number}") for number in range(9)),
        ("cover", ". backspace delete", "Cover this cell"),
        ("row_below", "N", "Add a row below"),
        ("row_above", "P", "Add a row above"),
        ("column_right", "}", "Add a column to the right"),
        ("column_left", "{", "Add a column to the left"),
        ("remove_row", "_", "Remove this row"),
        ("remove_column", "|", "Remove this column"),
        ("size", "#", "Set the size of the grid", "Size"),
        ("total", "*", "Set or clear the mine total", "Total"),
        ("blank", "X", "Cover every cell", "Blank"),
        ("next_doubt", ";", "From a screenshot: to the next doubtful cell", "Next doubt"),
        ("confirm", "ctrl+o", "From a screenshot: this doubtful cell is right", "Confirm"),
        ("copy", "Y", "Copy the position as text", "Copy"),
        ("save", "ctrl+s", "Save the position to a file", "Save"),
    ),
    *_PROOF_STEPS,
    *_group(Group.LEARN, ("what_if", "enter space z", "What if: the numbers this cell can show", "What if")),
    *_group(Group.MOVE, ("next_safe", "tab", "To the next safe cell, or the next guess in the table")),
]
PROGRESS_ACTIONS = [
    *_group(
        Group.GAMES,
        ("next_tab", "tab", "Next page", "Next page"),
        ("previous_tab", "shift+tab", "Previous page"),
        ("next_choice", ">", "Next size of board, or kind of game", "Switch"),
        ("previous_choice", "<", "Previous size of board, or kind of game"),
        ("more_games", "+ =", "Insights: look further back", "More games"),
        ("fewer_games", "-", "Insights: look at fewer games"),
        ("choose", "enter space z", "Open what is chosen", "Open"),
        ("import", "I", "Import replays, or a backup", "Import"),
        ("search", "/", "Games: search by player, kind, date or result", "Search"),
        ("filter", "%", "Games: all, unfinished, won or lost ones. Insights: the next player"),
        ("origin", "@", "Games: anyone's, your own or imported ones. Insights: which names are yours"),
        ("sort", "O", "Games: sort by the next column"),
        ("reverse", "!", "Games: sort the other way"),
        ("delete", "delete backspace", "Games: delete the chosen one", "Delete"),
        ("delete_imported", "X", "Games: delete every imported one"),
    ),
]
LESSON_ACTIONS = _group(
    Group.LEARN,
    ("next_lesson", ">", "Skip to the next lesson", "Skip"),
    ("previous_lesson", "<", "Go back a lesson", "Previous"),
)
TRAINING_ACTIONS = [
    *_group(Group.LEARN, ("next_puzzle", "enter", "After an answer: the next puzzle", "Next")),
    *_PROOF_STEPS,
]
TRAINING_HOME_ACTIONS = _group(Group.LEARN, ("choose", "enter space z", "Start what is chosen", "Start"))
GAP_ACTIONS = _group(Group.REVIEW, ("choose", "enter space z", "Watch the chosen stretch", "Watch"))
SHARED = ("larger", "smaller", "theme", "redraw", "clear", "help", "settings", "palette", "suspend", "quit")
"""The game's actions that every screen with a board has too."""
_WITHOUT_A_BOARD = tuple(name for name in SHARED if name not in ("larger", "smaller"))
_MOVES = tuple(each.name for each in ACTIONS if each.group is Group.MOVE and each.name != "next_cell")
ANALYSIS_BORROWS = (*_MOVES, "flag", "undo", "redo", "hint", "odds", "paste_picture", *SHARED)
TRAINING_BORROWS = (*_MOVES, "open", "flag", "hint", *SHARED)
PROGRESS_BORROWS = (
    *("up", "left", "down", "right", "top_edge", "bottom_edge", "left_edge", "right_edge"),
    *("games", "insights", "review", "retry", "race", "train"),
    *_WITHOUT_A_BOARD,
)
REVIEW_BORROWS = ("train", "race", *SHARED)
TRAINING_HOME_BORROWS = (*WAYS, "top_edge", "bottom_edge", "left_edge", "right_edge", *_WITHOUT_A_BOARD)
GAP_BORROWS = ("up", "down", "left_edge", "right_edge", "review", *_WITHOUT_A_BOARD)

_SPELLED = {"pageup": "PgUp", "pagedown": "PgDn", "escape": "Esc", "delete": "Del"}


def spell(key: str) -> str:
    """A key as a keyboard labels it. A capital is named with Shift, or people press the small letter."""
    if len(key) == 1 and key.isupper():
        return f"Shift+{key}"
    return key if len(key) == 1 else "+".join(_SPELLED.get(part, part.title()) for part in key.split("+"))


class Keymap:
    """The keys in force for a table of actions. A default gives way to a key that the user has bound."""

    def __init__(
        self, actions: Iterable[Action], own: Mapping[str, tuple[str, ...]], keyboard: str = DEFAULT_KEYBOARD
    ) -> None:
        self.keyboard = keyboard
        self.own = {name: keys for name, keys in own.items() if name not in UNAVAILABLE}
        """The user's bindings, by action."""
        self._table = [action for action in actions if action.name not in UNAVAILABLE]
        self.resolve()

    def resolve(self) -> None:
        """Work the keys out afresh, as after a change of keyboard."""
        defaults = self._with_defaults()
        bound = {key for keys in self.own.values() for key in keys}
        self.actions: dict[str, Action] = {}
        """Made anew when the keys change, so a widget that keeps it can tell that they have."""
        for action in defaults:
            left_over = tuple(key for key in action.keys if key not in bound)
            self.actions[action.name] = action._replace(keys=self.own.get(action.name, left_over))
        self._by_key = {key: action.name for action in self.actions.values() for key in action.keys}

    def _with_defaults(self) -> list[Action]:
        return [action._replace(keys=keys_on(self.keyboard, action.keys)) for action in self._table]

    def with_caps_lock(self) -> dict[str, str]:
        """The action for each key. A capital with no action of its own acts as its small letter."""
        return {
            key.upper(): name for key, name in self._by_key.items() if len(key.upper()) == 1
        } | self._by_key

    def action_for(self, key: str) -> str | None:
        """A capital with no action of its own acts as its small letter, for Caps Lock."""
        return self._by_key.get(key) or self._by_key.get(key.lower())

    def key(self, name: str) -> str:
        """The key to name in a message."""
        keys = self.actions[name].keys
        return spell(keys[0]) if keys else "(no key)"

    def all_keys(self, name: str) -> str:
        return " ".join(map(spell, self.actions[name].keys))

    @property
    def arrows_move(self) -> bool:
        return all(self.action_for(way) == way for way in WAYS)

    def move_keys(self) -> str:
        keys = [self.key(name) for name in ("up", "left", "down", "right")]
        if keys == ["Up", "Left", "Down", "Right"]:
            return "arrows"
        return ("" if all(len(key) == 1 for key in keys) else "/").join(keys)


class ScreenKeymap(Keymap):
    """Another screen's actions, and some of the game's with the keys that they have there.

    Unless its table has a `back`, the game's `cancel` is borrowed for it.
    """

    def __init__(
        self,
        game: Keymap,
        actions: Iterable[Action],
        own: Mapping[str, tuple[str, ...]] | None = None,
        borrowed: Iterable[str] = SHARED,
    ) -> None:
        actions = list(actions)
        self._game = game
        self._borrowed = {name: name for name in borrowed if name not in UNAVAILABLE}
        if all(action.name != "back" for action in actions):
            self._borrowed["back"] = "cancel"
        from_game = {name: game.own[there] for name, there in self._borrowed.items() if there in game.own}
        super().__init__(actions, {**from_game, **(own or {})})

    def _with_defaults(self) -> list[Action]:
        self.keyboard = self._game.keyboard
        actions = super()._with_defaults()
        for name, there in self._borrowed.items():
            action = self._game.actions[there]
            actions.append(action if name == there else _BACK._replace(keys=action.keys))
        return actions
