"""A tiny example of each topic, and a sentence on how it works."""

from typing import NamedTuple

from ..engine.grid import Cell
from ..engine.position import COVERED, Position
from .puzzles.puzzle import Topic

_SAFE, _MINE, _BEST_GUESS = "s", "*", "?"
_AS_COVERED = str.maketrans(dict.fromkeys((_SAFE, _MINE, _BEST_GUESS), COVERED))


class Picture(NamedTuple):
    position: Position
    """A whole board, of at most 3 rows and 6 columns. It has a total only where that matters."""
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    """Every cell that it proves, less the flags."""
    best_guesses: tuple[Cell, ...]
    """Only for `guess` and `fifty`."""
    gist: str
    """The sentence in a few words."""
    sentence: str


def _picture(drawing: str, gist: str = "", sentence: str = "", total: int | None = None) -> Picture:
    rows = drawing.split()

    def marked(mark: str) -> tuple[Cell, ...]:
        return tuple((at, col) for at, row in enumerate(rows) for col, char in enumerate(row) if char == mark)

    position = Position.from_rows([row.translate(_AS_COVERED) for row in rows], total)
    return Picture(position, marked(_SAFE), marked(_MINE), marked(_BEST_GUESS), gist, sentence)


PICTURES = {
    Topic.SINGLE: _picture(
        "1Fs 11s",
        "A number that tells all by itself",
        "When a number has all its mines, its other cells are safe.",
    ),
    Topic.ONE_ONE: _picture(
        "..s. 11s.",
        "Two 1s that share a mine",
        "When a 1 touches every cell of another 1, they share a mine, so its other cells are safe.",
    ),
    Topic.ONE_TWO: _picture(
        "s..*. s123.",
        "A 2 that needs a cell of its own",
        "When a 2 has just one cell that a 1 does not touch, that is a mine, and the 1's own cells are safe.",
    ),
    Topic.ONE_TWO_ONE: _picture(
        "s*s*s s121s",
        "The mines face the 1s",
        "Along a wall, the mines of a 1-2-1 are opposite the 1s, and its other cells are safe.",
    ),
    Topic.ONE_TWO_TWO_ONE: _picture(
        "ss**ss s1221s",
        "The mines face the 2s",
        "Along a wall, the mines of a 1-2-2-1 are opposite the 2s, and its other cells are safe.",
    ),
    Topic.REDUCTION: _picture(
        "F2s.. 12*.. 01s..",
        "Subtract the mines that you know",
        "Take the known mines off each number, and a pattern shows: here it is a 1-1.",
    ),
    Topic.PAIR: _picture(
        "s..* s13*",
        "Any two numbers, read together",
        "When a number needs all its own cells to exceed its neighbour, the neighbour's own cells are safe.",
    ),
    Topic.CHAIN: _picture(
        "..s.. 12... 01...",
        "Three or more numbers, read together",
        "Three or more numbers can prove what no two do: these 1s give the 2 both its mines.",
    ),
    Topic.COUNT: _picture(
        "s.10 s.21 s1..",
        "Use the number of mines left",
        "When the numbers use up every mine that is left, all other cells are safe.",
        total=2,
    ),
    Topic.GUESS: _picture(
        "...1.. ..2111 ?.1000",
        "When no cell is certain",
        "When nothing is safe, open a cell that is seldom a mine and whose number will settle the rest.",
        total=4,
    ),
    Topic.FIFTY: _picture(
        "?100 ?310 **10",
        "Take it now, or will it be settled?",
        "When every cell that touches just one of a pair is a mine, nothing will settle it: guess now.",
        total=3,
    ),
    Topic.CLICKS: _picture(
        "1*s 11s sss",
        "Chord where it saves clicks",
        "Open a patch in the fewest clicks: here, a flag and a chord. Those from your games come first.",
    ),
    Topic.SPRINT: _picture(
        "...... s*s*ss 112110",
        "An Expert front, against the clock",
        "Clear a stretch of an Expert board at speed. None needs a guess, and all are the same size.",
    ),
}

FIRST_LESSON = _picture("01*s 0111")
TODAYS_ROUND = _picture("...... 112110 000000")
RUSH = _picture("...... 112211 000000")
