"""The Records page: the best times, paces and efficiencies at one kind of game."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Size

from ...engine.errors import MinesweeperError
from ...engine.words import plural
from ...formats.decoding import printable
from ...insights.records import AVERAGES, PLACES, Record, Records, load_records
from ...play.clock import format_time
from ...play.dates import day_and_year
from ...store.games import kind_of
from ...store.records import RecordTable
from ..old.pens import ACCENT, BAD, GOOD, MUTED, TEXT, Colour
from ..old.screen.page import Page
from ..old.widgets.parts import FRAME_WIDTH, chooser, figure, frame, meter
from ..old.widgets.text import Block, Line, Span, beside, clicking, gap, on, spread, wrap
from .tab import Host, ReadingTab

_NARROWEST, _WIDEST_ROW, _TALL = 34, 3, 28
_LONGEST_NAME = 20
_EMPTY = (
    "Your best times, 3BV/s, efficiency, averages of 5 and 12, and no-flag games appear here once you have "
    "played a ranked game. Imported replays get records of their own."
)


class RecordsTab(ReadingTab):
    FOOTER = ("move", "choose", "next_choice", "import")

    def __init__(self, screen: Page, host: Host) -> None:
        super().__init__(screen, host)
        attempt = host.open_games.attempt
        self._wanted: RecordTable | str = kind_of(attempt.options, attempt.setup.daily)
        self._records: Records | None = None
        self._chosen = 0
        """Among `_listed`."""
        self._focus: range | None = None

    @property
    def _places(self) -> int:
        return PLACES if self.screen.app.size.height >= _TALL else PLACES // 2

    @property
    def _listed(self) -> list[Record]:
        found = self._records
        lists = (found.time, found.rate, found.efficiency, found.no_flag) if found else ()
        return [record for records in lists for record in records[: self._places]]

    @property
    def focus(self) -> range | None:
        return self._focus

    def read(self) -> None:
        if path := self.store_path:
            self.start_reading(load_records, path, self._wanted, done=self._take, progress=self._take)
        else:
            self._take(Records([]))

    def failed(self, error: MinesweeperError) -> None:
        super().failed(error)
        self._records = None

    def move(self, rows: int) -> None:
        self._chosen = max(min(self._chosen + rows, len(self._listed) - 1), 0)

    def action_left(self) -> None:
        self._turn(-1)

    def action_right(self) -> None:
        self._turn(1)

    action_previous_choice, action_next_choice = action_left, action_right

    def action_choose(self) -> None:
        if self._listed:
            self._open(self._chosen)

    action_review = action_choose

    def choosers(self, width: int) -> Line:
        table = self._records and self._records.table
        return chooser(_name(table), self._turn, width) if table else ()

    def lines(self, size: Size) -> Block:
        found, width = self._records, size.width - 1
        if found is None or found.table is None:
            text = self.trouble or (_EMPTY if found else "Reading your games.")
            body = wrap(text, width - FRAME_WIDTH, BAD if self.trouble else MUTED)
            return [[], *([gap(1), *line] for line in frame("Records", body, width))]
        across = max(min((width + 1) // (_NARROWEST + 1), _WIDEST_ROW), 1)
        each = (width + 1) // across - 1
        panels, self._focus = self._panels(found, found.table, each), None
        lines: list[Line] = [[]] if size.height > 22 else []
        for at in range(0, len(panels), across):
            row = panels[at : at + across]
            if any(focused for _, focused in row):
                self._focus = range(len(lines) if at else 0, len(lines) + len(row[0][0]))
            lines += [[gap(1), *line] for line in beside(*((block, each) for block, _ in row))]
        return lines

    def _panels(self, found: Records, table: RecordTable, width: int) -> list[tuple[Block, bool]]:
        """Each with whether it holds the chosen record."""
        height = self._places + 2
        waiting = f"judging {plural(found.unjudged, 'win')}" if found.unjudged else ""
        lists: list[tuple[str, Sequence[Record], Callable[[float], str], str]] = [
            ("Time", found.time, _time, ""),
            ("3BV/s", found.rate, "{:.2f}".format, ""),
            ("Efficiency", found.efficiency, "{:.0%}".format, waiting),
            ("Time with no flag", found.no_flag, _time, waiting),
        ]
        panels: list[tuple[Block, bool]] = [(_tally(found, table, width, height), False)]
        first = 0
        for title, every, show, note in lists:
            records = every[: self._places]
            rows = [self._row(first + at, at, record, show, width) for at, record in enumerate(records)]
            block = frame(title, rows or [[Span("No win yet.", MUTED)]], width, height, note=note)
            panels.append((block, first <= self._chosen < first + len(records)))
            first += len(records)
        return [*panels, (_averages(found, width, height), False)]

    def _row(self, index: int, place: int, record: Record, show: Callable[[float], str], width: int) -> Line:
        chosen = index == self._chosen
        left = [
            Span(f"{'›' if chosen else ' '}{place + 1:>{len(str(self._places))}}  ", MUTED),
            Span(show(record.value), TEXT if place else ACCENT.bold),
        ]
        line = spread(left, [Span(day_and_year(record.when.astimezone()), MUTED)], width - FRAME_WIDTH)
        return clicking(partial(self._open, index), on(Colour.CHIP, line) if chosen else line)

    def _open(self, index: int) -> None:
        self._chosen = index
        self.host.review(self._listed[index].game)

    def _turn(self, step: int) -> None:
        if (found := self._records) and found.table:
            now = (
                self._wanted
                if isinstance(self._wanted, RecordTable) and self._wanted in found.tables
                else found.table
            )
            self._wanted = found.tables[(found.tables.index(now) + step) % len(found.tables)]
            self._chosen = 0
            self.reload()

    def _take(self, records: Records) -> None:
        self._records = records
        self.move(0)


def _name(table: RecordTable) -> str:
    player = " ".join(printable(table.player).split())[:_LONGEST_NAME]
    return ", ".join(filter(None, (table.title, player, "imported" if table.imported else "")))


def _tally(found: Records, table: RecordTable, width: int, height: int) -> Block:
    inner, tally = width - FRAME_WIDTH, found.tally
    if tally is None:
        who = f"Played by {printable(table.player)}." if table.player else "The files name no player."
        return frame(
            "Imported",
            wrap(f"{table.title}. {who} These never touch ranked records.", inner, MUTED),
            width,
            height,
        )
    share = tally.won / max(tally.played, 1)
    lines = [
        figure("Played", f"{tally.played:,}", inner),
        figure("Won", f"{tally.won:,} ({share:.0%})", inner),
        meter(share, inner, GOOD),
    ]
    lines += [
        figure("Streak", f"{tally.streak:,}, best {tally.best_streak:,}", inner),
        figure("Daily streak", f"{found.daily_streak:,}", inner),
    ]
    return frame("Ranked games", lines, width, height, note=table.title)


def _averages(found: Records, width: int, height: int) -> Block:
    inner, known = width - FRAME_WIDTH, {length: (best, latest) for length, best, latest in found.averages}
    lines: list[Line] = []
    for length in AVERAGES:
        if length in known:
            best, latest = known[length]
            lines += [
                figure(f"Best of {length} wins", _time(best.value), inner, ACCENT),
                figure(f"Last {length}", _time(latest), inner),
                [],
            ]
        else:
            lines += [[Span(f"An average of {length} needs {length} wins.", MUTED)], []]
    return frame("Averages", lines, width, height, note="less the best and worst")


def _time(ms: float) -> str:
    return format_time(round(ms))


TAB = RecordsTab
