"""The list of moments, and the figures that follow the playback."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...engine.words import plural
from ...play.clock import format_clock
from ...play.summary import describe_clicks, describe_layout
from ...review.figures import bbbv_per_second, efficiency
from ...review.moments import Moment
from ...review.progress import Progress, pace
from ...review.wording import describe_moment
from ..old.pens import FAINT, INFO, MUTED, TEXT, Colour
from ..old.widgets.parts import FRAME_HEIGHT, FRAME_WIDTH, figure, frame, meter, sparkline
from ..old.widgets.text import (
    Block,
    Line,
    Span,
    centred,
    clicking,
    first_fitting,
    fit,
    gap,
    on,
    width_of,
    wrap,
)
from .playback import Playback
from .text import place
from .timeline import MARKS

FIGURES_HEIGHT = 7
"""With nothing left out but the totals, and no line blank."""
_LABEL, _LABEL_AND_VALUE, _WHOLE_GAME = 11, 19, 13
_SHORTEST_CHART = 8


class _Row(NamedTuple):
    name: str
    value: str
    share: float
    whole_game: str = ""


def moments_frame(playback: Playback, width: int, height: int, go_to: Callable[[int], None]) -> Block:
    """It scrolls to keep the moment last reached in view."""
    moments, room, inner = playback.review.moments, height - FRAME_HEIGHT, width - FRAME_WIDTH
    if not moments:
        return frame("Moments", [[Span("None so far.", MUTED)]], width, height)
    time_width = len(_tenths(moments[-1].time_ms))

    def entry(moment: Moment) -> list[Line]:
        lead = [Span(_tenths(moment.time_ms).rjust(time_width), MUTED), gap(2), MARKS[moment.kind], gap(1)]
        first, *rest = wrap(describe_moment(moment), inner - width_of(lead))
        lines = [fit([*lead, *first], inner), *(fit([gap(width_of(lead)), *line], inner) for line in rest)]
        if moment.turn == playback.index:  # The pointer is for terminals without colour.
            lines[0][1] = Span(" ›", TEXT.bold)
            lines = [on(Colour.CHIP, line) for line in lines]
        return [clicking(partial(go_to, moment.turn), line) for line in lines]

    first = last = max(bisect_right(moments, playback.index, key=lambda moment: moment.turn) - 1, 0)
    lines, grew = entry(moments[first]), True
    while grew:
        grew = False
        if last + 1 < len(moments) and len(lines) + len(later := entry(moments[last + 1])) <= room:
            lines, last, grew = [*lines, *later], last + 1, True
        if first and len(lines) + len(earlier := entry(moments[first - 1])) <= room:
            lines, first, grew = [*earlier, *lines], first - 1, True
    note: list[Span] = []
    if first:
        note.append(Span(f"{first:,} earlier", MUTED, partial(go_to, moments[first - 1].turn)))
    if after := len(moments) - last - 1:
        note += [Span(", ", MUTED)] if note else []
        note.append(Span(f"{after:,} later", MUTED, partial(go_to, moments[last + 1].turn)))
    return frame("Moments", [[], *lines] if len(lines) + 1 < room else lines, width, height, note=note)


def figures_frame(playback: Playback, width: int, height: int, note: str = "") -> Block:
    inner, room, so_far = width - FRAME_WIDTH, height - FRAME_HEIGHT, _so_far(playback)
    lines = [_metered(row, inner) for row in _rows(playback)]
    wasted = f"  {so_far.wasted:,} wasted" if so_far.wasted else ""
    lines.append([*figure("Clicks", f"{so_far.clicks:,}", _LABEL_AND_VALUE), Span(wasted, MUTED)])
    lines.append([Span("Pace".ljust(_LABEL), MUTED), *_pace_chart(playback, inner - _LABEL)])
    if room >= 2 * len(lines):
        lines = [spaced for line in lines for spaced in ([], line)]
    if totals := playback.review.totals:
        texts = ", ".join(describe_layout(totals.layout_figures)[1:]), describe_clicks(totals.figures.clicks)
        more = [[], *wrap("In all: {}; {}.".format(*texts), inner, MUTED)]
        lines += more if len(lines) + len(more) <= room else []
    return frame("So far", lines, width, height, note=note)


def figures_line(playback: Playback, width: int) -> Line:
    """For a screen with no room for frames."""
    parts = [[Span(f"  {row.name} ", MUTED), Span(row.value, TEXT.bold)] for row in _rows(playback)]
    choices = (
        [Span(place(playback), MUTED), *(span for part in parts[:count] for span in part)]
        for count in range(len(parts), -1, -1)
    )
    line = first_fitting(width, *choices)
    chart = min(width // 8, width - width_of(line) - 4)
    return centred(
        [*line, gap(2), *_pace_chart(playback, chart)] if chart >= _SHORTEST_CHART else line, width
    )


def _so_far(playback: Playback) -> Progress:
    return playback.review.progress[playback.index - 1] if playback.index else Progress()


def _rows(playback: Playback) -> list[_Row]:
    so_far, totals, board = _so_far(playback), playback.review.totals, playback.board
    if not board.flood:
        share = so_far.opened / max(board.safe_cells, 1)
        return [_Row("Cleared", f"{int(100 * share)}%", share, plural(so_far.opened, "cell"))]
    solved, whole = so_far.solved_bbbv, totals.figures if totals else None
    speed = bbbv_per_second(solved, playback.time_ms, board.flood) or 0
    per_click = efficiency(solved, so_far.clicks, board.flood) or 0
    last_speed = whole and whole.bbbv_per_second
    last_efficiency = whole and whole.efficiency
    return [
        _Row("3BV", f"{solved:,}/{whole.bbbv:,}", solved / max(whole.bbbv, 1))
        if whole
        else _Row("3BV", f"{solved:,}", 0),
        # The whole game's speed is the middle of the meter.
        _Row("3BV/s", f"{speed:.2f}", speed / last_speed / 2, f"in all {last_speed:.2f}")
        if last_speed
        else _Row("3BV/s", f"{speed:.2f}", 0),
        _Row(
            "Efficiency",
            f"{per_click:.0%}",
            per_click,
            f"in all {last_efficiency:.0%}" if last_efficiency else "",
        ),
    ]


def _metered(row: _Row, width: int) -> Line:
    label = figure(row.name, row.value, max(_LABEL_AND_VALUE, len(row.name) + len(row.value) + 1))
    room = width - width_of(label) - 2
    if room >= _SHORTEST_CHART + _WHOLE_GAME:
        return [*label, gap(2), *meter(row.share, room - _WHOLE_GAME), Span(f"  {row.whole_game}", MUTED)]
    return [*label, gap(2), *meter(row.share, room)] if room > 0 else label


def _pace_chart(playback: Playback, width: int) -> Line:
    """What is still to come is faint. A click goes to that time."""
    review, whole_ms = playback.review, playback.review.replay.time_ms
    bars = sparkline(pace(review.turns, review.progress, review.replay, width)).text
    return [
        Span(
            bar,
            INFO if (time_ms := whole_ms * at // width) < playback.time_ms else FAINT,
            partial(playback.scrub_to, time_ms),
        )
        for at, bar in enumerate(bars)
    ]


def _tenths(time_ms: int) -> str:
    return f"{format_clock(time_ms)}.{time_ms % 1000 // 100}"
