"""The generated screenshots are what the reader is judged by, so their truth is checked too."""

import pytest

from minesweeper_tui import Position, analyze

from . import lettering, tiles
from .skins import screenshot


def test_the_held_out_set_shares_no_skin_or_font_with_the_tuning_set():
    assert not set(tiles.TUNING) & set(tiles.HELD_OUT)
    assert not set(lettering.TUNING) & set(lettering.HELD_OUT)


@pytest.mark.parametrize("held_out", [False, True])
def test_a_seed_gives_one_picture_of_a_possible_position(held_out):
    shot = screenshot(3, held_out, shape=(9, 12))
    assert shot.image.tobytes() == screenshot(3, held_out, shape=(9, 12)).image.tobytes()
    assert analyze(Position.from_rows(shot.rows)) is not None  # It raises if the numbers contradict.
    ys, xs = shot.edges
    assert (len(ys), len(xs)) == (10, 13)
    assert 0 <= ys[0] < ys[-1] <= shot.image.height
    assert 0 <= xs[0] < xs[-1] <= shot.image.width
