"""The README's animation: play, a loss, its proof, and its drill."""

import time

from minesweeper_tui.engine.grid import Cell
from minesweeper_tui.training.puzzles.mistakes import puzzle_from
from minesweeper_tui.ui.training.question import Question
from tests.terminal.driver import Terminal

from .files import Frame
from .paint import Text, paint, text_of
from .scenes import TALL
from .studio import Studio, key_for, settle
from .window import window

_PARTS = _PLAY, _PROOF, _DRILL = "Play", "See why you lost", "Drill it"
_MOVES_SHOWN = 12
_STEP, _MOVE, _RIPPLE = 0.06, 0.26, 0.05
"""Seconds for which a step of the cursor, a move and a frame of the game's own animation are shown."""
_PATIENCE = 20


class _Camera:
    """Each frame has a set length, so a busy machine makes the same film."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._shots: list[tuple[Text, str, float]] = []
        self.part = _PLAY

    def hold(self, seconds: float) -> None:
        """The game waits as long as the film does, so that its clock agrees."""
        self._take(seconds)
        time.sleep(seconds)

    def press(self, key: str, seconds: float) -> None:
        self._answered(key)
        self.hold(seconds)

    def walk(self, start: Cell, end: Cell, seconds: float = _STEP) -> None:
        rows, cols = end[0] - start[0], end[1] - start[1]
        for key in ("s" if rows > 0 else "w") * abs(rows) + ("d" if cols > 0 else "a") * abs(cols):
            self.press(key, seconds)

    def follow(self, key: str) -> None:
        """Press a key, and take each frame that the game then draws by itself."""
        self._answered(key)
        self._take(_RIPPLE)
        while self._terminal.read(0.5):
            self._take(_RIPPLE)

    def frames(self) -> list[Frame]:
        return [Frame(window(paint(text), _PARTS, part), seconds) for text, part, seconds in self._shots]

    def _answered(self, key: str) -> None:
        """Until something changes below the header, where the clock ticks."""
        terminal = self._terminal
        terminal.read_until_quiet(0)
        before, deadline = text_of(terminal.screen)[1:], time.monotonic() + _PATIENCE
        terminal.press(key)
        while text_of(terminal.screen)[1:] == before:
            if not terminal.read(0.1) and time.monotonic() > deadline:
                raise AssertionError(f"The key {key} changed nothing. The screen:\n{terminal.text}")

    def _take(self, seconds: float) -> None:
        text = text_of(self._terminal.screen)
        if seconds != _RIPPLE or text != self._shots[-1][0]:
            self._shots.append((text, self.part, seconds))


def loop(studio: Studio) -> list[Frame]:
    game = studio.intermediate
    with studio.resume(TALL, game, moves_left=_MOVES_SHOWN) as terminal:
        camera, cursor = _Camera(terminal), game.moves[-_MOVES_SHOWN - 1].cell
        settle(terminal)
        camera.hold(1.0)
        for move in game.moves[-_MOVES_SHOWN:]:
            camera.walk(cursor, move.cell)
            camera.press(key_for(move), _MOVE)
            cursor = move.cell
        camera.walk(cursor, game.mine, 0.12)
        camera.hold(0.8)

        camera.part = _PROOF
        camera.follow("z")
        settle(terminal, "You lost", "Avoidable", "✓")
        camera.hold(6.5)

        camera.part = _DRILL
        terminal.press("e")
        settle(terminal, "Training", "⚑")
        camera.hold(2.5)
        puzzle = puzzle_from(game.board, game.safe, None, 0)
        assert puzzle is not None
        camera.walk(Question(puzzle, time.monotonic).cursor, game.safe, 0.2)
        camera.hold(0.4)
        terminal.press("z")
        settle(terminal, "Right", "✓")
        camera.hold(4.5)
    return camera.frames()
