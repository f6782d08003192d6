"""How hard a deduction is, and what players call it."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from ...engine.grid import Cell


class Level(StrEnum):
    """Easiest first. Compare them by `rank`."""

    SINGLE = "single"
    PAIR = "pair"
    CHAIN = "chain"
    COUNT = "count"

    @property
    def rank(self) -> int:
        return list(Level).index(self)


class Grade(StrEnum):
    """How much logic a whole board needs."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EVIL = "evil"
    GUESS = "guess"
    """Logic alone cannot finish it. No board is dealt to this grade."""


class Pattern(StrEnum):
    SINGLE = "single"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    PAIR = "pair"
    CHAIN = "chain"
    COUNT = "count"

    @property
    def level(self) -> Level:
        return Level(self.value) if self.value in list(Level) else Level.PAIR

    @property
    def phrase(self) -> str:
        """To follow "missed" or "by", as in "a 1-2 pattern"."""
        return _PHRASES.get(self, f"a {self.value} pattern")

    @property
    def heading(self) -> str:
        return _HEADINGS.get(self, self.value)


_HEADINGS = {
    Pattern.SINGLE: "One number",
    Pattern.PAIR: "Other pairs",
    Pattern.CHAIN: "Chains",
    Pattern.COUNT: "Counting",
}
_PHRASES = {
    Pattern.SINGLE: "one number",
    Pattern.PAIR: "two numbers together",
    Pattern.CHAIN: "a chain of numbers",
    Pattern.COUNT: "the mine count",
}


class Finding(NamedTuple):
    """A cell that can be proven, and the easiest way to it."""

    cell: Cell
    is_mine: bool
    pattern: Pattern
    reduced: bool = False
    """It is a pair that shows only once its numbers are reduced by known mines."""

    @property
    def level(self) -> Level:
        return self.pattern.level
