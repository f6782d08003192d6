"""Watching a game again, with a verdict on every move."""

from collections.abc import Callable
from functools import partialmethod
from typing import Protocol, cast

from textual import events
from textual.geometry import Region

from ...engine.board import Board
from ...engine.errors import MinesweeperError
from ...engine.grid import Cell, Grid
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.replay import Replay
from ...formats.decoding import printable
from ...play.clock import Now, format_time
from ...review.live import LiveReview, Part, review_in_parts
from ...solver.limits import MAX_AREA
from ...solver.rules.levels import Level
from ..actions import Keymap
from ..board.scene import Face, FaceKind, Scene
from ..board.viewport import NAMED_SCALES
from ..look.look import Look
from ..old.coach.coach import Coach
from ..old.coach.proofs import Proofs
from ..old.screen.base import BoardScreen
from ..old.widgets import bars
from ..old.widgets.message import Message, in_panel
from ..old.widgets.parts import FRAME_HEIGHT, FRAME_WIDTH
from ..old.widgets.text import Block, Line, beside, gap
from . import panels
from . import text as review_text
from .layout import BESIDE, TIMELINE_LINES, needs_for
from .playback import Playback
from .second_opinion import SecondOpinion
from .timeline import LEGEND, TimelineBar

_FOOTER = (
    "play",
    "forward",
    "moment",
    "odds",
    "take_over",
    "analyse",
    "mistake",
    "faster",
    "help",
    "back",
)
_FOOTER_AT_MISTAKE = (*_FOOTER[:3], "train", *_FOOTER[3:])
"""The buttons that are clicked again and again stay where they are."""
_TALL_PANEL, _TALL_FIGURES, _TALLER_PANEL, _TALLER_FIGURES = 34, 13, 44, 16
_LOWEST_MOMENTS, _LOWEST_WITH_FIGURES = 4, 26
_WIDEST_FRAMES = 140
_FRAME = 0.05


class _Analyser(Protocol):
    """The app, which a screen may not import."""

    def analyse(self, position: Position | None) -> None: ...


