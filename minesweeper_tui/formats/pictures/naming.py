"""Name the cells of one grid: group those that look alike, name each group, and let the numbers choose."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .blanks import find_empty, tile_looks
from .clues import HIDDEN, Ints, Mask, around, deduce
from .ink import CELL, Floats, Ink, find_ink
from .shapes import BLANK, FLAG, MINE, OTHER, shape_chances

_CONTRADICTION = 3.0
"""What a contradicted number costs a naming, on the scale of a group's -log(chance)."""
_SURE = 1.5
"""By how much a name must beat the next best, on the same scale."""
_MOST_GROUPS = 40
"""How many groups, the least certain first, have their other names tried."""


@dataclass(frozen=True)
class Naming:
    """Each array has the grid's rows and columns."""

    board: Ints
    flags: Mask
    doubtful: Mask


def name_cells(cells: NDArray[np.uint8]) -> Naming:
    """From RGB cells, given as (row, column, y, x, channel)."""
    ink = find_ink(cells.reshape(-1, CELL, CELL, 3))
    chances, looks = shape_chances(ink), tile_looks(ink)
    groups = _group(ink, chances).reshape(cells.shape[:2])
    costs = np.array([_costs(chances[groups.ravel() == group]) for group in range(groups.max() + 1)])
    names = costs.argmin(axis=1)
    empty, _ = find_empty(names[groups], looks)
    names, margins = _choose(costs, groups, empty)
    kinds = names[groups]
    empty, unsure = find_empty(kinds, looks)
    board = _board(kinds, empty)
    own_chance = chances[np.arange(kinds.size), kinds.ravel()].reshape(kinds.shape)
    wrong = deduce(board).contradicted
    unsure |= (margins[groups] < _SURE) | (own_chance < 0.02) | (kinds == MINE) | (kinds == OTHER)
    suspects = (around(wrong) > 0) & (own_chance < 0.9)
    return Naming(board, kinds == FLAG, unsure | wrong | suspects)


def _group(ink: Ink, chances: Floats) -> Ints:
    """A group's number for each cell. Group 0 starts with the cells that are plainly blank."""
    shape = ink.shape.reshape(len(chances), -1)
    groups = np.where(chances[:, BLANK] > 0.9, 0, -1)
    for leader in np.argsort(-chances.max(axis=1)):
        if groups[leader] < 0:
            free = np.flatnonzero(groups < 0)
            shape_gap = np.sqrt(((shape[free] - shape[leader]) ** 2).mean(axis=1))
            colour_gap = np.linalg.norm(ink.colour[free] - ink.colour[leader], axis=1)
            rival = (chances[free].max(axis=1) > 0.9) & (chances[free, chances[leader].argmax()] < 0.1)
            groups[free[(shape_gap < 0.22) & (colour_gap < 25) & ~rival]] = groups.max() + 1
    return groups


def _costs(chances: Floats) -> Floats:
    """What each name costs a group, given the chances of its cells."""
    mean = chances.mean(axis=0) + 1e-4
    # Flags are drawn in more ways than can be learnt, so a strange shape may well be one.
    mean[FLAG] += 0.3 * (mean[OTHER] + mean[MINE])
    mean[OTHER] *= 0.2
    # Cells that look alike are misread alike, so many of them are little more evidence than one.
    costs: Floats = -np.log(mean) * (1 + np.log(len(chances)) / 2)
    return costs


def _choose(costs: Floats, groups: Ints, empty: Mask) -> tuple[Ints, Floats]:
    """The name of each group that best suits both its shape and the numbers, and its lead over the next."""
    names = costs.argmin(axis=1)
    ranked = np.sort(costs, axis=1)
    margins = ranked[:, 1] - ranked[:, 0]

    def faults(group: int, name: int) -> int:
        kinds = np.where(groups == group, name, names[groups])
        # A cell that is renamed as blank is empty where it touches an empty one.
        return int(deduce(_board(kinds, (kinds == BLANK) & (around(empty) > 0))).contradicted.sum())

    for _ in range(3):
        before = names.copy()
        for group in np.argsort(margins)[:_MOST_GROUPS]:
            if names[group] == BLANK and margins[group] > 3 * _SURE:
                continue
            totals = costs[group].copy()
            to_beat = totals[names[group]] + _CONTRADICTION * faults(group, names[group])
            rivals = np.flatnonzero(totals < to_beat + _SURE)
            for name in rivals[np.argsort(totals[rivals])[:5]]:
                totals[name] += _CONTRADICTION * faults(group, name)
            totals[rivals[np.argsort(costs[group, rivals])[5:]]] = np.inf
            names[group], second = np.argsort(totals)[:2]
            margins[group] = totals[second] - totals[names[group]]
        if (names == before).all():
            break
    return names, margins


def _board(kinds: Ints, empty: Mask) -> Ints:
    return np.where(((kinds >= 1) & (kinds <= 8)) | empty, kinds, HIDDEN)
