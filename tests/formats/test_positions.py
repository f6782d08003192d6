import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_tui import MinesweeperError, Position
from minesweeper_tui.formats.decoding import decode
from minesweeper_tui.formats.detect import read
from minesweeper_tui.formats.text import position_text
from minesweeper_tui.formats.values import FormatError, SharedBoard
from tests.formats.reading import read_text
from tests.helpers import layout_of

from .encoders import rmv
from .test_boards import BOARD, SAVINGS

ROWS = ["01F.", "012.", "001."]
NOTATIONS = {
    "ours": "01F.\n012.\n001.",
    "question marks": "0 1 F ?\n0 1 2 ?\n0 0 1 ?",
    "hashes and dots": ".1!#\n.12#\n..1#",
    "crosses": "- 1 P x\n- 1 2 x\n- - 1 x",
    "a cross for a flag": "_1xH\n_12H\n__1H",
    "dashes": "01*-\n012-\n001-",
    "squares": "· 1 ⚑ ■\n· 1 2 ■\n· · 1 ■",
    "emoji": "0️⃣1️⃣🚩⬜\n0️⃣1️⃣2️⃣⬜\n0️⃣0️⃣1️⃣⬜",
    "csv": ",A,B,C,D\n1,0,1,F,?\n2,0,1,2,?\n3,0,0,1,?",
    "csv of floats": ",A,B,C,D\n1.0,0.0,1.0,F,?\n2.0,0.0,1.0,2,?\n3E+00,0.0,0.0,1,?",
    "labels": "   0 1 2 3\n0  0 1 F .\n1  0 1 2 .\n2  0 0 1 .",
    "letters": "  a b c d\n3 0 1 F ? 3\n2 0 1 2 ? 2\n1 0 0 1 ? 1\n  a b c d",
    "lettered rows": "  1 2 3 4\nA 0 1 F ?\nB 0 1 2 ?\nC 0 0 1 ?",
    "row labels": "0: 0 1 F ?\n1: 0 1 2 ?\n2: 0 0 1 ?",
    "touching labels": " |1234|\n-|----|\n1|/1*.|\n2|/12.|\n3|//1.|\n-|----|",
    "box": "┌─────────┐\n│ 0 1 F ? │\n│ 0 1 2 ? │\n│ 0 0 1 ? │\n└─────────┘",
    "blank zeros": "+-+-+-+-+\n| |1|F|#|\n+-+-+-+-+\n| |1|2|#|\n| | |1|#|\n+-+-+-+-+",
    "blank covers": "| 0 | 1 | F |   |\n| 0 | 1 | 2 |   |\n| 0 | 0 | 1 |   |",
    "markdown": "| | A | B | C | D |\n|---|---|---|---|---|\n|1|0|1|F|?|\n|2|0|1|**2**|?|\n|3|0|0|1|?|",
    "markdown, no heading": "| | | | |\n|-|-|-|-|\n|0|1|F|?|\n|0|1|2|?|\n|0|0|1|?|",
    "reddit table": "0|1|F|?\n:-:|:-:|:-:|:-:\n0|1|2|?\n0|0|1|?",
    "brackets": "[0][1][F][ ]\n[0][1][2][ ]\n[0][0][1][ ]",
    "strings": '["01F.", "012.", "001."]',
    "lists": "[['0', '1', 'F', '?'],\n ['0', '1', '2', '?'],\n ['0', '0', '1', '?']]",
    "size": "3 4\n01F?\n012?\n001?",
    "words": "Is there a safe move?\n-------\n01F?\n012?\n001?\nThanks!",
}


@pytest.mark.parametrize("name", NOTATIONS)
def test_a_notation_however_it_was_saved(name):
    for saving, save in SAVINGS.items():
        if saving not in ("titled", "utf-16 without a bom") or NOTATIONS[name].isascii():
            assert read(save(NOTATIONS[name] + "\n")) == Position.from_rows(ROWS), saving


@pytest.mark.parametrize(
    "text",
    [
        "2\n{}",
        "4x3x2\n{}",
        "3 4 2\n{}",
        "Mines: 2\n{}",
        "{}\n2 mines",
        "{}\n1 mine left",
        "{}\nMines 1, time 0:04, practice",
    ],
)
def test_the_total_comes_from_the_option_and_else_from_the_text(text):
    text = text.format(NOTATIONS["ours"])
    assert read_text(text) == Position.from_rows(ROWS, 2)
    assert read_text(text, mines=3) == Position.from_rows(ROWS, 3)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("? ? ? ? ?\n1 1 2 1 1\n0 0 0 0 0", [".....", "11211", "00000"]),
        ("----\n1111\n0000", ["....", "1111", "0000"]),
        ("1111\n0000", ["1111", "0000"]),
        ("1F1\n111\n000", ["1F1", "111", "000"]),
        ("###\n11#\n01#", ["...", "11.", "01."]),
        ("11#\n01#", ["11.", "01."]),
        ("1 2 3\n? ? ?", ["123", "..."]),
        ("1 2 3 4 5\n? 1 ? ? ?", [".1..."]),
    ],
)
def test_no_row_is_skipped_and_the_rest_taken_for_another_format(text, rows):
    assert read_text(text) == Position.from_rows(rows)


