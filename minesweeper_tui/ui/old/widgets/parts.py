"""Frames, chips, tabs and meters, for every screen."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from rich.cells import cell_len

from ..pens import ACCENT, FAINT, INFO, MUTED, TEXT, Colour, Pen
from .text import Block, Click, Line, Span, fit, gap, spread, width_of

FRAME_WIDTH, FRAME_HEIGHT = 4, 2
"""What a frame takes from its content: a line and a space at each side, and a line above and below."""
_BARS = " ▁▂▃▄▅▆▇█"


def frame(
    title: str, body: Block, width: int, height: int | None = None, pen: Pen = FAINT, note: Line | str = ""
) -> list[Line]:
    """A panel of exactly this size, or as tall as its body. The note goes in its lower edge."""
    rows = len(body) if height is None else max(height - FRAME_HEIGHT, 0)
    lines = [*body[:rows], *[()] * (rows - len(body))]
    sides = [[Span("│ ", pen), *fit(line, width - FRAME_WIDTH), Span(" │", pen)] for line in lines]
    foot = [Span(note, MUTED)] if isinstance(note, str) else note
    return [top_edge([Span(title, TEXT.bold)], width, pen), *sides, bottom_edge(foot, width, pen)]


def top_edge(label: Line, width: int, pen: Pen = FAINT, corners: str = "╭╮") -> Line:
    label = _label(label, width)
    return [Span(f"{corners[0]}─", pen), *label, Span("─" * (width - 3 - width_of(label)) + corners[1], pen)]


def bottom_edge(label: Line, width: int, pen: Pen = FAINT) -> Line:
    label = _label(label, width)
    return [Span("╰" + "─" * (width - 3 - width_of(label)), pen), *label, Span("─╯", pen)]


def _label(label: Line, width: int) -> Line:
    return [gap(1), *label, gap(1)] if 0 < width_of(label) <= width - 5 else []


class ChipState(Enum):
    PLAIN = auto()
    CHOSEN = auto()
    FOCUSED = auto()
    """Keys act on it."""


def chip(text: str, state: ChipState = ChipState.PLAIN, click: Click | None = None) -> Span:
    """A small button. Each state shows without colour too: chosen is reversed, and focused underlined."""
    if state is ChipState.PLAIN:
        return Span(f" {text} ", TEXT, click, Colour.CHIP)
    return Span(f" {text} ", ACCENT.focused if state is ChipState.FOCUSED else MUTED.banner, click)


def badge(text: str, pen: Pen = ACCENT) -> Span:
    return Span(f" {text} ", pen.banner)


def tabs(titles: Sequence[str], current: int, choose: Callable[[int], object]) -> list[Span]:
    return [
        Span(f" {title} ", ACCENT.banner if at == current else MUTED, partial(choose, at))
        for at, title in enumerate(titles)
    ]


def chooser(text: str, turn: Callable[[int], object], width: int) -> list[Span]:
    """A value between two arrows, which go to the one before and the next. It may lose its later clauses."""
    while cell_len(text) + 6 > width and ", " in text:
        text = text.rpartition(", ")[0]
    return [
        Span(" ‹ ", MUTED, partial(turn, -1)),
        Span(text, TEXT.bold, partial(turn, 1)),
        Span(" › ", MUTED, partial(turn, 1)),
    ]


def meter(share: float, width: int, pen: Pen = INFO) -> list[Span]:
    """Anything above nothing shows, and only the whole fills it."""
    filled = width if share >= 1 else min(max(int(share * width), share > 0), width - 1)
    return [Span("━" * filled, pen), Span("─" * (width - max(filled, 0)), FAINT)]


def sparkline(values: Sequence[float], pen: Pen = INFO) -> Span:
    """A column a value, from zero up to the largest."""
    top = max(values, default=0) or 1
    return Span("".join(_BARS[round(max(value, 0) / top * (len(_BARS) - 1))] for value in values), pen)


def figure(name: str, value: str, width: int, pen: Pen = TEXT) -> Line:
    """A name at the left and its value at the right."""
    return spread([Span(name, MUTED)], [Span(f" {value}", pen.bold)], width)
