"""Check a reading against its own numbers. A board here is an array of numbers, with HIDDEN for the rest."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int_]
Mask = NDArray[np.bool_]

HIDDEN = -1
"""A covered cell, with a flag or without: the player's flags may be wrong."""


def around(cells: Mask) -> NDArray[np.int8]:
    """How many of the cells lie in the 3x3 block about each cell."""
    padded = np.zeros((cells.shape[0] + 2, cells.shape[1] + 2), np.int8)
    padded[1:-1, 1:-1] = cells
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    counts: NDArray[np.int8] = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]
    return counts


class Deductions(NamedTuple):
    mines: Mask
    contradicted: Mask
    """The numbers that cannot be met."""


def deduce(board: Ints) -> Deductions:
    """What follows from taking one number at a time, until nothing more does."""
    unknown, numbers = board == HIDDEN, board > 0
    wrong = (board == 0) & (around(unknown) > 0)
    needed, proven = board.copy(), np.zeros_like(unknown)
    while True:
        room = around(unknown)
        wrong |= numbers & ((needed < 0) | (needed > room))
        # What a wrong number proves is false, and would spread the blame across the board.
        trusted = numbers & (around(wrong) == 0)
        mines = unknown & (around(trusted & (needed == room)) > 0)
        safe = unknown & (around(trusted & (needed == 0)) > 0)
        if not (mines | safe).any():
            return Deductions(proven, wrong)
        unknown &= ~(mines | safe)
        proven |= mines & ~safe
        needed -= around(mines)


def regions(cells: Mask) -> list[Mask]:
    """The cells, split into sets that touch by side or corner."""
    found, left = [], cells.copy()
    while left.any():
        region = np.zeros_like(left)
        region.flat[left.argmax()] = True
        while ((grown := left & (around(region) > 0)) != region).any():
            region = grown
        found.append(region)
        left &= ~region
    return found
