"""Name the cells of one grid: group those that look alike, name each group, and let the numbers choose."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .blanks import find_empty, find_frame, look_unlike, tile_looks, weigh_by_tile
from .clues import HIDDEN, Ints, Mask, around, deduce
from .ink import CELL, Floats, Ink, find_ink
from .shapes import BLANK, FLAG, KINDS, MINE, OTHER, shape_chances

_CONTRADICTION = 3.0
"""What a contradicted number costs a naming, on the scale of a group's -log(chance)."""
_SURE = 1.5
"""By how much a name must beat the next best, on the same scale."""
_MOST_FAULTS = 10
_MOST_GROUPS = 20
"""How many groups, the least certain first, have their other names tried."""


@dataclass(frozen=True)
class Naming:
    """Each array has the grid's rows and columns."""

    board: Ints
    flags: Mask
    doubtful: Mask
    legible: Mask
    """The numbers whose shapes leave no doubt."""
    has_covers: bool
    """Whether the covered cells look unlike the open ones, as the gaps in a table of numbers do not."""


def name_cells(cells: NDArray[np.uint8]) -> Naming:
    """From RGB cells, given as (row, column, y, x, channel)."""
    ink = find_ink(cells.reshape(-1, CELL, CELL, 3))
    chances, looks = shape_chances(ink), tile_looks(ink)
    groups = _group(ink, chances).reshape(cells.shape[:2])
    chances[np.isin(groups.ravel(), _patterns(groups))] = np.eye(KINDS)[BLANK]
    kinds = _costs(chances, groups).argmin(axis=1)[groups]
    empty, _ = find_empty(kinds, looks)
    costs = _costs(weigh_by_tile(chances, kinds, empty, looks), groups)
    names, margins = _choose(costs, groups, empty)
    kinds = names[groups]
    empty, unsure = find_empty(kinds, looks)
    board = _board(kinds, empty)
    own_chance = chances[np.arange(kinds.size), kinds.ravel()].reshape(kinds.shape)
    wrong = deduce(board).contradicted
    unsure |= (margins[groups] < _SURE) | (own_chance < 0.02) | (kinds == MINE)
    # The numbers cannot check a flag, and a lone one may be the mouse pointer.
    unsure |= (kinds == FLAG) & (np.bincount(groups.ravel())[groups] < 3) & (own_chance < 0.7)
    unsure |= (kinds == BLANK) & (own_chance < 0.3)
    unsure |= find_frame(board > 0, looks, ink.ground)
    suspects = (around(wrong) > 0) & (own_chance < 0.9)
    covered = (board == HIDDEN) & (kinds == BLANK)
    has_covers = not covered.any() or look_unlike(looks, covered, board > 0)
    return Naming(
        board, kinds == FLAG, unsure | wrong | suspects, (board > 0) & (own_chance > 0.9), has_covers
    )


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


def _patterns(groups: Ints) -> list[int]:
    """The groups that fill whole blocks of the board, as only a pattern on its blank tiles does."""
    common = np.flatnonzero(np.bincount(groups.ravel()) > 20).tolist()
    return [group for group in common if np.count_nonzero(around(groups == group) == 9) > 5]


def _costs(chances: Floats, groups: Ints) -> Floats:
    """What each name costs each group."""
    sizes = np.bincount(groups.ravel()).clip(1)
    means = np.full((len(sizes), KINDS), 1e-4, np.float32)
    np.add.at(means, groups.ravel(), chances / sizes[groups.ravel(), None])
    # A strange shape that recurs is a flag, since those are drawn in more ways than can be learnt.
    # One that does not is something in front of the board, such as the mouse pointer.
    means[np.arange(len(sizes)), np.where(sizes > 2, FLAG, BLANK)] += 0.5 * means[:, OTHER]
    means[:, FLAG] += 0.1 * means[:, MINE]
    means[:, OTHER] = 1e-9
    # Cells that look alike are misread alike, so many of them are little more evidence than one.
    costs: Floats = -np.log(means) * (1 + np.log(sizes[:, None]) / 2)
    return costs


def _choose(costs: Floats, groups: Ints, empty: Mask) -> tuple[Ints, Floats]:
    """The name of each group that best suits both its shape and the numbers, and its lead over the next."""
    names = costs.argmin(axis=1)
    ranked = np.sort(costs, axis=1)
    margins = ranked[:, 1] - ranked[:, 0]
    plainly_blank = (names == BLANK) & (margins > 3 * _SURE)

    def faults(group: int, name: int) -> int:
        kinds = np.where(groups == group, name, names[groups])
        # A cell that is renamed as blank is empty where it touches an empty one.
        return int(deduce(_board(kinds, (kinds == BLANK) & (around(empty) > 0))).contradicted.sum())

    if faults(0, names[0]) > _MOST_FAULTS and np.count_nonzero(margins < _SURE) > _MOST_GROUPS / 2:
        return names, margins  # No board is this hard to read, and the search would be long.
    for _ in range(2):
        before = names.copy()
        for group in np.argsort(margins)[:_MOST_GROUPS]:
            if plainly_blank[group]:
                continue
            totals = costs[group].copy()
            to_beat = totals[names[group]] + _CONTRADICTION * faults(group, names[group]) + _SURE
            for name in np.flatnonzero(totals < to_beat).tolist():
                totals[name] += _CONTRADICTION * faults(group, name)
            names[group], second = np.argsort(totals)[:2]
            margins[group] = totals[second] - totals[names[group]]
        if (names == before).all():
            break
    return names, margins


def _board(kinds: Ints, empty: Mask) -> Ints:
    return np.where(((kinds >= 1) & (kinds <= 8)) | empty, kinds, HIDDEN)