class ReviewScreen(BoardScreen):
    NEEDS = BESIDE
    LEGEND = LEGEND

    def __init__(
        self,
        replay: Replay,
        keymap: Keymap,
        look: Look,
        now: Now,
        take_over: Callable[[list[Move], int], None],
        train: Callable[[Board, Cell | None, int], None],
        turn: int | None = None,
    ) -> None:
        """`turn` is the index of the one to open at. `train` takes a board, the cell missed, and the turn."""
        super().__init__(keymap, look)
        self._replay = replay
        self._take_over = take_over
        self._train = train
        self._review_job = self.jobs.new()
        self._coach = Coach(self, self)
        self._proofs = Proofs(self, self)
        self.taught: set[Cell] = set()
        self.review = LiveReview(replay)
        self.playback = Playback(self.review, now, turn)
        self._opinion = SecondOpinion(self.playback, self.jobs.new())
        self.features = [self._proofs, self._opinion, self._coach]
        self._timeline_bar: TimelineBar | None = None
        self._pointed_at: Cell | None = None
        self._failure: MinesweeperError | None = None
        self._remark = ""
        self._scrubbing = False

    @property
    def shown(self) -> Board:
        return self.playback.board

    @property
    def cursor(self) -> Cell:
        """The cell of the move shown."""
        turns = self.review.turns
        cell = turns[min(self.playback.index, len(turns) - 1)].move.cell if turns else None
        return cell or self.shown.grid.centre

    def go_to(self, cell: Cell) -> None:
        self.view.reveal(cell)

    @property
    def grid(self) -> Grid:
        return self._replay.layout.grid

    @property
    def _timeline(self) -> TimelineBar:
        """Kept until the width changes or more of the review arrives."""
        width = self.app.size.width
        if self._timeline_bar is None or self._timeline_bar.width != width:
            self._timeline_bar = TimelineBar(self.review, width, self._go_to_turn)
        return self._timeline_bar

    def on_mount(self) -> None:
        slow = len(self._replay.record) > 100 or self._replay.layout.grid.area > 10_000
        self._review_job.start(
            review_in_parts,
            self._replay,
            progress=self._take,
            done=self._take,
            failed=self._failed,
            slow=slow,
        )

    def carry_out(self, action: str) -> None:
        self._remark = ""
        super().carry_out(action)

    def point(self, event: events.MouseEvent) -> None:
        if isinstance(event, events.MouseDown | events.MouseUp):
            on_timeline = 0 < self.app.size.height - 1 - event.screen_y <= TIMELINE_LINES
            self._scrubbing = on_timeline and isinstance(event, events.MouseDown)
        if self._scrubbing:
            self._remark = ""
            self.playback.scrub_to(self._timeline.time_at(event.screen_x))

    def _go_to_turn(self, index: int) -> None:
        self._remark = ""
        self.playback.go_to(index)

    def _step(self, turns: int) -> None:
        self.playback.go_to(self.playback.index + turns)

    def _scrub(self, share: float) -> None:
        self.playback.scrub_to(self.playback.time_ms + round(share * self._replay.time_ms))

    def _moment(self, step: int) -> None:
        self._go_to_next([moment.turn for moment in self.review.moments], step, "moment")

    def _mistake(self, step: int) -> None:
        self._go_to_next(
            [moment.turn for moment in self.review.moments if moment.is_mistake], step, "mistake"
        )

    def _go_to_next(self, turns: list[int], step: int, name: str) -> None:
        if turns:
            self.playback.go_to_next(turns, step)
        elif self.review.all_judged:
            self._remark = f"This game has no {name}."
        else:
            self._remark = f"No {name} in the moves judged so far."

    def _change_speed(self, step: int) -> None:
        self.playback.change_speed(step)

    action_forward, action_backward = partialmethod(_step, 1), partialmethod(_step, -1)
    action_end, action_start = partialmethod(_step, 10**9), partialmethod(_step, -(10**9))
    action_skip_forward, action_skip_backward = partialmethod(_scrub, 0.1), partialmethod(_scrub, -0.1)
    action_moment, action_last_moment = partialmethod(_moment, 1), partialmethod(_moment, -1)
    action_mistake, action_last_mistake = partialmethod(_mistake, 1), partialmethod(_mistake, -1)
    action_faster, action_slower = partialmethod(_change_speed, 1), partialmethod(_change_speed, -1)

    def action_play(self) -> None:
        (self.playback.pause if self.playback.playing else self.playback.play)()

    def action_analyse(self) -> None:
        while self.playback.board.over:
            self._step(-1)
        cast(_Analyser, self.app).analyse(self.playback.board.position())

    def action_train(self) -> None:
        self._train(self.playback.board, self._missed_cell(), self.playback.index)

    def action_take_over(self) -> None:
        while self.playback.board.over:
            self._step(-1)
        self._take_over(self.review.moves_before(self.playback.index), self.playback.time_ms)

    def update(self) -> None:
        if not self.is_active:
            self.playback.pause()
        self.playback.update()
        if self.playback.playing:
            self.wake_after(_FRAME)
        self.NEEDS = needs_for(self.app.size, self.grid, NAMED_SCALES[self.look.cell_size])
        self._proofs.show_for(self._cell_to_prove())
        super().update()

    def draw(self) -> None:
        playback, look, width = self.playback, self.look, self.app.size.width
        places, board = self.place_board(), playback.board
        missed = self._missed_cell()
        overlay = ({missed: Face(FaceKind.SURE_SAFE)} if missed else {}) | self.overlay()
        self.view.show(
            look,
            Scene(board, overlay=overlay, odds=self._coach.odds.map, clicked=playback.clicked),
            self.cursor,
        )
        comparison = self._opinion.comparison
        pointed_at = missed or (comparison.other_cell if comparison else None)
        if pointed_at and pointed_at != self._pointed_at:
            self.view.reveal(pointed_at)
        self._pointed_at = pointed_at

        state = f"{'playing' if playback.playing else 'paused'} at {playback.speed:g}x"
        state += f", {progress}" if (progress := review_text.progress(self.review, self._failure)) else ""
        name, clock = printable(self._replay.player)[:24], format_time(playback.time_ms)
        self.show_bars(
            bars.header(width, "Review", state, name, bars.counters(board.mines_left, clock)),
            _FOOTER_AT_MISTAKE if missed else _FOOTER,
        )
        message = (
            Message(self._remark)
            if self._remark
            else review_text.turn_message(
                playback, self.keymap, look, self._proofs, comparison, self._failure
            )
        )
        frames = self._frames_beside(message, places.panel) if places.panel else []
        self.show_message(message, review_text.place(playback), frames)
        if places.status:
            lines = self._foot(places.status.height - TIMELINE_LINES, has_figures=len(frames) > 1)
            self.status.place(Region(0, self.app.size.height - 1 - len(lines), width, len(lines)))
            self.status.show(look, *lines)

    def _missed_cell(self) -> Cell | None:
        judgement = self.playback.turn and self.playback.turn.judgement
        if not judgement:
            return None
        return judgement.missed_finding.cell if judgement.missed_finding else judgement.missed

    def _cell_to_prove(self) -> Cell | None:
        """The one that a mistake missed, or that a move found if that was hard or slow."""
        playback = self.playback
        turn = playback.turn
        if playback.playing or not turn or not playback.board.opened_count:
            return None
        if self._review_job.busy and playback.board.grid.area > MAX_AREA:
            return None  # A second worker would need its own copy of a huge board.
        if missed := self._missed_cell():
            return missed
        found = turn.finding
        if found and (found.level is not Level.SINGLE or playback.index in self.review.hesitations):
            return found.cell
        return None

    def _frames_beside(self, message: Message, panel: Region) -> list[Block]:
        """The moments give up lines to a long message, and the figures go if that is not enough."""
        width, height = panel.size
        needed = len(in_panel(message, width - FRAME_WIDTH)) + FRAME_HEIGHT
        room = height - max(needed, height // 3 + 1)
        figures = panels.FIGURES_HEIGHT
        if height >= _TALL_PANEL:
            figures = _TALLER_FIGURES if height >= _TALLER_PANEL else _TALL_FIGURES
        if height < _LOWEST_WITH_FIGURES:
            figures = 0
        elif room - figures < _LOWEST_MOMENTS:
            figures = panels.FIGURES_HEIGHT if room >= panels.FIGURES_HEIGHT + _LOWEST_MOMENTS else 0
        if room < _LOWEST_MOMENTS:
            return []
        moments = panels.moments_frame(self.playback, width, room - figures, self._go_to_turn)
        return [moments, panels.figures_frame(self.playback, width, figures)] if figures else [moments]

    def _foot(self, spare_lines: int, has_figures: bool) -> list[Line]:
        """The timeline, under the moments and the figures if they are not beside the board."""
        playback, timeline, width = self.playback, self._timeline, self.app.size.width
        if has_figures:
            return timeline.two_lines(playback.time_ms)
        if not spare_lines:
            return [panels.figures_line(playback, width), timeline.one_line(playback.time_ms)]
        half = (min(width, _WIDEST_FRAMES) - 3) // 2
        moments = panels.moments_frame(playback, half, spare_lines, self._go_to_turn)
        figures = panels.figures_frame(playback, half, spare_lines, review_text.place(playback))
        frames = [[gap(width // 2 - half - 1), *line] for line in beside((moments, half), (figures, half))]
        return [*frames, *timeline.two_lines(playback.time_ms)]

    def _take(self, part: Part) -> None:
        self.review.take(part)
        self._timeline_bar = None

    def _failed(self, error: MinesweeperError) -> None:
        self._failure = error
