"""Laying the mines without freezing the screen."""

from collections.abc import Callable
from functools import partial

from ...deal.options import GradeNotFoundError
from ...engine.errors import MinesweeperError, NoGuessError
from ...engine.grid import Cell
from ...engine.layout import Layout
from ..actions import Action, Group
from ..screens.feature import Feature
from ..widgets.note import Note
from .state import GameState

_INSTANT_AREA = 40_000
"""Standard boards up to this size are dealt within a frame or two."""
_AT_CURSOR = ("open", "flag", "mark")


class Dealer(Feature):
    def __init__(self, state: GameState) -> None:
        self._state = state
        self._job = state.screen.jobs.new()
        self._waiting: list[Callable[[], None]] = []
        self._percent_solved = 0
        self._cursor_waits = False
        self.failed = False
        """The last deal gave no board, and the player has done nothing since."""

    @property
    def busy(self) -> bool:
        return self._job.busy

    def when_dealt(self, start: Cell, then: Callable[[], None] = lambda: None) -> None:
        """Deal for this first cell, unless a deal is under way. What waits on it runs in order."""
        self._waiting.append(then)
        if self.busy:
            return
        attempt, dealt = self._state.attempt, partial(self._dealt, start)
        large = attempt.board.grid.area > _INSTANT_AREA
        if not (large or attempt.options.no_guess):
            dealt(attempt.deal(start))
            return
        from ...play.tasks import lay_mines

        self._percent_solved, self._cursor_waits = 0, False
        values = attempt.options, attempt.seed, start
        self._job.start(
            lay_mines, *values, done=dealt, failed=self._failed, progress=self._progressed, slow=large
        )

    def cancel(self) -> None:
        self._job.cancel()
        self._waiting.clear()

    def intercept(self, action: Action) -> bool:
        """A jump to the next cell needs the dealt board. What then uses the cursor waits behind it."""
        self.failed = False
        if not self.busy:
            return False
        self._cursor_waits |= action.name == "next_cell"
        waits = self._cursor_waits and (action.name in _AT_CURSOR or action.group is Group.MOVE)
        if waits:
            self._waiting.append(partial(self._state.screen.carry_out, action.name))
        return waits

    def on_new_attempt(self) -> None:
        self.cancel()

    def news(self) -> Note | None:
        if not self.busy:
            return None
        search = (
            f"Looking for a board that needs no guess: the best so far is {self._percent_solved}% solved."
        )
        if logic := self._state.attempt.options.logic:
            search = f"Looking for a board graded {logic}: {self._percent_solved}%."
        text = search if self._state.attempt.options.no_guess else "Laying the mines."
        return Note(text, onward=f"{self._state.keymap.key('cancel')} cancels.")

    def _progressed(self, percent: int) -> None:
        self._percent_solved = percent

    def _dealt(self, start: Cell, layout: Layout) -> None:
        self._state.attempt.lay(layout, start)
        waiting, self._waiting = self._waiting, []
        for go_on in waiting:
            go_on()

    def _failed(self, error: MinesweeperError) -> None:
        state, setup = self._state, self._state.attempt.setup
        self._waiting.clear()
        self.failed = True
        if not isinstance(error, NoGuessError):
            state.complain(error)
            return
        if isinstance(error, GradeNotFoundError) and error.nearest:
            question = f"{error} Play the nearest grade, {error.nearest}, instead?"
            nearest = partial(state.open_games.begin, setup.graded(error.nearest))
            state.ask("No board found", question, f"{error.nearest.title()} board", nearest)
            return
        question = f"{error} Play a standard board instead? It may need a guess."
        state.ask(
            "No board found", question, "Standard board", partial(state.open_games.begin, setup.standard())
        )
