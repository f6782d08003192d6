"""A ranked game cannot choose its seed, so these lay a known layout as the app's worker would."""

from minesweeper_tui.deal.options import Options
from minesweeper_tui.play.setup import Setup
from tests.helpers import layout_of, reveal

LAYOUT = layout_of("..*..")
FIRST, WINNING, LOSING = reveal(0, 0), reveal(0, 4), reveal(0, 2)


def ranked_setup(time_limit=None):
    return Setup(Options(LAYOUT.grid, LAYOUT.count), time_limit)


def start(attempt):
    attempt.lay(LAYOUT, FIRST.cell)
    attempt.play(FIRST)
    return attempt
