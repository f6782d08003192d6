"""The rows of the Training page, and the words for a trend."""

from collections.abc import Callable
from typing import NamedTuple

from ...engine.words import plural
from ...training.trends import FEWEST_TIMES, POINTS, Direction, Pace, TopicTrend
from ..old.pens import ACCENT, BAD, FAINT, GOOD, INFO, MUTED, TEXT
from ..old.widgets.parts import sparkline
from ..old.widgets.text import Block, Line, Span, fit, gap, wrap

_NAME_WIDTH, _BETWEEN = 17, 2
_PENS = {Direction.QUICKER: GOOD, Direction.SLOWER: BAD}
_NOTHING = Span("-", FAINT)
_DRILLS, _GAMES = "In drills", "In games"


class _Column(NamedTuple):
    group: str
    title: str
    width: int
    room: int
    """It shows in a table of at least this width."""
    cell: Callable[[TopicTrend], Span]
    is_figure: bool = True

    def holding(self, span: Span) -> Line:
        text = span.text.rjust(self.width) if self.is_figure else span.text.ljust(self.width)
        return [gap(_BETWEEN), span._replace(text=text)]


def _seconds(ms: float | None) -> Span:
    return Span(f"{ms / 1000:.1f} s" if ms < 99_950 else f"{ms / 1000:.0f} s") if ms else _NOTHING


def _accuracy(trend: TopicTrend) -> Span:
    return _NOTHING if trend.stats.accuracy is None else Span(f"{trend.stats.accuracy:.0%}")


def _verdict(pace: Pace) -> Span:
    match pace.direction:
        case Direction.QUICKER:
            return Span(f"{-pace.change:.0%} quicker", GOOD)
        case Direction.SLOWER:
            return Span(f"{pace.change:.0%} slower" if pace.change < 9 else "far slower", BAD)
        case Direction.UNCLEAR:
            return Span("unclear", MUTED)
        case Direction.TOO_FEW:
            return Span("too few" if pace.times else "", MUTED)


def _spark(pace: Pace) -> Span:
    return sparkline(pace.points, _PENS.get(pace.direction, INFO))


_COLUMNS = (
    _Column(
        _DRILLS, "Tries", 5, 73, lambda each: Span(str(each.stats.tries)) if each.stats.tries else _NOTHING
    ),
    _Column(_DRILLS, "Right", 5, 24, _accuracy),
    _Column(_DRILLS, "Time", 6, 32, lambda each: _seconds(each.stats.usual_ms)),
    _Column(_DRILLS, "Trend", 11, 45, lambda each: _verdict(each.drills), False),
    _Column(_DRILLS, "", POINTS, 97, lambda each: _spark(each.drills), False),
    _Column(_GAMES, "Time", 6, 66, lambda each: _seconds(each.games.later_ms)),
    _Column(_GAMES, "Trend", 11, 58, lambda each: _verdict(each.games), False),
    _Column(_GAMES, "", POINTS, 97, lambda each: _spark(each.games), False),
)


class TrainingTable:
    def __init__(self, width: int) -> None:
        self._columns = [column for column in _COLUMNS if column.room <= width]

    def heads(self) -> list[Line]:
        groups, titles = [gap(_NAME_WIDTH)], [gap(_NAME_WIDTH)]
        for group in (_DRILLS, _GAMES):
            width = sum(_BETWEEN + column.width for column in self._columns if column.group == group)
            if width >= _BETWEEN + len(group):
                groups += fit([gap(_BETWEEN), Span(group, TEXT.bold), Span(" " + "─" * width, FAINT)], width)
        titles += [span for column in self._columns for span in column.holding(Span(column.title, MUTED))]
        return [groups, titles] if self._columns else []

    def row(self, trend: TopicTrend, chosen: bool) -> Line:
        name = [
            Span("› " if chosen else "  ", ACCENT.bold),
            Span(trend.topic.heading, TEXT.bold if chosen else TEXT),
        ]
        cells = [span for column in self._columns for span in column.holding(column.cell(trend))]
        return [*fit(name, _NAME_WIDTH), *cells]


def details(trend: TopicTrend, width: int) -> Block:
    """What each verdict rests on."""
    lines: list[Line] = []
    for group, pace, unit in ((_DRILLS, trend.drills, "right answer"), (_GAMES, trend.games, "game")):
        label = Span(f"{group:<11}", MUTED)
        if pace.direction is Direction.TOO_FEW:
            text = f"A trend needs {plural(FEWEST_TIMES, unit)}; you have {pace.times or 'none'}."
            lines += wrap([label, Span(text, MUTED)], width)
        else:
            earlier, later = _seconds(pace.earlier_ms).text, _seconds(pace.later_ms).text
            text = f"  {earlier}, then {later}, over {plural(pace.times, unit)}"
            doubt = "; may be chance" if pace.direction is Direction.UNCLEAR else ""
            lines += wrap([label, _spark(pace), Span(text), Span(doubt, MUTED)], width)
    return lines
