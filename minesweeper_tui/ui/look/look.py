"""A theme fitted to what the terminal can show."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from rich.style import Style
from textual.color import Color

from .glyphs import ASCII_GLYPHS, GLYPHS
from .themes import DEFAULT_THEME, THEMES, THEMES_256, Colours
from .tones import Tone


class Depth(Enum):
    NONE = auto()
    SIXTEEN = auto()
    PALETTE = auto()
    """256 colours."""
    FULL = auto()


# The terminal's own sixteen: rounding a theme to them gives wrong hues.
_SIXTEEN = Colours(
    background="black",
    panel="black",
    chip="bright_black",
    faint="bright_black",
    text="bright_white",
    muted="white",
    accent="bright_yellow",
    good="bright_green",
    bad="bright_red",
    info="bright_cyan",
    ink="black",
    covered=("bright_black", "bright_black"),
    opened=("black", "black"),
    speck="white",
    flagged="bright_black",
    flag="bright_white",
    mined="red",
    cursor="yellow",
    cursor_ink="black",
    digits=(
        *("bright_cyan", "bright_green", "bright_red", "bright_magenta"),
        *("bright_yellow", "cyan", "bright_white", "white"),
    ),
    done_digits=("cyan", "green", "red", "magenta", "yellow", "cyan", "white", "white"),
    tints=("magenta", "cyan", "bright_magenta", "bright_cyan"),
    risks=("bright_white", "bright_yellow", "yellow", "bright_red", "red"),
)


@dataclass(frozen=True, eq=False)
class Look:
    theme: str = DEFAULT_THEME
    depth: Depth = Depth.FULL
    ascii_only: bool = False
    own_glyphs: Mapping[str, str] = field(default_factory=dict)
    recede: bool = True
    """Numbers with nothing left to do are dimmed."""
    cell_size: str = "auto"
    """One of `cell_sizes.CELL_SIZES`."""

    @property
    def themed(self) -> bool:
        return self.depth in (Depth.PALETTE, Depth.FULL)

    @cached_property
    def colours(self) -> Colours:
        if not self.themed:
            return _SIXTEEN
        return (THEMES if self.depth is Depth.FULL else THEMES_256)[self.theme]

    @cached_property
    def glyphs(self) -> dict[str, str]:
        if self.ascii_only:
            return ASCII_GLYPHS | {name: glyph for name, glyph in self.own_glyphs.items() if glyph.isascii()}
        return {**GLYPHS, **self.own_glyphs}

    @property
    def safe_cell(self) -> str:
        """How a sentence points at the cell that is marked as safe."""
        return f"The {self.glyphs['sure_safe']} cell"

    @property
    def guess_cell(self) -> str:
        """How the middle of a sentence points at the cell that is marked as the bot's guess."""
        return f"the {self.glyphs['guess']} cell"

    def paint(self, ink: str, ground: str, bold: bool = False, stands_out: bool = False) -> Style:
        """Without colour, what `stands_out` is drawn reversed."""
        if self.depth is Depth.NONE:
            return Style(bold=bold, reverse=stands_out)
        return Style(color=ink, bgcolor=ground, bold=bold and ink != "black")  # Bold black shows as grey.

    def blend(self, first: str, second: str, share: float) -> str:
        """`first` moved towards `second`; just `first` where colours cannot be mixed."""
        if not self.themed:
            return first
        return Color.parse(first).blend(Color.parse(second), share).hex6

    def colour(self, tone: Tone) -> str:
        return str(getattr(self.colours, tone.name.lower()))

    def on_background(self, tone: Tone) -> Style:
        """For a widget that paints its own lines."""
        return self._on_background[tone]

    @cached_property
    def _on_background(self) -> dict[Tone, Style]:
        return {tone: self.paint(self.colour(tone), self.colours.background) for tone in Tone}

    @property
    def is_dark(self) -> bool:
        return not self.themed or Color.parse(self.colours.background).brightness < 0.5
