"""Minesweeper for the terminal. Only the names in `__all__` are public."""

from .engine.board import Status
from .engine.errors import MinesweeperError
from .engine.position import Position
from .game import Game, generate_board, new_game
from .solver.analysis import Analysis, analyze
from .solver.guess import best_guess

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
