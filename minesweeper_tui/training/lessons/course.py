"""A player's way through the lessons."""

from ...engine.board import Board, Status
from ...engine.grid import Cell
from ...engine.moves import Move, apply
from ...engine.words import plural
from ...play.autosave import Autosave
from .basics import CHORDS
from .judge import Objection, objection_to
from .parts import Exercise, Goal, Lesson, Step
from .progress import finished_lessons, remember_finished
from .syllabus import FINAL_GAME, LESSONS, lesson_to_resume

_UNLUCKY = "That guess was as good as any, and still a mine: even the best guess sometimes loses."


class Course:
    """A `Subject` for hints and proofs. Each exercise goes through its steps, and then its moral."""

    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self.finished = finished_lessons(autosave)
        self.at_end = False
        """Past the last lesson, where only the real game is left."""
        self.turn_to(lesson_to_resume(self.finished))

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.index]

    @property
    def exercise(self) -> Exercise:
        return self.lesson.exercises[self._exercise]

    @property
    def solved(self) -> bool:
        return self._step == len(self.exercise.steps)

    @property
    def on_last_exercise(self) -> bool:
        return self._exercise == len(self.lesson.exercises) - 1

    @property
    def step(self) -> Step:
        if self.solved and self.exercise.clicks:
            return Step(f"You took {plural(self.clicks, 'click')}. {self.exercise.moral}")
        if self.solved:
            return Step(_UNLUCKY if self.board.status is Status.LOST else self.exercise.moral)
        return self.exercise.steps[self._step]

    @property
    def took_extra_clicks(self) -> bool:
        return self.exercise.clicks is not None and self.clicks > self.exercise.clicks

    @property
    def awaits_move(self) -> bool:
        return not self.at_end and self.step.goal is not Goal.READ

    @property
    def knows_chords(self) -> bool:
        """The word may be used."""
        return self.index >= LESSONS.index(CHORDS)

    @property
    def shown(self) -> Board:
        return self.board

    def go_to(self, cell: Cell) -> None:
        self.cursor = self.board.grid.clamp(cell)

    def turn_to(self, index: int) -> None:
        """To the start of a lesson, or past the last."""
        self.at_end = index >= len(LESSONS)
        self.index = min(max(index, 0), len(LESSONS) - 1)
        self._begin(0)
        if self.at_end:
            self.board = Board.undealt(FINAL_GAME.options.grid, FINAL_GAME.options.mines)
            self.cursor = self.board.grid.centre

    def read_on(self) -> None:
        if not self.solved:
            self._step += 1
            self._pass_steps_behind()
        elif self.on_last_exercise:
            self.turn_to(self.index + 1)
        else:
            self._begin(self._exercise + 1)

    def play(self, move: Move) -> Objection | None:
        """A move that meets an objection is not made."""
        if objection := objection_to(self.board, move, self.exercise.to_win):
            return objection
        self.board = apply(self.board, move)
        self.clicks += 1
        self._pass_steps_behind()
        return None

    def _begin(self, exercise: int) -> None:
        self._exercise, self._step, self.clicks = exercise, 0, 0
        self.board = self._start = self.exercise.board()
        self.taught: set[Cell] = set()
        # On an open cell, one press too many for "next" does no harm. A blank one hides no number.
        self.cursor = min(self.board.opened, key=self.board.number)

    def _pass_steps_behind(self) -> None:
        while not self.solved and self.step.is_behind(self.board, self._start):
            self._step += 1
        if self.solved and self.on_last_exercise:
            self.finished.add(self.lesson.name)
            remember_finished(self._autosave, self.finished)
