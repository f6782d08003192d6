"""Fitting all output to a lesser terminal."""

import math
import unicodedata
from functools import cache, lru_cache

from rich.cells import cell_len
from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

_CUBE = (0, 95, 135, 175, 215, 255)
_STAND_INS = {
    "─╌": "-",
    "━═≡": "=",
    "│▏▕▌▐▊▎": "|",
    "┃█▙▛▟▝": "#",
    "·…": ".",
    "▁▂▔": "_",
    "▃▄▅▀": "o",
    "▆▇": "#",
    "▶▸›→": ">",
    "‹←": "<",
    "▾▼↓": "v",
    "▴▲↑": "^",
    "↗↙": "/",
    "↘↖": "\\",
    "¶": "|",
    "░": ":",
    "★": "*",
    "●": "O",
    "○": "o",
    "✓": "+",
    "✗": "X",
    "⚑": "F",
    "•▘": "'",
}


@cache
def _stand_in(character: str) -> str:
    if character.isascii():
        return character
    known = next((plain for fancy, plain in _STAND_INS.items() if character in fancy), None)
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    width = cell_len(character)
    if "⠀" <= character <= "⣿":  # The dots of a chart.
        return " " if character == "⠀" else "."
    return (known or bare or ("+" if "─" <= character <= "╿" else "?")).ljust(width)[:width]


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment
            if segment.text.isascii()
            else segment._replace(text="".join(map(_stand_in, segment.text)))
            for segment in segments
        ]


def nearest_of_256(colour: RichColor) -> RichColor:
    """Rich's own rounding turns dark greys with a hint of blue into bright navy."""
    if colour.triplet is None:
        return colour
    wanted = colour.triplet
    steps = [min(range(6), key=lambda step: abs(_CUBE[step] - part)) for part in wanted]
    grey = min(max(round((sum(wanted) / 3 - 8) / 10), 0), 23)
    choices = map(RichColor.from_ansi, (16 + 36 * steps[0] + 6 * steps[1] + steps[2], 232 + grey))
    return min(choices, key=lambda choice: math.dist(choice.get_truecolor(), wanted))


@lru_cache(maxsize=1024)
def _rounded(style: Style) -> Style:
    ink, ground = (nearest_of_256(colour) if colour else None for colour in (style.color, style.bgcolor))
    return style + Style.from_color(ink, ground)


class Palette256Filter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, _rounded(style) if style else style) for text, style, _ in segments]
