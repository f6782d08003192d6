"""The Insights page: one piece of advice, the trends, and the tables behind them."""

from textual.geometry import Offset, Size

from ...engine.errors import MinesweeperError
from ...formats.decoding import printable
from ...insights.findings import DEFAULT_LAST, Scope, owner_label
from ...insights.overview import Overview, load_examples, load_overview
from ...training.puzzles.puzzle import Topic
from ..old.pens import ACCENT, BAD, MUTED, TEXT
from ..old.screen.page import Page
from ..old.widgets.parts import FRAME_WIDTH, chip, chooser, frame, meter
from ..old.widgets.text import Block, Line, Span, first_fitting, flow, gap, wrap
from .chart import load_plotter
from .dashboard import ADVICE, Dashboard, Target, View
from .examples import ExampleList
from .measures import Measure
from .own_names import ask_for_own_names
from .screen import TABS_WIDTH
from .tab import Host, ReadingTab

_LASTS = (20, 50, 100, DEFAULT_LAST, 500, 1000)
_WIDEST_NOTICE = 78
_TO_COME = {
    "Advice": "the one thing to practise next, and what it is worth",
    "Trends": "time, 3BV/s, efficiency and win rate",
    "Losses": "why you lost, and which patterns you missed",
    "Time": "where it goes, with wasted clicks, needless flags and luck",
}


