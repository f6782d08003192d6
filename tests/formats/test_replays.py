from dataclasses import replace

import pytest

from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.formats.detect import read, read_all
from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.formats.values import FormatError
from tests.helpers import UNDO, flag, layout_of, reveal, safe_mark
from tests.review.games import replay_of

from . import encoders
from .encoders import EVENTS, GAME, REPLAYS, avf, evf, rmv

TWO_RIGHT_CLICKS = [*EVENTS[:2], *((10, name, (0, 2)) for name in ("rc", "rr", "rc", "rr"))]


def moves(data):
    return [timed.move for timed in read(data).record]


@pytest.mark.parametrize("name", REPLAYS)
def test_every_format_gives_the_same_game(name):
    assert read(REPLAYS[name]) == GAME


def test_the_content_counts_and_not_the_extension():
    assert read(avf(), ".evf") == GAME


@pytest.mark.parametrize("name", [name for name in REPLAYS if name != "rawvf"])
def test_a_binary_replay_cut_before_its_last_event_ends_is_refused(name):
    data = REPLAYS[name].partition(b"\rSkin")[0]
    for size in range(2, len(data)):  # The "*" that begins an RMV file is a board.
        with pytest.raises(FormatError):
            read(data[:size], "." + name.rstrip("0123456789"))


@pytest.mark.parametrize(("name", "encoding"), [("王嘉宁", "gbk"), ("王嘉宁", "utf-8"), ("René", "cp1252")])
def test_names_in_any_code_page(name, encoding):
    player = name.encode(encoding)
    long_game = [*EVENTS[:2], *[EVENTS[2]] * 3000]
    files = [avf(player=player), encoders.mvf(2007, player=player), encoders.early_mvf(96, player=player)]
    files += [encoders.rawvf(events, player) for events in (EVENTS, long_game)]
    assert [read(data).player for data in files] == [name] * len(files)


def test_a_name_stays_on_one_line():
    assert read(rmv(2, player=b"Ann\nWon at 0.001")).player == "Ann Won at 0.001"


def test_question_marks():
    marked = [reveal(0, 0), flag(0, 2), safe_mark(0, 2)]
    assert moves(avf(TWO_RIGHT_CLICKS, marks=True)) == marked
    assert moves(encoders.rawvf(TWO_RIGHT_CLICKS, header="Marks: ON\n")) == marked
    assert moves(encoders.rawvf([(0, "mt", (0, 0)), *TWO_RIGHT_CLICKS])) == marked
    assert moves(encoders.mvf(2005, TWO_RIGHT_CLICKS, marks=True)) == marked
    assert moves(avf(TWO_RIGHT_CLICKS))[-1] == Move(Kind.UNMARK, (0, 2))


def test_flags_before_the_start_take_no_time():
    assert read(rmv(2, flags=[(2, 0)])).record == ((0, flag(2, 0)), *GAME.record)


@pytest.mark.parametrize("checksum", [b"", bytes(32)])
def test_a_set_gives_each_game_that_began(checksum):
    data = encoders.evfs(evf(4), evf(4, EVENTS[:1]), evf(3, EVENTS[:2]), checksum=checksum)
    assert read_all(data) == [GAME, replace(GAME, record=GAME.record[:1])]


def test_a_converted_evf():
    assert read(evf(4, converted=True)) == GAME


def test_evf_buttons_that_toggle():
    assert read(evf(4, codes={"mv": 1, "lc": 10, "lr": 10, "rc": 11, "rr": 11, "mc": 12, "mr": 12})) == GAME


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\r\n").encode(),
        lambda text: text.replace("Events:\n", "").encode(),
        lambda text: text.replace(".", ",").encode(),
        lambda text: text.replace(" (", " 9 9 (").replace(")", ") (l)").encode(),
        lambda text: (text + "number1 2 2\n300.010 won\n").encode(),
        lambda text: text.upper().replace("ANN", "Ann").encode("utf-16"),
    ],
)
def test_rawvf_dialects(change):
    assert read(change(REPLAYS["rawvf"].decode())) == GAME


@pytest.mark.parametrize("ending", ["", "300.010530.0172-nan" * 8])
def test_the_annotated_output_of_parser_raw(ending):
    notes = ["Cell pressed 1 1", "Cell opened (Number 0) 1 1", "0.000 Solved 3BV: 1 of 5", "Flag 3 1"]
    notes += ["Flag removed 3 1", "Questionmark removed 3 1", "Cell released (it is a Questionmark) 3 1"]
    text = REPLAYS["rawvf"].decode().replace("Board:", "RAW_Time: 300.010   \nRAW_3BV/s:           ")
    assert read((text.replace(")\n", ")\n" + "\n".join(notes) + "\n") + ending).encode()) == GAME


def test_time_starts_at_the_first_opening_and_never_steps_back():
    clicks = [(-500, (0, 0)), (700, (1, 2)), (690, (1, 3))]
    events = [(ms, name, cell) for ms, cell in clicks for name in ("lc", "lr")]
    assert [timed.time_ms for timed in read(encoders.rawvf(events)).record] == [0, 1200, 1200]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (avf(version=0), "FreeSweeper"),
        (rmv(3), "version 1 or 2"),
        (evf(4, mode=11), "recursive"),
        (encoders.evfs(evf(4), evf(4, mines=3)), "Game 2 of this EVFS file .* declares 3 mines"),
        (encoders.evfs(evf(4, [])), "no game that opens a cell"),
        (encoders.evfs(evf(4)) + bytes(60_000), "limit of 10,000 games"),
        (evf(3, mines=3), "declares 3 mines and holds 2"),
        (encoders.rawvf(header="Autoflag: On\n"), "autoflag"),
        (encoders.rawvf(header="Mines: 5\n"), "declares 5 mines"),
        (encoders.rawvf(header="SquareSize: 0\n"), "0 pixels"),
        (b"Width: 4\nHeight: 3\n", "has no board"),
        (encoders.rawvf([]), "never opens a cell"),
        (encoders.rawvf()[:-3], "Line 17 is not a RAWVF event"),
        (encoders.rawvf().replace(b"*000", b"*00"), "Line 7 should be a row of 4"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_on_reading(data, reason):
    with pytest.raises(FormatError, match=reason):
        read(data)


@pytest.mark.parametrize(
    ("replay", "reason"),
    [
        (replay_of(GAME.layout, reveal(0, 0), UNDO), "undo"),
        (replay_of(GAME.layout, reveal(0, 0), Move(Kind.TIME_UP)), "lost on time"),
        (replace(GAME, flood=False), "flood off"),
        (replay_of(layout_of("*"), flag(0, 0)), "no safe cell"),
        (replay_of(GAME.layout, flag(0, 0)), "no cell opened"),
        (replay_of(GAME.layout, flag(0, 0), reveal(0, 0)), "no cell opened"),
    ],
)
def test_refusals_on_writing(replay, reason):
    with pytest.raises(FormatError, match=reason):
        rawvf.write(replay)
