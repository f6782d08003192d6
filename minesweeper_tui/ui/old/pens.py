"""How a piece of text is written, whatever the theme."""

from __future__ import annotations

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from rich.style import Style

from ..look.look import Depth, Look


class Colour(StrEnum):
    """Each is a field of `themes.Colours`."""

    BACKGROUND = auto()
    PANEL = auto()
    CHIP = auto()
    FAINT = auto()
    TEXT = auto()
    MUTED = auto()
    ACCENT = auto()
    GOOD = auto()
    BAD = auto()
    INFO = auto()


class Weight(StrEnum):
    PLAIN = auto()
    BOLD = auto()
    BANNER = auto()
    """The colour is the ground, not the ink."""
    FOCUSED = auto()
    """A banner that stands out from other banners, even without colour."""


class Pen(NamedTuple):
    colour: Colour
    weight: Weight = Weight.PLAIN

    @property
    def bold(self) -> Pen:
        return Pen(self.colour, Weight.BOLD)

    @property
    def banner(self) -> Pen:
        return Pen(self.colour, Weight.BANNER)

    @property
    def focused(self) -> Pen:
        return Pen(self.colour, Weight.FOCUSED)


TEXT, MUTED, ACCENT = Pen(Colour.TEXT), Pen(Colour.MUTED), Pen(Colour.ACCENT)
GOOD, BAD, INFO, FAINT = Pen(Colour.GOOD), Pen(Colour.BAD), Pen(Colour.INFO), Pen(Colour.FAINT)


@lru_cache(maxsize=1024)
def text_style(look: Look, pen: Pen, ground: Colour = Colour.BACKGROUND) -> Style:
    colours = look.colours
    colour = getattr(colours, pen.colour)
    if pen.weight in (Weight.BANNER, Weight.FOCUSED):
        banner = look.paint(colours.ink, colour, bold=True, stands_out=True)
        return banner + Style(underline=pen.weight is Weight.FOCUSED and look.depth is Depth.NONE)
    return look.paint(colour, getattr(colours, ground), bold=pen.weight is Weight.BOLD)