class InsightsTab(ReadingTab):
    def __init__(self, screen: Page, host: Host) -> None:
        super().__init__(screen, host)
        self._list_job = screen.jobs.new()
        self._size: tuple[int, int, int] | None = None
        self._last = DEFAULT_LAST
        self._player: str | None = None
        self._has_asked = False
        self._overview: Overview | None = None
        self._judging: tuple[int, int] | None = None
        self._focused, self._measure = ADVICE, Measure.TIME
        self._dashboard: Dashboard | None = None
        """As last laid out."""
        self._above = 0
        """Lines over the dashboard."""
        self._in_header: Line = ()
        """The choosers, if they fit there."""
        self._list: ExampleList | None = None

    @property
    def footer(self) -> tuple[str, ...]:
        if self._list:
            return "move", "choose"
        return ("move", "choose", "next_choice", "more_games", "import") if self._dashboard else ("import",)

    @property
    def focus(self) -> range | None:
        if self._list:
            return self._list.focus
        if not (self._dashboard and (target := self._target)):
            return None
        top, bottom = target.area.y + self._above, target.area.bottom + self._above
        if target.area.y == min(each.area.y for each in self._dashboard.targets.values()):
            return range(0 if bottom < self.screen.app.size.height - 1 else top, bottom)
        return range(top - 2, bottom + 1) if target.area.height < 3 else range(top, bottom)

    @property
    def _target(self) -> Target | None:
        return self._dashboard.targets.get(self._focused) if self._dashboard else None

    def reload(self) -> None:
        super().reload()
        self.go_back()

    def go_back(self) -> bool:
        listed, self._list = self._list, None
        self._list_job.cancel()
        return listed is not None

    def read(self) -> None:
        self._judging = None
        if path := self.store_path:
            values = path, self._player, self._size, self._last
            self.start_reading(load_overview, *values, done=self._take, progress=self._note_progress)
            self.screen.call_later(load_plotter)  # While the worker reads, and not after it.
        else:
            self._take(Overview())

    def failed(self, error: MinesweeperError) -> None:
        super().failed(error)
        self._overview = self._list = self._judging = None

    def move(self, rows: int) -> None:
        if self._list:
            self._list.move(rows)
        elif abs(rows) == 1:
            self._step(Offset(0, rows))
        elif self._dashboard:
            self._focus_on(list(self._dashboard.targets.values())[0 if rows < 0 else -1])

    def action_left(self) -> None:
        self._step(Offset(-1, 0))

    def action_right(self) -> None:
        self._step(Offset(1, 0))

    def action_choose(self) -> None:
        if self._list:
            self._list.open()
        elif target := self._target:
            self._open(target)

    def action_review(self) -> None:
        if self._list:
            self._list.open()

    def action_next_choice(self) -> None:
        self._turn_size(1)

    def action_previous_choice(self) -> None:
        self._turn_size(-1)

    def action_more_games(self) -> None:
        self._widen(1)

    def action_fewer_games(self) -> None:
        self._widen(-1)

    def action_origin(self) -> None:
        ask_for_own_names(self.screen, self.host, self._names_chosen)

    def action_filter(self) -> None:
        self._turn_player(1)

    def choosers(self, width: int) -> Line:
        return self._in_header

    def lines(self, size: Size) -> Block:
        width = size.width - 1
        whole, brief = (self._choosers(width, f"last {self._last:,}{noun}") for noun in (" games", ""))
        in_a_row = ([span for one in each for span in (gap(2), *one)][1:] for each in (whole, brief))
        self._in_header = first_fitting(width - TABS_WIDTH - 2, *in_a_row, ())
        above = [] if self._in_header else flow(whole, width, 2)
        above = [*above, *flow(self._whose(width), width, 2)]
        self._above = len(above)
        if self._list:
            body = self._list.lines(width)
        else:
            body = [*above, *self._page(Size(width, size.height - len(above)))]
        return [[gap(1), *line] for line in body]

    def _page(self, size: Size) -> Block:
        findings = self._overview and self._overview.findings
        if not findings or self._judging:
            self._dashboard = None
            return self._notice(size)
        view = View(size, self._focused, self._measure, self.screen.look.ascii_only)
        if not (self._dashboard and self._dashboard.findings is findings and self._dashboard.view == view):
            self._dashboard = Dashboard(findings, view, self._click)
            if self._focused not in self._dashboard.targets:
                self._focused = self._measure.name
                return self._page(size)
        return self._dashboard.lines

    def _notice(self, size: Size) -> Block:
        width = min(size.width, _WIDEST_NOTICE)
        inner = width - FRAME_WIDTH
        if self.trouble:
            body = wrap(self.trouble, inner, BAD)
        elif self._judging:
            done, total = self._judging
            body = wrap(f"Judging your games: {done:,} of {total:,}. Each is judged only once.", inner)
            body.append(meter(done / max(total, 1), inner))
        elif self._overview is None:
            body = wrap("Reading your games.", inner, MUTED)
        else:
            body = self._invitation(inner)
        block = frame("Insights", body, width)
        margin = gap((size.width - width) // 2)
        return [*[()] * ((size.height - len(block)) // 3), *([margin, *line] for line in block)]

    def _invitation(self, width: int) -> list[Line]:
        if self._overview and self._overview.player is not None:
            return [*wrap("This player has no finished game without help.", width)]
        lines = [*wrap("No finished games yet. Once you have played some, this page shows:", width), ()]
        for name, text in _TO_COME.items():
            lines += wrap([Span(f"{name:<7} ", ACCENT.bold), Span(text, TEXT)], width)
        how = "Played elsewhere? Import replay files or folders here, or with minesweeper-tui import FOLDER."
        button = chip(f"{self.screen.keymap.key('import')} Import", click="import")
        return [*lines, (), *wrap(how, width, MUTED), (), [button]]

    def _choosers(self, width: int, games: str) -> list[Line]:
        if self._size is None:
            return []
        return [
            chooser(Scope(*self._size).title, self._turn_size, width),
            chooser(games, self._turn_last, width),
        ]

    def _whose(self, width: int) -> list[Line]:
        """Whose games are on view, and the buttons that change it. There are none without imported games."""
        if not (self._overview and self._overview.players):
            return []
        owner, key = owner_label(self._overview.player), self.screen.keymap.key
        return [
            chooser(printable(owner), self._turn_player, width),
            [chip(f"{key('filter')} Next player", click="filter")],
            [chip(f"{key('origin')} Which are you?", click="origin")],
        ]

    def _turn_player(self, step: int) -> None:
        if overview := self._overview:
            names = [None, *(each.name for each in overview.players)]
            self._player, self._size = names[(names.index(overview.player) + step) % len(names)], None
            self.reload()

    def _names_chosen(self) -> None:
        self._player = None
        self.reload()

    def _turn_size(self, step: int) -> None:
        if self._overview and self._size in (sizes := self._overview.sizes):
            self._size = sizes[(sizes.index(self._size) + step) % len(sizes)]
            self.reload()

    def _turn_last(self, step: int) -> None:
        self._last = _LASTS[(_LASTS.index(self._last) + step) % len(_LASTS)]
        self.reload()

    def _widen(self, step: int) -> None:
        """The keys stop at each end: fewer than the fewest is not the most."""
        if 0 <= _LASTS.index(self._last) + step < len(_LASTS):
            self._turn_last(step)

    def _step(self, way: Offset) -> None:
        if not self._list and self._dashboard and (target := self._dashboard.neighbour(self._focused, way)):
            self._focus_on(target)

    def _focus_on(self, target: Target) -> None:
        self._focused, self._measure = target.key, target.measure or self._measure

    def _click(self, key: str) -> None:
        """The first click on a tile only charts it."""
        if self._dashboard:
            target, charted = self._dashboard.targets[key], self._measure
            self._focus_on(target)
            if self._measure is charted:
                self._open(target)

    def _open(self, target: Target) -> None:
        if target.key == ADVICE:
            self._follow_advice(target)
        else:
            self._show_list(target)

    def _follow_advice(self, target: Target) -> None:
        advice = self._dashboard.findings.advice if self._dashboard else None
        if advice and advice.pattern:
            self.host.train(Topic(advice.pattern))
        else:
            self._show_list(target)

    def _show_list(self, target: Target) -> None:
        if self._dashboard and (path := self.store_path):
            self._list = ExampleList(target.listing, self.host.review)
            values = path, self._dashboard.findings.scope, target.places
            self._list_job.start(load_examples, *values, done=self._list.fill, failed=self.failed, slow=True)

    def _take(self, overview: Overview) -> None:
        self._overview, self._judging = overview, None
        self._size = overview.findings.scope[:3] if overview.findings else None
        if not self._has_asked and any(each.unanswered for each in overview.players):
            self._has_asked = True  # Or a store that cannot take the answer would ask for ever.
            self.screen.call_later(ask_for_own_names, self.screen, self.host, self._names_chosen, True)

    def _note_progress(self, progress: tuple[int, int]) -> None:
        """Games judged in one batch are not worth a flash of the bar."""
        if self._judging or progress[0] < progress[1]:
            self._judging = progress


TAB = InsightsTab
