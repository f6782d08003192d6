"""The mark and the words for each kind of moment, on the timeline and in the list."""

from typing import NamedTuple

from ...engine.words import plural
from ...play.clock import format_time
from ...review.moments import Moment, MomentKind
from ...solver.wording import whole_percent
from ..look.tones import ACCENT, BAD, INFO, MUTED, Tone


class Mark(NamedTuple):
    symbol: str
    tone: Tone
    meaning: str


_CLICKS = Mark("·", MUTED, "Clicks that changed nothing")
MARKS = {
    MomentKind.FORCED: Mark("?", INFO, "A forced guess: no cell was safe"),
    MomentKind.NEEDLESS: Mark("!", BAD, "A needless guess, while a cell was safe"),
    MomentKind.BLUNDER: Mark("X", BAD, "A blunder: a proven mine"),
    MomentKind.HESITATION: Mark("~", ACCENT, "One of the longest hesitations"),
    MomentKind.WASTE: _CLICKS,
    MomentKind.OPENING: _CLICKS,
}
LEGEND = list({mark.symbol: mark.meaning for mark in MARKS.values()}.items())


def describe_moment(moment: Moment) -> str:
    """A few words, for a list."""
    risk, pattern = f"{whole_percent(moment.risk or 0)}%", moment.pattern
    match moment.kind:
        case MomentKind.OPENING:
            return f"opening, {plural(moment.amount, 'cell')}"
        case MomentKind.WASTE:
            return plural(moment.amount, "wasted click")
        case MomentKind.HESITATION:
            return f"{format_time(moment.thought_ms)} " + (
                f"on {pattern.phrase}" if pattern else "of thought"
            )
        case MomentKind.FORCED:
            return f"forced guess, {risk}"
        case MomentKind.NEEDLESS:
            return f"missed {pattern.phrase}" if pattern else f"needless guess, {risk}"
        case MomentKind.BLUNDER:
            return f"a proven mine; missed {pattern.phrase}" if pattern else "a proven mine"
