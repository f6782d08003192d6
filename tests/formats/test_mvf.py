from dataclasses import replace
from datetime import datetime

import pytest

from minesweeper_tui.formats.detect import read
from minesweeper_tui.formats.values import FormatError
from tests.helpers import reveal

from .encoders import EARLY_LAYOUT, EVENTS, GAME, early_mvf, mvf, rawvf


@pytest.mark.parametrize(("version", "player"), [(75, ""), (76, "Ann"), (96, "Ann")])
def test_the_versions_with_no_header(version, player):
    replay = read(early_mvf(version))
    assert replay == replace(GAME, layout=EARLY_LAYOUT, player=player)
    assert replay.played_at is None


def test_an_early_file_may_lack_its_last_release():
    assert read(early_mvf(96, EVENTS[:6])).record[-1] == (1250, reveal(1, 2))


@pytest.mark.parametrize("version", [75, 76, 96])
def test_an_early_file_that_is_cut_or_padded_is_refused(version):
    data = early_mvf(version)
    for damaged in [data[:size] for size in range(25, len(data))] + [data + bytes(n) for n in (1, 22, 512)]:
        with pytest.raises(FormatError, match="cut short or damaged"):
            read(damaged, ".mvf")


@pytest.mark.parametrize("year", [2005, 2006])
@pytest.mark.parametrize("key", [0, 1, 999, 65535])
def test_any_key(year, key):
    assert read(mvf(year, key=key)) == GAME


@pytest.mark.parametrize(
    ("year", "number", "mode"),
    [
        (2005, 2, "standard"),
        (2006, 3, "upk"),
        (2007, 4, "cheat"),
        (2007, 9, "unfair"),
        (2008, 1, "upk"),
    ],
)
def test_modes(year, number, mode):
    assert read(mvf(year, mode=number)).mode == mode


@pytest.mark.parametrize(("stored", "day"), [(9, 9), (0, 1)])
def test_the_date(stored, day):
    assert read(mvf(2007, day=stored)).played_at == datetime(2010, 3, day, 4, 5, 6).timestamp()


def test_the_path_is_that_of_the_same_game_in_rawvf():
    assert read(mvf(2005)).path == read(mvf(2007)).path == read(rawvf()).path > 0


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (mvf(2007) + bytes(2**20), "limit of 1 MiB"),
        (mvf(2009), "unknown version"),
        (mvf(2007, [*EVENTS[:2], (9000, "mv", (0, 0)), *EVENTS[2:]]), "runs backwards"),
        (mvf(2007, []), "never opens a cell"),
        (mvf(2007, [])[:-3] + b"\xff\xff\xff", "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, reason):
    with pytest.raises(FormatError, match=reason):
        read(data)
