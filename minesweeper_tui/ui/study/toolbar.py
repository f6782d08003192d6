"""What can be clicked to edit the position: a line below the board, and the frames of the side panel."""

from functools import lru_cache

from ...engine.position import COVERED, FLAG, Position
from ...solver.odds.odds_map import OddsMap
from ..actions import Keymap
from ..look.look import Look
from ..old.pens import ACCENT, BAD, GOOD, MUTED, TEXT, Pen
from ..old.widgets.parts import FRAME_WIDTH, ChipState, chip, figure, frame
from ..old.widgets.text import Block, Line, Span, centred, clicking, first_fitting, gap

_SHAPING = {
    "Row": (("+↑", "row_above"), ("+↓", "row_below"), ("-", "remove_row")),
    "Col": (("+←", "column_left"), ("+→", "column_right"), ("-", "remove_column")),
}


@lru_cache(maxsize=32)
def toolbar(width: int, look: Look, here: str) -> Line:
    """`here` is the character of the cursor's cell."""
    choices = [(str(number), str(number), f"number_{number}") for number in range(9)]
    choices += [(COVERED, look.glyphs["covered"], "cover"), (FLAG, look.glyphs["flag"], "flag")]
    values = [
        chip(label, ChipState.CHOSEN if character == here else ChipState.PLAIN, action)
        for character, label, action in choices
    ]
    shaping: list[Span] = []
    for title, buttons in _SHAPING.items():
        shaping += [Span(f"  {title} ", MUTED), *_spaced([chip(text, click=name) for text, name in buttons])]
    tight = [each._replace(text=each.text[1:]) for each in values]
    lines = [*_spaced(values), *shaping], [*values, *shaping], [*tight, *shaping], values, tight
    return centred(first_fitting(width, *lines), width)


def summary(width: int, position: Position, odds: OddsMap | None, keymap: Keymap) -> Block:
    inner = width - FRAME_WIDTH

    def editable(name: str, value: str, action: str) -> Line:
        line = figure(name, value, inner - len(key := f" {keymap.key(action)}"))
        return clicking(action, [*line, Span(key, ACCENT.bold)])

    def count(name: str, value: int | None, pen: Pen = TEXT) -> Line:
        return figure(name, "-" if value is None else f"{value:,}", inner - 2, pen if value else MUTED)

    body = [
        editable("Size", str(position.grid), "size"),
        editable("Total", "unknown" if position.mines is None else f"{position.mines:,}", "total"),
        count("Flags", position.cells.count(FLAG)),
        count("Proven safe", len(odds.safe) if odds else None, GOOD),
        count("Proven mines", len(odds.mines) if odds else None, BAD),
    ]
    return frame("Position", body, width)


def _spaced(chips: list[Span]) -> list[Span]:
    return [span for each in chips for span in (gap(1), each)][1:]