@given(
    st.data(),
    st.integers(2, 4),
    st.integers(3, 4),
    st.sampled_from("?#Hx.-_■"),
    st.sampled_from(["", " ", ","]),
)
def test_a_grid_is_read_whole_or_refused(data, height, width, cover, gap):
    row = st.text("0123F" + cover * 3, min_size=width, max_size=width)
    rows = data.draw(st.lists(row, min_size=height, max_size=height))
    try:
        found = read_text("\n".join(map(gap.join, rows)), as_position=True)
    except FormatError as error:
        assert "could be the size or a row" in str(error)
    else:
        assert found.to_rows() == [row.replace(cover, ".") for row in rows]


@pytest.mark.parametrize(
    "text",
    [
        "3 4\n..*.\n....\n*...",
        "2\n..x.\n....\nx...",
        "4x3x2\n..*.\n....\n*...",
        "########\n..*.\n....\n*...",
        "#12\n..*.\n....\n*...",
        "0️⃣1️⃣💣1️⃣\n1️⃣2️⃣1️⃣1️⃣\n💣1️⃣0️⃣0️⃣",
        "||:blue_square:||||:one:||||:boom:||||:one:||\n||1|| ||2|| ||1|| ||1||\n>!💣!< >!1!< >!0!< >!0!<",
        "  0 1 2 3\n0 . . * .\n1 . . . .\n2 * . . .",
        "https://example.org/mines.html#4x3:208",
        "Try [this](https://example.org/mines.html#4x3%3A208).",
    ],
)
def test_boards_in_other_notations(text):
    assert read_text(text) == BOARD


def test_a_valid_board_is_a_position_only_when_asked():
    assert read_text("1x\n11") == SharedBoard(layout_of(".*", ".."))
    assert read_text("1x\n11", as_position=True) == Position.from_rows(["1.", "11"])
    assert read_text("2x1x1\n1F", as_position=True) == Position.from_rows(["1F"], 1)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a b c\n1 2 1\n0 0 0", "Line 1 could be a title or a row"),
        ("@ @ @ @\n1 2 2 1\n0 0 0 0", "Line 1 could be a title or a row"),
        ("? ? ? ?\n1 * 1", "Line 2 has 3 cells, but line 1 has 4"),
        ("####\n1F1\n111", "Line 2 has 3 cells, but line 1 has 4"),
        ("NaN,1,F,?\n0,1,2,?\n0,0,1,?", "Line 1 could be a title or a row"),
        ("NaN,1,1\n0,1,x\n0,1,1", "Line 1 could be a title or a row"),
        ("0 1 F ?\n0 1 2 ?\nabout 0 0 1 ?", "Line 3 could be a title or a row"),
        ("  a b c\n1 ? ? ?\n2 1 oops 1", "Line 3 could be a title or a row"),
        ("??q?\n1221", "Line 1 has 'q'"),
        ("1221\n??q?", "Line 2 has 'q'"),
        ("■■1\n□11", "could mean covered"),
        ("|0|1|?|\n| |1|?|", "Line 2 has a blank cell"),
        ("1 1   ?\n1 2   ?", "Line 1 has a gap"),
        ("2 2\n? ?\n1 1", "Line 1 could be the size or a row"),
        ("5 4\n???\n111", "nor the size of the 3x2 grid"),
        ("??\n11\n\n??\n22", "the second starts at line 4"),
        ("Position: 2x3, 1 mine\n??\n11", "the grid is 2x2"),
        ("#99", "a title, but no grid"),
        ("My board\n#99999990", "a title, but no grid"),
        ("Mines: 9\n??\n11", "holds 0 to 4 mines"),
        ("https://example.org/mines.html", "nothing is ever fetched"),
    ],
)
def test_doubts_name_the_line_or_symbol(text, reason):
    with pytest.raises(MinesweeperError, match=reason):
        read_text(text)


@given(
    st.data(), st.integers(1, 6), st.integers(1, 8), st.sampled_from(["012345678.F", "01", ".", "F1", "0"])
)
def test_a_position_reads_back(data, height, width, cells):
    rows = data.draw(
        st.lists(st.text(cells, min_size=width, max_size=width), min_size=height, max_size=height)
    )
    position = Position.from_rows(rows, data.draw(st.none() | st.integers(0, height * width)))
    assert read_text(position_text.write(position)) == position


@pytest.mark.parametrize("ending", ["won", "0.5 lost", "defeat", "blast", "boom", "nonstandard", "start"])
def test_a_rawvf_game_event_needs_no_time(ending):
    game = "Width: 2\nHeight: 1\nBoard:\n0*\nEvents:\n0.0 lc (8 8)\n0.0 lr (8 8)\n"
    assert read_text(game + ending) == read_text(game)


def test_names_in_either_code_page():
    for name in ("Jürgen", "Größe", "Jääskeläinen", "Émile Noël", "José", "O’Neil"):
        assert decode(name.encode("cp1252")) == name
    for name in ("王", "张三", "Tom王", "李A", "朱镕基", "Li Ming(李明)"):
        assert decode(name.encode("gbk")) == name


def test_mvf_is_named():
    for data, extension in ((b"\x11\x4d" + b"\xfe\1" * 40, ""), (bytes(80), ".MVF")):
        with pytest.raises(FormatError, match="MVF file is damaged"):
            read(data, extension)


@pytest.mark.parametrize("mode", [11, 12, 13])
def test_rmv_with_recursive_chords_is_refused(mode):
    with pytest.raises(FormatError, match="recursive"):
        read(rmv(2, mode=mode))
