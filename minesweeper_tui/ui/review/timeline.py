"""The game's time as a bar, with a mark for each moment."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from ...review.live import LiveReview
from ...review.moments import Moment, MomentKind
from ..old.pens import ACCENT, BAD, FAINT, INFO, MUTED
from ..old.widgets.text import Line, Span, gap

_MARGIN = 2
_BACKWARD, _FORWARD = Span("← ", ACCENT.bold, "backward"), Span(" →", ACCENT.bold, "forward")
MARKS = {
    MomentKind.OPENING: Span("·", MUTED),
    MomentKind.WASTE: Span("·", MUTED),
    MomentKind.HESITATION: Span("~", ACCENT.bold),
    MomentKind.FORCED: Span("?", INFO.bold),
    MomentKind.NEEDLESS: Span("!", BAD.bold),
    MomentKind.BLUNDER: Span("X", BAD.bold),
}
LEGEND = [
    ("?", "A forced guess: no cell was safe"),
    ("!", "A needless guess, while a cell was safe"),
    ("X", "A blunder: a proven mine"),
    ("~", "One of the longest hesitations"),
    ("·", "Clicks that changed nothing"),
]


class TimelineBar:
    """For one width, and the moments found so far. A click on a mark calls `go_to` with its turn."""

    def __init__(self, review: LiveReview, width: int, go_to: Callable[[int], None]) -> None:
        self.width = width
        self._length = max(width - 2 * _MARGIN, 2)
        self._whole_ms = review.replay.time_ms
        marked: dict[int, Moment] = {
            self._spot(moment.time_ms): moment
            for moment in sorted(review.moments, key=lambda moment: moment.kind)  # The gravest shows.
            if moment.kind is not MomentKind.OPENING
        }
        self._marks = {
            spot: MARKS[moment.kind]._replace(click=partial(go_to, moment.turn))
            for spot, moment in marked.items()
        }

    def time_at(self, x: int) -> int:
        return round((x - _MARGIN) / (self._length - 1) * self._whole_ms)

    def two_lines(self, time_ms: int) -> list[Line]:
        marks = [self._marks.get(spot, gap(1)) for spot in range(self._length)]
        return [[gap(_MARGIN), *_joined(marks)], [_BACKWARD, *_joined(self._bar(time_ms)), _FORWARD]]

    def one_line(self, time_ms: int) -> Line:
        """The marks lie on the bar, and one that has been reached stands in for its knob."""
        spans, here = self._bar(time_ms), self._spot(time_ms)
        for spot, mark in self._marks.items():
            spans[spot] = mark._replace(pen=ACCENT.banner) if spot == here else mark
        return [_BACKWARD, *_joined(spans), _FORWARD]

    def _bar(self, time_ms: int) -> list[Span]:
        spot = self._spot(time_ms)
        return [
            *[Span("━", ACCENT)] * spot,
            Span("●", ACCENT),
            *[Span("─", FAINT)] * (self._length - spot - 1),
        ]

    def _spot(self, time_ms: int) -> int:
        return round(min(time_ms / max(self._whole_ms, 1), 1) * (self._length - 1))


def _joined(spans: list[Span]) -> Line:
    return [span._replace(text=span.text * len(list(run))) for span, run in groupby(spans)]
