"""The kinds of row in the new-game menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from ..old.pens import ACCENT, GOOD, MUTED, TEXT, Colour
from ..old.widgets.choices import LABEL_WIDTH, Choice, Choices, labelled
from ..old.widgets.parts import ChipState, chip
from ..old.widgets.text import Block, Line, Span, beside, clicking, fit, flow, gap, spread, width_of, wrap
from ..old.widgets.text_field import TextField

T = TypeVar("T")
Press = Callable[[], None]
Focus = Callable[[], None]
"""Gives the focus to the row that was clicked."""

_FIELD_WIDTH = 12


class Row:
    error = ""
    """What is wrong with its value. It is shown under the row."""
    joined = False
    """It belongs to the row above, so the space between them is the first to go."""

    def explanation(self) -> str:
        raise NotImplementedError

    def lines(self, width: int, focused: bool, focus: Focus) -> Block:
        raise NotImplementedError

    def take_key(self, key: str) -> bool:
        raise NotImplementedError


class ChoiceRow(Row, Generic[T]):
    def __init__(self, label: str, choices: Sequence[Choice[T]], value: T, joined: bool = False) -> None:
        self.choices = Choices(label, choices, value)
        self.joined = joined

    @property
    def value(self) -> T:
        return self.choices.value

    def explanation(self) -> str:
        return self.choices.explanation

    def lines(self, width: int, focused: bool, focus: Focus) -> Block:
        return self.choices.lines(width, focused, focus)

    def take_key(self, key: str) -> bool:
        return self.choices.take_key(key)


class Card(NamedTuple):
    width: int
    board: str
    record: str = ""


class CardRow(ChoiceRow[str]):
    """The choices as cards of three lines, or as chips where those do not fit."""

    cards: Sequence[Card] = ()

    def lines(self, width: int, focused: bool, focus: Focus) -> Block:
        if sum(card.width + 1 for card in self.cards) - 1 > width:
            return super().lines(width, focused, focus)

        def choose(value: str) -> None:
            self.choices.value = value
            focus()

        columns = []
        for choice, card in zip(self.choices.choices, self.cards, strict=True):
            pens = [TEXT.bold, MUTED, MUTED]
            if choice.value == self.value:
                pens = [ACCENT.focused, ACCENT.banner, ACCENT.banner] if focused else [MUTED.banner] * 3
            texts = [f" {text}".ljust(card.width) for text in (choice.text, card.board, card.record)]
            click = partial(choose, choice.value)
            block = [[Span(text, pen, click, Colour.CHIP)] for text, pen in zip(texts, pens, strict=True)]
            columns.append((block, card.width))
        return beside(*columns)


class FieldRow(Row):
    joined = True

    def __init__(self, label: str, value: str, hint: str, explanation: str, placeholder: str = "") -> None:
        self.field = TextField(value, placeholder)
        self._label, self._hint, self._explanation = label, hint, explanation

    def explanation(self) -> str:
        return self._explanation

    def lines(self, width: int, focused: bool, focus: Focus) -> Block:
        items: list[Line] = [self.field.spans(_FIELD_WIDTH, focused)]
        if LABEL_WIDTH + _FIELD_WIDTH + 1 + len(self._hint) <= width:
            items.append([Span(self._hint, MUTED)])
        return [clicking(focus, line) for line in labelled(self._label, items, width, focused)]

    def take_key(self, key: str) -> bool:
        return self.field.take_key(key)


class FoldRow(Row):
    def __init__(self, label: str, explanation: str) -> None:
        self.unfolded = False
        self.summary = Span("")
        self._label, self._explanation = label, explanation

    def explanation(self) -> str:
        return self._explanation

    def lines(self, width: int, focused: bool, focus: Focus) -> Block:
        def toggle() -> None:
            self.unfolded = not self.unfolded
            focus()

        label = [Span(f"{'▾' if self.unfolded else '▸'} {self._label}", ACCENT.focused if focused else MUTED)]
        rest = width - LABEL_WIDTH
        if self.unfolded:
            lines: Block = [fit(label, width)]
        elif rest < LABEL_WIDTH:
            lines = [label, *wrap([self.summary], width)]
        else:
            lines = beside(([label], LABEL_WIDTH), (wrap([self.summary], rest), rest), between=0)
        return [clicking(toggle, line) for line in lines]

    def take_key(self, key: str) -> bool:
        outcomes = {"left": False, "right": True, "space": not self.unfolded, "enter": not self.unfolded}
        self.unfolded = outcomes.get(key, self.unfolded)
        return key in outcomes


class ButtonRow(Row):
    """The first button stands apart as the main one. Each choice's value is what pressing it does."""

    def __init__(self, buttons: Sequence[Choice[Press]]) -> None:
        self._buttons = Choices("", buttons, buttons[0].value)

    def explanation(self) -> str:
        return self._buttons.explanation

    def lines(self, width: int, focused: bool, focus: Focus) -> Block:
        lit = self._buttons.chosen if focused else None
        main, *others = self._buttons.choices
        first = [Span(f"  {main.text}  ", ACCENT.focused if main is lit else GOOD.banner, main.value)]
        rest: list[Line] = []
        for button in others:
            state = ChipState.FOCUSED if button is lit else ChipState.PLAIN
            text = button.text if len(button.text) + 2 <= width else button.text.split()[0]
            rest.append([chip(text, state, button.value)])
        right = [span for button in rest for span in (gap(1), *button)]
        if width_of(first) + width_of(right) <= width:
            return [spread(first, right, width)]
        return flow([first, *rest], width)

    def take_key(self, key: str) -> bool:
        if key in ("enter", "space"):
            self._buttons.value()
            return True
        return self._buttons.take_key(key)
