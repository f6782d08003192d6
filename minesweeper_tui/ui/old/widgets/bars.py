"""The header, the status line and the footer, fitted to a width."""

from collections.abc import Sequence
from functools import lru_cache

from ...actions import Keymap
from ...board.viewport import Viewport
from ..pens import ACCENT, BAD, MUTED, TEXT
from .parts import badge
from .text import Line, Span, centred, first_fitting, gap, spread, width_of


def counters(mines: int | None, time: str = "", button: Span | None = None) -> tuple[Span, ...]:
    """The middle of a header. The number of mines may be unknown."""
    spans = [Span("Mines ", MUTED), badge("?" if mines is None else f"{mines:>2}", BAD)]
    if button:
        spans += [gap(2), button]
    if time:
        spans += [Span("  Time ", MUTED), badge(time, TEXT)]
    return tuple(spans)


@lru_cache(maxsize=8)
def header(width: int, title: str, standing: str, notes: str, middle: Line = (), corner: str = "") -> Line:
    """When room is short the corner goes first, then the title or else the notes, and the middle's labels."""
    name, rank = Span(f" {title}", TEXT.bold), Span(f"  {standing}" if standing else "", MUTED)
    described = [name, rank, Span(f", {notes}" if notes else "", MUTED)]
    if width_of(middle) >= width:
        middle = [span if span.pen != MUTED else gap(1) for span in middle]
    middle, right = [gap(2 if width > 60 else 1), *middle], [Span(f"  {corner} ", MUTED)]
    if width < width_of([*described, *middle, *right]):
        right = []
    room = width - width_of([*middle, *right])
    brief = [Span(f" {standing}, {notes}" if notes else f" {standing}", MUTED)]
    choices = [described, brief, [name, rank]] if notes else [described]
    left = first_fitting(room, *choices, [Span(f" {standing}", MUTED)], [])
    spare = room - width_of(left)
    before = min(max((width - width_of(middle)) // 2 - width_of(left), 0), spare)
    return [*left, gap(before), *middle, gap(spare - before), *right]


def whereabouts(width: int, view: Viewport | None, *after: Span) -> Line:
    """Where the view is, when it does not hold the whole board."""
    if not (view and view.scrolls):
        return []
    rows, cols = (f"{axis.shown[0]}-{axis.shown[-1]}" for axis in view)
    place = [Span(f"rows {rows}, columns {cols} of {view.cols.cells}x{view.rows.cells}  ", MUTED), *after]
    return centred(first_fitting(width, place, [Span(f"rows {rows}, cols {cols}", MUTED)]), width)


def facts(width: int, parts: Sequence[str]) -> Line:
    """As many of the parts as fit."""
    lines = (
        [Span(space.join(parts[:count]))] for count in range(len(parts), 0, -1) for space in ("   ", "  ")
    )
    return centred(first_fitting(width, *lines), width)


@lru_cache(maxsize=8)
def footer(width: int, keymap: Keymap, names: Sequence[str]) -> Line:
    """The keys for `names`. Those before the last two give way, from the right, when room is short.

    It ends in a button for the palette, by which the mouse reaches every other action.
    """
    items = []
    for name in names:
        if name == "move":
            key, label, action = keymap.move_keys(), "Move", None
        elif keymap.actions[name].keys:
            key, label, action = keymap.key(name), keymap.actions[name].label, name
        else:
            continue
        items.append([Span(f" {key}", ACCENT.bold, action), Span(f" {label} ", MUTED, action)])
    more = [Span("≡ ", ACCENT.bold, "palette"), Span("More ", MUTED, "palette")]
    while len(items) > 2 and sum(map(width_of, items)) > width - 2:
        del items[-3]
    keys = [span for item in items for span in item]
    return spread(keys, first_fitting(width - width_of(keys), more, more[:1]), width)
