import pytest

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.formats.boards.writers import WRITERS
from minesweeper_tui.formats.detect import read
from minesweeper_tui.formats.values import FormatError, SharedBoard

RAWVF = b"Width: 2\nHeight: 1\nBoard:\n0*\nEvents:\n"
JUNK = {
    "hex": (b"", b"ff ", 3, "no format"),
    "hex lines": (b"", b"ff " * 1000 + b"\n", 3, "no format"),
    "one row": (b"", b"1,", 1, "400,000 characters"),
    "one line": (b"*1\n", b"1,", 7, "line over the limit of 6 MiB"),
    "wide rows": (b"", b"1," * 10_001 + b"\n", 1, "line 1 has 10,001 cells"),
    "many rows": (b"", b"*," * 20 + b"\n", 1, "10,000 a side"),
    "many cells": (b"", b"*" * 5000 + b"\n", 10, "10,000,000 cells"),
    "short lines": (b"", b"*,1\n", 1, "200,000 lines"),
    "lines that end in CR": (b"", b"*\r", 5, "2,000,000 lines"),
    "prose after a row": (b"*1\n", b"Thank you\n", 1, "no part of a board"),
    "JSON objects": (b"[[", b"{} ", 1, "no part of a board"),
    "JSON numbers": (b"[[", b"1,", 21, "10,000,000 cells"),
    "JSON row": (b"[[", b"1,\n", 1, "10,000 a side"),
    "code": (b"9x9:m" + b"f" * 30, b"f" * 999 + b"\n", 5, "5,000,000 characters"),
    "RAWVF": (RAWVF, b"hello\n", 1, "Line 6 is not a RAWVF event"),
    "binary": (b"*rmv", b"\1", 17, "16 MiB"),
}


@pytest.mark.parametrize("name", JUNK)
def test_junk_is_refused_with_its_cause(name):
    beginning, repeated, mebibytes, cause = JUNK[name]
    with pytest.raises(FormatError, match=cause):
        read(beginning + repeated * (mebibytes * 2**20 // len(repeated)))


def board(rows, cols):
    return SharedBoard(deal(Options(Grid(rows, cols), rows * cols // 10), 1, None))


@pytest.mark.parametrize(
    "save",
    [
        lambda text: f"💣 Mines\n```\n{text}```\nGood luck!".encode(),
        lambda text: text.replace("\n", "\r\r\n").encode(),
        lambda text: text.replace("0", "·").encode(),
        lambda text: text.replace("0", "·").encode("cp1252"),
        lambda text: text.encode("utf-16"),
    ],
)
def test_a_large_grid_is_read_however_it_was_saved(save):
    large = board(600, 1000)
    assert read(save(WRITERS["text"].write(large))) == large


def test_a_long_replay_is_read():
    data = RAWVF + b"0.00 mv 1 1 (8 8)\n" * 40_000 + b"1.00 lc 1 1 (8 8)\n1.00 lr 1 1 (8 8)\n"
    assert len(read(data).record) == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["text", "json", "mine", "code"])
def test_the_largest_board_is_read(name):
    largest = board(1000, 10_000)
    assert read(WRITERS[name].encode(largest)) == largest
