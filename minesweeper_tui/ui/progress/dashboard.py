"""Lays the findings out as panels, and notes where each thing that takes the focus went."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from ...insights.findings import Findings
from ...insights.overview import Place
from ..old.pens import ACCENT, FAINT, MUTED, TEXT, Colour
from ..old.widgets.parts import FRAME_HEIGHT, FRAME_WIDTH, frame, meter, top_edge
from ..old.widgets.text import Block, Line, Span, beside, clicking, fit, gap, on, spread, width_of, wrap
from .chart import chart
from .finding_tables import Row, Table, luck_row, tables
from .measures import Measure

ADVICE, CHART = "advice", "chart"
_CHART_HEIGHTS = (9, 11, 13, 15, 17, 21, 23, 25, 29, 35)
"""With the frame and the dates, those whose rows divide evenly between ticks."""
_TWO_COLUMNS, _THREE_COLUMNS = 100, 170
_ROOM_FOR_ALL_CHARTS = 26
_SHORTEST_BAR = 4


class Target(NamedTuple):
    """Something that takes the focus, and opens a list."""

    key: str
    area: Region
    listing: str
    places: Sequence[Place]
    measure: Measure | None = None
    """What to chart when it has the focus."""


class View(NamedTuple):
    """All that the page's looks depend on, besides the findings."""

    size: Size
    focused: str
    measure: Measure
    ascii_only: bool


