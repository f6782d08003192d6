"""What the game screen's features share: the open games, the cursor, the pause and the last remark."""

from collections.abc import Callable
from typing import NamedTuple

from textual import events

from ...engine.board import Board
from ...engine.grid import Cell
from ...engine.layout import Layout
from ...play.attempt import Attempt
from ...play.experience import is_newcomer
from ...play.open_games import OpenGames
from ..actions import Action
from ..look.tones import ACCENT, BAD, MUTED, Tone
from ..preferences import Preferences
from ..screens.board_screen import BoardScreen
from ..screens.feature import Feature
from ..widgets.note import Note

SHOWS_THE_MINES = "This shows the mines of an unfinished ranked game, which makes it a practice game."


class _Remark(NamedTuple):
    note: Note
    board: Board
    """The remark is shown only until the board changes."""
    asks_for: str | None
    """The action that it asks to have pressed again."""


class GameState(Feature):
    """The game's `Subject`. As a feature, it shows each remark until the next action or move."""

    def __init__(self, screen: BoardScreen, open_games: OpenGames, preferences: Preferences) -> None:
        self.screen = screen
        self.open_games = open_games
        self.preferences = preferences
        self.keymap = screen.keymap
        self.pointing = False
        """The cursor follows the mouse pointer."""
        self.newcomer = is_newcomer(open_games.autosave)
        """Whether the player is new to the game. It changes only between games."""
        self.best_ms = open_games.autosave.best_before(open_games.attempt)
        """The best time for this kind of game, as it stood when the game was taken up."""
        self._remark: _Remark | None = None
        self._paused: Attempt | None = None
        self.pause()

    @property
    def attempt(self) -> Attempt:
        return self.open_games.attempt

    @property
    def board(self) -> Board:
        return self.open_games.attempt.board

    shown = board

    @property
    def cursor(self) -> Cell:
        return self.open_games.attempt.cursor

    @property
    def taught(self) -> set[Cell]:
        return self.attempt.taught

    @property
    def paused(self) -> bool:
        return self._paused is self.open_games.attempt

    @property
    def away(self) -> bool:
        """The board is covered and its clock stopped."""
        return self.paused or not self.screen.is_active

    def pause(self) -> None:
        """Pause the game in hand, if its clock runs."""
        self._paused = self.attempt if self.attempt.under_way else None

    def put_aside(self) -> None:
        """Pause and save the game, before a screen that the player may stay on for long."""
        self.pause()
        self.open_games.save()

    def pause_after_sleep(self) -> None:
        if self.open_games.woke_up():
            self.pause()

    def resume(self) -> None:
        self._paused = None

    def go_to(self, cell: Cell) -> None:
        """Move the cursor, as a key does: the view follows it, and the pointer lets go of it."""
        self.attempt.cursor = self.board.grid.clamp(cell)
        self.pointing = False
        self.screen.view.reveal(self.cursor)

    def come_to_front(self) -> None:
        """Close every screen that lies over the game."""
        while self.screen.app.screen is not self.screen:
            self.screen.app.pop_screen()

    def say(self, text: str, tone: Tone = ACCENT) -> None:
        self._remark = _Remark(Note(text, tone), self.board, None)

    def complain(self, error: Exception) -> None:
        self.say(str(error), BAD)

    @property
    def awaits_second_press(self) -> bool:
        return self.news() is not None and self._remark is not None and self._remark.asks_for is not None

    def confirmed(self, action: str, cost: str) -> bool:
        """Whether this is the second press in a row. The first only says what it would cost."""
        if self._remark and self._remark.asks_for == action and self._remark.board is self.board:
            self._remark = None
            return True
        question = Note(f"{cost} Press {self.keymap.key(action)} again to go on.")
        self._remark = _Remark(question, self.board, action)
        return False

    @property
    def help_costs_a_rank(self) -> bool:
        """Whether help would unrank this game, today's daily, or another game on this layout."""
        layout = self.board.layout
        return layout is not None and not self.board.over and self.open_games.would_unrank(layout)

    def accept_help(self, action: str, what: str) -> bool:
        """Make the game practice. Where that costs a rank, it needs the same key twice."""
        whose = "this" if self.attempt.ranked else "your ranked game on this board"
        if self.help_costs_a_rank and not self.confirmed(action, f"{what} makes {whose} a practice game."):
            return False
        self.resume()
        self.open_games.take_help()
        return True

    def ask(self, heading: str, question: str, yes: str, then: Callable[[], object]) -> None:
        """Ask in a dialog, where a second press of a key cannot serve as the yes."""
        from ..dialogs.confirm import Confirm

        def answered(agreed: bool | None) -> None:
            if agreed:
                then()
                self.screen.sync()

        self.screen.app.push_screen(Confirm(heading, question, yes), answered)

    def show_layout(self, layout: Layout, verb: str, show: Callable[[], object]) -> None:
        """Call `show`, which gives the mines away. If that costs a game its rank, ask first."""

        def go_on() -> None:
            self.open_games.mark_seen(layout)
            show()

        if self.open_games.would_unrank(layout):
            self.ask(verb, SHOWS_THE_MINES, f"{verb} anyway", go_on)
        else:
            go_on()

    def say_if_practice_now(self, was_ranked: bool) -> None:
        if was_ranked and not self.attempt.ranked and not self.board.over:
            self.say("This is now a practice game, which sets no record.", MUTED)

    def intercept(self, action: Action) -> bool:
        """If the remark asked for a second press, any other action is a no."""
        if self._remark and self._remark.asks_for != action.name:
            self._remark = None
        return False

    def take_mouse(self, event: events.MouseEvent) -> bool:
        if isinstance(event, events.MouseDown):
            self._remark = None
        return False

    def on_new_attempt(self) -> None:
        self.newcomer = self.newcomer and is_newcomer(self.open_games.autosave)
        self.best_ms = self.open_games.autosave.best_before(self.attempt)
        if not self.paused:
            self.resume()  # Or the pause would come back with the game that was replaced.

    def news(self) -> Note | None:
        return self._remark.note if self._remark and self._remark.board is self.board else None
