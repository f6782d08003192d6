"""The frames beside the board: progress and the best time during play, and the figures after it."""

from functools import lru_cache

from ...engine.board import Board, Status
from ...play.clock import format_clock, format_time
from ...review.figures import Figures
from ..actions import Keymap
from ..look.tones import ACCENT, GOOD, INFO, MUTED, TEXT
from ..screens.feature import Feature
from ..widgets.panel import Figure, Meter, Panel, Row
from ..widgets.text import key_hint, toned
from .ending import Ending
from .stage import Stage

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
        self.figures = Panel()
        self.keys = Panel("More keys")

    def on_new_attempt(self) -> None:
        self._looked_up = False

    def update(self) -> None:
        if not self._looked_up:
            self._looked_up, self._best = (
                True,
                self._stage.open_games.autosave.best_before(self._stage.attempt),
            )

    def draw(self) -> None:
        board, ending = self._stage.board, self._ending
        if ending.figures:
            won = board.status is Status.WON
            self.figures.show(_result(ending.figures, won, self._best, ending.new_best), "Result")
        else:
            self.figures.show(_progress(board, self._best), "Progress")
        self.keys.show(_keys(self._stage.keymap.snapshot, board.over))


def share_cleared(board: Board) -> float:
    return board.opened_count / board.safe_cells if board.safe_cells else board.flag_count / board.mines


def _progress(board: Board, best: int | None) -> list[Row]:
    share, flags, mines = share_cleared(board), board.flag_count, board.mines
    return [
        Figure("Cleared", f"{int(100 * share)}%"),
        Meter(share, GOOD),
        Figure("Flags", f"{flags:,}/{mines:,}"),
        Meter(flags / mines if mines else 0, INFO),
        _best_time(best),
    ]


def _result(figures: Figures, won: bool, best: int | None, new_best: bool) -> list[Row]:
    whole, solved = figures.bbbv, figures.solved_bbbv
    rows: list[Row] = [toned("★ New record ★", ACCENT, bold=True)] if new_best else []
    rows.append(Figure("Time", format_time(figures.time_ms), ACCENT if new_best else TEXT))
    if not won and figures.estimated_ms:
        rows.append(Figure("Estimated", format_clock(figures.estimated_ms)))
    if best is not None:
        rows.append(Figure("Old best", format_time(best)) if new_best else _best_time(best))
    rows.append(Figure("3BV", f"{whole:,}" if solved == whole else f"{solved:,}/{whole:,}"))
    if figures.bbbv_per_second is not None:
        rows.append(Figure("3BV/s", f"{figures.bbbv_per_second:.2f}"))
    rows.append(Figure("Clicks", f"{figures.clicks.total:,}"))
    if figures.efficiency is not None:
        rows.append(Figure("Efficiency", f"{figures.efficiency:.0%}"))
    return rows


@lru_cache(maxsize=2)
def _keys(keymap: Keymap, over: bool) -> list[Row]:
    names = (_KEYS_OVER if over else _KEYS_PLAYING).items()
    return [
        key_hint(f"{keymap.key(name):<3}", words, name) for name, words in names if keymap.actions[name].keys
    ]


def _best_time(best: int | None) -> Figure:
    return Figure("Best time", "none yet", MUTED) if best is None else Figure("Best time", format_time(best))
