"""Naming the cells of a screenshot, and refusing grids that are no boards."""

from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from minesweeper_tui.formats.pictures.clues import HIDDEN, deduce, regions
from minesweeper_tui.formats.pictures.reader import read_pixels
from minesweeper_tui.formats.values import FormatError
from tests.pictures import skins

ROWS = [
    "0001F....",
    "00012....",
    "11001....",
    "F1001233.",
    "1100001F.",
    "00011223.",
    "0001F....",
    "1112.....",
    ".........",
]
SIDE, MARGIN = 32, 40
LIGHT, DARK = (225, 225, 220), (120, 135, 150)


def draw_grid(rows, tile, text=lambda char: char.strip("0.F")):
    """Flat tiles with digits of one colour, in a font that the network did not learn from."""
    image = Image.new("RGB", (len(rows[0]) * SIDE + 2 * MARGIN, len(rows) * SIDE + 2 * MARGIN), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(22)
    for row, line in enumerate(rows):
        for col, char in enumerate(line):
            x, y = MARGIN + col * SIDE, MARGIN + row * SIDE
            draw.rectangle((x, y, x + SIDE, y + SIDE), tile(char, row, col), (70, 70, 70))
            draw.text((x + 16, y + 16), text(char), "black", font, "mm")
            if char == "F":
                draw.polygon([(x + 10, y + 6), (x + 25, y + 12), (x + 10, y + 18)], "red")
                draw.line((x + 10, y + 6, x + 10, y + 26), "red", 2)
    return image


def draw_board(rows, covered=DARK, opened=LIGHT, **options):
    return draw_grid(rows, lambda char, row, col: opened if char.isdigit() else covered, **options)


def read(image):
    return read_pixels(np.asarray(image))


def changed(row, col, char):
    return [line[:col] + char + line[col + 1 :] if at == row else line for at, line in enumerate(ROWS)]


@pytest.mark.parametrize(("covered", "opened"), [(DARK, LIGHT), (LIGHT, DARK)])
def test_covered_cells_may_be_the_darker_or_the_brighter(covered, opened):
    reading = read(draw_board(ROWS, covered, opened))
    assert reading.position.to_rows() == ROWS
    assert reading.position.mines is None
    assert reading.doubtful == frozenset()


def test_a_question_mark_is_a_covered_cell():
    assert read(draw_board(changed(1, 5, "?"))).position.to_rows() == ROWS


def test_empty_cells_may_show_a_zero():
    assert read(draw_board(ROWS, text=lambda char: char.strip(".F"))).position.to_rows() == ROWS


def test_a_wrong_flag_is_read_as_it_stands():
    rows = changed(7, 4, "F")
    reading = read(draw_board(rows))
    assert (reading.position.to_rows(), reading.doubtful) == (rows, frozenset())


def test_a_number_that_cannot_be_met_is_doubtful():
    assert (4, 1) in read(draw_board(changed(4, 1, "5"))).doubtful


def test_a_number_under_the_mouse_pointer_is_doubtful():
    image = draw_board(ROWS)
    x, y = MARGIN + 6 * SIDE + 10, MARGIN + 3 * SIDE + 3
    outline = [(0, 0), (0, 24), (6, 19), (10, 28), (14, 26), (10, 18), (18, 18)]
    ImageDraw.Draw(image).polygon([(x + dx, y + dy) for dx, dy in outline], "white", "black", 2)
    assert (3, 6) in read(image).doubtful


@pytest.mark.parametrize(
    "seed", [*range(8), *(pytest.param(n, marks=pytest.mark.slow) for n in range(8, 40))]
)
def test_a_drawn_screenshot_is_read_exactly(seed):
    shot = skins.screenshot(seed)
    assert read(shot.image).position.to_rows() == shot.rows


def scattered(choices):
    random = Random(1)
    return [random.choices(choices, k=9) for _ in range(9)]


NO_BOARDS = {
    "calendar": lambda: draw_grid(
        [[str(day) if 0 < day < 32 else "" for day in range(start, start + 7)] for start in range(-2, 32, 7)],
        lambda char, row, col: LIGHT if char else DARK,
        text=str,
    ),
    "chessboard": lambda: draw_grid(
        ["RNBQKBNR", "P" * 8, *["." * 8] * 4, "p" * 8, "rnbqkbnr"],
        lambda char, row, col: (LIGHT, DARK)[(row + col) % 2],
    ),
    "sudoku": lambda: draw_board(scattered("123456789" + "." * 16)),
    "full table": lambda: draw_board(scattered("1234")),
    "table with gaps": lambda: draw_board(scattered("123" + "." * 12), covered=LIGHT),
    "table of letters": lambda: draw_board(scattered("ABCDEGHKMNRSTUW12"), covered=LIGHT),
    "crossword": lambda: draw_board(scattered("AEHKMNRSTUW....")),
    "empty grid": lambda: draw_board(["." * 9] * 9),
    "blank page": lambda: Image.new("RGB", (300, 200), "white"),
}


@pytest.mark.parametrize("name", NO_BOARDS)
def test_a_grid_that_is_no_board_is_refused(name):
    with pytest.raises(FormatError, match="No Minesweeper"):
        read(NO_BOARDS[name]())


def numbers(*rows):
    return np.array([[HIDDEN if char == "." else int(char) for char in row] for row in rows])


def test_one_deduction_leads_to_the_next():
    found = deduce(numbers("1.1.1."))
    assert np.argwhere(found.mines).tolist() == [[0, 1], [0, 5]]
    assert not found.contradicted.any()


def test_an_empty_cell_beside_a_covered_one_is_a_contradiction():
    assert deduce(numbers("00.")).contradicted.tolist() == [[False, True, False]]


def test_regions_join_at_corners():
    cells = np.array([[1, 0, 0, 1], [0, 1, 0, 0]], bool)
    assert [np.argwhere(region).tolist() for region in regions(cells)] == [[[0, 0], [1, 1]], [[0, 3]]]
