"""The two ways of answering: with the whole board, or briefly, for speech."""

from ...engine.board import Board
from ...engine.words import plural
from ...play.attempt import Attempt
from ...solver.hint import Hint
from ..text import describe_hint, draw, for_speech
from .changes import describe_change
from .status import printed_status, spoken_ending, spoken_start, spoken_status


class FullStyle:
    greeting = "Type r ROW COL to reveal, f ROW COL to flag, help for more, q to quit."
    help = """\
Open every cell that has no mine. A number counts the mines in the cells around it.
  r ROW COL   reveal a cell
  f ROW COL   put a flag on a cell, or take it off
  c ROW COL   chord: open the rest around a number that has all its flags
  undo        take back a move (this makes the game practice)
  hint        explain the next step (this makes the game practice)
  new         start another game
  logic GRADE start one that needs easy, medium, hard or evil logic; standard goes back
  look ROW COL, row ROW, board and status say in words what shows
  help        show this
  q           quit
Rows and columns count from 0. On the board . is covered, F a flag and * a mine."""
    prompt = "> "
    now_practice = ""  # The line under every board says so.

    def game(self, attempt: Attempt) -> str:
        return f"{draw(attempt.board)}\n{printed_status(attempt)}"

    def change(self, before: Board, attempt: Attempt) -> str:
        return self.game(attempt)

    def hint(self, hint: Hint) -> str:
        return describe_hint(hint)


class BriefStyle:
    greeting = "Type r, a row and a column to reveal a cell. Type help for more, or q to quit."
    help = """\
Open every cell that has no mine. A number counts the mines in the cells around it.
Rows and columns count from 0. These four take a row and a column, as in r 2 3.
r reveals a cell.
f puts a flag on a cell, or takes it off.
c opens the rest around a number that has all its flags.
look, or l, reads a cell and its neighbours.
row, with a number, reads that row.
board reads every row.
status gives the mines left and the time.
undo takes back a move, and hint explains the next step. Both make the game practice.
new starts another game.
logic, with easy, medium, hard or evil, starts one of that grade, and standard an ordinary one.
q quits."""
    prompt = ""  # A screen reader would say it after every answer.
    # Added to the answer that costs a game its rank.
    now_practice = " This game is now practice."

    def game(self, attempt: Attempt) -> str:
        board = attempt.board
        size = f"{plural(board.grid.rows, 'row')}, {plural(board.grid.cols, 'column')}"
        return f"{'Earlier' if attempt.started else 'New'} game. {size}. {spoken_status(attempt)}"

    def change(self, before: Board, attempt: Attempt) -> str:
        if attempt.board.over:
            return spoken_ending(attempt)
        return describe_change(before, attempt.board) + spoken_start(attempt)

    def hint(self, hint: Hint) -> str:
        return for_speech(describe_hint(hint))


Style = FullStyle | BriefStyle
