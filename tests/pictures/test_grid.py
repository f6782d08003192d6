from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from minesweeper_tui.formats.pictures.grid import PictureGrid, cut_cells, find_grids

from .skins import screenshot

ROWS = [
    "0001......",
    "0001......",
    "00012.....",
    "0000123...",
    "0000001...",
    "0111001...",
    "01.10012..",
    "01110001..",
    "00000001..",
]
PAGE, OPEN, TILE = (90, 40, 40), (235, 235, 235), (70, 130, 200)


def tiles(draw, box, covered, odd):
    left, top, right, bottom = box
    draw.rectangle(box, "white")
    draw.rectangle((left + 1, top + 1, right - 1, bottom - 1), TILE if covered else (200, 200, 200))


def checkerboard(draw, box, covered, odd):
    draw.rectangle(box, tuple(level - 7 * odd for level in (TILE if covered else OPEN)))


def bare_numbers(draw, box, covered, odd):
    draw.rectangle(box, OPEN, OPEN)
    if covered:
        draw.rectangle(box, TILE, OPEN)


def merged_tiles(draw, box, covered, odd):
    draw.rectangle(box, *((TILE, TILE) if covered else (OPEN, "gray")))


def board(paint, pitch=(24, 24), corner=(70, 90), size=(480, 440), image=None):
    image = image or Image.new("RGB", size, PAGE)
    draw = ImageDraw.Draw(image)
    font = ImageFont.load_default(min(pitch) * 0.7)
    xs = corner[0] + pitch[0] * np.arange(len(ROWS[0]) + 1)
    ys = corner[1] + pitch[1] * np.arange(len(ROWS) + 1)
    for (y, x), cell in np.ndenumerate([list(row) for row in ROWS]):
        left, top, right, bottom = round(xs[x]), round(ys[y]), round(xs[x + 1]), round(ys[y + 1])
        paint(draw, (left, top, right - 1, bottom - 1), cell == ".", (x + y) % 2)
        if cell not in ".0":
            draw.text(((left + right) / 2, (top + bottom) / 2), cell, "black", font, "mm")
    return image, xs, ys


def assert_found(image, xs, ys):
    grid = find_grids(np.asarray(image))[0]
    assert grid.xs == pytest.approx(list(xs), abs=(xs[1] - xs[0]) / 10)
    assert grid.ys == pytest.approx(list(ys), abs=(ys[1] - ys[0]) / 10)


@pytest.mark.parametrize("paint", [tiles, checkerboard, bare_numbers, merged_tiles])
@pytest.mark.parametrize("pitch", [(16, 16), (27.4, 27.4), (33.3, 28.6)])
def test_a_board_is_found_however_its_cells_are_parted(paint, pitch):
    assert_found(*board(paint, pitch))


@pytest.mark.parametrize("pitch", [12, 130])
def test_the_smallest_and_largest_cells(pitch):
    assert_found(*board(tiles, (pitch, pitch), size=(1500, 1400)))


@pytest.mark.parametrize("paint", [tiles, checkerboard])
def test_a_picture_cropped_to_the_board(paint):
    assert_found(*board(paint, corner=(0, 0), size=(240, 216)))


def test_a_table_that_touches_the_board_is_left_out():
    image = Image.new("RGB", (480, 440), PAGE)
    for top in range(60, 400, 17):
        ImageDraw.Draw(image).rectangle((300, top, 334, top + 17), (Random(top).randrange(150),) * 3, "white")
    assert_found(*board(tiles, image=image))


def test_two_boards_are_both_offered():
    image, _, _ = board(tiles, size=(900, 440))
    board(checkerboard, (31, 31), (500, 50), image=image)
    lefts = sorted(grid.xs[0] for grid in find_grids(np.asarray(image)))
    assert lefts == pytest.approx([70, 500], abs=2)


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 4, 5, 6, 100])
def test_whole_screenshots(seed):
    shot = screenshot(seed)
    ys, xs = shot.edges
    assert_found(shot.image, xs, ys)


@pytest.mark.parametrize("shape", [(1, 1), (5, 900), (900, 5), (40, 40), (300, 400)])
def test_noise_and_plain_pictures_have_no_grid(shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    assert find_grids(noise) == []
    assert find_grids(np.zeros_like(noise)) == []


def test_cells_are_cut_at_fractional_edges_and_past_the_border():
    pixels = np.zeros((4, 5, 3), np.uint8)
    pixels[:, :, 0] = [0, 0, 100, 200, 200]
    pixels[2:, :, 1] = 50
    cells = cut_cells(pixels, PictureGrid((-1, 2, 3, 5.5), (-0.5, 1.5, 4.5)), 6)
    assert cells.shape == (2, 3, 6, 6, 3)
    assert cells[0, 0, 0, 0].tolist() == [0, 0, 0]
    assert cells[1, 2, -1, -1].tolist() == [200, 50, 0]
    assert cells[0, 1, :, :, 0].mean() == pytest.approx(100, abs=1)
