"""The frames beside the board: the clock and progress during play, and the figures after it."""

from textual.content import Content
from textual.widgets import Digits

from ...engine.board import Board
from ...play.clock import format_clock, format_time
from ...review.figures import Clicks
from ..kept_lines import KeptLines
from ..look.tones import GOOD, INFO, MUTED
from ..screens.arrangement import Arrangement
from ..screens.feature import Feature
from ..screens.sidebar import FRAME
from ..widgets.panel import Figure, Meter, Panel, Row
from ..widgets.text import toned
from . import more_keys
from .ending import Ending
from .pace import Pace
from .result import Result
from .state import GameState

_CLOCK_FROM = 29
"""A sidebar this tall has a large clock."""


class LargeClock(Digits, KeptLines):
    pass


class SidePanel(Feature):
    """During play it shows only what can be counted on the board, so it is no help to a ranked player."""

    def __init__(self, state: GameState, ending: Ending, result: Result, pace: Pace) -> None:
        self._pace = pace
        self._state = state
        self._ending = ending
        self._result = result
        self._counted = self._clicks = 0
        """How many moves of the record have been counted, and how many of them were clicks."""
        self.clock = LargeClock(classes="framed -empty")
        self.clock.border_title = Content("Time")
        self.figures = Panel()
        self.keys = more_keys.MoreKeys()

    def on_new_attempt(self) -> None:
        self._counted = self._clicks = 0

    def update(self) -> None:
        attempt = self._state.attempt
        if len(attempt.record) > self._counted:
            self._clicks += Clicks.of(attempt.record[self._counted :]).total
            self._counted = len(attempt.record)

    def draw(self, sizes: Arrangement, taken: int) -> None:
        """`taken` is how many lines of the sidebar the note and other panels need."""
        if not sizes.sidebar:
            return
        state, board = self._state, self._state.board
        live = () if state.newcomer else self._live_figures()
        if figures := self._ending.figures:
            lines = sizes.sidebar.height - taken - FRAME.height
            self.figures.show(self._result.rows(figures, state.best_ms, cleared(board), lines), "Result")
        elif ghost := state.attempt.setup.ghost:
            from .race_text import Standing

            self.figures.show([*Standing.of(state.attempt, ghost).rows(), *live], "Race")
        else:
            gap = filter(None, [self._pace.figure])
            self.figures.show([*_progress(board, state.best_ms), *gap, *live], "Progress")
        words = more_keys.OVER if board.over else more_keys.PLAYING
        self.keys.offer(state.keymap, words, state.screen.footer.shown)
        roomy = sizes.sidebar.height >= _CLOCK_FROM
        self._draw_clock(roomy and not board.over and not state.screen.look.ascii_only)

    def _live_figures(self) -> tuple[Figure, ...]:
        """The pace is worked out over whole seconds, so that moving the cursor does not repaint it."""
        seconds, board = self._state.attempt.clock.elapsed_ms // 1000, self._state.board
        return (
            Figure("Clicks", f"{self._clicks:,}"),
            Figure("Clicks/s", f"{self._clicks / seconds:.2f}" if seconds else "-"),
            Figure("Cells to open", f"{board.safe_cells - board.opened_count:,}"),
        )

    def live_lines(self) -> list[Content]:
        """The live figures in one line, for a screen with no sidebar; longest first."""
        clicks, pace, _ = self._live_figures()
        best_ms = self._state.best_ms
        best = [] if best_ms is None or self._pace.figure else [Figure("Best", format_time(best_ms))]
        return [
            toned("".join(f"  {each.name} {each.value:<4}" for each in figures), MUTED)
            for figures in ([clicks, pace, *best], [pace])
        ]

    def _draw_clock(self, wanted: bool) -> None:
        self.clock.set_class(not wanted, "-empty")
        if wanted and (time := format_clock(self._state.attempt.clock.elapsed_ms)) != self.clock.value:
            self.clock.update(time)


def share_cleared(board: Board) -> float:
    return board.opened_count / board.safe_cells if board.safe_cells else board.flag_count / board.mines


def _progress(board: Board, best: int | None) -> list[Row]:
    flags, mines = board.flag_count, board.mines
    rows: list[Row] = [cleared(board), Meter(share_cleared(board), GOOD)]
    if mines:
        rows += [Figure("Flags", f"{flags:,}/{mines:,}"), Meter(flags / mines, INFO), _best_time(best)]
    return rows


def cleared(board: Board) -> Figure:
    return Figure("Cleared", f"{int(100 * share_cleared(board))}%")


def _best_time(best: int | None) -> Figure:
    return Figure("Best time", "none yet", MUTED) if best is None else Figure("Best time", format_time(best))
