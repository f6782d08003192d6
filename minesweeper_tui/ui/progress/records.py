"""The Records page: the best times, paces and efficiencies at one kind of game."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Grid, VerticalScroll
from textual.content import Content

from ...engine.errors import MinesweeperError
from ...engine.words import plural
from ...insights.records import AVERAGES, Record, Records, load_records
from ...play.clock import format_average, format_time
from ...play.dates import day_and_year
from ...store.games import kind_of
from ...store.records import RecordTable
from ..look.tones import ACCENT, BAD, GOOD, INFO, MUTED, TEXT
from ..screens.page import Page
from ..stepping import cycled, stepped
from ..widgets.chart import Chart, Point, Series
from ..widgets.panel import Figure, Meter, Panel, Row
from ..widgets.text import first_fitting, toned
from .controls import chooser
from .pane import Host, Pane
from .table import Column, Table, TableCell
from .wording import axis_date, one_line, short_names

_EMPTY = (
    "Your best times, speeds, averages and streaks appear here once you have played a ranked game: any new "
    "game that you play without help.\n\nImported replays get records of their own."
)
_COLUMNS = (Column(right=True), Column(right=True), Column(stretches=True, optional=True), Column(right=True))
_SHORTEST_NAME = 8


class Leaderboard(Table):
    """The top places by one figure."""

    def __init__(self, title: str, write: Callable[[float], str], meaning: str = "") -> None:
        super().__init__(title, _COLUMNS)
        self.records: Sequence[Record] = ()
        self._write, self._meaning = write, meaning

    def rank(self, records: Sequence[Record], waiting: str = "") -> None:
        self.records, self.can_focus = records, bool(records)
        self.border_subtitle = Content(waiting or (self._meaning if records else "no such win yet"))
        most = max((each.value for each in records), default=0) or 1
        self.show(
            [
                (
                    TableCell(str(place + 1), MUTED),
                    TableCell(self._write(each.value), TEXT if place else ACCENT, bold=not place),
                    Meter(each.value / most, INFO if place else ACCENT),
                    TableCell(day_and_year(each.when.astimezone()), MUTED),
                )
                for place, each in enumerate(records)
            ]
        )


class RecordsPane(Pane):
    def __init__(self, page: Page, host: Host) -> None:
        super().__init__(page, host)
        attempt = host.open_games.attempt
        self._wanted: RecordTable | str = kind_of(attempt.options, attempt.setup.daily)
        self._job = page.jobs.new()
        self._records: Records | None = None
        self._drawn: Records | None = None
        self._tally, self._averages = Panel(), Panel("Averages")
        self._averages.border_subtitle = "less the best and worst"
        self._lists = (
            Leaderboard("Time", _time),
            Leaderboard("3BV/s", "{:.2f}".format, "3BV a second"),
            Leaderboard("Efficiency", "{:.0%}".format, "3BV for each click"),
            Leaderboard("Time with no flag", _time),
        )
        self._chart = Chart(classes="framed")
        self._chart.border_title = "Winning times"
        self._chart.border_subtitle = "the best so far, and each win"
        grid = Grid(self._tally, self._averages, *self._lists)
        self._body = VerticalScroll(grid, self._chart, can_focus=False)
        self._body.display = False

    def compose(self) -> ComposeResult:
        yield from (self.notice, self._body)

    def footer(self) -> tuple[str, ...]:
        return ("move", "choose", "next_choice", "import") if self._table else ("import",)

    @property
    def _table(self) -> RecordTable | None:
        return self._records.table if self._records else None

    def choosers(self, width: int) -> Content:
        if not (self._records and (table := self._table)):
            return Content()
        names = [table.title]
        if table.imported:
            room = max(width - len(f" ‹ {table.title},  › "), _SHORTEST_NAME)
            short = short_names({each.player: 0 for each in self._records.tables}, room)[table.player]
            whole = ", ".join(filter(None, (table.title, one_line(table.player), "imported")))
            names = [whole, f"{table.title}, {short or 'imported'}", short or "Imported"]
        return first_fitting(width, *(chooser(name, "previous_choice", "next_choice") for name in names))

    def read(self) -> None:
        if path := self.store_path:
            self._job.start(
                load_records,
                *(path, self._wanted),
                done=self._take,
                failed=self.failed,
                progress=self._take,
                slow=True,
            )
        else:
            self._take(Records([]))

    def failed(self, error: MinesweeperError) -> None:
        super().failed(error)
        self._records = None

    def draw(self) -> None:
        found, table = self._records, self._table
        self.show_only(self._body if table else self.notice)
        if found and table:
            if found is not self._drawn:
                self._draw_records(found, table)
            if not self._chosen:
                self.page.set_focus(next((each for each in self._lists if each.records), None), False)
        elif found:
            self.notice.show("No records yet", Content(_EMPTY), invites=True)
        else:
            self.notice.show(
                "Records", toned(self.trouble or "Reading your games.", BAD if self.trouble else MUTED)
            )

    def _draw_records(self, found: Records, table: RecordTable) -> None:
        self._drawn = found
        self._tally.show(_tally(found, table), "Ranked games" if found.tally else "Imported")
        self._averages.show(_averages(found))
        waiting = f"judging {plural(found.unjudged, 'win')}" if found.unjudged else ""
        time, rate, efficiency, no_flag = self._lists
        time.rank(found.time)
        rate.rank(found.rate)
        efficiency.rank(found.efficiency, waiting)
        no_flag.rank(found.no_flag, waiting)
        points = [Point(axis_date(win.when), win.time_ms / 1000, best / 1000) for win, best in found.latest]
        self._chart.show(Series(points, " s"), "The chart begins with the first win.")

    @property
    def _chosen(self) -> Leaderboard | None:
        return next((each for each in self._lists if each is self.page.focused and each.records), None)

    def move(self, rows: int) -> None:
        """Down one list, and on into the next."""
        if chosen := self._chosen:
            places = [(each, row) for each in self._lists for row in range(len(each.records))]
            table, row = stepped(places, (chosen, chosen.cursor_row), rows)
            self.page.set_focus(table, scroll_visible=False)
            table.move_cursor(row=row)
            table.scroll_visible(animate=False)

    def action_next_choice(self) -> None:
        self._turn(1)

    def action_previous_choice(self) -> None:
        self._turn(-1)

    action_left, action_right = action_previous_choice, action_next_choice

    def action_choose(self) -> None:
        if chosen := self._chosen:
            self.host.review(chosen.records[chosen.cursor_row].game)

    action_review = action_choose

    def _turn(self, step: int) -> None:
        if (found := self._records) and found.table:
            wanted = self._wanted
            now = wanted if isinstance(wanted, RecordTable) and wanted in found.tables else found.table
            self._wanted = cycled(found.tables, now, step)
            self.reload()

    def _take(self, records: Records) -> None:
        self._records = records


def _tally(found: Records, table: RecordTable) -> list[Row]:
    if (tally := found.tally) is None:
        who = f"Played by {one_line(table.player)}." if table.player else "The files name no player."
        return [toned(f"{table.title}. {who} These never touch ranked records.", MUTED)]
    share = tally.won / max(tally.played, 1)
    return [
        Figure("Played", f"{tally.played:,}"),
        Figure("Won", f"{tally.won:,} ({share:.0%})"),
        Meter(share, GOOD),
        Figure("Streak", f"{tally.streak:,}, best {tally.best_streak:,}"),
        Figure("Daily streak", f"{found.daily_streak:,}"),
    ]


def _averages(found: Records) -> list[Row]:
    known = {length: (best, latest) for length, best, latest in found.averages}
    rows: list[Row] = []
    for length in AVERAGES:
        if length in known:
            best, latest = known[length]
            rows.append(Figure(f"Best average of {length}", format_average(best.value), ACCENT))
            rows.append(Figure(f"Latest average of {length}", format_average(latest)))
        else:
            rows.append(toned(f"An average of {length} needs {length} wins.", MUTED))
        rows.append(Content())
    return rows[:-1]


def _time(ms: float) -> str:
    return format_time(round(ms))
