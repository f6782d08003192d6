"""What every replay format comes down to: timed mouse events, played under the engine's rules."""

from math import dist

from ...engine.board import Board, Status
from ...engine.grid import Cell
from ...engine.layout import Layout
from ...engine.mouse import Mouse, Press
from ...engine.moves import apply
from ...engine.replay import Replay, TimedMove
from ..values import FormatError

NUMBERED_PRESSES = {
    2: Press.LEFT_DOWN,
    3: Press.LEFT_UP,
    4: Press.RIGHT_DOWN,
    5: Press.RIGHT_UP,
    6: Press.MIDDLE_DOWN,
    7: Press.MIDDLE_UP,
}
"""As RMV and EVF both number them. 1 is a move."""
_PATH_PIXELS = 16
"""A path is given as if cells were this wide."""


class NeverStartedError(FormatError):
    pass


class Recorder:
    def __init__(self, layout: Layout, mouse: Mouse, cell_pixels: int = 16) -> None:
        if cell_pixels < 1:
            raise FormatError("The replay says that its cells are 0 pixels wide.")
        self.mouse = mouse
        self._layout = layout
        self._cell_pixels = cell_pixels
        self._board = Board.of(layout)
        self._record: list[TimedMove] = []
        self._latest: int | None = None
        self._began: int | None = None
        self._pointer: tuple[int, int] | None = None
        self._travelled = 0.0
        self._follows_pointer = False

    @property
    def over(self) -> bool:
        return self._board.over

    def move(self, x: int, y: int) -> None:
        """The pointer has moved to a pixel."""
        self._follows_pointer = True
        if not self._board.over:
            self._travel_to(x, y)

    def press(self, time_ms: int, press: Press, x: int, y: int) -> None:
        """At a pixel. Time may step back a little, and is then held."""
        self._latest = time_ms if self._latest is None else max(time_ms, self._latest)
        if self._board.over:
            return
        self._travel_to(x, y)
        self.mouse, move = self.mouse.step(press, self._cell_at(x, y), self._board)
        if move:
            self._board = apply(self._board, move)
            if self._began is None and self._board.status is not Status.READY:
                self._began = self._latest
            self._record.append(TimedMove(0 if self._began is None else self._latest - self._began, move))

    def flag_before_start(self, cell: Cell) -> None:
        for press in (Press.RIGHT_DOWN, Press.RIGHT_UP):
            self.press(0, press, cell[1] * self._cell_pixels, cell[0] * self._cell_pixels)

    def replay(self, player: str, played_at: float | None = None) -> Replay:
        if self._began is None:
            raise NeverStartedError("This replay never opens a cell. It may be cut short.")
        path = self._travelled * _PATH_PIXELS / self._cell_pixels if self._follows_pointer else None
        name = " ".join(player.split())
        return Replay(self._layout, tuple(self._record), player=name, played_at=played_at, path=path)

    def _cell_at(self, x: int, y: int) -> Cell | None:
        cell = y // self._cell_pixels, x // self._cell_pixels
        return cell if cell in self._board.grid else None

    def _travel_to(self, x: int, y: int) -> None:
        """A trip off the board counts as the straight line from where it left to where it came back."""
        if self._cell_at(x, y):
            if self._pointer and self._began is not None:
                self._travelled += dist(self._pointer, (x, y))
            self._pointer = x, y
