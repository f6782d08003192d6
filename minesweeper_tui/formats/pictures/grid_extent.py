"""Decides which cells of an endless lattice are the board's."""

import numpy as np
from numpy.typing import NDArray

from .grid_lattice import Box, Floats, Gray

Lines = NDArray[np.float64]


def cell_evidence(gray: Gray, xs: Lines, ys: Lines) -> Floats:
    """How far each cell is outlined, from 0 to 1. A frame has edges one way only, and gets 0."""
    upright, level = _sides(gray, xs, ys), _sides(gray.T, ys, xs).T
    across = (upright[:, :-1] + upright[:, 1:]) / 2
    down = (level[:-1] + level[1:]) / 2
    return np.minimum(across, down)


def _sides(gray: Gray, xs: Lines, ys: Lines) -> Floats:
    """For each row of cells and each upright line, how surely an edge runs along it, from 0 to 1."""
    height, width = gray.shape
    pitch = xs[1] - xs[0]
    rows = (ys[:-1, None] + (ys[1] - ys[0]) * np.linspace(0.2, 0.8, 9)).astype(int).clip(0, height - 1)
    samples = gray[rows].astype(np.int16)
    steps = np.zeros_like(samples)
    steps[..., 1:-1] = samples[..., 2:] - samples[..., :-2]
    steps.sort(axis=1)
    contrast = np.maximum(steps[:, 1], -steps[:, -2]).clip(0)
    reach = round(0.15 * pitch)
    near = (xs.astype(int)[:, None] + np.arange(-reach, reach + 1)).clip(0, width - 1)
    sides: Floats = ((contrast[:, near].max(axis=2) - 1) / 3).clip(0, 1).astype(np.float32)
    # The picture's border may hide an edge, so the line next to it speaks for it.
    if xs[0] < reach:
        sides[:, 0] = sides[:, 1]
    if xs[-1] > width - reach:
        sides[:, -1] = sides[:, -2]
    return sides


def best_box(gains: Floats, row: int, column: int) -> Box:
    """The rectangle round a cell whose gains have the greatest sum."""
    sums = np.pad(gains.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    bands = sums[None, row + 1 :] - sums[: row + 1, None]
    totals = bands[..., column + 1 :].max(axis=2) - bands[..., : column + 1].min(axis=2)
    top, below = np.unravel_index(totals.argmax(), totals.shape)
    band = bands[top, below]
    left, beyond = band[: column + 1].argmin(), band[column + 1 :].argmax()
    return Box(int(left), int(top), column + 1 + int(beyond), row + 1 + int(below))
