"""One line of text that the player edits."""

import re
from functools import partial

from rich.cells import cell_len

from ..pens import ACCENT, MUTED, TEXT, Colour
from .text import Span, fit, on

_TO_WORD_END = re.compile(r"\W*\w*")


class TextField:
    def __init__(self, value: str = "", placeholder: str = "") -> None:
        self.value = value
        self.cursor = len(value)
        self.placeholder = placeholder
        self.selected = False
        """The whole value is, so typing replaces it."""

    def set(self, value: str) -> None:
        self.value, self.cursor, self.selected = value, len(value), False

    def select_all(self) -> None:
        self.cursor, self.selected = len(self.value), bool(self.value)

    def paste(self, text: str) -> None:
        """Several lines are kept whole, since a board may be pasted."""
        self._replace(self.cursor, self.cursor, text.replace("\r\n", "\n").replace("\r", "\n"))

    def take_key(self, key: str) -> bool:
        """False if the key means nothing to a field."""
        at, end = self.cursor, len(self.value)
        if len(key) == 1 or key in ("space", "shift+space"):
            self._replace(at, at, key if len(key) == 1 else " ")
            return True
        before, after = max(at - 1, 0), min(at + 1, end)
        word_before, word_after = at - _word_length(self.value[:at][::-1]), at + _word_length(self.value[at:])
        moves = {"left": before, "right": after, "ctrl+left": word_before, "ctrl+right": word_after}
        moves |= {"home": 0, "ctrl+a": 0, "end": end, "ctrl+e": end}
        deletions = {"backspace": before, "shift+backspace": before, "delete": after, "ctrl+d": after}
        deletions |= {"ctrl+w": word_before, "ctrl+backspace": word_before, "ctrl+u": 0, "ctrl+k": end}
        if key in moves:
            self._go_to(moves[key])
        elif key in deletions:
            self._replace(min(at, deletions[key]), max(at, deletions[key]), "")
        return key in moves or key in deletions

    def spans(self, width: int, focused: bool) -> list[Span]:
        """Exactly this wide, with the cursor in view. With the focus, a click puts the cursor there."""
        if not self.value and not focused:
            return on(Colour.CHIP, fit([Span(self.placeholder or "_", MUTED)], width))
        first = self._first_shown(width) if focused else 0
        pen = MUTED.banner if focused and self.selected else TEXT
        spans = [
            Span(
                _visible(character),
                ACCENT.focused if focused and at == self.cursor else pen,
                partial(self._go_to, at) if focused else None,
            )
            for at, character in enumerate(f"{self.value[first : first + width]} ", first)
        ]
        if not self.value:
            spans.append(Span(self.placeholder, MUTED))
        return on(Colour.CHIP, fit(spans, width))

    def _first_shown(self, width: int) -> int:
        first, used = self.cursor, cell_len(_visible(self.value[self.cursor : self.cursor + 1] or " "))
        while first and (used := used + cell_len(_visible(self.value[first - 1]))) <= width:
            first -= 1
        return first

    def _go_to(self, at: int) -> None:
        self.cursor, self.selected = at, False

    def _replace(self, start: int, stop: int, text: str) -> None:
        if self.selected:
            start, stop = 0, len(self.value)
        self.value = self.value[:start] + text + self.value[stop:]
        self._go_to(start + len(text))


def _word_length(text: str) -> int:
    match = _TO_WORD_END.match(text)
    return match.end() if match else 0


def _visible(character: str) -> str:
    if character == "\n":
        return "¶"
    return character if character.isprintable() and cell_len(character) else "?"
