"""What a review lays over a cell: the player's route, and the time spent."""

from enum import Enum, auto
from typing import NamedTuple

from ..look.look import Look

LEVELS = 9
ARROWS = "→↘↓↙←↖↑↗"
"""Clockwise from the east."""
_ASCII = str.maketrans(ARROWS + "•", ">\\v/<\\^/:")
_HEIGHTS, _ASCII_HEIGHTS = "▁▂▂▃▄▅▆▇█", "__::===##"


class TraceKind(Enum):
    TRAIL = auto()
    """The latest moves. The level is highest for the last."""
    ORDER = auto()
    """A move of the whole route. The level is the ninth of the game that it came in."""
    HEAT = auto()
    LEFT = auto()
    """A safe cell that was left for later."""
    STOP = auto()
    """Where a long jump or a return landed."""


class Trace(NamedTuple):
    kind: TraceKind
    level: int = LEVELS
    """From 1 to `LEVELS`."""
    symbol: str = ""

    @property
    def is_strong(self) -> bool:
        return self.level > LEVELS * 2 // 3

    def text(self, look: Look, under: str) -> str:
        """`under` is the cell's own glyph, which heat keeps. With few colours, the level is written."""
        if self.kind is TraceKind.HEAT and not look.themed:
            return (_ASCII_HEIGHTS if look.ascii_only else _HEIGHTS)[self.level - 1] * 2
        if self.kind is TraceKind.ORDER:
            under = "" if look.themed else str(self.level)
        elif self.kind is not TraceKind.HEAT:
            under = ""
        return under + (self.symbol.translate(_ASCII) if look.ascii_only else self.symbol)

    def colours(self, look: Look, ground: str) -> tuple[str, str]:
        """The ink and the ground for a cell that had this ground."""
        colours, share = look.colours, self.level / LEVELS
        if self.kind is TraceKind.LEFT:
            return colours.ink, colours.good
        if self.kind is TraceKind.STOP:
            return colours.ink, colours.text
        if self.kind is TraceKind.TRAIL:
            if self.is_strong:
                return colours.ink, look.blend(colours.info, ground, 1 - share)
            return colours.text, look.blend(ground, colours.info, 0.1 + 0.5 * share)
        ramp = (
            (colours.info, colours.good, colours.accent, colours.bad)
            if self.kind is TraceKind.ORDER
            else (look.blend(colours.background, colours.accent, 0.2), colours.accent, colours.bad)
        )
        step, part = divmod((self.level - 1) / (LEVELS - 1) * (len(ramp) - 1), 1)
        colour = look.blend(ramp[int(step)], ramp[min(int(step) + 1, len(ramp) - 1)], part)
        if not look.themed:
            return colours.text if colour == ground else colour, colours.background
        return colours.text if self.kind is TraceKind.HEAT and share < 0.3 else colours.ink, colour
