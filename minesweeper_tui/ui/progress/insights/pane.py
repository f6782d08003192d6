"""The Insights page: whose games and which, reading them, and what a chosen figure opens."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.geometry import Offset

from ....engine.errors import MinesweeperError
from ....insights.findings import DEFAULT_LAST, Findings, Scope, owner_label
from ....insights.overview import Overview, load_examples, load_overview
from ....training.puzzles.puzzle import Topic
from ...look.tones import ACCENT, BAD, MUTED
from ...screens.page import Page
from ...stepping import cycled, stepped
from ...widgets.action_button import KeyButton
from ...widgets.label import LiveLabel
from ...widgets.text import first_fitting, toned
from ..controls import chooser
from ..own_names import ask_for_own_names
from ..pane import Host, Pane
from ..wording import short_names
from .dashboard import ADVICE, Dashboard, columns_for
from .examples import ExampleTable

_LASTS = (20, 50, 100, DEFAULT_LAST, 500, 1000)
_TO_COME = {
    "Advice": "the one thing to practise next, and what it is worth",
    "Trends": "your time, speed, efficiency and win rate",
    "Losses": "why you lost, and which patterns you missed",
    "Time": "where it goes, with extra clicks and luck",
}
_INVITATION = Content.assemble(
    "Once you have played some, this page shows:\n\n",
    *(Content.assemble((f"{name:<8}", f"bold {ACCENT}"), f"{text}\n") for name, text in _TO_COME.items()),
    ("\nPlayed elsewhere? Bring in replays here, or run:\nminesweeper-tui import FOLDER", MUTED),
)


class InsightsPane(Pane):
    def __init__(self, page: Page, host: Host) -> None:
        super().__init__(page, host)
        self._job, self._list_job = page.jobs.new(), page.jobs.new()
        self._board_size: tuple[int, int, int] | None = None
        self._last = DEFAULT_LAST
        self._player: str | None = None
        self._review_view: str | None = None
        self._has_asked = self._listing = False
        self._overview: Overview | None = None
        self._judging: tuple[int, int] | None = None
        self._dashboard: Dashboard | None = None
        self._examples, self._owner = ExampleTable(), LiveLabel()
        self._whose = HorizontalGroup(
            self._owner,
            KeyButton("Next player", "filter", page.keymap),
            KeyButton("Which are you?", "origin", page.keymap),
            id="whose",
        )
        self._holder = Vertical()
        self._examples.display = self._holder.display = self._whose.display = False

    def compose(self) -> ComposeResult:
        yield from (self._whose, self.notice, self._holder, self._examples)

    @property
    def _findings(self) -> Findings | None:
        return self._overview.findings if self._overview and not self._judging else None

    @property
    def _ready(self) -> Dashboard | None:
        """The dashboard, if it is mounted and on view."""
        board = self._dashboard
        return board if board and board.is_mounted and self._findings and not self._listing else None

    def footer(self) -> tuple[str, ...]:
        if self._listing:
            return "move", "choose"
        if not self._findings:
            return ("import",)
        return "move", "choose", "next_choice", "more_games", "import", "review"

    def choosers(self, width: int) -> Content:
        if self._board_size is None:
            return Content()
        size = chooser(Scope(*self._board_size).title, "previous_choice", "next_choice")
        lasts = (f"last {self._last:,} games", f"last {self._last:,}")
        return first_fitting(
            width, *(size + chooser(each, "fewer_games", "more_games") for each in lasts), size
        )

    def reload(self) -> None:
        super().reload()
        self.go_back()

    def go_back(self) -> bool:
        listed, self._listing = self._listing, False
        self._list_job.cancel()
        return listed

    def read(self) -> None:
        self._judging = None
        if path := self.store_path:
            self._job.start(
                load_overview,
                *(path, self._player, self._board_size, self._last),
                done=self._take,
                failed=self.failed,
                progress=self._note_progress,
                slow=True,
            )
        else:
            self._take(Overview())

    def failed(self, error: MinesweeperError) -> None:
        super().failed(error)
        self._overview, self._judging, self._listing = None, None, False

    def draw(self) -> None:
        if self._listing:
            self.show_only(self._examples)
            self.page.set_focus(self._examples)
            return
        findings, overview = self._findings, self._overview
        self.show_only(self._holder if findings else self.notice)
        if overview and overview.players:
            self._whose.display = True
            labels = map(owner_label, (None, *(each.name for each in overview.players)))
            name = short_names(labels, max(self.app.size.width // 3, 12))[owner_label(overview.player)]
            self._owner.show(chooser(name, "previous_player", "filter"))
        if findings:
            self._draw_dashboard(findings)
        else:
            self._draw_notice()

    def _draw_dashboard(self, findings: Findings) -> None:
        before, columns = self._dashboard, columns_for(self.app.size.width)
        if before and not before.is_mounted:
            return
        if not (before and before.findings is findings and before.columns == columns):
            self._dashboard = Dashboard(findings, columns, self.page.keymap.key("review"), before)
            self.call_next(self._replace_dashboard, self._dashboard)
        elif self.page.focused is not before.chosen:
            self.page.set_focus(before.chosen, scroll_visible=False)

    async def _replace_dashboard(self, dashboard: Dashboard) -> None:
        with self.app.batch_update():
            await self._holder.remove_children()
            await self._holder.mount(dashboard)
        self.page.sync()

    def _draw_notice(self) -> None:
        if self.trouble:
            self.notice.show("Insights", toned(self.trouble, BAD))
        elif self._judging:
            done, total = self._judging
            text = Content(f"Judging your games: {done:,} of {total:,}. Each is judged only once.")
            self.notice.show("Insights", text, progress=self._judging)
        elif self._overview is None:
            self.notice.show("Insights", toned("Reading your games.", MUTED))
        elif self._overview.player is not None:
            self.notice.show("Insights", Content("This player has no finished game without help."))
        else:
            self.notice.show("No finished games yet", _INVITATION, invites=True)

    def move(self, rows: int) -> None:
        if self._listing:
            self._examples.step(rows)
        elif abs(rows) == 1:
            self._step(Offset(0, rows))
        elif board := self._ready:
            board.go_to_end(rows > 0)

    def action_left(self) -> None:
        self._step(Offset(-1, 0))

    def action_right(self) -> None:
        self._step(Offset(1, 0))

    def action_choose(self) -> None:
        if not (board := self._ready):
            self.action_review()
            return
        advice = board.findings.advice if board.chosen.name == ADVICE else None
        if advice and advice.drill:
            self.host.train(Topic(advice.drill))
        else:
            self._list(board)

    def _list(self, board: Dashboard) -> None:
        """The games or moves behind what has the focus."""
        if path := self.store_path:
            title, places, self._review_view = board.chosen.sources
            self._listing = True
            self._examples.begin(title, self._review_view)
            values = path, board.findings.scope, places
            self._list_job.start(
                load_examples, *values, done=self._examples.fill, failed=self.failed, slow=True
            )

    def action_review(self) -> None:
        if board := self._ready:
            self._list(board)
        elif self._listing and self._examples.examples:
            example = self._examples.examples[self._examples.cursor_row]
            self.host.review(example.game.id, example.turn, self._review_view)

    def on_dashboard_opened(self) -> None:
        self.page.perform("choose")

    def action_next_choice(self) -> None:
        self._turn_size(1)

    def action_previous_choice(self) -> None:
        self._turn_size(-1)

    def action_more_games(self) -> None:
        self._widen(1)

    def action_fewer_games(self) -> None:
        self._widen(-1)

    def action_origin(self) -> None:
        ask_for_own_names(self.page, self.host, self._names_chosen)

    def action_filter(self) -> None:
        self._turn_player(1)

    def action_previous_player(self) -> None:
        self._turn_player(-1)

    def _step(self, way: Offset) -> None:
        if board := self._ready:
            board.step(way)

    def _turn_player(self, step: int) -> None:
        if overview := self._overview:
            names = [None, *(each.name for each in overview.players)]
            self._player, self._board_size = cycled(names, overview.player, step), None
            self.reload()

    def _names_chosen(self) -> None:
        self._player = None
        self.reload()

    def _turn_size(self, step: int) -> None:
        if self._overview and self._board_size in (sizes := self._overview.sizes):
            self._board_size = cycled(sizes, self._board_size, step)
            self.reload()

    def _widen(self, step: int) -> None:
        if (last := stepped(_LASTS, self._last, step)) != self._last:
            self._last = last
            self.reload()

    def _take(self, overview: Overview) -> None:
        self._overview, self._judging = overview, None
        self._board_size = overview.findings.scope[:3] if overview.findings else None
        if not self._has_asked and any(each.unanswered for each in overview.players):
            self._has_asked = True  # Or a store that cannot take the answer would ask for ever.
            self.page.call_later(ask_for_own_names, self.page, self.host, self._names_chosen, True)

    def _note_progress(self, progress: tuple[int, int]) -> None:
        done, total = progress
        if self._judging or done < total:  # Games judged in one batch are not worth a flash of the bar.
            self._judging = progress
