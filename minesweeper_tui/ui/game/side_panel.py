"""The frames beside the board: progress and the best time during play, and the figures after it."""

from functools import lru_cache

from textual.geometry import Size

from ...engine.board import Board, Status
from ...play.clock import format_clock, format_time
from ...review.figures import Figures
from ..actions import Keymap
from ..look.pens import ACCENT, GOOD, INFO, MUTED, TEXT
from ..screen.feature import Feature
from ..widgets.parts import FRAME_HEIGHT, FRAME_WIDTH, figure, frame, meter
from ..widgets.text import Block, Line, Span, centred, width_of
from .ending import Ending
from .stage import Stage

_MESSAGE_LINES, _SPACIOUS = 7, 40
_ELSEWHERE = {"train": "Train", "insights": "Insights", "settings": "Settings"}
_KEYS_PLAYING = {
    "pause": "Pause",
    **_ELSEWHERE,
    "next_cell": "Next cell",
    "undo": "Undo",
    "odds": "Odds",
    "bot": "Let the bot play",
    "again": "Again, on a new board",
}
"""First what a narrow footer has no room for, since a short panel shows only the first few."""
_KEYS_OVER = {
    **_ELSEWHERE,
    "again": "Again, on a new board",
    "retry": "Retry this board",
    "review": "Review",
}


class SidePanel(Feature):
    """During play it shows only what can be counted on the board, so it is no help to a ranked player."""

    def __init__(self, stage: Stage, ending: Ending) -> None:
        self._stage = stage
        self._ending = ending
        self._looked_up = False
        self._best: int | None = None

    def on_new_attempt(self) -> None:
        self._looked_up = False

    def update(self) -> None:
        if not self._looked_up:
            self._looked_up, self._best = (
                True,
                self._stage.open_games.autosave.best_before(self._stage.attempt),
            )

    def frames(self, size: Size, holds_messages: bool) -> tuple[Block, ...]:
        board, ending, (width, height) = self._stage.board, self._ending, size
        if ending.figures:
            first = _result(ending.figures, board.status is Status.WON, self._best, ending.new_best, width)
        else:
            first = _progress(share_cleared(board), board.flag_count, board.mines, self._best, width)
        names = tuple((_KEYS_OVER if board.over else _KEYS_PLAYING).items())
        room = height - len(first)
        if holds_messages:
            lines = 2 * len(names) + 1 if height >= _SPACIOUS else len(names)
            room = min(room - _MESSAGE_LINES, lines + FRAME_HEIGHT)
        return (first, _keys(self._stage.keymap.snapshot, names, width, room)) if room > 4 else (first,)


def share_cleared(board: Board) -> float:
    return board.opened_count / board.safe_cells if board.safe_cells else board.flag_count / board.mines


@lru_cache(maxsize=2)
def _progress(share: float, flags: int, mines: int, best: int | None, width: int) -> Block:
    inner = width - FRAME_WIDTH
    lines = [figure("Cleared", f"{int(100 * share)}%", inner), meter(share, inner, GOOD)]
    lines += [
        figure("Flags", f"{flags:,}/{mines:,}", inner),
        meter(flags / mines if mines else 0, inner, INFO),
    ]
    return frame("Progress", [*lines, _best_time(best, inner)], width)


@lru_cache(maxsize=2)
def _result(figures: Figures, won: bool, best: int | None, new_best: bool, width: int) -> Block:
    inner, whole, solved = width - FRAME_WIDTH, figures.bbbv, figures.solved_bbbv
    lines: list[Line] = [centred([Span("★ ★ New record ★ ★", ACCENT.bold)], inner)] if new_best else []
    lines.append(figure("Time", format_time(figures.time_ms), inner, ACCENT if new_best else TEXT))
    if not won and figures.estimated_ms:
        lines.append(figure("Estimated", format_clock(figures.estimated_ms), inner))
    if best is not None:
        lines.append(figure("Old best", format_time(best), inner) if new_best else _best_time(best, inner))
    lines.append(figure("3BV", f"{whole:,}" if solved == whole else f"{solved:,}/{whole:,}", inner))
    if figures.bbbv_per_second is not None:
        lines.append(figure("3BV/s", f"{figures.bbbv_per_second:.2f}", inner))
    lines.append(figure("Clicks", f"{figures.clicks.total:,}", inner))
    if figures.efficiency is not None:
        lines.append(figure("Efficiency", f"{figures.efficiency:.0%}", inner))
    return frame("Result", lines, width)


@lru_cache(maxsize=2)
def _keys(keymap: Keymap, names: tuple[tuple[str, str], ...], width: int, height: int) -> Block:
    lines = [
        _key(keymap, name, words, width - FRAME_WIDTH) for name, words in names if keymap.actions[name].keys
    ]
    if height > 2 * len(lines) + FRAME_HEIGHT:
        lines = [spaced for line in lines for spaced in ([], line)]
    return frame("More keys", lines, width, height)


def _key(keymap: Keymap, name: str, words: str, width: int) -> Line:
    """Where the words would be cut, the footer's word stands in."""
    key = Span(f"{keymap.key(name):<3} ", ACCENT.bold, name)
    if width_of([key, Span(words)]) > width:
        words = keymap.actions[name].label or words
    return [key, Span(words, MUTED, name)]


def _best_time(best: int | None, width: int) -> Line:
    return (
        figure("Best time", "none yet", width, MUTED)
        if best is None
        else figure("Best time", format_time(best), width)
    )
