"""The command palette: every action of a screen, found by typing."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.fuzzy import FuzzySearch

from ..actions import Action, Group, Keymap
from ..look.look import Look
from ..old.pens import ACCENT, MUTED, TEXT
from ..old.widgets.text import Block, Span, beside, clicking, fit, gap, width_of, wrap
from ..old.widgets.text_field import TextField
from .popover import Popover

_MOST_SHOWN = 14
_FIELD_LINES = 2


def matching(actions: list[Action], query: str) -> list[Action]:
    """Those that have every word, best first. Failing that, those that have its letters in order."""
    words = query.lower().split()
    phrase = " ".join(words)

    def text_of(action: Action) -> str:
        return f"{action.help} {action.label} {action.name.replace('_', ' ')}".lower()

    def rank(action: Action) -> tuple[bool, ...]:
        text = text_of(action)
        named = phrase in (action.name.replace("_", " "), action.label.lower())
        return not named, not text.startswith(phrase), f" {phrase}" not in f" {text}"

    if not words:
        return actions
    if found := [action for action in actions if all(word in text_of(action) for word in words)]:
        return sorted(found, key=rank)
    search = FuzzySearch()
    scores = {action: search.match("".join(words), action.help)[0] for action in actions}
    return sorted((action for action in actions if scores[action]), key=lambda action: -scores[action])


class Palette(Popover[None]):
    TITLE = "Commands"
    WIDTH = 72

    def __init__(self, look: Look, keymap: Keymap, perform: Callable[[str], object]) -> None:
        super().__init__(look)
        self._keymap = keymap
        self._perform = perform
        self._actions = [
            action
            for action in keymap.actions.values()
            if action.group is not Group.MOVE and action.name not in ("palette", "cancel")
        ]
        self._field = TextField(placeholder="Search for a command")
        self._query = ""
        self._found = self._actions
        self._at = 0
        self._first = 0

    @property
    def typing(self) -> bool:
        return True

    def note(self) -> str:
        return f"{self._at + 1} of {len(self._found)}. Enter runs" if self._found else ""

    def take_key(self, key: str) -> None:
        steps = {
            "up": -1,
            "shift+tab": -1,
            "down": 1,
            "tab": 1,
            "pageup": -_MOST_SHOWN,
            "pagedown": _MOST_SHOWN,
        }
        if key in steps:
            self._move(steps[key])
        elif key == "enter":
            if self._found:
                self._run(self._found[self._at])
        elif self._field.take_key(key):
            self._search()
        elif key == "escape" or self._keymap.action_for(key) == "palette":
            self.close()

    def take_paste(self, text: str) -> None:
        self._field.paste(text)
        self._search()

    def point(self, event: events.MouseEvent) -> None:
        if isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            self._move(1 if isinstance(event, events.MouseScrollDown) else -1)
        else:
            super().point(event)

    def body(self, width: int) -> Block:
        """The list scrolls by itself, so that the field stays in view."""
        room = min(self.room - _FIELD_LINES, _MOST_SHOWN)
        rows = [self._row(action, at == self._at, width) for at, action in enumerate(self._found)]
        self._first = min(self._first, self._at)
        while self._first < self._at and sum(map(len, rows[self._first : self._at + 1])) > room:
            self._first += 1
        lines = [line for row in rows[self._first :] for line in row] or wrap(
            "No such command.", width, MUTED
        )
        return [self._field.spans(width, focused=True), (), *lines[:room]]

    def _row(self, action: Action, chosen: bool, width: int) -> Block:
        key = [Span(self._keymap.key(action.name) if action.keys else "", ACCENT), gap(1)]
        key_width = width_of(key)
        rest = width - key_width - 2
        lines: Block = beside(((), 0), (wrap(action.help, rest, TEXT), rest), ([key], key_width))
        if chosen:
            lines = [[span._replace(pen=ACCENT.banner) for span in fit(line, width)] for line in lines]
        return [clicking(partial(self._run, action), line) for line in lines]

    def _move(self, step: int) -> None:
        self._at = max(min(self._at + step, len(self._found) - 1), 0)

    def _search(self) -> None:
        if self._field.value != self._query:
            self._query = self._field.value
            self._found, self._at = matching(self._actions, self._query), 0

    def _run(self, action: Action) -> None:
        self.close()
        self._perform(action.name)
