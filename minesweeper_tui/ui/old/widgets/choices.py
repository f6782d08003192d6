"""A labelled row of chips, of which one is chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from ..pens import ACCENT, MUTED
from .parts import ChipState, chip
from .text import Block, Line, Span, beside, flow, width_of

T = TypeVar("T")
LABEL_WIDTH = 13


class Choice(NamedTuple, Generic[T]):
    value: T
    text: str
    explanation: str = ""


class Choices(Generic[T]):
    def __init__(self, label: str, choices: Sequence[Choice[T]], value: T) -> None:
        self.label = label
        self.choices = choices
        self.value = value

    @property
    def chosen(self) -> Choice[T]:
        return self.choices[self._index]

    @property
    def explanation(self) -> str:
        return self.chosen.explanation

    def take_key(self, key: str) -> bool:
        """Left and right stop at the ends, and space goes round. False for a key that means nothing here."""
        at, last = self._index, len(self.choices) - 1
        moves = {"left": max(at - 1, 0), "right": min(at + 1, last), "home": 0, "end": last}
        moves["space"] = 0 if at == last else at + 1
        if key in moves:
            self.value = self.choices[moves[key]].value
        return key in moves

    def lines(
        self,
        width: int,
        focused: bool,
        clicked: Callable[[], object] = lambda: None,
        label_width: int = LABEL_WIDTH,
    ) -> list[Line]:
        """A click on a chip chooses it, and then calls `clicked`."""

        def choose(value: T) -> None:
            self.value = value
            clicked()

        lit = ChipState.FOCUSED if focused else ChipState.CHOSEN
        chips = [
            [chip(text, lit if value == self.value else ChipState.PLAIN, partial(choose, value))]
            for value, text, _ in self.choices
        ]
        return labelled(self.label, chips, width, focused, label_width)

    @property
    def _index(self) -> int:
        return next((at for at, choice in enumerate(self.choices) if choice.value == self.value), 0)


def labelled(
    label: str, items: Block, width: int, focused: bool, label_width: int = LABEL_WIDTH
) -> list[Line]:
    """The items flow beside the label, or under it where that is too narrow."""
    heading, rest = [Span(label, ACCENT.bold if focused else MUTED)], width - label_width
    if rest < max(label_width, *map(width_of, items)):
        return [heading, *flow(items, width)]
    return beside(([heading], label_width), (flow(items, rest), rest), between=0)
