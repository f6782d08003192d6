"""Watching a game again, in one of several views."""

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup
from textual.geometry import NULL_SIZE, Size

from ...engine.board import Board
from ...engine.errors import MinesweeperError
from ...engine.grid import Cell, Grid
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.replay import Replay
from ...formats.decoding import printable
from ...play.clock import Now, format_time
from ...play.stretches import Comparison
from ...review.live import LiveReview
from ..actions import Keymap
from ..board.viewport import NAMED_SCALES
from ..coach.coach import Coach
from ..coach.proofs import Proofs
from ..look.tones import ACCENT, BAD, MUTED
from ..screens.arrangement import Arrangement, Needs
from ..screens.board_screen import BoardScreen
from ..screens.sidebar import FRAME
from ..widgets.bars import Counters
from ..widgets.note import Note
from ..widgets.text import badge_style
from . import marks, notes
from .layout import NOTE_AND_MOMENTS, Plan, plan_for
from .messages import StopChosen, TimeChosen
from .panels import Panels
from .playback import Playback
from .playback_keys import PlaybackKeys
from .transport import Transport
from .views.clicks import ClicksView
from .views.moves import MovesView
from .views.race import RaceView
from .views.time import TimeView
from .views.view import View
from .work import ReviewWork

_FIGURES_FROM = 26
"""A sidebar this tall holds the figures. Under a shorter one they are a line."""


class ReviewScreen(BoardScreen):
    CSS_PATH = Path(__file__).with_name("review.tcss")
    HORIZONTAL_BREAKPOINTS = [(0, "-tiny"), (60, "-narrow"), (100, "-wide")]
    LEGEND = marks.LEGEND

    def __init__(
        self,
        replay: Replay,
        keymap: Keymap,
        now: Now,
        take_over: Callable[[list[Move], int], None],
        train: Callable[[Board, Cell | None, int], None],
        analyse: Callable[[Position], None],
        race: Callable[[], None],
        turn: int | None = None,
        view: str | None = None,
        raced: tuple[Comparison, int | None] | None = None,
        newcomer: bool = False,
    ) -> None:
        """It opens at the `turn` of that index, in the `view` of that name.

        `train` takes a board, the cell missed, and the turn.
        `raced` adds the view of a race, at that stretch.
        """
        super().__init__(keymap)
        self._replay = replay
        self._take_over = take_over
        self._train = train
        self._analyse = analyse
        self._race = race
        self.taught: set[Cell] = set()
        self.review = LiveReview(replay)
        self.playback = playback = Playback(self.review, now, turn)
        self._work = work = ReviewWork(self.review, self.jobs)
        self._coach = coach = Coach(self, self)
        self._keys = PlaybackKeys(playback, self)
        self._time_view = TimeView(playback, self, work, coach)
        self._views: list[View] = [
            MovesView(playback, self, work, coach, Proofs(self, self), newcomer),
            ClicksView(playback, self, work, coach, now),
            self._time_view,
        ]
        if raced:
            self._views.append(RaceView(playback, self, coach, now, *raced))
        self._bring_forward(next((each for each in self._views if view == each.NAME), self._views[0]))
        self.transport = Transport(self.playback, keymap)
        self._beside, self._below = Panels(), Panels()
        self._shelf = Horizontal(*self._below.widgets, id="shelf")
        self._pointed_at: Cell | None = None

    @property
    def shown(self) -> Board:
        return self.playback.board

    @property
    def cursor(self) -> Cell:
        return self.playback.cell

    def go_to(self, cell: Cell) -> None:
        self.view.reveal(cell)

    @property
    def grid(self) -> Grid:
        return self._replay.layout.grid

    @property
    def needs(self) -> Needs:
        return self._plan.needs

    @property
    def _plan(self) -> Plan:
        return plan_for(self.app.size, self.grid, NAMED_SCALES[self.look.cell_size], self.front.SECOND_BOARD)

    def panels(self) -> ComposeResult:
        yield from self._beside.widgets

    def below(self) -> ComposeResult:
        yield HorizontalGroup(self._shelf, id="shelf-row")
        yield self.status
        yield self.transport

    def on_stop_chosen(self, message: StopChosen) -> None:
        if message.index < len(self.front.stops):  # A key may have changed the view since the click.
            self.front.choose(message.index)
        self.sync()

    def on_time_chosen(self, message: TimeChosen) -> None:
        self.playback.scrub_to(message.time_ms)
        self.sync()

    def action_analyse(self) -> None:
        self.playback.back_into_play()
        self._analyse(self.playback.board.position())

    def action_train(self) -> None:
        self._train(self.playback.board, self.playback.missed_cell, self.playback.index)

    def action_take_over(self) -> None:
        self.playback.back_into_play()
        self._take_over(self.review.moves_before(self.playback.index), self.playback.time_ms)

    def action_race(self) -> None:
        try:
            self._race()
        except MinesweeperError as error:
            self.tell(Note(str(error), BAD))

    def action_next_view(self) -> None:
        self._bring_forward(self._views[(self._views.index(self.front) + 1) % len(self._views)])

    def action_heat(self) -> None:
        self._time_view.shows_heat = self.front is not self._time_view or not self._time_view.shows_heat
        self._bring_forward(self._time_view)

    def action_show_view(self, index: int) -> None:
        self._bring_forward(self._views[index])
        self.tell(None)
        self.sync()

    def draw(self) -> None:
        playback, front = self.playback, self.front
        self._draw_panels(self.fit_widgets())
        self.view.show(self.look, front.scene(), front.cursor)
        self.view.label(front.captions() or ([notes.place(playback)] if self._plan.shelf else []))
        if front.pointed_at != self._pointed_at:
            self._pointed_at = front.pointed_at
            self.view.reveal(self._pointed_at)
        self._draw_header()
        self.footer.offer(self.keymap, front.footer)
        self.show_note(front.note(), notes.place(playback))

    def _bring_forward(self, view: View) -> None:
        self.front, self.features = view, [self._work, self._keys, view, self._coach]
        self.status.tooltip = view.GLOSSARY or None

    def _draw_header(self) -> None:
        playback = self.playback
        state = [
            "playing" if self.front.playing else "paused",
            notes.progress(self.review, self._work.failure),
        ]
        counters = Counters(playback.board.mines_left, format_time(playback.time_ms))
        tabs = [
            (
                f" {view.NAME} ",
                f"{badge_style(ACCENT) if view is self.front else MUTED} @click=screen.show_view({at})",
            )
            for at, view in enumerate(self._views)
        ]
        player = printable(self._replay.player)[:24]
        self.header.tell("Review", ", ".join(filter(None, state)), player, counters, tabs=tabs)

    def _draw_panels(self, sizes: Arrangement) -> None:
        front, side, shelf = self.front, sizes.sidebar, self._plan.shelf
        in_a_line = not shelf and side.height < _FIGURES_FROM
        self._shelf.display, self.status.display = bool(shelf), in_a_line
        if shelf:
            self._shelf.styles.width, self._shelf.styles.height = shelf
        room = Size(shelf.width // 2, shelf.height) if shelf else side - (0, NOTE_AND_MOMENTS)
        title, rows = front.panel(NULL_SIZE if in_a_line else room - FRAME)
        if shelf or side:
            (self._below if shelf else self._beside).follow(front, title, rows)
        if in_a_line:
            self.status.show(front.line(self.app.size.width))
        self.transport.show(self._plan.transport_lines - in_a_line, front)
