"""What players call a deduction from two numbers."""

from collections.abc import Mapping
from itertools import pairwise

from .clues import Clue
from .levels import Pattern

EASIEST_FIRST = (
    Pattern.SINGLE,
    Pattern.ONE_ONE,
    Pattern.ONE_TWO_ONE,
    Pattern.ONE_TWO_TWO_ONE,
    Pattern.ONE_TWO,
    Pattern.PAIR,
    Pattern.CHAIN,
    Pattern.COUNT,
)
"""A whole line is learned as one shape, so it comes before the bare 1-2 that it holds."""

_LINES = ((Pattern.ONE_TWO_ONE, (1, 2, 1)), (Pattern.ONE_TWO_TWO_ONE, (1, 2, 2, 1)))
_BY_NEEDS = {(1, 1): Pattern.ONE_ONE, (1, 2): Pattern.ONE_TWO}


def names_of_pair(
    clues: Mapping[int, Clue], first: int, second: int, stride: int
) -> list[tuple[Pattern, tuple[int, ...]]]:
    """Each line that the pair is part of, or else its own name, with the numbers that make the pattern."""
    low, high = sorted((first, second))
    step = 1 if low // stride == high // stride else stride
    lines = [
        (pattern, tuple(line))
        for pattern, needs in _LINES
        for start in range(low, low - len(needs) * step, -step)
        if high in (line := range(start, start + len(needs) * step, step)) and _reads(clues, line, needs)
    ]
    fewer, more = sorted((clues[first][1], clues[second][1]))
    return lines or [(_BY_NEEDS.get((fewer, more), Pattern.PAIR), (low, high))]


def _reads(clues: Mapping[int, Clue], line: range, needs: tuple[int, ...]) -> bool:
    """Whether the line has these reduced numbers, each sharing an undecided cell with the next."""
    if not all(at in clues and clues[at][1] == need for at, need in zip(line, needs, strict=True)):
        return False
    return all(clues[at][0] & clues[following][0] for at, following in pairwise(line))
