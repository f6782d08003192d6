"""Shrinking a set of reasons until none can be dropped."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def minimal(items: list[T], enough: Callable[[list[T]], bool]) -> list[T]:
    """A part of `items` that is still enough. Later items go first, many at a time while that works."""
    size = len(items)
    while items:
        size = max(size // 2, 1)
        for end in range(len(items), 0, -size):
            fewer = items[: max(end - size, 0)] + items[end:]
            if enough(fewer):
                items = fewer
        if size == 1:
            break
    return items
