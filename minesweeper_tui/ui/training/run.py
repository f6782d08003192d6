"""A run of puzzles. It is all that the puzzle screen and its summary know of a kind of training."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from typing import NamedTuple

from textual.content import Content

from ...engine.errors import MinesweeperError
from ...play.clock import format_time
from ...training.puzzles.puzzle import Answer, Puzzle
from ..look.tones import BAD, FAINT, GOOD, MUTED
from ..screens.jobs import Job
from ..widgets.text import first_fitting, spread, toned

RIGHT, MISS, TO_COME = toned("●", GOOD), toned("✗", BAD), toned("○", FAINT)


class NextRun(NamedTuple):
    """A button that leads to another run."""

    label: str
    run: Run


class Run(ABC):
    STOPS_WHEN_RIGHT = True
    """A right answer is explained before the next puzzle comes."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.answers: list[Answer] = []
        self.timed_out = False
        self.trouble: MinesweeperError | None = None
        self.judged: tuple[int, int] | None = None
        """How many past games have been looked through for it, and of how many."""
        self._ready: deque[Puzzle] = deque()

    @property
    def score(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def misses(self) -> int:
        return len(self.answers) - self.score

    @property
    def ms_left(self) -> int | None:
        """The time left as of the last answer. None if there is no time limit."""
        return None

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def prepare(self, job: Job) -> None:
        """Keep puzzles ready ahead of need. It is called on every update."""

    def take(self) -> Puzzle | None:
        return self._ready.popleft() if self._ready else None

    def place(self, number: int) -> str:
        """What the header says while the puzzle of that number is shown."""
        return self.title

    @abstractmethod
    def tally(self) -> Content:
        """How it stands, in one line."""

    def sequel(self) -> NextRun | None:
        """What follows it in place of a summary."""
        return None

    @abstractmethod
    def finish(self) -> Content:
        """Store its result, and put that in words for the summary."""

    @abstractmethod
    def next_runs(self) -> list[NextRun]:
        """The runs that the summary offers to go on to."""

    def _failed(self, error: MinesweeperError) -> None:
        self.trouble = error


def answer_line(answer: Answer, width: int) -> Content:
    time = toned(" hint" if answer.hinted else f" {format_time(answer.ms)}", MUTED)
    name = Content.assemble(RIGHT if answer.right else MISS, f" {answer.puzzle.topic.heading}")
    own = name + toned(", your game" * (answer.puzzle.turn is not None), MUTED)
    return spread(first_fitting(width - time.cell_length, own, name), time, width)
