"""One page of the progress screen, and what it may ask of the game."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from textual import events
from textual.geometry import Size

from ...engine.errors import MinesweeperError
from ...formats.decoding import printable
from ...play.open_games import OpenGames
from ...training.puzzles.puzzle import Topic
from ..old.screen.feature import Feature
from ..old.screen.page import Page
from ..old.widgets.text import Block, Line

WHEEL = {events.MouseScrollUp: -3, events.MouseScrollDown: 3}
"""Lines."""
_ALL_ROWS = 10**9


class Host(Protocol):
    """The game behind the screen. Each method may raise `GameError`, which the screen shows."""

    @property
    def open_games(self) -> OpenGames: ...

    def review(self, game: int, turn: int | None = None) -> None:
        """Over the progress screen, which is as it was afterwards."""

    def play(self, game: int) -> None:
        """Go on with an unfinished game. It closes the progress screen, as `retry` does."""

    def retry(self, game: int) -> None: ...

    def train(self, topic: Topic | None) -> None:
        """A round of one pattern, or else training's first page, over the progress screen."""


class Tab(Feature):
    """Only the tab on view is updated and given actions. One that it has no method for does nothing."""

    FOOTER: tuple[str, ...] = ()
    """Its own actions for the footer."""

    def __init__(self, screen: Page, host: Host) -> None:
        self.screen = screen
        self.host = host

    @property
    def footer(self) -> tuple[str, ...]:
        return self.FOOTER

    @property
    def focus(self) -> range | None:
        """The lines to scroll into view whenever this changes."""
        return None

    def reload(self) -> None:
        """The stored games have changed. Forget what was read."""

    def go_back(self) -> bool:
        """True if Esc closed something of the tab's own."""
        return False

    def choosers(self, width: int) -> Line:
        """For the right end of the header, where there is this much room."""
        return ()

    def lines(self, size: Size) -> Block:
        """It only reads. More lines than `size` has are scrolled."""
        raise NotImplementedError


class ReadingTab(Tab):
    """One that has a worker read the store, when it is first shown and after each `reload`."""

    def __init__(self, screen: Page, host: Host) -> None:
        super().__init__(screen, host)
        self.trouble = ""
        """Why the last reading failed."""
        self._job = screen.jobs.new()
        self._stale = True

    @property
    def store_path(self) -> Path | None:
        path = self.host.open_games.autosave.path
        return path if path and path.exists() else None

    def reload(self) -> None:
        self._stale = True

    def update(self) -> None:
        if self._stale:
            self._stale, self.trouble = False, ""
            self.read()

    def read(self) -> None:
        """Call `start_reading`, or show an empty page if there is no store."""
        raise NotImplementedError

    def start_reading(
        self,
        function: Callable[..., Any],
        *values: object,
        done: Callable[[Any], object],
        progress: Callable[[Any], object] | None = None,
    ) -> None:
        self._job.start(function, *values, done=done, failed=self.failed, progress=progress, slow=True)

    def move(self, rows: int) -> None:
        """Choose something so many rows down, or as near to that as there is."""
        raise NotImplementedError

    def action_up(self) -> None:
        self.move(-1)

    def action_down(self) -> None:
        self.move(1)

    def action_top_edge(self) -> None:
        self.move(-self._page_rows)

    def action_bottom_edge(self) -> None:
        self.move(self._page_rows)

    def action_left_edge(self) -> None:
        self.move(-_ALL_ROWS)

    def action_right_edge(self) -> None:
        self.move(_ALL_ROWS)

    @property
    def _page_rows(self) -> int:
        return self.screen.app.size.height - 4

    def failed(self, error: MinesweeperError) -> None:
        self.trouble = printable(str(error))
