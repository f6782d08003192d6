"""A chart of values in order, with their rolling average, as lines of text."""

from __future__ import annotations

import math
from datetime import date
from functools import lru_cache
from importlib import import_module
from itertools import groupby
from types import ModuleType
from typing import NamedTuple

from ...play.dates import day_and_month, day_and_year
from ..old.pens import FAINT, INFO, MUTED, Pen
from ..old.widgets.text import Block, Line, Span, gap

_ROWS_A_TICK = 2
_COLUMNS_A_DATE = 30
_ROUND_STEPS = (1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 40, 50, 100, 200)


class Point(NamedTuple):
    day: date
    value: float | None
    """None where a single game says nothing, as for the win rate."""
    average: float | None


class Series(NamedTuple):
    points: tuple[Point, ...]
    """Oldest first, and evenly spaced, so that a month away leaves no hole."""
    unit: str = ""
    ceiling: float = math.inf
    """No value could be higher, so no tick should be."""


def load_plotter() -> ModuleType:
    """It is slow to import, so a page may ask for it ahead of its first chart."""
    return import_module("plotext")


@lru_cache(maxsize=16)
def chart(series: Series, width: int, height: int, ascii_only: bool) -> Block:
    """Exactly `height` lines, of which the last two are the axis of dates. There must be a value."""
    rows = height - 2
    values = [value for point in series.points for value in point[1:] if value is not None]
    low, step, steps = _scale(min(values), max(values), rows)
    low = max(min(low, series.ceiling - steps * step), 0)
    decimals = next(places for places in range(9) if math.isclose(round(step, places), step))
    labels = {
        rows - 1 - round(tick * (rows - 1) / steps): f"{low + tick * step:,.{decimals}f}{series.unit}"
        for tick in range(steps + 1)
    }
    margin = max(map(len, labels.values()))
    columns = max(width - margin - 2, 2)
    plotted = _plot(series, columns, rows, (low, low + steps * step), ascii_only)
    lines: list[Line] = [
        [Span(labels.get(row, "").rjust(margin), MUTED), Span(" ┤" if row in labels else " │", FAINT), *line]
        for row, line in enumerate(plotted)
    ]
    axis, dates = _date_axis([point.day for point in series.points], columns)
    return [*lines, [gap(margin + 1), Span(f"└{axis}", FAINT)], [gap(margin + 2), Span(dates, MUTED)]]


def _scale(least: float, most: float, rows: int) -> tuple[float, float, int]:
    """The lowest tick, the round step between ticks, and the steps, which fit the values most tightly.

    Each tick falls exactly on a row, so that its label is true.
    """
    if math.isclose(least, most, abs_tol=1e-6):
        least, most = least * 0.9, most * 1.1 or 1
    counts = [count for count in range(1, 7) if (rows - 1) % count == 0 and count * _ROWS_A_TICK < rows]
    power = 10.0 ** math.floor(math.log10((most - least) / 6))
    scales = []
    for factor in _ROUND_STEPS:
        step = factor * power
        grain = power * (1 if factor < 5 else 5 if factor < 20 else 10)
        low = math.floor(least / grain + 1e-9) * grain
        scales += [(low, step, count) for count in counts or [1] if low + count * step >= most - 1e-9]
    return min(scales, key=lambda scale: (scale[2] == 1, round(scale[1] * scale[2], 9), -scale[2]))


def _plot(series: Series, columns: int, rows: int, limits: tuple[float, float], ascii_only: bool) -> Block:
    dot = "." if ascii_only else "•"
    plot = load_plotter()
    plot.clear_figure()
    plot.limit_size(False, False)  # Otherwise a plot is cropped to what it takes for the terminal's size.
    plot.plotsize(columns, rows)
    plot.frame(False)
    plot.xticks([])
    plot.yticks([])
    plot.xlim(*((0, len(series.points) - 1) if len(series.points) > 1 else (-1, 1)))
    plot.ylim(*limits)
    values = {at: point.value for at, point in enumerate(series.points) if point.value is not None}
    averages = {at: point.average for at, point in enumerate(series.points) if point.average is not None}
    if values:
        plot.scatter(list(values), list(values.values()), marker=dot)
    if averages:
        marker = "*" if ascii_only else "braille" if len(averages) > 1 else "●"
        heights = [
            _in_braille(each, limits, rows) if marker == "braille" else each for each in averages.values()
        ]
        plot.plot(list(averages), heights, marker=marker)

    def pen_of(character: str) -> Pen:
        return MUTED if character in (dot, " ") else INFO.bold

    return [
        [Span("".join(run), pen) for pen, run in groupby(line, pen_of)]
        for line in plot.uncolorize(plot.build()).splitlines()[:rows]
    ]


def _in_braille(value: float, limits: tuple[float, float], rows: int) -> float:
    """plotext puts the limits on the outermost dots, but their ticks are in the middle of a row of four."""
    low, high = limits
    dots_up = 1.5 + (value - low) / (high - low) * 4 * (rows - 1)
    return low + dots_up / (4 * rows - 1) * (high - low)


def _date_axis(days: list[date], columns: int) -> tuple[str, str]:
    """The line with its ticks, and the dates under them. No date is given twice."""
    axis, labels, last = ["─"] * columns, "", None
    ticks = min(max(columns // _COLUMNS_A_DATE + 1, 2), len(days))
    for tick in range(ticks):
        at = round(tick * (len(days) - 1) / max(ticks - 1, 1))
        column = round(at * (columns - 1) / (len(days) - 1)) if len(days) > 1 else columns // 2
        day = days[at]
        label = day_and_month(day) if days[0].year == date.today().year else day_and_year(day)
        start = max(min(column - len(label) // 2, columns - len(label)), 0)
        if day != last and (not labels or start > len(labels)):
            axis[column], labels, last = "┬", labels.ljust(start) + label, day
    return "".join(axis), labels
