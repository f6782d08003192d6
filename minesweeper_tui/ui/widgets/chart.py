"""A chart of dots and a line, in the theme's colours. Import it late: plotext is slow to load."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text
from textual import getters
from textual.content import Content
from textual_plotext import PlotextPlot

from ..base_app import BaseApp
from ..look.tones import FAINT, INFO, MUTED
from .text import toned

_ROWS_A_TICK, _COLUMNS_A_LABEL, _MOST_STEPS = 2, 30, 8
_AXIS_ROWS = 2
_SMALLEST = (12, 5)


class Point(NamedTuple):
    label: str
    """For the axis along the foot."""
    dot: float | None
    line: float | None


class Series(NamedTuple):
    points: Sequence[Point] = ()
    """They are evenly spaced, so that a month away leaves no hole. None is negative unless `signed`."""
    unit: str = ""
    ceiling: float = math.inf
    """No value could be higher, so no tick should be."""
    signed: bool = False
    """The ticks have signs, and zero has a line."""
    uprights: Sequence[float] = ()
    """Places among the points that are marked by a line from top to bottom."""


class Chart(PlotextPlot):
    app = getters.app(BaseApp)

    def __init__(self, name: str | None = None, classes: str | None = None) -> None:
        super().__init__(name=name, classes=classes)
        self.set_reactive(PlotextPlot.theme, "clear")
        self._series, self._lacking = Series(), ""
        self._drawn: tuple[object, Content] | None = None

    def show(self, series: Series, lacking: str = "") -> None:
        """`lacking` is said in place of a series with no points."""
        self._series, self._lacking, self._drawn = series, lacking, None
        self.refresh()

    def render(self) -> Content:
        if not self._series.points or self.size.width < _SMALLEST[0] or self.size.height < _SMALLEST[1]:
            return toned("" if self._series.points else self._lacking, MUTED)
        key = self.size, self.app.look.ascii_only
        if not self._drawn or self._drawn[0] != key:
            self._plot_series()
            plotted = super().render()
            assert isinstance(plotted, Text)
            # plotext knows nothing of the theme's variables, so each part is coloured by its characters.
            text = toned(plotted.plain.rstrip("\n"), MUTED).highlight_regex("[─-╿]+", style=FAINT)
            self._drawn = key, text.highlight_regex("[⠀-⣿●*]+", style=f"bold {INFO}")
        return self._drawn[1]

    def _plot_series(self) -> None:
        plt, (points, unit, ceiling, signed, uprights) = self.plt, self._series
        rows, ascii_only = self.size.height - _AXIS_ROWS, self.app.look.ascii_only
        dots = {at: point.dot for at, point in enumerate(points) if point.dot is not None}
        line = {at: point.line for at, point in enumerate(points) if point.line is not None}
        values = [*dots.values(), *line.values()]
        ticks, low, top = _signed_scale(values, rows) if signed else _scale(values, rows, ceiling)
        decimals = next(
            places for places in range(9) if all(math.isclose(round(at, places), at) for at in ticks)
        )
        plt.clear_figure()
        plt.xaxes(True, False)
        plt.yaxes(True, False)
        plt.xlim(*((0, len(points) - 1) if len(points) > 1 else (-1, 1)))
        plt.ylim(low, top)
        plt.yticks(ticks, [f"{tick:{'+' if signed and tick else ''},.{decimals}f}{unit} " for tick in ticks])
        labels = _labels(points, self.size.width)
        plt.xticks(list(labels.values()), list(labels))
        if signed:
            plt.horizontal_line(0)
        for place in uprights:
            plt.vertical_line(place)
        if dots:
            plt.scatter(list(dots), list(dots.values()), marker="." if ascii_only else "•")
        if len(line) > 1 and not ascii_only:
            heights = [_in_braille(each, low, top, rows) for each in line.values()]
            plt.plot(list(line), heights, marker="braille")
        elif line:
            plt.plot(list(line), list(line.values()), marker="*" if ascii_only else "●")


def _scale(values: Sequence[float], rows: int, ceiling: float) -> tuple[list[float], float, float]:
    """Round ticks that span the values most tightly, and the values of the bottom and top rows.

    The ticks are a whole number of rows apart, so that each label is true of its row.
    """
    least, most = min(values), max(values)
    if math.isclose(least, most, abs_tol=1e-6):
        least, most = least * 0.9, min(most * 1.1 or (1 if math.isinf(ceiling) else ceiling), ceiling)
    power = 10.0 ** math.floor(math.log10((most - least) / _MOST_STEPS))
    scales = []
    for step in (factor * power for factor in (1, 2, 5, 10, 20, 25, 50, 100, 200, 500)):
        first, last = math.floor(least / step + 1e-9), math.ceil(most / step - 1e-9)
        apart = (rows - 1) // (last - first)
        if apart and last - first <= _MOST_STEPS:
            ticks = [at * step for at in range(first, first + (rows - 1) // apart + 1)]
            ticks = [tick for at, tick in enumerate(ticks, first) if at <= last or tick <= ceiling]
            scales.append((apart < _ROWS_A_TICK, round(step / apart, 9), ticks, step / apart))
    *_, ticks, a_row = min(scales)
    return ticks, ticks[0], ticks[0] + a_row * (rows - 1)


def _signed_scale(values: Sequence[float], rows: int) -> tuple[list[float], float, float]:
    """The same, with zero on a row. The ticks count from there, so a slight dip past it costs one row."""
    least, most = min(*values, 0), max(*values, 0)
    power = 10.0 ** math.floor(math.log10(max(most - least, 1) / rows))
    steps = (factor * power for factor in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 15, 20, 50))
    a_row = next(step for step in steps if math.ceil(most / step) - math.floor(least / step) < rows)
    first, apart = math.floor(least / a_row), _ROWS_A_TICK * math.ceil(rows / _MOST_STEPS / _ROWS_A_TICK)
    ticks = [at * a_row for at in range(first, first + rows) if at % apart == 0]
    return ticks, first * a_row, (first + rows - 1) * a_row


def _in_braille(value: float, low: float, high: float, rows: int) -> float:
    """plotext puts the limits on the outermost dots, but their ticks are in the middle of a row of four."""
    dots_up = 1.5 + (value - low) / (high - low) * 4 * (rows - 1)
    return low + dots_up / (4 * rows - 1) * (high - low)


def _labels(points: Sequence[Point], width: int) -> dict[str, int]:
    """A few labels, evenly spread, and the point that each is under. None is given twice."""
    count = min(max(width // _COLUMNS_A_LABEL + 1, 2), len(points))
    places = [round(at * (len(points) - 1) / max(count - 1, 1)) for at in range(count)]
    return {points[at].label: at for at in reversed(places)}
