"""The record of a game: its layout and its timed moves. Everything else derives from it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from .board import Board
from .grid import Cell
from .history import History
from .layout import Layout
from .moves import Move


class TimedMove(NamedTuple):
    time_ms: int
    move: Move


class Mode(StrEnum):
    """The terms on which a game was played. The store and `analyze --json` hold these words."""

    STANDARD = "standard"
    NO_GUESS = "no-guess"
    """The board was dealt so that it needs no guess."""
    FORGIVING = "forgiving"
    """A forced guess could not lose."""
    NO_LUCK = "no-luck"
    """A forced guess could not lose, and any other had to."""
    UPK = "upk"
    """Unfair prior knowledge: the player had seen the layout."""
    CHEAT = "cheat"
    UNFAIR = "unfair"
    """Its program marked it as unfair, or gave it a mode whose rules we do not know."""
    HELPED = "helped"
    """Played here with hints, odds, undo or the like."""
    BOT = "bot"

    @property
    def helped(self) -> bool:
        """Whether the game is not the player's unaided work, and so is neither a record nor a win."""
        return self in (Mode.UPK, Mode.CHEAT, Mode.UNFAIR, Mode.HELPED, Mode.BOT)


@dataclass(frozen=True)
class Replay:
    layout: Layout
    record: tuple[TimedMove, ...]
    """Wasted clicks included."""
    flood: bool = True
    safe_start: bool = True
    """The player knew that the first click could not lose."""
    player: str = ""
    start: Cell | None = None
    """A cell that was marked as safe to start from."""
    moves_under_luck: int = 0
    """For this many moves of the record, a forced guess could not lose."""
    no_luck: bool = False
    """In those moves, any other guess had to lose."""
    safe_edges: bool = False
    """The player knew how many of the mines lay on the outer ring."""
    mode: Mode = Mode.STANDARD
    played_at: float | None = field(default=None, compare=False)
    """When it began, as Unix time, if its file says."""
    path: float | None = field(default=None, compare=False)
    """How far the pointer travelled during play, at 16 pixels a cell, if its file follows the pointer."""

    @property
    def time_ms(self) -> int:
        return self.record[-1].time_ms if self.record else 0

    @property
    def first_board(self) -> Board:
        board = Board.of(self.layout, self.flood)
        return replace(board, edge_mines=self.layout.edge_mines) if self.safe_edges else board

    def play(self) -> Iterator[tuple[TimedMove, History, History]]:
        """Each move, with the history before and after it."""
        history = History.of(self.first_board)
        for timed in self.record:
            before, history = history, history.after(timed.move)
            yield timed, before, history
