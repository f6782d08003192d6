"""Decides which cells of an endless lattice are the board's.

A board's cells are outlined on all sides, where a frame has edges one way only. They also look like each
other, where a table or an advert beside the board does not.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .grid_lattice import Box, Floats, Gray

Lines = NDArray[np.float64]

_THUMBNAIL = 10
SAME_SHADE = 8  # Gray levels. JPEG noise stays within this.
_WORTH_ADDING = 0.4  # A row joins the board if its cells are outlined this well on average.


class Lattice:
    """Lines across a picture, and what can be seen of the cells between them."""

    def __init__(self, gray: Gray, xs: Lines, ys: Lines) -> None:
        self.gray, self.xs, self.ys = gray, xs, ys
        self.upright_sides, self.level_sides = _sides(gray, xs, ys), _sides(gray.T, ys, xs).T
        across = (self.upright_sides[:, :-1] + self.upright_sides[:, 1:]) / 2
        down = (self.level_sides[:-1] + self.level_sides[1:]) / 2
        self.outlined: Floats = np.minimum(across, down)
        self.three_sided = across + down >= 1.5

    def area(self, box: Box) -> Box:
        """A box of cells in pixels."""
        xs, ys = self.xs.round().astype(int).tolist(), self.ys.round().astype(int).tolist()
        return Box(xs[box.left], ys[box.top], xs[box.right], ys[box.bottom])

    def cells(self, area: Box) -> Box:
        """The box of cells that is nearest to an area of pixels."""
        left, right = np.abs(self.xs - [[area.left], [area.right]]).argmin(axis=1).tolist()
        top, bottom = np.abs(self.ys - [[area.top], [area.bottom]]).argmin(axis=1).tolist()
        return Box(left, top, right, bottom)

    def thumbnails(self, box: Box) -> Floats:
        """A small picture of each cell in a box."""
        left, top, right, bottom = self.area(box)
        inside = self.gray[max(top, 0) : bottom, max(left, 0) : right]
        image = Image.new("L", (right - left, bottom - top))
        image.paste(Image.fromarray(inside), (max(-left, 0), max(-top, 0)))
        small = image.resize((box.width * _THUMBNAIL, box.height * _THUMBNAIL), Image.Resampling.BOX)
        shape = (box.height, _THUMBNAIL, box.width, _THUMBNAIL)
        return np.asarray(small, np.float32).reshape(shape).swapaxes(1, 2)


@dataclass(frozen=True)
class Patch:
    """A box of a lattice's cells that may be a board."""

    lattice: Lattice
    box: Box
    evidence: Floats
    """For each cell of the lattice, how much it looks like a board's, from 0 to 1."""
    others: tuple[Box, ...] = ()
    """Other extents that are nearly as likely."""

    @cached_property
    def area(self) -> Box:
        return self.lattice.area(self.box)

    @cached_property
    def score(self) -> float:
        """Grows with the number of good cells. A lattice that meets edges by chance scores below zero."""
        return float((self.evidence[self.box.slices] - 0.5).sum())


def find_patch(lattice: Lattice, point: tuple[float, float]) -> Patch:
    """The box of outlined cells round a point of the picture."""
    column, row = np.searchsorted(lattice.xs[1:-1], point[0]), np.searchsorted(lattice.ys[1:-1], point[1])
    box = _best_box(lattice.outlined - _WORTH_ADDING, int(row), int(column))
    return Patch(lattice, box, lattice.outlined)


def without_odd_edges(patch: Patch) -> Patch:
    """The patch without the outer rows and columns that look foreign to it."""
    lattice, box = patch.lattice, patch.box
    evidence = lattice.outlined.copy()
    # The last row and column often lack their outer side, where each cell draws only its top and left.
    evidence[box.slices] = np.maximum(evidence, 0.8 * lattice.three_sided)[box.slices]
    evidence[box.slices] -= 0.5 * _rim_oddness(lattice.thumbnails(box))
    column, row = box.middle
    boxes = [_best_box(evidence - worth, int(row), int(column)) for worth in (_WORTH_ADDING, 0.6)]
    return Patch(lattice, boxes[0], evidence, (box, boxes[1]))


def _rim_oddness(thumbnails: Floats) -> Floats:
    """For each cell, from 0 to 1, how unlike any other its rim is. Digits leave the rim alone.

    Cells in its own row and column do not count, since a frame is like itself all along.
    """
    rim = np.pad(np.zeros((_THUMBNAIL - 4,) * 2, bool), 2, constant_values=True)
    rims = thumbnails[:, :, rim].reshape(-1, rim.sum())
    rows, columns = np.indices(thumbnails.shape[:2]).reshape(2, -1)
    models = np.random.default_rng(0).permutation(len(rims))[:400]
    squares = (rims**2).sum(axis=1)
    distances = squares[:, None] + squares[models] - 2 * rims @ rims[models].T
    distances[(rows[:, None] == rows[models]) | (columns[:, None] == columns[models])] = np.inf
    nearest = np.sqrt(distances.min(axis=1).clip(0) / rim.sum()).reshape(thumbnails.shape[:2])
    usual = min(float(np.median(nearest)), SAME_SHADE)
    strangeness: Floats = ((nearest - 2 * usual - 2) / SAME_SHADE).clip(0, 1)
    return strangeness


def _sides(gray: Gray, xs: Lines, ys: Lines) -> Floats:
    """For each row of cells and each upright line, how surely an edge runs along it, from 0 to 1."""
    height, width = gray.shape
    pitch = xs[1] - xs[0]
    rows = (ys[:-1, None] + (ys[1] - ys[0]) * np.linspace(0.2, 0.8, 9)).astype(int).clip(0, height - 1)
    reach = round(0.15 * pitch)
    near = (xs.astype(int)[:, None] + np.arange(-reach - 1, reach + 2)).clip(0, width - 1)
    samples = gray[rows.T[:, :, None, None], near].astype(np.int16)
    steps = samples[..., 2:] - samples[..., :-2]
    # An edge goes the same way all along the side. A digit may spoil one sample.
    contrast = np.maximum(_second_least(steps), _second_least(-steps)).max(axis=2)
    sides: Floats = ((contrast - 1) / 3).clip(0, 1).astype(np.float32)
    # The picture's border may hide an edge, so the line next to it speaks for it.
    if xs[0] < reach:
        sides[:, 0] = sides[:, 1]
    if xs[-1] > width - reach:
        sides[:, -1] = sides[:, -2]
    return sides


def _second_least(layers: NDArray[np.int16]) -> NDArray[np.int16]:
    """The same as `np.sort(layers, axis=0)[1]`, and many times quicker."""
    least, second = np.minimum(layers[0], layers[1]), np.maximum(layers[0], layers[1])
    for layer in layers[2:]:
        least, second = np.minimum(least, layer), np.minimum(second, np.maximum(least, layer))
    return np.asarray(second)


def _best_box(gains: Floats, row: int, column: int) -> Box:
    """The rectangle round a cell whose gains have the greatest sum."""
    sums = np.pad(gains.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    bands = sums[None, row + 1 :] - sums[: row + 1, None]
    totals = bands[..., column + 1 :].max(axis=2) - bands[..., : column + 1].min(axis=2)
    top, below = np.unravel_index(totals.argmax(), totals.shape)
    band = bands[top, below]
    left, beyond = band[: column + 1].argmin(), band[column + 1 :].argmax()
    return Box(int(left), int(top), column + 1 + int(beyond), row + 1 + int(below))
