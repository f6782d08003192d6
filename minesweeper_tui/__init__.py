"""Minesweeper for the terminal. Only the names in `__all__` are public."""

from .engine.board import Status
from .engine.errors import MinesweeperError
from .engine.position import Position
from .game import Game, generate_board, new_game

__all__ = ["Game", "MinesweeperError", "Position", "Status", "generate_board", "new_game"]