class Dashboard:
    def __init__(self, findings: Findings, view: View, click: Callable[[str], object]) -> None:
        self.findings, self.view, self._click = findings, view, click
        self._width = view.size.width
        self.lines: list[Line] = []
        self.targets: dict[str, Target] = {}
        self._add_advice()
        self._add_tiles()
        columns = self._columns()
        width = (self._width + 1) // len(columns) - 1
        tallest = max(sum(_height(table, width) for table in column) for column in columns)
        room = view.size.height - len(self.lines) - (tallest if len(columns) > 1 else 0)
        self._add_charts(room)
        self._tables_top = len(self.lines)
        self._add_tables(columns, max(tallest, min(view.size.height - len(self.lines), tallest + 5)))

    def neighbour(self, key: str, way: Offset) -> Target | None:
        """The nearest target that way. Of tiles that are as near, it is the one that is charted."""
        here = self.targets[key].area
        ahead: list[tuple[tuple[int, int, int], Target]] = []
        for target in self.targets.values():
            there = target.area
            down = max(there.y - here.bottom + 1, 0) - max(here.y - there.bottom + 1, 0)
            across = max(there.x - here.right + 1, 0) - max(here.x - there.right + 1, 0)
            if down * way.y > 0 and not across:
                ahead.append(((abs(down), target.measure is not self.view.measure, there.x), target))
            elif across * way.x > 0 and (not down or (self._is_row(here) and self._is_row(there))):
                ahead.append(((abs(across), abs(down), there.y), target))
        return min(ahead, key=lambda each: each[0])[1] if ahead else None

    def _is_row(self, area: Region) -> bool:
        return area.y >= self._tables_top

    def _add_advice(self) -> None:
        advice, inner = self.findings.advice, self._width - FRAME_WIDTH
        if advice is None:
            self.lines += frame("No advice yet", wrap(self.findings.lacking or "", inner, MUTED), self._width)
            return
        body = wrap([Span(advice.headline, ACCENT.bold), Span(f" {advice.evidence}")], inner)
        body += wrap(advice.worth, inner, MUTED)
        focused = self.view.focused == ADVICE
        onward = "Enter trains it" if advice.pattern else "Enter shows the moments"
        title, note = ("› Practise next", onward) if focused else ("Practise next", "")
        block = frame(title, body, self._width, pen=ACCENT if focused else FAINT, note=note)
        area = Region(0, 0, self._width, len(block))
        self.lines += self._target(Target(ADVICE, area, advice.headline.rstrip("."), advice.moments), block)

    def _add_tiles(self) -> None:
        found, luck = self.findings, self.findings.luck
        surplus = [Span(f"{round(luck.surplus, 1) + 0:+.1f}", TEXT.bold)]
        brief = self._width < _TWO_COLUMNS
        if not brief:
            surplus.append(Span(" guesses", MUTED))
        tiles: list[tuple[str, Line, Measure | None]] = [
            *((each.title(found, brief), each.figure(found, brief), each) for each in Measure),
            ("Luck", surplus if luck.guesses else [Span("none", MUTED)], None),
        ]
        needs = [max(len(title) + 2, width_of(figure)) + FRAME_WIDTH for title, figure, _ in tiles]
        for across in (5, 3, 2, 1):
            rows = [range(at, min(at + across, len(tiles))) for at in range(0, len(tiles), across)]
            if all(sum(needs[at] + 1 for at in row) <= self._width + 1 for row in rows):
                break
        for row in rows:
            blocks, x = [], 0
            for at, width in zip(row, _shares([needs[at] for at in row], self._width), strict=True):
                blocks.append((self._tile(*tiles[at], Region(x, len(self.lines), width, 3)), width))
                x += width + 1
            self.lines += beside(*blocks)

    def _tile(self, title: str, figure: Line, measure: Measure | None, area: Region) -> Block:
        if measure:
            target = Target(measure.name, area, measure.value.chart_title, self._games(measure), measure)
        else:
            row = luck_row(self.findings.luck)
            target = Target("luck", area, row.listing, row.moments)
        focused = self.view.focused == target.key
        pen = ACCENT if focused else FAINT
        label = ACCENT.focused if focused else TEXT.bold if measure is self.view.measure else MUTED
        top = top_edge([Span(title, label)], area.width, pen)
        return self._target(target, [top, *frame("", [figure], area.width, pen=pen)[1:]])

    def _add_charts(self, room: int) -> None:
        """Where there is room, the other trends go in small charts under the chosen one."""
        others = [each for each in Measure if each is not self.view.measure]
        roomy = room >= _ROOM_FOR_ALL_CHARTS and self._width >= _TWO_COLUMNS
        if not (roomy and all(each.trend(self.findings).points for each in Measure)):
            self._add_chart(_chart_height(room))
            return
        small = _chart_height(room * 2 // 5)
        self._add_chart(_chart_height(room - small))
        blocks = []
        for measure, width in zip(others, _shares([0] * len(others), self._width), strict=True):
            body = chart(
                measure.series(self.findings), width - FRAME_WIDTH, small - FRAME_HEIGHT, self.view.ascii_only
            )
            block = frame(measure.value.chart_title, body, width)
            blocks.append(([clicking(partial(self._click, measure.name), line) for line in block], width))
        self.lines += beside(*blocks)

    def _add_chart(self, height: int) -> None:
        measure, inner = self.view.measure, self._width - FRAME_WIDTH
        title, series = measure.value.chart_title, measure.series(self.findings)
        if not series.points:
            text = f"The chart begins with {self.findings.scope.your} first win without help."
            if measure is Measure.WON:
                text = "A win rate comes only from games played here without help."
            self.lines += frame(title, wrap(text, inner, MUTED), self._width)
            return
        focused = self.view.focused == CHART
        block = frame(
            f"› {title}" if focused else title,
            chart(series, inner, height - FRAME_HEIGHT, self.view.ascii_only),
            self._width,
            pen=ACCENT if focused else FAINT,
            note=measure.legend(self.findings),
        )
        area = Region(0, len(self.lines), self._width, height)
        self.lines += self._target(Target(CHART, area, title, self._games(measure)), block)

    def _columns(self) -> list[list[Table]]:
        losses, times, clicks = tables(self.findings)
        if self._width >= _THREE_COLUMNS:
            return [[losses], [times], [clicks]]
        if self._width < _TWO_COLUMNS:
            return [[losses, times, clicks]]
        return (
            [[losses, clicks], [times]]
            if len(losses.rows) <= len(times.rows)
            else [[losses], [times, clicks]]
        )

    def _add_tables(self, columns: list[list[Table]], height: int) -> None:
        """The first table of each column is stretched, so that all columns end together."""
        blocks, x = [], 0
        for column, width in zip(columns, _shares([0] * len(columns), self._width), strict=True):
            block: list[Line] = []
            spare = height - sum(_height(table, width) for table in column)
            for table in column:
                area = Region(x, len(self.lines) + len(block), width, _height(table, width) + spare)
                block += self._table(table, area)
                spare = 0
            blocks.append((block, width))
            x += width + 1
        self.lines += beside(*blocks)

    def _table(self, table: Table, area: Region) -> Block:
        inner, widths = area.width - FRAME_WIDTH, _Widths.of(table, area.width)
        body = wrap(table.remark, inner, MUTED) if table.remark else []
        if table.aside_heading and widths.aside:
            body.append(spread([], [Span(table.aside_heading, MUTED)], inner))
        for row in table.rows:
            key = f"{table.title}/{row.label}"
            lines = _row(row, widths, inner, self.view.focused == key)
            place = Region(area.x, area.y + 1 + len(body), area.width, len(lines))
            body += self._target(Target(key, place, row.listing, row.moments), lines)
        return frame(table.title, body, area.width, area.height, note=table.note)

    def _games(self, measure: Measure) -> list[Place]:
        return [(point.game, None) for point in reversed(measure.trend(self.findings).points)]

    def _target(self, target: Target, block: Block) -> list[Line]:
        self.targets[target.key] = target
        return [clicking(partial(self._click, target.key), line) for line in block]


class _Widths(NamedTuple):
    """Of a table's columns. When room is short the bar goes, and then the aside."""

    label: int
    bar: int
    figure: int
    aside: int

    @classmethod
    def of(cls, table: Table, width: int) -> "_Widths":
        label = max((len(row.label) for row in table.rows), default=0) + 3
        figure = max((len(row.figure) for row in table.rows), default=0) + 1
        aside = max(len(text) for text in (table.aside_heading, *(row.aside for row in table.rows)))
        aside += 2 if aside else 0
        spare = width - FRAME_WIDTH - label - figure
        bar = spare - aside - 2
        return cls(label, bar if bar >= _SHORTEST_BAR else 0, figure, aside if aside <= spare else 0)


def _row(row: Row, widths: _Widths, width: int, focused: bool) -> Block:
    right = [Span(row.figure.rjust(widths.figure), TEXT.bold)]
    if widths.bar:
        right = [*meter(row.share, widths.bar, row.pen), gap(1), *right]
    if widths.aside:
        right.append(Span(row.aside.rjust(widths.aside), MUTED))
    room = width - width_of(right) - 2
    first, *rest = [[Span(row.label)]] if len(row.label) <= room else wrap(row.label, room)
    lines = [spread([Span("› " if focused else "  ", ACCENT.bold), *first], right, width)]
    lines += [fit([gap(2), *line], width) for line in rest]
    return [on(Colour.CHIP, line) for line in lines] if focused else lines


def _chart_height(room: int) -> int:
    return max((each for each in _CHART_HEIGHTS if each <= room), default=_CHART_HEIGHTS[0])


def _height(table: Table, width: int) -> int:
    inner, widths = width - FRAME_WIDTH, _Widths.of(table, width)
    remark = len(wrap(table.remark, inner)) if table.remark else 0
    heading = 1 if table.aside_heading and widths.aside else 0
    return FRAME_HEIGHT + remark + heading + sum(len(_row(row, widths, inner, False)) for row in table.rows)


def _shares(needs: Sequence[int], width: int) -> list[int]:
    """Widths that fill the line, a space apart: each at least its need, and otherwise as equal as can be."""
    widths, room = list(needs), width - len(needs) + 1
    for _ in range(room - sum(needs)):
        widths[widths.index(min(widths))] += 1
    return [min(each, room) for each in widths]
