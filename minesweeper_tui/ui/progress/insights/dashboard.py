"""The findings as panels: the advice, a tile and a chart for each trend, and the breakdowns."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, ItemGrid, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Offset, clamp
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from ....insights.findings import AdviceTopic, Findings
from ...look.tones import ACCENT, MUTED
from ...widgets.chart import Chart
from ...widgets.text import toned
from .breakdown import Breakdown, BreakdownTable, Sources
from .breakdowns import BREAKDOWNS
from .measures import Measure

ADVICE = "advice"
_COLUMN_WIDTH, _NARROWEST_TILE = 55, 15
_MOST_COLUMNS = 3
_VIEWS = {AdviceTopic.TRAVEL: "Time", AdviceTopic.CLICKS: "Clicks"}


def columns_for(width: int) -> int:
    return clamp(width // _COLUMN_WIDTH, 1, _MOST_COLUMNS)


class Card(Static, can_focus=True):
    """The advice, or a tile. A tile with a measure has it charted."""

    def __init__(
        self, name: str, title: str, text: Content, sources: Sources, measure: Measure | None = None
    ):
        super().__init__(text, name=name, classes="framed")
        self.border_title = Content(title)
        self.sources, self.measure = sources, measure


class TrendChart(Chart):
    measure: Measure
    sources: Sources

    def show_measure(self, measure: Measure, findings: Findings) -> None:
        self.measure, self.sources = measure, _sources(measure, findings)
        series, main = measure.series(findings), self.can_focus
        meaning = f": {measure.value.meaning}" if main and measure.value.meaning else ""
        self.border_title = Content(measure.value.chart_title + meaning)
        self.border_subtitle = Content(measure.legend(findings) if main and series.points else "")
        self.show(series, f"The chart begins with {findings.scope.your} first win without help.")


Target = Card | TrendChart | BreakdownTable


class Dashboard(VerticalScroll, can_focus=False):
    class Opened(Message):
        """What has the focus was clicked."""

    def __init__(self, findings: Findings, columns: int, review_key: str, before: "Dashboard | None") -> None:
        """`before` is the dashboard that this replaces, whose focus and chart it takes over."""
        super().__init__()
        self.findings, self.columns = findings, columns
        self._review_key = review_key
        # Imported games give no win rate.
        self._measures = [each for each in Measure if each is not Measure.WON or findings.rated_games]
        self.measure: Measure = (
            before.measure if before and before.measure in self._measures else Measure.TIME
        )
        self._chosen_name: str | None = before._chosen_name if before else ADVICE
        self._charts = [
            TrendChart("chart", classes="framed"),
            *(TrendChart(classes="framed") for _ in self._measures[1:]),
        ]
        self._charts[0].can_focus = True

    def compose(self) -> ComposeResult:
        yield self._advice()
        yield ItemGrid(*self._tiles(), id="tiles", min_column_width=_NARROWEST_TILE)
        yield self._charts[0]
        yield Horizontal(*self._charts[1:], id="other-charts")
        stacks: list[list[Breakdown]] = [[] for _ in range(self.columns)]
        width = self.app.size.width // self.columns
        height = partial(_height, width)
        for breakdown in filter(None, (each(self.findings) for each in BREAKDOWNS)):
            min(stacks, key=height).append(breakdown)
        with Horizontal(id="breakdowns") as breakdowns:
            breakdowns.styles.height = max(map(height, stacks))
            yield from (Vertical(*(_panel(each, width) for each in stack)) for stack in stacks)

    def on_mount(self) -> None:
        self._chart(self.measure)

    @property
    def targets(self) -> list[Target]:
        return [each for each in self.query("*") if isinstance(each, Target) and each.can_focus]

    @property
    def chosen(self) -> Target:
        targets = self.targets
        return next((each for each in targets if each.name == self._chosen_name), targets[0])

    def choose(self, target: Target) -> None:
        self._chosen_name = target.name
        self.screen.set_focus(target, scroll_visible=False)
        if isinstance(target, Card) and target.measure not in (None, self.measure):
            self._chart(target.measure or self.measure)
        if isinstance(target, BreakdownTable) and target.outer_size.height > self.size.height:
            top = target.region.y - self.region.y + self.scroll_offset.y
            self.scroll_to(y=top + target.cursor_row, animate=False, immediate=True)
        else:
            panel = (
                target.parent
                if isinstance(target.parent, Widget) and target.parent.has_class("summarised")
                else target
            )
            self.scroll_to_widget(panel, animate=False, immediate=True)

    def step(self, way: Offset) -> None:
        """To the next row of a table, or else to the nearest panel that way."""
        here = self.chosen
        if way.y and isinstance(here, BreakdownTable) and here.step(way.y):
            self.choose(here)
        elif there := self._neighbour(here, way):
            if way.y and isinstance(there, BreakdownTable):
                there.move_cursor(row=0 if way.y > 0 else there.row_count - 1)
            self.choose(there)

    def go_to_end(self, last: bool) -> None:
        target = self.targets[-1 if last else 0]
        if isinstance(target, BreakdownTable):
            target.move_cursor(row=target.row_count - 1)
        self.choose(target)

    def on_click(self, event: events.Click) -> None:
        """The first click on a tile or a small chart only enlarges its chart."""
        if isinstance(clicked := event.widget, Card | TrendChart):
            if clicked.measure and clicked.measure is not self.measure:
                self.choose(next(each for each in self.query(Card) if each.measure is clicked.measure))
            else:
                self.choose(clicked)
                self.post_message(self.Opened())

    def on_data_table_row_selected(self, event: BreakdownTable.RowSelected) -> None:
        assert isinstance(event.data_table, BreakdownTable)
        self.choose(event.data_table)

    def _neighbour(self, start: Target, way: Offset) -> Target | None:
        """The nearest panel that way. Among tiles that are equally near, the charted one wins."""
        here, ahead = start.region, {}
        for target in self.targets:
            there = target.region
            down = max(there.y - here.bottom + 1, 0) - max(here.y - there.bottom + 1, 0)
            across = max(there.x - here.right + 1, 0) - max(here.x - there.right + 1, 0)
            if (down * way.y > 0 and not across) or (across * way.x > 0 and not down):
                ahead[target] = abs(down + across), target.name != self.measure.name
        return min(ahead, key=ahead.__getitem__, default=None)

    def _chart(self, measure: Measure) -> None:
        self.measure = measure
        measures = [measure, *(each for each in self._measures if each is not measure)]
        for chart, each in zip(self._charts, measures, strict=True):
            chart.show_measure(each, self.findings)
        for card in self.query(Card):
            card.set_class(card.measure is measure, "-charted")

    def _advice(self) -> Widget:
        if (advice := self.findings.advice) is None:
            return _remark("No advice yet", self.findings.lacking or "")
        text = Content.assemble(
            (advice.headline, f"bold {ACCENT}"), f" {advice.evidence}\n", (advice.worth, MUTED)
        )
        sources = Sources(advice.headline.rstrip("."), advice.moments, _VIEWS.get(advice.topic))
        card = Card(ADVICE, "Practise next", text, sources)
        moments = f"; {self._review_key} shows the moments" if advice.moments else ""
        card.border_subtitle = Content(
            f"Enter trains it{moments}" if advice.drill else "Enter shows the moments"
        )
        return card

    def _tiles(self) -> list[Card]:
        found, brief = self.findings, self.columns == 1
        return [
            Card(each.name, each.title(found, brief), each.figure(found, brief), _sources(each, found), each)
            for each in self._measures
        ]


def _sources(measure: Measure, findings: Findings) -> Sources:
    return Sources(measure.value.chart_title, measure.games(findings))


def _height(width: int, stack: list[Breakdown]) -> int:
    return sum(each.height(width) for each in stack)


def _panel(breakdown: Breakdown, width: int) -> Widget:
    """The panels of a column share its height by their needs, so that all columns end together."""
    height = breakdown.height(width)
    panel: Widget = (
        BreakdownTable(breakdown) if breakdown.rows else _remark(breakdown.title, breakdown.if_empty)
    )
    if breakdown.summary:
        panel = Vertical(Static(Content(breakdown.summary)), panel, classes="framed summarised")
        panel.border_title, panel.border_subtitle = Content(breakdown.title), Content(breakdown.note)
    panel.styles.height, panel.styles.min_height = f"{height}fr", height
    return panel


def _remark(title: str, text: str) -> Static:
    remark = Static(toned(text, MUTED), classes="framed")
    remark.border_title = Content(title)
    return remark
