"""Finds a board in a screenshot, and cuts it into cells."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .grid_extent import best_box, cell_evidence
from .grid_lattice import Box, Gray, Seed, find_seeds, fit_ruling, upright_edges


@dataclass(frozen=True)
class PictureGrid:
    """The edges of a board's columns and rows, in pixels from the picture's top left corner."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]


def find_grids(pixels: NDArray[np.uint8]) -> list[PictureGrid]:
    """The grids that may be the board in an RGB picture, likeliest first."""
    gray = np.asarray(Image.fromarray(pixels).convert("L"))
    upright, level = upright_edges(gray), upright_edges(gray.T)
    found = [_grow(gray, upright, level, seed) for seed in find_seeds(upright, level)[:6]]
    return list(dict.fromkeys(grid for score, grid in sorted(found, key=lambda f: -f[0]) if score > 4))[:3]


def _grow(gray: Gray, upright: Gray, level: Gray, seed: Seed) -> tuple[float, PictureGrid]:
    _, area, pitch_x, pitch_y = seed
    for _ in range(3):
        across = fit_ruling(upright, area, pitch_x)
        down = fit_ruling(level, Box(area.top, area.left, area.bottom, area.right), pitch_y)
        pitch_x, pitch_y = across.pitch, down.pitch
        xs, ys = across.lines(gray.shape[1]), down.lines(gray.shape[0])
        evidence = cell_evidence(gray, xs, ys)
        row = int(np.searchsorted(ys[1:-1], (area.top + area.bottom) / 2))
        column = int(np.searchsorted(xs[1:-1], (area.left + area.right) / 2))
        box = best_box(evidence - 0.4, row, column)
        xs, ys = xs[box.left : box.right + 1], ys[box.top : box.bottom + 1]
        area = Box(int(xs[0]), int(ys[0]), int(xs[-1]), int(ys[-1]))
        if min(len(xs), len(ys)) < 4:
            return 0, PictureGrid((), ())
    score = (evidence[box.top : box.bottom, box.left : box.right] - 0.6).sum()
    return float(score), PictureGrid(tuple(xs.tolist()), tuple(ys.tolist()))


def cut_cells(pixels: NDArray[np.uint8], grid: PictureGrid, size: int) -> NDArray[np.uint8]:
    """Every cell resampled to a square: an array of rows x columns x size x size x 3."""
    height, width, _ = pixels.shape
    # A grid may overhang a tightly cropped picture, whose outermost pixels then fill in.
    columns = np.arange(np.floor(grid.xs[0]), np.ceil(grid.xs[-1])).astype(int)
    lefts = np.array(grid.xs) - columns[0]
    cells = np.empty((len(grid.ys) - 1, len(grid.xs) - 1, size, size, 3), np.uint8)
    for row, top, bottom in zip(cells, grid.ys, grid.ys[1:], strict=False):
        rows = np.arange(np.floor(top), np.ceil(bottom)).astype(int)
        strip = Image.fromarray(pixels[rows.clip(0, height - 1)][:, columns.clip(0, width - 1)])
        for cell, left, right in zip(row, lefts, lefts[1:], strict=False):
            box = (left, top - rows[0], right, bottom - rows[0])
            cell[:] = strip.resize((size, size), Image.Resampling.BILINEAR, box)
    return cells
