"""A finished game's figures: as rows for the panel, or as parts for the status line."""

from datetime import date

from ...engine.board import Status
from ...engine.words import plural
from ...play.clock import format_clock, format_time
from ...play.summary import describe_clicks, describe_fewest, summary
from ...play.today import Today, games_today
from ...review.figures import Figures, openings_and_islands
from ..look.tones import ACCENT, GOOD, MUTED, TEXT
from ..screens.feature import Feature
from ..screens.fewest import FewestSearch
from ..widgets.panel import Figure, Row
from ..widgets.text import toned
from .ending import Ending
from .state import GameState

_COUNTED_AREA = 2_500
"""Up to this size, openings and islands are counted too quickly to need a job."""


class Result(Feature):
    """A newcomer gets only the figures that need no explaining."""

    def __init__(self, state: GameState, ending: Ending) -> None:
        self._state = state
        self._ending = ending
        self._fewest = FewestSearch(state.screen.jobs)
        self._begun = False
        self._today: Today | None = None
        self._groups: tuple[int, int] | None = None
        """The openings and the islands."""

    def on_new_board(self) -> None:
        if self._begun:
            self._fewest.forget()
            self._begun, self._today, self._groups = False, None, None

    def update(self) -> None:
        state, board = self._state, self._state.board
        if self._begun or not (self._ending.figures and board.layout):
            return
        self._begun = True
        if board.status is Status.WON and board.mines:
            self._fewest.begin(board)
        if not state.newcomer:
            self._today = games_today(state.open_games.autosave, state.attempt, date.today())
            self._groups = openings_and_islands(board.layout) if board.grid.area <= _COUNTED_AREA else None

    def rows(self, figures: Figures, best: int | None, cleared: Figure, lines: int) -> list[Row]:
        """The details come last, and only as many as fit in `lines`."""
        new_best, whole, solved = self._ending.new_best, figures.bbbv, figures.solved_bbbv
        rows: list[Row] = [toned("★ New record ★", ACCENT, bold=True)] if new_best else []
        rows.append(Figure("Time", format_time(figures.time_ms), ACCENT if new_best else TEXT))
        if best is not None:
            rows.append(Figure("Old best" if new_best else "Best time", format_time(best)))
        if self._state.newcomer:
            return [*rows, cleared, *self._clicks(figures)]
        if self._state.board.status is not Status.WON and figures.estimated_ms:
            rows.append(Figure("At this pace", format_clock(figures.estimated_ms)))
        rows.append(Figure("3BV", f"{whole:,}" if solved == whole else f"{solved:,}/{whole:,}"))
        if figures.bbbv_per_second is not None:
            rows.append(Figure("3BV/s", f"{figures.bbbv_per_second:.2f}"))
        if figures.efficiency is not None:
            rows.append(Figure("Efficiency", f"{figures.efficiency:.0%}"))
        rows += self._clicks(figures)
        return rows + self._details(figures)[: max(lines - len(rows), 0)]

    def parts(self, figures: Figures, cleared: Figure) -> list[str]:
        """The most valuable come first, since a narrow line drops the last."""
        clicks, found = figures.clicks, self._fewest.found
        fewest = describe_fewest(found, clicks.total) if found else ""
        if self._state.newcomer:
            against = f", where {fewest} would do" if found and found.clicks < clicks.total else ""
            return [
                f"{cleared.value} cleared",
                plural(clicks.total, "click") + against.replace("at most ", ""),
            ]
        parts = summary(figures, fewest)
        if figures.time_ms:
            parts.append(f"{_clicks_a_second(figures)} clicks/s")
        if today := self._today:
            parts.append(f"won {today.wins:,} of {today.games:,} today")
        parts.append(describe_clicks(clicks))
        if self._groups:
            parts.append(", ".join(map(plural, self._groups, ("opening", "island"))))
        return parts

    def _clicks(self, figures: Figures) -> list[Row]:
        clicks, found = figures.clicks.total, self._fewest.found
        rows: list[Row] = [Figure("Clicks", f"{clicks:,}")]
        if found:
            tone = GOOD if clicks <= found.clicks else TEXT
            rows.append(Figure("Fewest clicks", describe_fewest(found, clicks), tone))
        elif self._fewest.busy:
            rows.append(Figure("Fewest clicks", "...", MUTED))
        return rows

    def _details(self, figures: Figures) -> list[Row]:
        rows: list[Row] = [Figure("L/R/chord", "/".join(map(str, figures.clicks)))]
        if figures.time_ms:
            rows.append(Figure("Clicks/s", _clicks_a_second(figures)))
        if self._groups:
            rows.append(Figure("Openings/islands", "/".join(map(str, self._groups))))
        if today := self._today:
            rows.append(Figure("Won today", f"{today.wins:,} of {today.games:,}"))
            if today.best_ms is not None:
                rows.append(Figure("Best today", format_time(today.best_ms)))
        return rows


def _clicks_a_second(figures: Figures) -> str:
    return f"{figures.clicks.total * 1000 / figures.time_ms:.2f}"
