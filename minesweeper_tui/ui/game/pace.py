"""In an ordinary game, the gap to your best game of that kind."""

import asyncio
from contextlib import suppress
from pathlib import Path

from textual.content import Content

from ...engine.errors import MinesweeperError
from ...engine.replay import Replay
from ...play.attempt import Attempt
from ...play.race import Ghost, format_gap, gap_ms
from ...store.database import open_read_only
from ...store.games import Games, kind_of
from ...store.scores import Scores
from ..look.tones import BAD, GOOD, MUTED
from ..screens.feature import Feature
from ..widgets.panel import Figure
from ..widgets.text import toned
from .state import GameState

_LARGEST_AREA = 10_000
"""The best game is read on a thread, since starting a worker would hold up a key. A huge one would too."""


class Pace(Feature):
    """It compares only the share of cells open, so it tells nothing of the layout."""

    def __init__(self, state: GameState) -> None:
        self._state = state
        self._asked_for: Attempt | None = None
        self._best: Ghost | None = None
        self._best_of: tuple[str, int | None] | None = None
        """The kind and the time that `_best` was read for."""
        self._measured: tuple[object, ...] = ()
        self.figure: Figure | None = None

    @property
    def words(self) -> Content:
        """For the status line. Its length is steady, so that the meter before it stays put."""
        if not self.figure:
            return Content()
        name, gap, tone = self.figure
        return toned(f"  {name} ", MUTED) + toned(f"{gap:<7}", tone, bold=True)

    def update(self) -> None:
        state, attempt, board = self._state, self._state.attempt, self._state.board
        if not state.preferences["gap_to_best"] or attempt.setup.ghost:
            self.figure, self._measured = None, ()
            return
        if attempt is not self._asked_for:
            self._asked_for = attempt
            self._look_up(attempt)
        best, elapsed_ms = self._best, attempt.clock.elapsed_ms
        # It changes only with a move or a whole second, so that moving the cursor does not repaint it.
        if (
            measured := (id(best), board.opened_count, attempt.under_way, elapsed_ms // 1000)
        ) != self._measured:
            self._measured, self.figure = measured, None
            if best and attempt.under_way and board.opened_count:
                gap = gap_ms(best, board.opened_count * best.safe_cells // board.safe_cells, elapsed_ms)
                self.figure = Figure("Against best", format_gap(gap), BAD if gap > 0 else GOOD)

    def _look_up(self, attempt: Attempt) -> None:
        autosave, screen = self._state.open_games.autosave, self._state.screen
        kind, best_ms = kind_of(attempt.options, attempt.setup.daily), self._state.best_ms
        if (kind, best_ms) == self._best_of:
            return
        self._best, self._best_of = None, (kind, best_ms)
        if best_ms is not None and autosave.path and attempt.board.grid.area <= _LARGEST_AREA:
            path = autosave.path
            screen.call_after_refresh(lambda: screen.run_worker(self._read(path, kind, best_ms)))

    async def _read(self, path: Path, kind: str, best_ms: int) -> None:
        with suppress(MinesweeperError):  # A damaged best game leaves nothing to run against.
            best = await asyncio.to_thread(_best_game, path, kind, best_ms)
            if self._best_of == (kind, best_ms):
                self._best = best
                self._state.screen.sync()


def _best_game(path: Path, kind: str, best_ms: int) -> Ghost | None:
    with open_read_only(path) as database:
        game = Scores(database).game_with_record(kind, best_ms)
        stored = None if game is None else Games(database).load(game)
    if not (stored and stored.layout):
        return None
    return Ghost.of_replay(Replay(stored.layout, tuple(stored.record), stored.options.flood))
