"""Each property runs briefly by default, and at length among the slow tests."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_tui import MinesweeperError, Position
from minesweeper_tui.formats.boards.writers import WRITERS
from minesweeper_tui.formats.detect import looks_pasted, read
from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.formats.text import position_text
from minesweeper_tui.formats.values import SharedBoard, Source
from minesweeper_tui.review.review import Review
from tests.formats.reading import read_text
from tests.review.games import keyboard_games, layouts

from .encoders import REPLAYS
from .test_boards import BOARD, SPELLINGS
from .test_positions import NOTATIONS

FILES = {name: text.encode() for name, text in SPELLINGS.items()} | REPLAYS
FILES |= {"mbf": WRITERS["mbf"].encode(BOARD), "position": b"3x2x2\n1HH\nHFH\n"}
PIECES = st.binary(max_size=3) | st.text('019*.x,:-[]" \t\nHF?`', max_size=4).map(str.encode)
TYPED_PIECES = [
    *"0123489?#Hx.-_*F!/ ,;\t|[]'\"`:=+~abc■⬜·⚑│─┼…²٣１\xa0\x85\u2028\ufe0f\u200b",
    *("---", "###", "#12", "-1", "2.0", "999999999", "9" * 30, "3x2", "||", ">!", "!<", ":one:", "**", "```"),
    *("Mines: ", " mines left", "Position: 3x2", ", total unknown", "Title", "://", "Board:", "Events:"),
]
TYPED_LINES = st.lists(st.sampled_from(TYPED_PIECES), max_size=6).map("".join)

lengths = pytest.mark.parametrize("scale", [1, pytest.param(50, marks=pytest.mark.slow)])


@st.composite
def damaged(draw, data):
    for _ in range(draw(st.integers(0, 3))):
        at, piece = draw(st.integers(0, len(data))), draw(PIECES)
        data = data[:at] + piece + data[at + draw(st.sampled_from([len(piece), 0, 1, 5])) :]
    return data[: draw(st.none() | st.integers(0, len(data)))]


@lengths
@pytest.mark.parametrize("name", FILES)
def test_damage_gives_a_value_or_our_own_error(name, scale):
    @settings(max_examples=30 * scale)
    @given(damaged(FILES[name]))
    def check(data):
        with suppress(MinesweeperError):
            assert isinstance(read(data, f".{name[:3]}"), Source)

    check()


@st.composite
def mistyped(draw):
    """A position in some notation, or nothing, with lines added, lost, doubled and changed."""
    lines = draw(st.just("") | st.sampled_from(list(NOTATIONS.values()))).splitlines()
    for _ in range(draw(st.integers(1, 4))):
        at, new = draw(st.integers(0, len(lines))), draw(TYPED_LINES)
        old, cut = "".join(lines[at : at + 1]), draw(st.integers(0, 12))
        changes = [[new, old], [], [old, old], [old[:cut] + new + old[cut + 1 :]]]
        lines[at : at + 1] = draw(st.sampled_from(changes))
    return "\n".join(lines)


@lengths
def test_a_mistyped_position_gives_a_value_or_our_own_error(scale):
    @settings(max_examples=300 * scale)
    @given(mistyped(), st.booleans(), st.none() | st.integers(0, 13))
    def check(text, as_position, mines):
        assert looks_pasted(text) in (True, False)
        try:
            found = read_text(text, as_position, mines)
        except MinesweeperError:
            return
        if isinstance(found, Position):
            assert read_text(position_text.write(found)) == found
        else:
            assert isinstance(found, Source) and not as_position and mines is None

    check()


@lengths
def test_a_board_reads_back_equal(scale):
    @settings(max_examples=100 * scale)
    @given(layouts(), st.data())
    def check(layout, data):
        start = data.draw(st.sampled_from([None, *~layout.mines]))
        for name, writer in WRITERS.items():
            written = writer.encode(SharedBoard(layout, start))
            assert read(written) == (layout, start if name == "code" else None, None), name

    check()


def outcome(replay):
    review = Review.of(replay)
    judged = [(turn.time_ms, turn.move, turn.judgement) for turn in review.turns if turn.judgement]
    return review.end.board, review.figures.time_ms, judged


@lengths
def test_a_keyboard_game_reads_back_with_the_same_result_time_and_verdicts(scale, short_searches):
    @settings(max_examples=60 * scale)
    @given(keyboard_games())
    def check(replay):
        assert outcome(read(rawvf.write(replay).encode())) == outcome(replay)

    check()


@lengths
def test_a_valid_board_stays_that_board_however_it_is_typed(scale):
    titles = [
        "",
        "Game 12\n",
        "# Hard\n",
        "Expert, 99 mines\n",
        "My board\n" + "-" * 40 + "\n",
        "#" * 40 + "\n",
    ]

    @settings(max_examples=100 * scale)
    @given(layouts(), st.sampled_from("*xXM"), st.sampled_from(["", " ", ",", "\t"]), st.data())
    def check(layout, mine, gap, data):
        hidden = data.draw(st.text("012345678"))
        spelling = str.maketrans("*" + hidden, mine + "." * len(hidden))
        rows = [gap.join(layout.row_text(row).translate(spelling)) for row in range(layout.grid.rows)]
        title = data.draw(st.sampled_from(titles)) if layout.count and layout.grid.cols > 2 else ""
        assert read((title + "\n".join(rows)).encode()) == SharedBoard(layout)

    check()
