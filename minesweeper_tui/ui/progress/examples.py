"""The list of games or moves behind one row of the insights."""

from collections.abc import Callable, Sequence
from functools import partial

from ...engine.words import plural
from ...insights.facts import GuessedMove
from ...insights.overview import Example
from ...play.clock import format_time
from ...play.dates import day_and_hour, day_and_month
from ...review.verdicts import Verdict
from ..old.pens import ACCENT, BAD, GOOD, MUTED, TEXT, Colour
from ..old.widgets.parts import FRAME_WIDTH, bottom_edge, frame, top_edge
from ..old.widgets.text import Block, Line, Span, clicking, first_fitting, fit, gap, on, wrap

_ROOM_FOR_HOURS, _ROOM_FOR_YEARS, _ROOM_FOR_RESULTS, _ROOM_FOR_DETAILS, _ROOM_FOR_TIMES = 90, 72, 66, 60, 26


class ExampleList:
    def __init__(self, title: str, review: Callable[[int, int | None], None]) -> None:
        self._title = title
        self._review = review
        self._examples: Sequence[Example] | None = None
        self._drawn: tuple[int, list[Line]] | None = None
        """The width, and the rows at that width with none chosen. There may be a thousand."""
        self._chosen = 0

    @property
    def focus(self) -> range:
        """With a line to each side, so that the frame shows at both ends."""
        return range(self._chosen, self._chosen + 3)

    def fill(self, examples: Sequence[Example]) -> None:
        self._examples, self._drawn = examples, None

    def move(self, steps: int) -> None:
        self._chosen = max(min(self._chosen + steps, len(self._examples or ()) - 1), 0)

    def open(self, index: int | None = None) -> None:
        if self._examples:
            self._chosen = self._chosen if index is None else index
            example = self._examples[self._chosen]
            self._review(example.game.id, example.turn)

    def lines(self, width: int) -> Block:
        examples, inner = self._examples, width - FRAME_WIDTH
        if not examples:
            text = "Reading your games." if examples is None else "There is nothing to list."
            return frame(self._title, wrap(text, inner, MUTED), width)
        if not self._drawn or self._drawn[0] != width:
            rows = [self._row(at, each, inner, False) for at, each in enumerate(examples)]
            self._drawn = width, frame("", rows, width)
        lines = list(self._drawn[1])
        chosen = self._row(self._chosen, examples[self._chosen], inner, True)
        lines[self._chosen + 1] = frame("", [chosen], width)[1]
        count = plural(len(examples), "game" if examples[0].turn is None else "moment")
        title = [Span("‹ ", ACCENT.bold, "back"), Span(self._title, TEXT.bold, "back")]
        lines[0] = top_edge(first_fitting(width - 5, title, [Span("‹ Back", TEXT.bold, "back")]), width)
        lines[-1] = bottom_edge([Span(count, MUTED)], width)
        return lines

    def _row(self, index: int, example: Example, width: int, chosen: bool) -> Line:
        when = example.game.when.astimezone()
        mark = Span("› " if chosen else "  ", ACCENT.bold)
        day = f"{day_and_month(when):>6} "
        if width >= _ROOM_FOR_HOURS:
            day += f"{when:%Y %H:%M}  "
        elif width >= _ROOM_FOR_YEARS:
            day = f"{day_and_hour(when):<13}"
        result = Span("Won " if example.game.won else "Lost", GOOD if example.game.won else BAD)
        time = Span(f"{format_time(example.game.time_ms):>10}   ")
        place = Span("" if example.turn is None else f"move {example.turn + 1:<4,} ", TEXT.bold)
        # By the width alone, so that every row has the same columns.
        roomy, whole_game = width >= _ROOM_FOR_HOURS, example.turn is None
        columns: list[tuple[Line, bool]] = [
            ([mark, Span(day, MUTED)], True),
            ([result, gap(2)], whole_game or width >= _ROOM_FOR_RESULTS),
            ([time], roomy or (whole_game and width >= _ROOM_FOR_TIMES)),
            ([place], True),
            (_detail(example), width >= _ROOM_FOR_DETAILS),
        ]
        line = fit([span for spans, shown in columns if shown for span in spans], width)
        return clicking(partial(self.open, index), on(Colour.CHIP, line) if chosen else line)


def _detail(example: Example) -> Line:
    move = example.move
    if example.turn is None:
        if not example.game.won:
            return []
        speed, efficiency = example.game.bbbv_per_second, example.game.efficiency(example.clicks)
        pace = f"{speed:.2f} 3BV/s" if speed else ""
        return [Span(pace + (f"   {efficiency:.0%} efficiency" if efficiency else ""))]
    if move is None:
        return []
    took = Span(f"{move.ms / 1000:>5.1f} s  ")
    if isinstance(move, GuessedMove):
        if move.verdict is Verdict.BLUNDER:
            return [took, Span("Opened a proven mine", BAD)]
        text = f"{'Forced' if move.verdict is Verdict.FORCED else 'Needless'} guess, {move.risk:.0%} risk"
        return [took, Span(text, BAD if move.fatal else MUTED), Span(", hit" if move.fatal else "", BAD)]
    return [took, Span(f"Proven by {move.pattern.phrase}", MUTED)]
