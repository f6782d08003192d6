"""Tell the covered cells from the empty ones. Neither has ink, and either may be the brighter."""

import numpy as np

from .clues import HIDDEN, Ints, Mask, around, deduce, regions
from .ink import CELL, INSET, Floats, Ink
from .shapes import BLANK, FLAG, QUESTION

_RIM = INSET[::2, ::2] + INSET[1::2, 1::2] < 8
_MOST_EXAMPLES = 400
_NOISE = 4
"""Tiles that differ by less than this, out of 255, are the same."""


def tile_looks(ink: Ink) -> Floats:
    """Each cell's rim and ground, scaled so that a distance is a mean difference in level."""
    half = CELL // 2
    rim = ink.pixels.reshape(-1, half, 2, half, 2, 3).mean(axis=(2, 4))[:, _RIM]
    looks: Floats = np.column_stack([rim.reshape(len(rim), -1) / int(_RIM.sum()) ** 0.5, ink.ground])
    return looks


def find_empty(kinds: Ints, looks: Floats) -> tuple[Mask, Mask]:
    """The empty cells, and the blank cells that could be either.

    An empty cell never touches a covered one, so a region of blank cells is all one or all the other. Some
    cells must be covered, since they are proven mines or touch a flag. The rest go by their looks.
    """
    numbers, blank = (kinds >= 1) & (kinds <= 8), kinds == BLANK
    empty, unsure = np.zeros_like(blank), np.zeros_like(blank)
    if not numbers.any():
        return empty, unsure
    to_open = nearest(looks, numbers)
    # A flag on an open tile may be a misread number, so it says nothing about covered cells.
    marked = ((kinds == FLAG) | (kinds == QUESTION)) & (to_open > 2.5 * _NOISE)
    known = blank & (deduce(np.where(numbers, kinds, HIDDEN)).mines | (around(marked) > 0))
    if not known.any():
        # Some blank cell beside a number is a mine, unless they are all flagged.
        beside = blank & (around(numbers & (around(marked) < kinds)) > 0)
        known = beside & (to_open >= 0.9 * to_open.max(where=beside, initial=0))
    # A misread cell can pass an empty one off as covered, or join an opening to the covered cells.
    known &= to_open > 0.3 * to_open.mean(where=known) if known.any() else False
    plainly_open = blank & (nearest(looks, known | marked) > 3 * to_open)
    parts = regions(plainly_open) + regions(blank & ~plainly_open)
    covered = np.zeros_like(blank)
    for region in parts:
        if (region & known).any():
            covered |= region
    to_covered = nearest(looks, covered | marked)

    def faults(opened: Mask) -> int:
        return int(deduce(np.where(numbers | opened, kinds, HIDDEN)).contradicted.sum())

    for region in sorted(parts, key=np.count_nonzero, reverse=True):
        if (region & covered).any():
            continue
        covered_gap, open_gap = (float(np.median(gaps[region])) for gaps in (to_covered, to_open))
        odds = covered_gap / open_gap
        if 0.4 < odds < 2:
            if faults(empty | region) > faults(empty):
                odds /= 2
            elif covered_gap > 2.5 * _NOISE:
                # A large region that no number needs is an opening, even if the numbers have tinted tiles.
                odds *= min(1 + (np.count_nonzero(region) - 1) / 4, 3)
        if 1 / 1.3 < odds < 1.3:
            unsure |= region
        if odds > 1:
            empty |= region
            to_open = np.minimum(to_open, nearest(looks, region))
    return empty, unsure


def weigh_by_tile(chances: Floats, kinds: Ints, empty: Mask, looks: Floats) -> Floats:
    """The chances, given that digits stand on open tiles and flags on covered ones."""
    covered = (kinds == BLANK) & ~empty
    if not covered.any() or not empty.any():
        return chances
    odds = (nearest(looks, covered) / nearest(looks, empty)).ravel()
    weighed = chances.copy()
    weighed[odds < 0.4, 1:9] *= 0.05
    weighed[odds > 2.5, FLAG : QUESTION + 1] *= 0.05
    weighed /= weighed.sum(axis=1, keepdims=True)
    return weighed


def look_unlike(looks: Floats, cells: Mask, others: Mask) -> bool:
    """Whether most of the cells have a tile that none of the others has."""
    return bool(np.median(nearest(looks, others)[cells]) > 2 * _NOISE)


def find_frame(numbers: Mask, looks: Floats, grounds: Floats) -> Mask:
    """The outer rows and columns that look like no other tiles, and so may be the board's frame."""
    frame = np.zeros_like(numbers)
    for side in (np.s_[0, :], np.s_[-1, :], np.s_[:, 0], np.s_[:, -1]):
        rest = np.ones_like(numbers)
        rest[side] = False
        rim_gap, ground_gap = (np.quantile(nearest(each, rest)[side], 0.25) for each in (looks, grounds))
        if rim_gap > 4 * _NOISE and ground_gap > 2 * _NOISE and not numbers[side].any():
            frame[side] = True
    return frame


def nearest(looks: Floats, examples: Mask) -> Floats:
    """Each cell's distance from the example that it most resembles."""
    chosen = looks[examples.ravel()]
    chosen = chosen[:: len(chosen) // _MOST_EXAMPLES + 1]
    squares = (looks**2).sum(axis=1)[:, None] + (chosen**2).sum(axis=1) - 2 * looks @ chosen.T
    gaps: Floats = np.sqrt(squares.min(axis=1, initial=255**2).clip(0)).reshape(examples.shape)
    return gaps + _NOISE
