"""One puzzle as it is being solved: the cursor, the notes, the clock and the answer."""

from dataclasses import replace
from math import dist
from statistics import fmean

from ...engine.grid import Cell
from ...engine.position import COVERED, FLAG, Position
from ...play.clock import Clock, Now
from ...training.puzzles.puzzle import Answer, Puzzle, Topic


class TimedQuestion:
    """What puzzles and patches share."""

    def __init__(self, puzzle: Puzzle, now: Now) -> None:
        self.puzzle = puzzle
        self.cursor = _first_cursor(puzzle)
        self.clock = Clock(now)
        self.answer: Answer | None = None

    @property
    def awaits_move(self) -> bool:
        return not self.answer

    def run_clock(self, running: bool) -> None:
        if running and self.awaits_move:
            self.clock.start()
        else:
            self.clock.stop_at(self.clock.elapsed_ms)


class Question(TimedQuestion):
    def __init__(self, puzzle: Puzzle, now: Now) -> None:
        super().__init__(puzzle, now)
        self.noted = puzzle.position
        """The position with the player's flags."""
        self.hinted = False
        self.chosen: Cell | None = None

    @property
    def is_guess(self) -> bool:
        return self.puzzle.topic is Topic.GUESS

    @property
    def shown(self) -> Position:
        """The notes go once it is answered, since a wrong one would muddle the proof."""
        return self.puzzle.position if self.answer else self.noted

    @property
    def mines_left(self) -> int | None:
        """None where the total has no bearing."""
        puzzle, total = self.puzzle, self.shown.mines
        matters = puzzle.topic in (Topic.COUNT, Topic.GUESS) or puzzle.turn is not None
        return total - self.shown.cells.count(FLAG) if matters and total is not None else None

    def toggle_flag(self) -> None:
        if mark := {COVERED: FLAG, FLAG: COVERED}.get(self.noted.at(self.cursor)):
            at, cells = self.cursor[0] * self.noted.cols + self.cursor[1], self.noted.cells
            self.noted = replace(self.noted, cells=cells[:at] + mark + cells[at + 1 :])

    def settle(self, cell: Cell | None) -> Answer:
        """Stop the clock and judge the chosen cell. None means that the player has given up."""
        self.run_clock(False)
        self.chosen = cell
        right = cell in self.puzzle.answers and not self.hinted
        self.answer = Answer(self.puzzle, right, self.clock.elapsed_ms, self.hinted)
        return self.answer


def _first_cursor(puzzle: Puzzle) -> Cell:
    """An open cell near the middle, so that a stray press answers nothing.

    If it can, it touches no covered cell: it is then no clue, so it gives nothing away and hides no hint.
    """
    position, around = puzzle.position, puzzle.position.grid.neighbours
    cells = puzzle.lit or [divmod(at, position.cols) for at in range(position.grid.area)]
    middle = fmean(row for row, _ in cells), fmean(col for _, col in cells)

    def unfitness(cell: Cell) -> tuple[bool, bool, float, Cell]:
        may_be_a_clue = any(position.at(near) == COVERED for near in around(cell))
        return not position.at(cell).isdigit(), may_be_a_clue, dist(cell, middle), cell

    return min({near for cell in cells for near in (cell, *around(cell))}, key=unfitness)
