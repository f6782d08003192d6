import json

import pytest

from minesweeper_tui import MinesweeperError, Position
from minesweeper_tui.deal import deal
from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.formats.boards.writers import WRITERS
from minesweeper_tui.formats.detect import MAX_BYTES, read
from minesweeper_tui.formats.text.large import MAX_LINES
from minesweeper_tui.formats.values import FormatError, SharedBoard
from tests.helpers import layout_of

BOARD = SharedBoard(layout_of("..*.", "....", "*..."))
NUMBERS = [[0, 1, -1, 1], [1, 2, 1, 1], [-1, 1, 0, 0]]


def table(separator, cell="{}"):
    return "".join(separator.join(map(cell.format, row)) + "\n" for row in NUMBERS)


SPELLINGS = {
    "text": "01*1\n1211\n*100\n",
    "dots": "..x.\n....\nM...\n",
    "spaced": ". . * .\n. . . .\n* . . .\n",
    "comma": table(","),
    "tab": table("\t"),
    "json": json.dumps(NUMBERS),
    "pretty json": json.dumps(NUMBERS, indent=2),
    "hex": "04 03 00 02 00 02 02 00\n",
    "code": "4x3:u208\n",
    "mine": "4x3x2\n01?H\n12HH\nFHHH\n",
}
SAVINGS = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a bom": lambda text: text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "padded": lambda text: ("\n  " + text.replace("\n", " \t\n  ")).encode(),
    "double-spaced": lambda text: text.replace("\n", "\n\n").encode(),
    "upper case": lambda text: text.upper().encode(),
    "titled": lambda text: f"Café board\n{text}".encode("cp1252"),
    "fenced": lambda text: f"Try this:\n```text\n{text}\n```\nGood luck\n".encode(),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_however_it_was_saved(spelling):
    for name, save in SAVINGS.items():
        assert read(save(SPELLINGS[spelling])) == BOARD, name


@pytest.mark.parametrize(
    "text",
    [
        table(";"),
        table(", ", '"{}"'),
        table(",", "{}.0"),
        table(" ", "{:.18e}"),
        table(",").replace("\n", ",,\n,,,,,\n"),
        "A,B,C,D\n" + table(","),
        "..*.\n….\n*…\n",
        "··*·\n····\n*···\n",
        "[\n  [0, 1, -1, 1,],\n  [1, 2, 1, 1, ],\n  [-1, 1, 0, 0],\n]",
        "[[0.0, 1.0, -1.0, 1.0], [1, 2, 1, 1], [-1, 1, 0, 0]]",
        "0403000202000002",
        "`4x3:208`",
        "4x3n2a:208",
        *(f"{title}\n..*.\n....\n*...\n" for title in ("4x3", "Game 12", "Expert 30x16", "Mine", "# Hard")),
    ],
)
def test_other_spellings(text):
    assert read(text.encode()) == BOARD


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("…\n..*\n", ["...", "..*"]),
        ("0.0,0.0\n", [".."]),
        ("3x2\n..*\n...\n", ["..*", "..."]),
        ("1x2x1\n", [".*.*."]),
        ("1 x 2 x 1\n", [".*.*."]),
        ("00000000\n", ["........"]),
        ("1x2x1\n1\n?\n", [".", "*"]),
    ],
)
def test_text_that_looks_like_something_else(text, rows):
    assert read(text.encode()).layout == layout_of(*rows)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n\n", "empty"),
        ("Dear diary", "RAWVF, AVF, RMV, EVF"),
        ("..*\n..\n", "Line 2 has 2 cells, but line 1 has 3"),
        ("\n1*2\n", "Line 2, cell 3 says 2, but the mines around it make 1"),
        ("@..\n..*\n", "Line 1 has '@'"),
        ("1,,*\n", "Line 1 has an empty cell"),
        ("..*,...,*..\n", "Line 1 has '..*'"),
        ("ooo\n..*\n", "Line 1 could be a title or a row"),
        ("#VALUE!,*,.\n.,.,.\n", "Line 1 could be a title or a row"),
        ("*1\n11\n\n1*\n11\n", "more than one board"),
        ("[[0]]\n[[0]]\n", "more than one board"),
        ("4x3:208\n4x3:208\n", "more than one board"),
        ("```\n..*\n", "unclosed"),
        ("[[1, -1],\n[1,", "Line 2 is not valid JSON"),
        ('[["1", "-1"]]', "Line 1 has text in quotes"),
        ("[[1.5, -1]]", "says 1.5"),
        ("[[1e999, -1]]", "says inf"),
        ("04 03 00 02 00 02", "cut short"),
        ("04 03 00 02 00 02 00 02", "listed twice"),
        ("04 03 00 01 04 00", "off the 4x3 board"),
        ("9x9n10#12345", "random seed"),
        ("9x9:r10,u,abcdef", "before the first click"),
        ("4x3:20", "has 3 hex digits, but this one has 2"),
        ("4x3:2,0,208", "first cell is a mine"),
        ("4x3x2\nHHHH\n", "1 of 3 rows"),
        ("2x1x1\nHH\nHH\n", "Line 3 goes on past"),
        ("2x1x1\n2?\n", "Line 2, cell 1 says 2"),
    ],
)
def test_refusals_name_the_cause(text, reason):
    with pytest.raises(MinesweeperError) as refusal:
        read(text.encode())
    assert reason in str(refusal.value)


def test_limits_come_before_parsing():
    for data in (b"\n" * (MAX_LINES + 1), b"[" * 20_000):
        with pytest.raises(FormatError, match="over the limit"):
            read(data)


def test_a_position_and_one_whose_flags_are_wrong():
    assert read(b"3x2x2\n1HH\nHFH\n") == Position.from_rows(["1..", ".F."], mines=2)
    assert read(b"3x1x1\n1HF\n") == Position.from_rows(["1.F"], mines=1)


def test_what_is_written():
    written = {name: writer.encode(BOARD) for name, writer in WRITERS.items()}
    assert written["mbf"] == bytes([4, 3, 0, 2, 2, 0, 0, 2])
    assert written["mine"] == b"4x3x2\nHH?H\nHHHH\n?HHH\n"


def test_a_code_is_masked_as_tatham_masks_it():
    board = read(b"9x9:4,4,004000007c00010022080")
    assert WRITERS["code"].encode(board) == b"9x9:4,4,mb071b49fbd1cb6a0d5868\n"


def test_mbf_holds_255_a_side():
    widest = SharedBoard(layout_of("." * 254 + "*"))
    assert read(WRITERS["mbf"].encode(widest)) == widest
    with pytest.raises(FormatError, match="at most 255"):
        WRITERS["mbf"].encode(SharedBoard(layout_of("." * 256)))


@pytest.mark.parametrize("start", ["", "[", "9x9", "9x9:", "Width: 1\nHeight: 1\nBoard:\n0\n0 lc"])
def test_long_lines_are_refused(start):
    """A quadratic pattern would take minutes over these."""
    for unit in (" ", "1", "n1", "( ", ","):
        with pytest.raises(MinesweeperError):
            read(f"{start}{unit * 50_000}!".encode())


@pytest.mark.slow
@pytest.mark.parametrize("name", ["text", "json", "mine", "code"])
@pytest.mark.parametrize(("grid", "mines"), [(Grid(1000, 10_000), 500_000), (Grid(10_000, 1000), 10**7)])
def test_the_largest_boards_read_back(name, grid, mines):
    board = SharedBoard(deal(Options(grid, mines), 1, None))
    data = WRITERS[name].encode(board)
    assert len(data) < MAX_BYTES
    same = read(data) == board  # A failure would otherwise print both boards.
    assert same
