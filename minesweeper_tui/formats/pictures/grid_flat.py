"""Finds the extent of a board that draws nothing between its open cells, or between its covered ones.

Such cells have no outline, so they are known by their shade and by the rules: a number touches a covered
cell, and an empty cell does not.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .grid_extent import SAME_SHADE, Lattice, Patch
from .grid_lattice import Box, Floats

Mask = NDArray[np.bool_]

_INK = 25  # Gray levels between a digit and its background, at the least.


class _Faces:
    """What is inside each cell of a box."""

    def __init__(self, lattice: Lattice, box: Box) -> None:
        inside = lattice.thumbnails(box)[:, :, 1:-1, 1:-1]
        flanks = [0, -1]  # The columns of pixels to either side of a digit.
        self.shades: Floats = np.median(inside[..., flanks], axis=(2, 3))
        off = np.abs(inside - self.shades[..., None, None])
        self.even: Mask = (off[..., flanks] < SAME_SHADE).mean(axis=(2, 3)) > 0.8
        self.inked: Mask = off[:, :, 1:-1, 1:-1].max(axis=(2, 3)) > _INK
        self.middles: Floats = np.median(inside, axis=(2, 3))

    def of_shade(self, shade: float) -> Mask:
        alike: Mask = np.abs(self.shades - shade) < SAME_SHADE
        return self.even & alike


class _Look(NamedTuple):
    open_shade: float
    tile_shade: float
    bare_numbers: bool
    merged_tiles: bool


def flat_patch(lattice: Lattice, sample: Box) -> Patch | None:
    """The board round a box of cells, if it is a board of this kind."""
    look = _look(lattice, sample)
    if look is None:
        return None
    height, width = lattice.outlined.shape
    faces = _Faces(lattice, Box(0, 0, width, height))
    opened = faces.of_shade(look.open_shade) & (look.bare_numbers | (lattice.outlined > 0.25))
    drawn = look.merged_tiles | ~faces.even | (lattice.outlined > 0.25)
    tile_shaded = np.abs(np.stack([faces.shades, faces.middles]) - look.tile_shade).min(axis=0) < SAME_SHADE
    tiles = ~opened & ((tile_shaded & drawn) | (lattice.outlined > 0.75))
    by_tile = _count_around(tiles) > 0
    numbers, empty = opened & faces.inked & by_tile, opened & ~faces.inked
    unlined = np.select([opened & look.bare_numbers, tiles & look.merged_tiles], [1, 2])
    # The sample may overhang the board, so start again from its most crowded part.
    crowd = sliding_window_view((tiles | numbers)[sample.slices] + 0.1 * numbers[sample.slices], (3, 3))
    row, column = divmod(int(crowd.sum(axis=(2, 3)).argmax()), sample.width - 2)
    start = Box(sample.left + column, sample.top + row, sample.left + column + 3, sample.top + row + 3)
    widest = _spread(lattice, start, np.stack([tiles, numbers, empty, unlined]))
    box, least = _trim(lattice, widest, (tiles | numbers)[widest.slices])
    bare = numbers[box.slices] & (lattice.outlined[box.slices] <= 0.75)
    if bare.sum() < 0.5 * numbers[box.slices].sum() and not look.merged_tiles:
        return None
    sure = numbers | (tiles & (_count_around(numbers) > 0)) | ((tiles | empty) & (lattice.outlined > 0.75))
    evidence = np.select([sure, tiles | (empty & ~by_tile)], [1, 0.5], -1).astype(np.float32)
    return Patch(lattice, box, evidence, (least,))


def _look(lattice: Lattice, box: Box) -> _Look | None:
    """How the cells in a box are drawn, or None if they need no help from their shades."""
    faces = _Faces(lattice, box)
    written = np.sort(faces.shades[faces.even & faces.inked])
    if len(written) < 4:
        return None
    open_shade = float(written[len(written) // 2])
    opened = faces.of_shade(open_shade)
    # Tiles are told from the page round the board by how many numbers they touch.
    touching = _count_around(opened & faces.inked) * (np.abs(faces.middles - open_shade) >= SAME_SHADE)
    others = np.sort(np.repeat(faces.middles.ravel(), touching.ravel() ** 2))
    if not others.size:
        return None
    tile_shade = float(others[len(others) // 2])
    bare_numbers = _seamless(lattice, box, opened & faces.inked)
    merged_tiles = _seamless(lattice, box, faces.of_shade(tile_shade) & (touching > 0))
    return _Look(open_shade, tile_shade, bare_numbers, merged_tiles) if bare_numbers or merged_tiles else None


def _count_around(cells: Mask) -> NDArray[np.int64]:
    """How many of these cells are in the three by three block round each cell."""
    counts: NDArray[np.int64] = sliding_window_view(np.pad(cells, 1), (3, 3)).sum(axis=(2, 3))
    return counts


def _seamless(lattice: Lattice, box: Box, cells: Mask) -> bool:
    """Whether these cells of a box mostly have no line between them."""
    upright = lattice.upright_sides[box.slices][:, 1:][cells[:, 1:] & cells[:, :-1]]
    level = lattice.level_sides[box.slices][1:][cells[1:] & cells[:-1]]
    seams = np.concatenate([upright, level])
    return len(seams) >= 3 and bool(seams.mean() < 0.3)


def _spread(lattice: Lattice, box: Box, layers: NDArray[np.int64]) -> Box:
    while True:
        rows = layers[..., box.left : box.right], lattice.level_sides[:, box.left : box.right]
        top, bottom = _reach(box.top, -1, *rows), _reach(box.bottom, 1, *rows)
        columns = layers[:, top:bottom].swapaxes(1, 2), lattice.upright_sides[top:bottom].T
        wider = Box(_reach(box.left, -1, *columns), top, _reach(box.right, 1, *columns), bottom)
        if wider == box:
            return box
        box = wider


def _reach(line: int, step: int, layers: NDArray[np.int64], sides: Floats) -> int:
    """The farthest line that a box's top (step -1) or bottom (step 1) can move to."""
    tiles, numbers, empty, unlined = layers
    while 0 < line < len(tiles):
        inner, outer = (line - 1, line) if step > 0 else (line, line - 1)
        joined = (unlined[inner] > 0) & (unlined[inner] == unlined[outer])
        framed = joined.any() and min(sides[line, joined].mean(), sides[line].mean()) > 0.8
        fitting = tiles[outer] | numbers[outer] | (empty[outer] & ~tiles[inner])
        if framed or (fitting == 0).sum() > len(fitting) / 5:
            break
        line += step
    return line


def _trim(lattice: Lattice, box: Box, drawn: Mask) -> tuple[Box, Box]:
    """Two boxes, since an empty margin may be the page's: one less its unframed margins, one less all."""
    rows, columns = np.nonzero(drawn)
    if not rows.size:
        return box, box
    left, top, right, bottom = box
    ends = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])
    least = ends + np.array([left, top, left, top])
    upright, level = lattice.upright_sides[top:bottom], lattice.level_sides[:, left:right]
    framed = [side.mean() > 0.8 for side in (upright[:, left], level[top], upright[:, right], level[bottom])]
    return Box(*np.where(framed, box, least).tolist()), Box(*least.tolist())
