"""A game as a row of the list, in the columns that there is room for, and as a line of details."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len

from ...engine.words import plural
from ...formats.decoding import printable
from ...insights.facts import GameFacts
from ...play.clock import format_clock, format_time
from ...play.dates import day_and_hour, day_and_month, day_and_year
from ...play.score_text import result_text
from ...review.figures import percent_cleared
from ...review.losses import LossCause
from ...store.listing import Query, Sort
from ...store.scores import Damaged, Entry
from ..old.pens import ACCENT, BAD, GOOD, INFO, MUTED, TEXT
from ..old.widgets.text import Line, Span, fit, gap
from .games_list import Fold


class _Shape(NamedTuple):
    heading: str
    width: int
    needs: int
    """The narrowest table that has this column."""
    sort: Sort | None = None


class Column(Enum):
    DATE = _Shape("Date", 12, 47, Sort.DATE)
    GAME = _Shape("Game", 12, 28)
    RESULT = _Shape("Result", 7, 0)
    TIME = _Shape("Time", 8, 0, Sort.TIME)
    BBBV = _Shape("3BV", 4, 59, Sort.BBBV)
    RATE = _Shape("3BV/s", 6, 54, Sort.RATE)
    EFFICIENCY = _Shape("Eff.", 5, 100, Sort.EFFICIENCY)
    CLEARED = _Shape("Cleared", 8, 67, Sort.CLEARED)
    CAUSE = _Shape(" Why lost", 13, 79)
    PLAYER = _Shape("Player", 14, 115)


Widths = Mapping[Column, int]
_FIGURES = (Column.TIME, Column.BBBV, Column.RATE, Column.EFFICIENCY, Column.CLEARED)
_GROWTH = ((Column.CAUSE, 8), (Column.RESULT, 9), (Column.GAME, 14))
_SHORT_CAUSES = {
    LossCause.WRONG_FLAG: "wrong flag",
    LossCause.BLUNDER: "proven mine",
    LossCause.NEEDLESS: "needless",
    LossCause.UNKNOWN: "not known",
}


def widths_for(width: int, sort: Sort, players: bool = True) -> Widths:
    """The column that is sorted by always shows, and others give way to it."""
    widths = {each: each.value.width for each in Column if each.value.needs <= width}
    if not players:
        widths.pop(Column.PLAYER, None)
    sorted_by = next(each for each in Column if each.value.sort is sort)
    if sort is not Sort.DATE:
        widths[sorted_by] = sorted_by.value.width

    def spare() -> int:
        return width - 1 - sum(widths.values()) - len(widths)

    while spare() < 0 and len(widths) > 2:
        del widths[max(widths.keys() - {sorted_by, Column.RESULT}, key=lambda each: each.value.needs)]
    for column, more in _GROWTH:
        if column in widths and (column is not Column.RESULT or spare() >= more):
            widths[column] += max(min(more, spare()), 0)
    return {column: widths[column] for column in Column if column in widths}


def headings(widths: Widths, query: Query, sort_by: Callable[[Sort], object]) -> Line:
    cells = {}
    for column in widths:
        text, _, _, sort = column.value
        if sort is query.sort:
            cells[column] = Span(text + ("▾" if query.descending else "▴"), ACCENT.bold)
        else:
            cells[column] = Span(text, MUTED)
        cells[column] = cells[column]._replace(click=partial(sort_by, sort) if sort else None)
    return [gap(1), *_in_columns(cells, widths)]


def row_line(entry: Entry | Damaged | Fold, facts: Mapping[int, GameFacts], widths: Widths) -> Line:
    if isinstance(entry, Fold):
        return [Span(f" {'▾' if entry.unfolded else '▸'} {plural(entry.games, 'instant restart')}", MUTED)]
    if isinstance(entry, Damaged):
        return [Span(f" Game {entry.id} is damaged or gone", BAD)]
    pen, judged = TEXT if entry.won else MUTED, facts.get(entry.id)
    cells = {column: Span(text, pen) for column, text in _figures(entry, judged).items()}
    cells[Column.DATE] = Span(day_and_hour(entry.when), MUTED)
    titles = _titles(entry)
    cells[Column.GAME] = Span(_fitting(widths.get(Column.GAME, 0), *titles), INFO if entry.imported else pen)
    cells[Column.RESULT] = _result(entry, widths[Column.RESULT])
    if judged and judged.cause:
        cause = _fitting(widths.get(Column.CAUSE, 0) - 1, *_causes(judged))
        cells[Column.CAUSE] = Span(f" {cause}", BAD if judged.cause.avoidable else MUTED)
    if entry.imported:
        name = _player(entry)
        cells[Column.PLAYER] = Span(_fitting(widths.get(Column.PLAYER, 0), name, *name.split()[:1]), INFO)
    return _in_columns(cells, widths)


def details(entry: Entry | Damaged | Fold | None, facts: Mapping[int, GameFacts]) -> list[Line]:
    """All that the columns may have left out, as items to flow."""
    if isinstance(entry, Fold):
        return [[Span("Games that were left within two seconds or two moves.", MUTED)]]
    if not isinstance(entry, Entry):
        return []
    judged = facts.get(entry.id)
    items = [[Span(f"Game {entry.id}", TEXT.bold)], [Span(entry.title)], [Span(_result_words(entry)[0])]]
    if judged and judged.cause:
        items.append([Span(_causes(judged)[0], BAD if judged.cause.avoidable else TEXT)])
    if entry.imported and entry.player:
        items.append([Span("by ", MUTED), Span(_player(entry), INFO)])
    figures = _figures(entry, judged)
    named = {
        "3BV": figures.get(Column.BBBV),
        "cleared": figures.get(Column.CLEARED),
        "3BV/s": figures.get(Column.RATE),
        "efficiency": figures.get(Column.EFFICIENCY),
        "clicks": judged and f"{judged.clicks:,}",
        "flags": judged and f"{judged.flags:,}",
    }
    items += [[Span(f"{name} ", MUTED), Span(value)] for name, value in named.items() if value]
    when = entry.when.astimezone()
    return [*items, [Span(f"{day_and_year(when)} {when:%H:%M}", MUTED)]]


def _figures(entry: Entry, facts: GameFacts | None) -> dict[Column, str]:
    """A game that has not ended has only its time, as anything else would help."""
    if entry.won is None:
        return {Column.TIME: format_clock(entry.time_ms)}
    figures = {
        Column.TIME: _fitting(
            Column.TIME.value.width, format_time(entry.time_ms), format_clock(entry.time_ms)
        )
    }
    if entry.bbbv and entry.solved_bbbv is not None:
        figures[Column.BBBV] = str(entry.bbbv)
        figures[Column.CLEARED] = f"{percent_cleared(entry.solved_bbbv, entry.bbbv)}%"
    if facts and (efficiency := entry.efficiency(facts.clicks)) is not None:
        figures[Column.EFFICIENCY] = f"{efficiency:.0%}"
    if (rate := entry.bbbv_per_second) is not None:
        figures[Column.RATE] = f"{rate:.2f}"
    return figures


def _in_columns(cells: Mapping[Column, Span], widths: Widths) -> Line:
    line: list[Span] = []
    for column, width in widths.items():
        cell = cells.get(column, Span(""))
        if column in _FIGURES:  # Part of a number would be another number.
            cell = cell._replace(text=_fitting(width, cell.text, "big").rjust(width))
        line += [gap(1), *fit([cell], width)]
    return line


def _fitting(width: int, *texts: str) -> str:
    return next((text for text in texts if cell_len(text) <= width), texts[-1])


def _titles(entry: Entry) -> list[str]:
    """Longest first. A plus stands for options that there is no room to name."""
    if entry.daily:
        return [entry.title, f"Daily {day_and_month(entry.daily)}", "Daily"]
    size = entry.title.split(",")[0]
    return [entry.title, f"{size}+" if entry.options.variations else size, size, str(entry.options.grid)]


def _result_words(entry: Entry) -> list[str]:
    bare = "begun" if entry.won is None else "won" if entry.won else "lost"
    return [result_text(entry) + (", imported" if entry.imported else ""), result_text(entry), bare]


def _result(entry: Entry, width: int) -> Span:
    mark, pen = {True: ("★", GOOD.bold), False: ("x", BAD), None: ("·", INFO)}[entry.won]
    return Span(f"{mark} {_fitting(width - 2, *_result_words(entry))}", pen)


def _causes(facts: GameFacts) -> tuple[str, ...]:
    """Longest first. The first is the reason that Insights gives."""
    assert facts.cause
    reason, plain = facts.reason.label.lower(), facts.cause.label.lower()
    return reason, plain, _SHORT_CAUSES.get(facts.cause, plain)


def _player(entry: Entry) -> str:
    return " ".join(printable(entry.player or "").split())
