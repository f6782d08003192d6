"""A game's time as bars that add up to it."""

from textual.content import Content

from ...engine.moves import Kind
from ...review.review import Turn
from ...review.timing import TimeSplit, TurnTime
from ..look.tones import ACCENT, BAD, GOOD, INFO, MUTED, TEXT
from ..widgets.text import first_fitting, meter, spread, toned

_PARTS = {
    "Travel": (INFO, "travel", "getting to a cell and clicking it"),
    "Reading": (GOOD, "reading", "the rest of the wait before a proven move"),
    "Flags, extras": (ACCENT, "flags, extras", "flags, and clicks that could have been saved"),
    "Guessing": (BAD, "guessing", "the rest of the wait before a guess"),
}
GLOSSARY = Content("\n").join(
    Content.assemble((name, "bold"), f"  {meaning}") for name, (_, _, meaning) in _PARTS.items()
)
_LABEL_WIDTH = 22


def seconds(ms: int) -> str:
    return f"{ms / 1000:,.1f} s"


def describe_turn(turn: Turn, time: TurnTime) -> str:
    """The parts of one move's time."""
    reading = f"reading {turn.finding.pattern.phrase}" if turn.finding else "reading"
    extra = "on the flag" if turn.move.kind is Kind.FLAG and not turn.wasted else "on extra clicks"
    parts = {
        "of travel": time.travel_ms,
        reading: time.reading_ms,
        extra: time.extra_ms,
        "guessing": time.guessing_ms,
    }
    said = [f"{ms / 1000:,.2f} s {words}" for words, ms in parts.items() if round(ms, -1)]
    return f"{', '.join(said)}." if said else "It took no time."


def split_rows(split: TimeSplit, width: int) -> list[Content]:
    """Each bar begins where the one above ends."""
    rows, room, so_far = [], max(width - _LABEL_WIDTH - 1, 1), 0
    for (name, (tone, _, _)), ms in zip(_PARTS.items(), _rounded(split), strict=True):
        start, end = (round(room * each / max(split.ms, 1)) for each in (so_far, so_far + ms))
        start = min(start, room - 1)
        rows.append(_label(name, ms) + " " * start + toned("━" * max(end - start, ms > 0), tone))
        so_far += ms
    return [*rows, _label("In all", round(split.ms, -2)) + meter(1, room, MUTED)]


def split_line(split: TimeSplit, width: int) -> Content:
    total = toned(seconds(round(split.ms, -2)), TEXT, bold=True)
    terms = [
        toned(f"{ms / 1000:,.1f}", tone, bold=True) + toned(f" {word}", MUTED)
        for (tone, word, _), ms in zip(_PARTS.values(), _rounded(split), strict=True)
        if ms
    ]
    summed = Content(" + ").join(terms)
    return first_fitting(width, total + " = " + summed, summed, total) if terms else total


def _label(name: str, ms: int) -> Content:
    return spread(toned(name, MUTED), toned(seconds(ms), TEXT, bold=True), _LABEL_WIDTH) + " "


def _rounded(split: TimeSplit) -> list[int]:
    """To tenths of a second. The largest part takes up the rounding, so that they add up as written."""
    parts = [round(ms, -2) for ms in (split.travel_ms, split.reading_ms, split.extra_ms, split.guessing_ms)]
    parts[parts.index(max(parts))] += round(split.ms, -2) - sum(parts)
    return parts
