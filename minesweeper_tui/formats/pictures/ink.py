"""Separate what is drawn in each cell from the tile that it is drawn on."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Levels = NDArray[np.uint8]

CELL = 24
"""The side, in pixels, to which every cell is scaled."""
SHAPE = 16
"""The side to which the ink of a cell is scaled."""
FAINTEST = 12
"""The least contrast, out of 255, that can be ink."""

# Brightness and two colour differences. Colour counts for less, since JPEG smears it.
_YCC = np.array([[0.299, 0.587, 0.114], [-0.118, -0.232, 0.35], [0.35, -0.293, -0.057]], np.float32).T
_FROM_END = np.minimum(np.arange(CELL), np.arange(CELL)[::-1])
INSET = np.minimum.outer(_FROM_END, _FROM_END)
"""How far each pixel of a cell is from the cell's edge."""


@dataclass(frozen=True)
class Ink:
    """Each array has one entry for each cell."""

    pixels: Floats
    """The cell as brightness and two colour differences."""
    ground: Floats
    """The colour of the tile."""
    colour: Floats
    """The mean colour of the ink."""
    contrast: Floats
    two_tone: Floats
    """How far the hue of the ink's top is from that of its bottom, as with a flag's cloth and foot."""
    shape: Floats
    """The ink from 0 to 1, centred and scaled to fill a square."""
    box: Floats
    """The ink's height, width and the row and column of its centre, as parts of the cell."""


def find_ink(cells: NDArray[np.uint8]) -> Ink:
    """The ink of RGB cells, given as (cell, row, column, channel)."""
    pixels = cells.astype(np.float32) @ _YCC
    # This ring lies inside most borders and outside most ink.
    ground = np.median(pixels[:, (INSET >= 3) & (INSET <= 4)], axis=1)
    offset = pixels - ground[:, None, None]
    distance = np.sqrt(np.einsum("nyxc,nyxc->nyx", offset, offset)).clip(0, 255).astype(np.uint8)
    # With the cells on the last axis, each step below is one run over contiguous memory.
    levels = np.ascontiguousarray(distance.transpose(1, 2, 0))
    # Borders, bevels and gradients run the length of the cell. Ink is what is left, and crosses the middle.
    lines = np.maximum(_lines(levels), _lines(levels.transpose(1, 0, 2)).transpose(1, 0, 2))
    levels -= _spread(lines, levels, steps=2)
    ink = _spread(levels * (INSET >= 6)[:, :, None], levels, steps=CELL).transpose(2, 0, 1).astype(np.float32)
    contrast = ink.max(axis=(1, 2))
    ink = (ink / np.maximum(contrast, FAINTEST)[:, None, None] * 1.6 - 0.2).clip(0, 1)
    colour = np.einsum("nyx,nyxc->nc", ink, pixels) / (ink.sum(axis=(1, 2))[:, None] + 1e-3)
    height, middle = _extent(ink.max(axis=2))
    width, centre = _extent(ink.max(axis=1))
    shape = _zoom(middle, height) @ ink @ _zoom(centre, np.maximum(width, 0.6 * height)).transpose(0, 2, 1)
    box = np.stack([height, width, middle, centre], axis=1) / np.float32(CELL)
    row_colours = np.einsum("nyx,nyxc->nyc", ink, offset)
    upper = (np.arange(CELL) < middle[:, None])[:, :, None]
    top, bottom = (_direction((row_colours * half).sum(axis=1)) for half in (upper, ~upper))
    return Ink(pixels, ground, colour, contrast, np.linalg.norm(top - bottom, axis=1), shape, box)


def _direction(vectors: Floats) -> Floats:
    units: Floats = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-3)
    return units


def _lines(levels: Levels) -> Levels:
    """The part of each row that is a long line. Near the cell's edge, a shorter one counts."""
    lines = np.zeros_like(levels)
    for rows, length in ((_FROM_END <= 2, 16), (_FROM_END > 2, 22)):
        band, found = levels[rows], lines[rows]
        for start in range(CELL - length + 1):
            span = slice(start, start + length)
            found[:, span] = np.maximum(found[:, span], band[:, span].min(axis=1, keepdims=True))
        lines[rows] = found
    return lines


def _spread(seeds: Levels, limit: Levels, steps: int) -> Levels:
    """The seeds, grown by a pixel at each step but never above the limit (greyscale reconstruction)."""
    reached = seeds.copy()
    for _ in range(steps):
        for view in (reached, reached.transpose(1, 0, 2)):
            view[1:] = np.maximum(view[1:], view[:-1])
            view[:-1] = np.maximum(view[1:], view[:-1])
        np.minimum(reached, limit, out=reached)
    return reached


def _extent(profile: Floats) -> tuple[Floats, Floats]:
    """The length and the middle of the ink along one axis, to a fraction of a pixel."""
    inked = (profile * 2 - 0.3).clip(0, 1)
    start = CELL - np.maximum.accumulate(inked, axis=1).sum(axis=1)
    end = np.maximum.accumulate(inked[:, ::-1], axis=1).sum(axis=1)
    return np.maximum(end - start, 4), (start + end) / 2


def _zoom(middle: Floats, length: Floats) -> Floats:
    """For each cell, the matrix that resamples a stretch of one axis to SHAPE pixels."""
    steps = np.linspace(-0.5, 0.5, SHAPE, dtype=np.float32)
    at = middle[:, None] + length[:, None] * steps - 0.5
    weights: Floats = np.maximum(1 - np.abs(at[:, :, None] - np.arange(CELL, dtype=np.float32)), 0)
    return weights
