"""Stepping from one choice to another."""

from collections.abc import Sequence
from typing import TypeVar

from textual.geometry import clamp

T = TypeVar("T")


def cycled(choices: Sequence[T], current: T, step: int = 1) -> T:
    """The choice `step` places on, going round at the ends. The first, if `current` is not among them."""
    return choices[(choices.index(current) + step) % len(choices)] if current in choices else choices[0]


def stepped(choices: Sequence[T], current: T, step: int) -> T:
    """The choice `step` places on, stopping at the ends."""
    return choices[clamp(choices.index(current) + step, 0, len(choices) - 1)]
