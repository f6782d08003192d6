"""What the palette offers, and which of it a query finds."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from textual.fuzzy import FuzzySearch

from ..actions import Group, Keymap
from ..look.themes import THEMES

_OTHER_WORDS = {
    "beginner": "easy level",
    "intermediate": "medium level",
    "expert": "hard level",
    "daily": "challenge today",
    "menu": "custom size difficulty level no guess luck time limit",
    "again": "restart new game",
    "retry": "restart reset replay",
    "games": "stats statistics scores history best times",
    "insights": "stats statistics progress",
    "open_file": "load browse paste picture image",
    "paste_picture": "image photo read",
    "next_doubt": "picture image",
    "export": "save replay rawvf",
    "share": "friend clipboard",
    "copy_code": "export seed clipboard",
    "race": "challenge versus",
    "variables": "debug state",
    "cheat": "reveal",
    "odds": "probability probabilities",
    "review": "replay watch",
    "bot": "solver autoplay",
    "lessons": "tutorial",
    "train": "practice",
    "analyse": "analyze editor solver",
    "analyse_game": "analyze",
    "larger": "zoom in bigger",
    "smaller": "zoom out",
    "theme": "colours colors",
    "settings": "options preferences config keyboard mouse ascii",
    "help": "shortcuts how to play",
    "quit": "exit",
}
"""What people type for an action, beyond the words of its name and its help."""


class Command(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    key: str = ""
    other_words: str = ""


def page_commands(
    keymap: Keymap, perform: Callable[[str], object], set_theme: Callable[[str], object]
) -> list[Command]:
    """Every action of a page but the moves of the cursor, and then the themes."""
    actions = [
        Command(
            name.replace("_", " "),
            action.help,
            partial(perform, name),
            keymap.key(name) if action.keys else "",
            f"{action.label} {_OTHER_WORDS.get(name, '')}",
        )
        for name, action in keymap.actions.items()
        if action.group is not Group.MOVE and name not in ("palette", "cancel")
    ]
    themes = [Command(name, f"Theme: {name}", partial(set_theme, name), "", "mode") for name in THEMES]
    return actions + themes


def matching(commands: Iterable[Command], query: str) -> list[Command]:
    """The commands that have every word, best first. Failing that, those that have its letters in order."""
    words = query.lower().split()
    phrase = " ".join(words)
    texts = {each: f"{each.text} {each.name} {each.other_words}".lower() for each in commands}

    def rank(command: Command) -> tuple[bool, ...]:
        text = texts[command]
        return (
            command.name != phrase,
            not text.startswith(phrase),
            not command.name.startswith(phrase),
            f" {phrase}" not in f" {text}",
        )

    if found := [command for command, text in texts.items() if all(word in text for word in words)]:
        return sorted(found, key=rank)
    search, letters = FuzzySearch(), "".join(words)
    # A name that has the letters comes before any sentence that happens to, and a short name before a long.
    named = [command for command in texts if search.match(letters, command.name)[0]]
    scores = {command: search.match(letters, command.text)[0] for command in texts if command not in named}
    others = sorted(filter(scores.__getitem__, scores), key=lambda command: -scores[command])
    return sorted(named, key=lambda command: len(command.name)) + others
