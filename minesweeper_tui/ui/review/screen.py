"""Watching a game again, with a verdict on every move."""

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup
from textual.geometry import Size

from ...engine.board import Board
from ...engine.errors import MinesweeperError
from ...engine.grid import Cell, Grid
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.replay import Replay
from ...formats.decoding import printable
from ...play.clock import Now, format_time
from ...review.live import LiveReview, review_in_parts
from ...solver.limits import MAX_AREA
from ...solver.rules.levels import Level
from ..actions import Keymap
from ..board.scene import Face, FaceKind, Scene
from ..board.viewport import NAMED_SCALES
from ..coach.coach import Coach
from ..coach.proofs import Proofs
from ..screens.arrangement import Arrangement, Needs
from ..screens.board_screen import BoardScreen
from ..widgets.bars import Counters
from . import marks, notes
from .figures import GLOSSARY, figures_line
from .jumps import Jumps
from .layout import Plan, plan_for
from .messages import TimeChosen, TurnChosen
from .panels import Panels
from .playback import Playback
from .transport import Transport

_FOOTER = (
    "play",
    "moment",
    "take_over",
    "odds",
    "forward",
    "analyse",
    "mistake",
    "faster",
    "help",
    "back",
)
_FOOTER_AT_MISTAKE = (*_FOOTER[:2], "train", *_FOOTER[2:])
"""The buttons that are clicked again and again stay where they are."""
_FIGURES_FROM = 26
"""A sidebar this tall holds the figures. Under a shorter one they are a line."""
_NOTE_AND_MOMENTS = 19
"""Lines of the sidebar that the figures leave."""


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
        turn: int | None = None,
    ) -> None:
        """`turn` is the index of the one to open at. `train` takes a board, the cell missed, and the turn."""
        super().__init__(keymap)
        self._replay = replay
        self._take_over = take_over
        self._train = train
        self._analyse = analyse
        self._review_job = self.jobs.new()
        self._coach = Coach(self, self)
        self._proofs = Proofs(self, self)
        self.taught: set[Cell] = set()
        self.review = LiveReview(replay)
        self.playback = Playback(self.review, now, turn)
        self.features = [Jumps(self.playback, self), self._proofs, self._coach]
        self.transport = Transport(self.playback, keymap)
        self.status.tooltip = GLOSSARY
        self._beside, self._below = Panels(), Panels()
        self._shelf = Horizontal(*self._below.widgets, id="shelf")
        self._pointed_at: Cell | None = None
        self._failure: MinesweeperError | None = None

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
    def needs(self) -> Needs:
        return self._plan.needs

    @property
    def _plan(self) -> Plan:
        return plan_for(self.app.size, self.grid, NAMED_SCALES[self.look.cell_size])

    def panels(self) -> ComposeResult:
        yield from self._beside.widgets

    def below(self) -> ComposeResult:
        yield HorizontalGroup(self._shelf, id="shelf-row")
        yield self.status
        yield self.transport

    def on_mount(self) -> None:
        slow = len(self._replay.record) > 100 or self._replay.layout.grid.area > 10_000
        self._review_job.start(
            review_in_parts,
            self._replay,
            progress=self.review.take,
            done=self.review.take,
            failed=self._failed,
            slow=slow,
        )

    def on_turn_chosen(self, message: TurnChosen) -> None:
        self.playback.go_to(message.turn)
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

    def update(self) -> None:
        super().update()
        self._proofs.show_for(self._cell_to_prove())

    def draw(self) -> None:
        playback, sizes = self.playback, self.fit_widgets()
        self._draw_board()
        self._draw_panels(sizes)
        state = ["playing" if playback.playing else "paused", notes.progress(self.review, self._failure)]
        counters = Counters(playback.board.mines_left, format_time(playback.time_ms))
        self.header.tell(
            "Review", ", ".join(filter(None, state)), printable(self._replay.player)[:24], counters
        )
        self.footer.offer(self.keymap, _FOOTER_AT_MISTAKE if playback.missed_cell else _FOOTER)
        note = notes.turn_note(playback, self.keymap, self.look, self._proofs, self._failure)
        self.show_note(note, notes.place(playback))

    def _draw_board(self) -> None:
        playback = self.playback
        missed, judgement = playback.missed_cell, playback.turn and playback.turn.judgement
        better = judgement.better if judgement else None
        overlay = self._proofs.overlay_with_safe(missed) | self._coach.overlay() if missed else self.overlay()
        if better:
            overlay = {better: Face(FaceKind.GUESS)} | overlay
        scene = Scene(playback.board, overlay=overlay, odds=self._coach.odds.map, clicked=playback.clicked)
        self.view.show(self.look, scene, self.cursor)
        pointed_at = missed or better
        if pointed_at != self._pointed_at:
            self._pointed_at = pointed_at
            self.view.reveal(pointed_at)

    def _draw_panels(self, sizes: Arrangement) -> None:
        playback, side, shelf = self.playback, sizes.sidebar, self._plan.shelf
        self._shelf.display = bool(shelf)
        self.view.label([notes.place(playback)] if shelf else [])
        if shelf:
            self._shelf.styles.width, self._shelf.styles.height = shelf
            self._below.follow(playback, Size(shelf.width // len(self._below.widgets), shelf.height))
        elif side.height >= _FIGURES_FROM:
            self._beside.follow(playback, Size(side.width, side.height - _NOTE_AND_MOMENTS))
        elif side:
            self._beside.moments.follow(playback, side)
            self._beside.figures.show([])
        in_a_line = not shelf and side.height < _FIGURES_FROM
        self.status.display = in_a_line
        if in_a_line:
            self.status.show(figures_line(playback, self.app.size.width))
        self.transport.show(self._plan.transport_lines - in_a_line)

    def _cell_to_prove(self) -> Cell | None:
        """The one that explains a mistake, or that a move found if that was hard or slow."""
        playback = self.playback
        turn = playback.turn
        if playback.playing or not turn or not playback.board.opened_count:
            return None
        if self._review_job.busy and playback.board.grid.area > MAX_AREA:
            return None  # A second worker would need its own copy of a huge board.
        if turn.judgement and turn.judgement.cell_to_prove:
            return turn.judgement.cell_to_prove
        found = turn.finding
        if found and (found.level is not Level.SINGLE or playback.index in self.review.hesitations):
            return found.cell
        return None

    def _failed(self, error: MinesweeperError) -> None:
        self._failure = error
