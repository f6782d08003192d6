"""What each typed command does."""

import re
from typing import NamedTuple

from ...deal.options import parse_logic
from ...engine.board import Board
from ...engine.errors import MinesweeperError
from ...engine.grid import Cell
from ...engine.moves import Kind, Move, toggle_flag
from ...engine.words import plural
from ...play.advice import start_hint
from ...play.attempt import Attempt
from ...play.luck_text import FIXED, describe_ruling, guess_caveat
from ...play.open_games import OpenGames
from ...solver.hint import find_hint
from .reading import read_board, read_cell, read_row
from .status import spoken_status
from .styles import Style

_SPELLINGS = {"reveal": "r", "flag": "f", "chord": "c", "l": "look", "quit": "q", "exit": "q", "?": "help"}
_MOVES = ("r", "f", "c")
_OVER = "The game is over. Type new, undo or q."


class Command(NamedTuple):
    name: str
    arguments: list[str]

    def numbers(self, counts: tuple[int, ...], usage: str) -> list[int]:
        """The arguments, if they are whole numbers and there are as many as one of the `counts`."""
        words = self.arguments
        if len(words) not in counts or not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words):
            raise MinesweeperError(f"{self.name} {usage}")
        return list(map(int, words))

    def cell(self) -> Cell:
        row, col = self.numbers((2,), f"needs a row and a column, such as: {self.name} 2 3")
        return row, col


def parse(line: str) -> Command | None:
    words = line.lower().replace(",", " ").split()
    return Command(_SPELLINGS.get(words[0], words[0]), words[1:]) if words else None


def shows_layout(command: Command, attempt: Attempt) -> bool:
    return command.name in _MOVES or (command.name == "hint" and not start_hint(attempt))


def answer(open_games: OpenGames, command: Command, style: Style) -> str:
    attempt = open_games.attempt
    was_ranked, luck = attempt.ranked, attempt.luck
    text = _carry_out(open_games, command, style)
    if attempt is not open_games.attempt:
        return text
    if was_ranked and not attempt.ranked:
        text += style.now_practice
    return text if attempt.luck is luck else f"{text}\n{FIXED}"


def _carry_out(open_games: OpenGames, command: Command, style: Style) -> str:
    attempt = open_games.attempt
    match command:
        case (name, _) if name in _MOVES:
            return _move(open_games, name, command.cell(), style)
        case ("look", _):
            return read_cell(attempt.board, command.cell())
        case ("row", _):
            return read_row(attempt.board, *command.numbers((1, 2), "needs a row number, such as: row 2"))
        case ("board", _):
            return read_board(attempt.board, *command.numbers((0, 1), "takes only the row to start from."))
        case ("status", []):
            open_games.check_time()
            return spoken_status(attempt)
        case ("help", []):
            return style.help
        case ("hint", []):
            return _hint(open_games, style)
        case ("new", []):
            open_games.begin(attempt.setup.again())
            return style.game(open_games.attempt)
        case ("logic", [word]) if grade := parse_logic(word):
            open_games.begin(attempt.setup.again().graded(grade))
            return style.game(open_games.attempt)
        case ("logic", _):
            return "logic needs a grade: easy, medium, hard or evil."
        case ("standard", []):
            open_games.begin(attempt.setup.again().standard())
            return style.game(open_games.attempt)
        case ("undo", []):
            return _undo(open_games, style)
        case ("status" | "help" | "hint" | "new" | "standard" | "undo", _):
            return f"{command.name} takes nothing after it."
    return f"Unknown command {command.name[:40]!a}. Type help for the commands."


def _undo(open_games: OpenGames, style: Style) -> str:
    if open_games.can_bring_back:
        open_games.bring_back()
        return style.game(open_games.attempt)
    before = open_games.attempt.board
    return (
        style.change(before, open_games.attempt) if open_games.play(Move(Kind.UNDO)) else "Nothing to undo."
    )


def _hint(open_games: OpenGames, style: Style) -> str:
    attempt = open_games.attempt
    if attempt.board.over:
        return _OVER
    if attempt.started or not start_hint(attempt):
        open_games.take_help()
    hint = start_hint(attempt) or find_hint(attempt.board.position(), attempt.cursor, attempt.taught)
    if hint is None:
        return _OVER
    if hint.verdict == "mine":
        attempt.taught.add(hint.cell)
    caveat = guess_caveat(attempt) if hint.verdict == "guess" else ""
    return f"{style.hint(hint)}\n{caveat}" if caveat else style.hint(hint)


def _move(open_games: OpenGames, name: str, cell: Cell, style: Style) -> str:
    board = open_games.attempt.board
    board.grid.check(cell)
    if board.over:
        return _OVER
    move = {"r": Move(Kind.REVEAL, cell), "c": Move(Kind.CHORD, cell), "f": toggle_flag(board, cell)}[name]
    open_games.attempt.cursor = cell
    if open_games.play(move):
        change, ruling = style.change(board, open_games.attempt), describe_ruling(open_games.attempt)
        return f"{ruling}\n{change}" if ruling else change
    if move.kind is Kind.CHORD:
        return _why_no_chord(board, cell)
    return (
        "That cell is already open or flagged." if move.kind is Kind.REVEAL else "That cell is already open."
    )


def _why_no_chord(board: Board, cell: Cell) -> str:
    if cell not in board.opened:
        return (
            f"That cell is {'flagged' if cell in board.flags else 'covered'}. A chord needs an open number."
        )
    around = board.grid.neighbours(cell)
    if not any(map(board.can_open, around)):
        return "Nothing is left to open around that cell."
    number, flags = board.number(cell), sum(near in board.flags for near in around)
    return (
        f"That {number} has {plural(flags, 'flag', spelled=True)} around it. "
        f"A chord needs {plural(number, 'flag', spelled=True)}."
    )
