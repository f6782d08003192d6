"""A game as a row of the list, in the columns that there is room for, and as a line of details."""

from collections.abc import Mapping
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from ....engine.words import plural
from ....insights.facts import GameFacts
from ....play.clock import format_time
from ....play.dates import day_and_hour, day_and_month, day_and_year
from ....play.score_text import result_text
from ....review.figures import percent_cleared
from ....store.listing import Query, Sort
from ....store.scores import Damaged, Entry
from ...look.tones import ACCENT, BAD, GOOD, INFO, MUTED, TEXT
from ...widgets.text import meter, on_click, toned
from ..wording import one_line
from .game_list import Fold

_BBBV = "3BV is the clicks that a board takes without chords"


class Column(NamedTuple):
    heading: str
    width: int
    rank: int
    """Where room is short, the highest goes first."""
    is_figure: bool = False
    meaning: str = _BBBV


COLUMNS = {
    Sort.DATE: Column("Date", 12, 3),
    Sort.GAME: Column("Game", 12, 2),
    Sort.RESULT: Column("Result", 7, 0),
    Sort.TIME: Column("Time", 9, 1, True),
    Sort.BBBV: Column("3BV", 4, 6, True),
    Sort.RATE: Column("3BV/s", 6, 4, True, "3BV/s is speed: 3BV done in a second"),
    Sort.EFFICIENCY: Column("Efficiency", 11, 9, True, "Efficiency is 3BV done for each click made"),
    Sort.CLICKS: Column("Clicks", 7, 10, True, "Clicks are counted once a game has been on view"),
    Sort.SOLVED: Column("3BV done", 9, 8, True, "3BV done is how much of the board's 3BV was cleared"),
    Sort.CAUSE: Column(" Why lost", 21, 7, meaning="A loss is judged once it has been on view"),
    Sort.PLAYER: Column("Player", 14, 5),
}
_GROWTH = {Sort.RESULT: 9, Sort.PLAYER: 10, Sort.GAME: 14, Sort.SOLVED: 20}
_SHORTEST_METER, _ROOM_FOR_PLAYERS = 8, 100


class ColumnLayout(NamedTuple):
    widths: Mapping[Sort, int]
    gap: int


