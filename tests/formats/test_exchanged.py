"""What other programs copy and link to, and files of several boards."""

import pytest

from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.formats.boards import ptt
from minesweeper_tui.formats.detect import read_all
from minesweeper_tui.formats.values import FormatError
from tests.formats.reading import read_text

HEAD = "# MINESWEEPER-BOARD v0.1\n\nauthor: A: B\nrows: 2\ncolumns: 3\nmines: 1\n\n"
REAL = "[real]\n*10\n110\n"
VIEW = "[view]\n# What the player saw\nU10\nF10\n"
CODE = "b=32&m=g0"


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        "M=G0&B=32",
        f"Try this one\n<https://example.org/#/editor?{CODE}>.",
        f"https://example.org/zini/?lang=en&{CODE}&x=1",
        "b=32&amp;m=g\n0\nThanks",
        HEAD + REAL,
        HEAD + REAL + VIEW,
    ],
)
def test_a_board(text):
    assert read_text(text) == read_text("*10\n110")


@pytest.mark.parametrize(
    ("cols", "rows", "size"),
    [(9, 9, "1"), (16, 16, "2"), (30, 16, "3"), (12, 7, "1207"), (7, 12, "0712"), (100, 2, "100002")],
)
def test_the_size_of_a_ptt_code(cols, rows, size):
    code = f"b={size}&m=8{'0' * ((rows * cols - 1) // 5)}\n"
    board = read_text(code)
    assert (board.layout.grid, list(board.layout.mines)) == (Grid(rows, cols), [(0, 1)])
    assert ptt.write(board) == code


@pytest.mark.parametrize(
    ("text", "rows", "mines"),
    [
        (HEAD + VIEW, [".10", "F10"], 1),
        (HEAD + "[view]\nX1?\n#1U\n", [".1.", "F1."], 1),
        (HEAD + "[view]\n💥1️⃣❓\n❌1️⃣⬜\n", [".1.", "F1."], 1),
        ("[[10, 1, 0],\n [11, 1, 0]]", [".10", "F10"], None),
        ("    0  1  2\n   -- -- --\n0 | X  1  .\n1 | X  1  .", [".10", ".10"], None),
        ("1,,\n1,,\n1,,", ["1..", "1..", "1.."], None),
        ("Mines: 2\n\t\t\n\t2\t\n", ["...", ".2."], 2),
        (",0,1\n0,1,\n1,,", ["1.", ".."], None),
        (",A,B\n1,1,\n2,,", ["1.", ".."], None),
        ("1,?,,\n1,?,,", ["1.", "1."], None),
    ],
)
def test_a_position(text, rows, mines):
    position = read_text(text)
    assert (position.to_rows(), position.mines) == (rows, mines)


def test_a_board_file_with_both_parts_gives_its_view_on_request():
    assert read_text(HEAD + REAL + VIEW, as_position=True) == read_text(HEAD + VIEW)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("b=1&m=800", "has 17 characters after m=, but line 1 has 3"),
        ("b=32&m=z0", "0-9 and a-v"),
        ("b=123&m=0", "has no size"),
        (HEAD, "no rows under"),
        (HEAD + "[real]\n*10\n", "declares 2 rows"),
        (HEAD + "[real]\n*2*\n121\n", "declares 1 mines"),
        (HEAD + "[view]\nU10\nU1\n", "Line 10 should be a row of 3"),
        (HEAD.replace("rows", "lines") + REAL, "after 'rows:'"),
        ("#DIV/0!,,\n1,,\n1,,", "Line 1 could be a title or a row"),
        ("[[10, -1]]", "Row 0 of this position"),
        ("[[10, 1], [1]]", "Row 1 of this array"),
        ("https://minesweeper.online/game/123456", "holds no board.*screenshot"),
        ("minesweeper.online/de/game/123456", "holds no board.*screenshot"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(FormatError, match=cause):
        read_text(text)


@pytest.mark.parametrize("text", ["*..\n\n...\n\n..*", "*10\n\n121\n\n01*"])
def test_a_double_spaced_grid_is_one_board(text):
    assert read_all(text.encode()) == [read_text("*10\n121\n01*")]
