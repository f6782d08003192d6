"""Minesweeper for the terminal. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from .engine.board import Status
from .engine.errors import MinesweeperError
from .engine.position import Position
from .game import Game, generate_board, new_game

__all__ = [
    "Analysis",
    "Game",
    "MinesweeperError",
    "Position",
    "Status",
    "analyze",
    "best_guess",
    "generate_board",
    "new_game",
]

if TYPE_CHECKING:
    from .solver.guessing.guess import best_guess
    from .solver.odds.analysis import Analysis, analyze
else:

    def __getattr__(name):
        """The solver is imported on first use, which the game's start does not wait for."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(
            import_module(
                ".solver.guessing.guess" if name == "best_guess" else ".solver.odds.analysis", __name__
            ),
            name,
        )
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
