"""A replay keeps its player, its date and the terms on which it was played."""

import re
from dataclasses import replace

import pytest

from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.engine.replay import Mode, TimedMove
from minesweeper_tui.formats.detect import read
from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.review.figures import Clicks
from tests.formats import encoders
from tests.formats.encoders import GAME
from tests.helpers import flag

NUMBERS = "standard upk cheat standard standard no-guess no-guess no-luck forgiving forgiving forgiving"


@pytest.mark.parametrize(("number", "mode"), [*enumerate(NUMBERS.split()), (99, "unfair")])
def test_numbered_modes(number, mode):
    files = [encoders.evf(version, mode=number) for version in (3, 4)]
    for replay in map(read, files + [encoders.rmv(version, mode=number) for version in (1, 2)]):
        assert replay.mode == mode
        assert replay.moves_under_luck == (4 if mode in ("forgiving", "no-luck") else 0)
        assert replay.no_luck == (mode == "no-luck")


@pytest.mark.parametrize(
    ("flags", "mode"), [(0xE0, "standard"), (0xA0, "standard"), (0x80, "unfair"), (0, "standard")]
)
def test_only_an_evf_win_can_lack_the_fair_flag(flags, mode):
    assert read(bytes([3, flags]) + encoders.evf(3)[2:]).mode == mode


@pytest.mark.parametrize(
    ("word", "helped"),
    [("Classic", False), ("density", False), ("", False), ("UPK", True), ("CHEAT", True), ("x-ray", True)],
)
def test_named_modes(word, helped):
    assert read(encoders.rawvf(header=f"Mode: {word}\n")).mode.helped == helped


@pytest.mark.parametrize("mode", Mode)
def test_a_written_game_reads_back_as_what_it_was(mode):
    game = replace(
        GAME, mode=mode, player="Zoë 李", played_at=1_700_000_000.25, start=(0, 1), safe_start=False
    )
    game = replace(game, moves_under_luck=3, no_luck=True)
    back = read(rawvf.write(game).encode())
    assert (back, back.played_at) == (game, game.played_at)


def test_luck_ends_at_the_same_move_though_help_is_not_written():
    record = (GAME.record[0], TimedMove(1, Move(Kind.HELP)), *GAME.record[1:])
    assert read(rawvf.write(replace(GAME, record=record, moves_under_luck=3)).encode()).moves_under_luck == 2


def test_a_name_cannot_add_a_key():
    back = read(rawvf.write(replace(GAME, player="A\nSafeEdges: On\x1b")).encode())
    assert (back.player, back.safe_edges) == ("A SafeEdges: On?", False)


def test_a_win_is_written_as_parser_raw_needs_it():
    """It crashes on a `won` with a time, and counts no click that is off the board."""
    wasted = [Move(Kind.UNMARK), Move(Kind.REVEAL), Move(Kind.CHORD), flag(0, 0)]
    game = replace(GAME, record=(GAME.record[0], *(TimedMove(9, move) for move in wasted), *GAME.record[1:]))
    text = rawvf.write(game)
    assert text.endswith("\nwon\n")
    assert all(int(x) < 4 * 16 and int(y) < 3 * 16 for x, y in re.findall(r"\((\d+) (\d+)\)", text))
    back = read(text.encode())
    assert Clicks.of(back.record) == Clicks.of(game.record) == (3, 3, 2)
    assert [after.board for *_, after in back.play()] == [after.board for *_, after in game.play()]
