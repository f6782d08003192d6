"""One page of the progress screen, and what it may ask of the game."""

from pathlib import Path
from typing import Protocol

from textual.content import Content
from textual.widget import Widget

from ...engine.errors import MinesweeperError
from ...formats.decoding import printable
from ...play.open_games import OpenGames
from ...training.puzzles.puzzle import Topic
from ..screens.feature import Feature
from ..screens.page import Page
from .controls import Notice

_ALL_ROWS = 10**9


class Host(Protocol):
    """The game behind the screen. Each method may raise `GameError`, which the screen shows."""

    @property
    def open_games(self) -> OpenGames: ...

    def review(self, game: int, turn: int | None = None, view: str | None = None) -> None:
        """Open the game's review over the progress screen, in the view of that name."""

    def play(self, game: int) -> None:
        """Go on with an unfinished game. It closes the progress screen, as `retry` does."""

    def retry(self, game: int) -> None: ...

    def race(self, game: int) -> None:
        """It raises `RaceError` if the game cannot be raced."""

    def train(self, topic: Topic | None) -> None:
        """A round of one pattern, or else training's first page, over the progress screen."""


class Pane(Widget, Feature):
    """Only the pane on view is updated, drawn and given the actions that it has methods for."""

    def __init__(self, page: Page, host: Host) -> None:
        super().__init__()
        self.page = page
        self.host = host
        self.notice = Notice(page.keymap)
        self.trouble = ""
        """Why the last reading failed."""
        self._stale = True

    @property
    def store_path(self) -> Path | None:
        path = self.host.open_games.autosave.path
        return path if path and path.exists() else None

    def footer(self) -> tuple[str, ...]:
        """The actions that this pane adds to the footer."""
        raise NotImplementedError

    def choosers(self, width: int) -> Content:
        """The controls at the right end of the header, within this width."""
        raise NotImplementedError

    def read(self) -> None:
        """Read the store, or have a worker do so. It is called at first, and after each `reload`."""
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def move(self, rows: int) -> None:
        """Choose something so many rows down, or as near to that as there is."""
        raise NotImplementedError

    def reload(self) -> None:
        """The stored games have changed."""
        self._stale = True

    def update(self) -> None:
        if self._stale:
            self._stale, self.trouble = False, ""
            self.read()

    def failed(self, error: MinesweeperError) -> None:
        self.trouble = printable(str(error))

    def go_back(self) -> bool:
        """True if Esc closed something of the pane's own."""
        return False

    def show_only(self, shown: Widget) -> None:
        for child in self.children:
            child.display = child is shown

    @property
    def rows_a_page(self) -> int:
        return max(self.size.height - 3, 2)

    def on_data_table_row_selected(self) -> None:
        self.page.perform("choose")

    def action_up(self) -> None:
        self.move(-1)

    def action_down(self) -> None:
        self.move(1)

    def action_top_edge(self) -> None:
        self.move(-self.rows_a_page)

    def action_bottom_edge(self) -> None:
        self.move(self.rows_a_page)

    def action_left_edge(self) -> None:
        self.move(-_ALL_ROWS)

    def action_right_edge(self) -> None:
        self.move(_ALL_ROWS)
