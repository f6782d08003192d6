"""A clue, and the rules for one clue and for two."""

from collections.abc import Iterable, Iterator, Mapping

Clue = tuple[frozenset[int], int]
"""Some cells, by index, and how many mines they hold."""


def decides_alone(cells: frozenset[int], need: int) -> bool:
    """Whether a clue's cells are all safe or all mines."""
    return need in (0, len(cells))


def deciding_pairs(clues: Mapping[int, Clue], at: int, others: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Pairs of `at` and another number, where the first needs as many more mines as it has cells of its own.

    Those cells are then mines, and the second number's own cells are safe.
    """
    cells, need = clues[at]
    for other in others:
        other_cells, other_need = clues[other]
        if cells != other_cells and need - other_need == len(cells - other_cells):
            yield at, other
        elif cells != other_cells and other_need - need == len(other_cells - cells):
            yield other, at
