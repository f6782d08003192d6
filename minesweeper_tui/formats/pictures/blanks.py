"""Tell the covered cells from the empty ones. Neither has ink, and either may be the brighter."""

import numpy as np

from .clues import Ints, Mask, around, regions
from .ink import CELL, INSET, Floats, Ink
from .shapes import BLANK

_RIM = INSET[::2, ::2] + INSET[1::2, 1::2] < 8
_MOST_EXAMPLES = 400
_NOISE = 4
"""Tiles that differ by less than this, out of 255, are the same."""


def tile_looks(ink: Ink) -> Floats:
    """Each cell's rim and ground, without its ink, scaled so that a distance is a mean difference in level."""
    half = CELL // 2
    rim = ink.pixels.reshape(-1, half, 2, half, 2, 3).mean(axis=(2, 4))[:, _RIM]
    looks: Floats = np.column_stack([rim.reshape(len(rim), -1) / int(_RIM.sum()) ** 0.5, ink.ground])
    return looks


def find_empty(kinds: Ints, looks: Floats) -> tuple[Mask, Mask]:
    """The empty cells, and the blank cells that could be either.

    An empty cell never touches a covered one, so a region of blank cells is all one or all the other. Some
    regions must be covered, since a number needs them or a flag touches them. The rest go by their looks.
    """
    numbers, blank = (kinds >= 1) & (kinds <= 8), kinds == BLANK
    marked = ~numbers & ~blank
    room = around(~numbers)
    covered, undecided = np.zeros_like(blank), []
    for region in regions(blank):
        touched = around(region)
        border = (touched > 0) & ~region
        objections = border & (marked | (room - touched < kinds))
        # One misread cell must not cover a whole opening.
        if objections.sum() > 0.15 * border.sum():
            covered |= region
        else:
            undecided.append(region)

    empty, unsure = np.zeros_like(blank), np.zeros_like(blank)
    if not undecided:
        return empty, unsure
    to_covered = nearest(looks, covered if covered.any() else marked)
    to_open = nearest(looks, numbers)
    for region in sorted(undecided, key=np.count_nonzero, reverse=True):
        covered_gap, open_gap = (float(np.median(gaps[region])) + _NOISE for gaps in (to_covered, to_open))
        # A large region that no number needs is most likely an opening, even if numbers have tinted tiles.
        odds = covered_gap / open_gap * min(1 + (region.sum() - 1) / 4, 3) ** (covered_gap > 2.5 * _NOISE)
        if 1 / 1.3 < odds < 1.3:
            unsure |= region
        if odds > 1:
            empty |= region
            to_open = np.minimum(to_open, nearest(looks, region))
    return empty, unsure


def nearest(looks: Floats, examples: Mask) -> Floats:
    """How unlike the likest of the examples each cell is."""
    chosen = looks[examples.ravel()]
    chosen = chosen[:: len(chosen) // _MOST_EXAMPLES + 1]
    squares = (looks**2).sum(axis=1)[:, None] + (chosen**2).sum(axis=1) - 2 * looks @ chosen.T
    gaps: Floats = np.sqrt(squares.min(axis=1, initial=255**2).clip(0)).reshape(examples.shape)
    return gaps
