"""Styled text as values, and fitting it to a width. It is never read as markup."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.style import Style

from ..pens import TEXT, Colour, Pen, Weight

Click = str | Callable[[], object]
"""An action's name, or a function to call."""


class Span(NamedTuple):
    text: str
    pen: Pen | Style = TEXT
    """A `Style` is for cells of a board, whose colours are the painter's."""
    click: Click | None = None
    ground: Colour | None = None
    """If not that of the widget."""


Line = Sequence[Span]
Block = Sequence[Line]

_WORD = re.compile(r"\n| +|[^ \n]+")


def width_of(line: Line) -> int:
    return sum([cell_len(span.text) for span in line])


def gap(width: int) -> Span:
    return Span(" " * width)


def fit(line: Line, width: int) -> list[Span]:
    """Padded or cropped to exactly this width."""
    spans: list[Span] = []
    for span in line:
        if cell_len(span.text) > width:
            return [*spans, span._replace(text=set_cell_size(span.text, max(width, 0)))]
        spans.append(span)
        width -= cell_len(span.text)
    return [*spans, gap(width)]


def centred(line: Line, width: int) -> list[Span]:
    return [gap((width - width_of(line)) // 2), *line]


def spread(left: Line, right: Line, width: int) -> list[Span]:
    """One part at each end. The left gives way."""
    return [*fit(left, width - width_of(right)), *right]


def first_fitting(width: int, *choices: Line) -> Line:
    return next((line for line in choices if width_of(line) <= width), choices[-1])


def on(ground: Colour, line: Line) -> list[Span]:
    """On another ground, except where a span has its own."""
    return [span._replace(ground=span.ground or ground) for span in line]


def clicking(click: Click | None, line: Line) -> list[Span]:
    """With something to do on a click, except where a span has its own."""
    return [span._replace(click=span.click or click) for span in line]


def beside(*columns: tuple[Block, int], between: int = 1) -> list[Line]:
    """Blocks side by side, each with its width."""
    lines: list[Line] = []
    for parts in zip_longest(*(block for block, _ in columns), fillvalue=()):
        cells = [[gap(between), *fit(part, width)] for part, (_, width) in zip(parts, columns, strict=True)]
        lines.append([span for cell in cells for span in cell][1:])
    return lines


def flow(items: Iterable[Line], width: int, between: int = 1) -> list[Line]:
    """Items such as chips, as many to a line as fit."""
    lines: list[list[Span]] = []
    for item in items:
        if lines and width_of(lines[-1]) + between + width_of(item) <= width:
            lines[-1] += [gap(between), *item]
        else:
            lines.append(list(item))
    return list(lines)


def wrap(line: Line | str, width: int, pen: Pen = TEXT) -> list[Line]:
    """Broken at spaces and newlines, with nothing left out. `pen` is for plain text. A chip stays whole."""
    width = max(width, 1)
    lines: list[list[Span]] = [[]]
    space: list[Span] = []
    for word in _words([Span(line, pen)] if isinstance(line, str) else line):
        if word[0].text == "\n":
            lines.append([])
            space = []
        elif word[0].text.isspace() and not _is_chip(word[0]):
            space = word if lines[-1] else []
        else:
            if lines[-1] and width_of([*lines[-1], *space, *word]) > width:
                lines.append([])
                space = []
            lines[-1] += space
            space = []
            for span in word:
                _add_chopped(lines, span, width)
    return list(lines)


def _is_chip(span: Span) -> bool:
    return (
        isinstance(span.pen, Style) or span.pen.weight in (Weight.BANNER, Weight.FOCUSED) or bool(span.ground)
    )


def _words(line: Line) -> list[list[Span]]:
    """Runs of spaces, newlines, and what lies between them, which may be in several pens."""
    words: list[list[Span]] = []
    joins = False
    for span in line:
        for text in [span.text] if _is_chip(span) else _WORD.findall(span.text):
            solid = _is_chip(span) or text[0] not in " \n"
            if not (solid and joins):
                words.append([])
            words[-1].append(span._replace(text=text))
            joins = solid
    return words


def _add_chopped(lines: list[list[Span]], span: Span, width: int) -> None:
    for part in chop_cells(span.text, width) if cell_len(span.text) > width else [span.text]:
        if lines[-1] and width_of(lines[-1]) + cell_len(part) > width:
            lines.append([])
        lines[-1].append(span._replace(text=part))
