import re
import textwrap

import pytest

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.cellset import CellSet
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.replay import Mode, Replay, TimedMove
from minesweeper_tui.formats.boards import challenge
from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.formats.values import Challenge, FormatError
from minesweeper_tui.play.sources import load_sources, read_pasted
from tests.formats.reading import read_text
from tests.helpers import UNDO, flag, layout_of, reveal

ROW = layout_of("....*")


def replay_of(*moves, layout=ROW, gap_ms=100, flood=False, **more):
    record = tuple(TimedMove(at * gap_ms, move) for at, move in enumerate(moves))
    return Replay(layout, record, flood, **more)


def expert(player="Ann"):
    layout = deal(Options(*LEVELS["expert"]), 1, (8, 15))
    moves = [reveal(*cell) for cell in [(8, 15), *~layout.mines]]
    return replay_of(*moves, layout=layout, flood=True, player=player)


WIN = [reveal(0, col) for col in range(4)]
BOARD = challenge.of(expert())
WORD = challenge.write(BOARD)


def test_a_split_is_when_that_share_was_first_open():
    board = challenge.of(replay_of(*WIN, player="Ann"))
    splits = (0,) * 5 + (100,) * 5 + (200,) * 5 + (300,) * 5
    assert board == (ROW, (0, 0), Challenge("Ann", 300, splits, helped=False, flood=False))
    assert read_text(challenge.write(board)) == board


def test_a_long_game_keeps_its_time_and_nearly_its_splits():
    board = challenge.of(replay_of(*WIN, gap_ms=1_000_003))
    read = read_text(challenge.write(board)).challenge
    assert read.time_ms == read.splits[-1] == 3_000_009
    assert read.splits == pytest.approx(board.challenge.splits, abs=50)


@pytest.mark.parametrize(
    ("replay", "helped"),
    [
        (replay_of(*WIN, mode=Mode.UPK), True),
        (replay_of(WIN[0], reveal(0, 4), UNDO, *WIN[1:]), True),
        (replay_of(flag(0, 4), UNDO, *WIN), False),
        (replay_of(*WIN, UNDO, WIN[-1]), False),
    ],
)
def test_it_says_whether_the_game_was_helped(replay, helped):
    assert read_text(challenge.write(challenge.of(replay))).challenge.helped is helped


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("", ""),
        ("[b]=1+1 `x` 99 mswrace1", "[b]=1+1 `x` 99 mswrace1"),
        ("a\x1b[2J\nb", "a?[2J b"),
        ("x" * 66, "x" * 66),
        ("x" * 500, "x" * 63 + "..."),
        ("雷" * 40, "雷" * 21 + "..."),
        ("💣" * 40, "💣" * 15 + "..."),
    ],
)
def test_any_name_fits_one_word_of_300_characters_on_expert(name, read):
    word = challenge.write(challenge.of(expert(name)))
    assert re.fullmatch("[a-z0-9]{1,300}", word)
    assert read_text(word).challenge.player == read


@pytest.mark.parametrize(
    "message",
    [
        f"`{WORD}`",
        f"“{WORD}”.",
        f"```\n{WORD}\n```\nand\n```\n1 2\n```",
        WORD.upper(),
        textwrap.fill(f"Expert · 99.000 s · 77% · {WORD} 99 mines!", 37, initial_indent="> "),
        textwrap.fill(WORD, 7, initial_indent="> > ", subsequent_indent="> > ").replace("\n", "\r\n"),
        "\u200b".join(textwrap.wrap(WORD, 30)),
        f"[12:01] 小明: 来{WORD}吧 https://example.org/#a",
        f"> {WORD[:40]}…\n> {WORD}\nHere it is again: {WORD}",
    ],
)
@pytest.mark.parametrize("read", [load_sources, read_pasted])
def test_it_survives_a_chat(read, message):
    assert read(message) == [BOARD]


def test_every_cut_is_refused_as_one():
    for kept in range(len("mswrace"), len(WORD)):
        with pytest.raises(FormatError, match="cut short: it must end"):
            read_text(f"Try {WORD[:kept]} and tell me")
    with pytest.raises(FormatError, match="it must begin"):
        load_sources(WORD[20:])[0]


def test_every_changed_or_missing_character_is_refused():
    for at in range(len("mswrace"), len(WORD) - 2):
        for other in {"a", "b", "0", "!", ""} - {WORD[at]}:
            with pytest.raises(FormatError, match="altered"):
                challenge.read(WORD[:at] + other + WORD[at + 1 :])


def test_two_challenges_are_refused():
    with pytest.raises(FormatError, match="more than one challenge"):
        read_text(f"{WORD}\n{challenge.write(challenge.of(replay_of(*WIN)))}")


def test_a_good_checksum_does_not_excuse_nonsense():
    with pytest.raises(FormatError, match="first cell is a mine"):
        read_text(challenge.write(BOARD._replace(start=next(iter(BOARD.layout.mines)))))
    backwards = BOARD.challenge._replace(splits=BOARD.challenge.splits[::-1])
    with pytest.raises(FormatError, match="run backwards"):
        read_text(challenge.write(BOARD._replace(challenge=backwards)))


def test_a_replay_that_quotes_a_challenge_is_a_replay():
    assert isinstance(read_text(rawvf.write(expert(WORD))), Replay)


@pytest.mark.parametrize(
    ("replay", "cause"),
    [
        (replay_of(*WIN[:2]), "Only a won game"),
        (replay_of(WIN[0], reveal(0, 4)), "Only a won game"),
        (replay_of(flag(0, 0), layout=layout_of("*")), "a cell to open"),
        (replay_of(*WIN, gap_ms=2**31), "49 days"),
        (replay_of(WIN[0], layout=Layout(CellSet.of(Grid(100, 101))), flood=True), "at most 10,000 cells"),
    ],
)
def test_what_makes_no_challenge(replay, cause):
    with pytest.raises(FormatError, match=cause):
        challenge.of(replay)
