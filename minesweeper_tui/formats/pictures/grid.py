"""Finds a board in a screenshot, and cuts it into cells."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .grid_extent import Lattice, Patch, find_patch, without_odd_edges
from .grid_flat import flat_patch
from .grid_lattice import Box, Gray, Seed, find_seeds, fit_ruling, refit_ruling, upright_edges

_MAX_TRIES = 16
_MAX_GRIDS = 5
_MAX_STEPS = 4
_MIN_SIDE = 3
_MAX_SIDE = 100
_MIN_SCORE = 3
_THOROUGH_TRIES = 3

_Shifts = tuple[tuple[float, float], ...]
_AS_FITTED: _Shifts = ((0, 0),)
# Where few cells are outlined, the fitted lines may run through the digits and not between them.
_HALF_CELLS: _Shifts = ((0, 0), (0.5, 0), (0, 0.5), (0.5, 0.5))


@dataclass(frozen=True)
class PictureGrid:
    """The edges of a board's columns and rows, in pixels from the picture's top left corner."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]


def find_grids(pixels: NDArray[np.uint8]) -> list[PictureGrid]:
    """The grids that may be the board in an RGB picture, likeliest first."""
    gray = np.asarray(Image.fromarray(pixels).convert("L"))
    upright, level = upright_edges(gray), upright_edges(gray.T)
    seeds = find_seeds(upright, level)
    patches: list[Patch] = []
    for attempt in range(_MAX_TRIES):
        if not seeds:
            break
        seed = seeds.pop(0)
        patch = _grow(gray, upright, level, seed, _AS_FITTED)
        if patch is None and not patches and attempt < _THOROUGH_TRIES:
            patch = _grow(gray, upright, level, seed, _HALF_CELLS)
        if patch:
            patches.append(patch)
            seeds = [other for other in seeds if not _explained(other, patch)]
        seeds = [other for other in seeds if not _repeats(other, seed)]
    patches.sort(key=lambda patch: -patch.score)
    # Where two lattices fit one place, such as at a pitch and at twice it, the much weaker is an echo.
    patches = [
        patch
        for patch in patches
        if not any(
            other.area.holds(*patch.area.middle) and other.score > 2 * patch.score for other in patches
        )
    ]
    choices = [(patch.lattice, box) for patch in patches for box in (patch.box, *patch.others)]
    grids: list[PictureGrid] = []
    for lattice, box in choices:
        xs, ys = lattice.xs[box.left : box.right + 1], lattice.ys[box.top : box.bottom + 1]
        grid = PictureGrid(tuple(xs.tolist()), tuple(ys.tolist()))
        known = any(_same(grid.xs, other.xs) and _same(grid.ys, other.ys) for other in grids)
        if not known and _is_board_sized(box) and max(box.width, box.height) <= _MAX_SIDE:
            grids.append(grid)
    return grids[:_MAX_GRIDS]


def _repeats(seed: Seed, tried: Seed) -> bool:
    """Whether a seed would only find again what another found."""
    alike = abs(seed.pitch_x - tried.pitch_x) <= 1 and abs(seed.pitch_y - tried.pitch_y) <= 1
    return alike and tried.window.holds(*seed.window.middle)


def _explained(seed: Seed, patch: Patch) -> bool:
    """Whether a seed lies on a patch, with the same cells or (if the patch is sound) with larger ones."""
    pitch = patch.area.width / patch.box.width
    sound = patch.score > 0.35 * patch.box.width * patch.box.height
    alike = seed.pitch_x > pitch - 1.5 and (sound or seed.pitch_x < pitch + 1.5)
    return alike and patch.area.holds(*seed.window.middle)


def _same(lines: tuple[float, ...], others: tuple[float, ...]) -> bool:
    return len(lines) == len(others) and np.allclose(lines, others, atol=(lines[1] - lines[0]) / 5)


def _grow(gray: Gray, upright: Gray, level: Gray, seed: Seed, shifts: _Shifts) -> Patch | None:
    """Fits lines to the seed's window, finds the cells that they outline, and fits again to all of those."""
    height, width = gray.shape
    area, best = seed.window, None
    across, down = fit_ruling(upright, area, seed.pitch_x), fit_ruling(level, area.transposed, seed.pitch_y)
    rulings = [(across.shifted(x), down.shifted(y)) for x, y in shifts]
    for _ in range(_MAX_STEPS):
        previous = best
        for xs, ys in rulings:
            lines = xs.lines(area.left, area.right, width), ys.lines(area.top, area.bottom, height)
            patch = _choose_extent(Lattice(gray, *lines), area)
            if patch and (best is None or patch.score > best.score or _refines(patch, previous)):
                best, across, down = patch, xs, ys
        if best is None or best is previous or np.allclose(best.area, area, atol=2):
            break
        area = best.area
        rulings = [(refit_ruling(upright, area, across), refit_ruling(level, area.transposed, down))]
    return best


def _refines(patch: Patch, rough: Patch | None) -> bool:
    """Whether a second fit should replace the first. It is the more exact, so it may score less."""
    if rough is None:
        return False
    same_cells = (patch.box.width, patch.box.height) == (rough.box.width, rough.box.height)
    return patch.score > rough.score * (0.6 if same_cells else 0.9)


def _choose_extent(lattice: Lattice, area: Box) -> Patch | None:
    shape = lattice.outlined.shape
    patch = find_patch(lattice, area.middle)
    if _is_board_sized(patch.box):
        patch = without_odd_edges(patch)
    sample = patch.box.grown(2, shape) if patch.score > 10 else lattice.cells(area).grown(1, shape)
    flat = flat_patch(lattice, sample) if _is_board_sized(sample) else None
    if flat and flat.score > patch.score:
        patch = flat
    return patch if patch.score >= _MIN_SCORE and _is_board_sized(patch.box) else None


def _is_board_sized(box: Box) -> bool:
    return min(box.width, box.height) >= _MIN_SIDE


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