def layout_for(width: int, sort: Sort, players: bool = True) -> ColumnLayout:
    """The column that is sorted by always shows, and others give way to it."""
    widths = {each: column.width for each, column in COLUMNS.items()}
    if sort is not Sort.PLAYER and not (players and width >= _ROOM_FOR_PLAYERS):
        del widths[Sort.PLAYER]

    def spare(gap: int = 1) -> int:
        return width - 1 - sum(widths.values()) - gap * len(widths)

    kept = Sort.RESULT if sort is Sort.DATE else sort
    while spare() < 0 and len(widths) > 1:
        del widths[max(widths.keys() - {kept}, key=lambda each: COLUMNS[each].rank)]
    gap = 2 if spare(2) >= 0 else 1
    for each, more in _GROWTH.items():
        if each in widths and (each is not Sort.RESULT or spare(gap) >= more):
            widths[each] += max(min(more, spare(gap)), 0)
    return ColumnLayout(widths, gap + max(spare(gap), 0) // len(widths))


def headings(layout: ColumnLayout, query: Query) -> Content:
    cells = {}
    for sort in layout.widths:
        text = toned(COLUMNS[sort].heading, MUTED)
        if sort is query.sort:
            text = toned(text.plain + ("▾" if query.descending else "▴"), ACCENT, bold=True)
        cells[sort] = on_click(text, f"sort_by('{sort.name}')")
    return _in_columns(cells, layout).pad_left(1)


def row_line(
    entry: Entry | Damaged | Fold,
    facts: Mapping[int, GameFacts],
    layout: ColumnLayout,
    names: Mapping[str, str],
) -> Content:
    """`names` has the players as they fit their column."""
    if isinstance(entry, Fold):
        return toned(f" {'▾' if entry.unfolded else '▸'} {plural(entry.games, 'instant restart')}", MUTED)
    if isinstance(entry, Damaged):
        return toned(f" Game {entry.id} is damaged or gone", BAD)
    tone, judged, widths = TEXT if entry.won else MUTED, facts.get(entry.id), layout.widths
    cells = {sort: toned(text, tone) for sort, text in _figures(entry, judged).items()}
    cells[Sort.DATE] = toned(day_and_hour(entry.when), MUTED)
    title = _fitting(widths.get(Sort.GAME, 0), *_titles(entry))
    cells[Sort.GAME] = toned(title, INFO if entry.imported else tone)
    cells[Sort.RESULT] = _result(entry, widths.get(Sort.RESULT, 0))
    cells[Sort.CAUSE] = _cause(judged).pad_left(1)
    cells[Sort.PLAYER] = toned(names.get(entry.player or "", ""), INFO)
    bar = widths.get(Sort.SOLVED, 0) - len("   100%")
    if Sort.SOLVED in cells and entry.bbbv and bar >= _SHORTEST_METER:
        share = meter((entry.solved_bbbv or 0) / entry.bbbv, bar, GOOD if entry.won else MUTED)
        cells[Sort.SOLVED] = share + cells[Sort.SOLVED].right(len(" 100%"))
    return _in_columns(cells, layout)


def details(entry: Entry | Damaged | Fold | None, facts: Mapping[int, GameFacts]) -> Content:
    """All that the columns may have left out."""
    if isinstance(entry, Fold):
        return toned("Games that were left within two seconds or two moves.", MUTED)
    if not isinstance(entry, Entry):
        return Content()
    judged, when = facts.get(entry.id), entry.when.astimezone()
    about = [toned(f"Game {entry.id}", TEXT, bold=True), Content(entry.title), Content(_results(entry)[0])]
    about.append(_cause(judged))
    if entry.imported and entry.player:
        about.append(Content.assemble(("by ", MUTED), (one_line(entry.player), INFO)))
    about.append(toned(f"{day_and_year(when)} {when:%H:%M}", MUTED))
    named = {COLUMNS[sort].heading: text for sort, text in _figures(entry, judged).items()}
    del named["Time"]
    if judged:
        named["Flags"] = f"{judged.flags:,}"
    figures = [Content.assemble((f"{name} ", MUTED), text) for name, text in named.items()]
    return Content("\n").join(Content("  ").join(filter(None, line)) for line in (about, figures))


def _figures(entry: Entry, facts: GameFacts | None) -> dict[Sort, str]:
    """A game that has not ended has only its time, as anything else would help."""
    figures = {Sort.TIME: format_time(entry.time_ms)}
    if entry.won is None:
        return figures
    if entry.bbbv and entry.solved_bbbv is not None:
        figures[Sort.BBBV] = str(entry.bbbv)
        figures[Sort.SOLVED] = f"{percent_cleared(entry.solved_bbbv, entry.bbbv)}%"
    if (rate := entry.bbbv_per_second) is not None:
        figures[Sort.RATE] = f"{rate:.2f}"
    if facts:
        if (efficiency := entry.efficiency(facts.clicks)) is not None:
            figures[Sort.EFFICIENCY] = f"{efficiency:.0%}"
        figures[Sort.CLICKS] = f"{facts.clicks:,}"
    return figures


def _in_columns(cells: Mapping[Sort, Content], layout: ColumnLayout) -> Content:
    line = []
    for sort, width in layout.widths.items():
        cell = cells.get(sort, Content())
        if COLUMNS[sort].is_figure:  # Part of a number would be another number.
            too_wide = toned("hours" if sort is Sort.TIME else "big", MUTED)
            cell = (cell if cell.cell_length <= width else too_wide).right(width)
        line.append(cell.truncate(width, ellipsis=True, pad=True))
    return Content(" " * layout.gap).join(line).pad_left(1)


def _fitting(width: int, *texts: str) -> str:
    return next((text for text in texts if cell_len(text) <= width), texts[-1])


def _titles(entry: Entry) -> list[str]:
    """Longest first. A plus stands for options that there is no room to name."""
    if entry.daily:
        return [entry.title, f"Daily {day_and_month(entry.daily)}", "Daily"]
    options = entry.options
    size = options.level.title() if options.level else f"{options.grid}/{options.mines}"
    return [entry.title, f"{size}+" if options.variations else size, size, str(options.grid)]


def _results(entry: Entry) -> list[str]:
    """Longest first."""
    bare = "begun" if entry.won is None else "won" if entry.won else "lost"
    return [result_text(entry) + (", imported" if entry.imported else ""), result_text(entry), bare]


def _result(entry: Entry, width: int) -> Content:
    mark, tone = {True: ("★", GOOD), False: ("x", BAD), None: ("·", INFO)}[entry.won]
    return toned(f"{mark} {_fitting(width - 2, *_results(entry))}", tone, bold=bool(entry.won))


def _cause(facts: GameFacts | None) -> Content:
    """The reason that Insights gives, in the same words at every width."""
    if not (facts and facts.cause):
        return Content()
    return toned(facts.reason.label.lower(), BAD if facts.cause.avoidable else MUTED)
