"""A run of puzzles: a round, one mistake, or a rush. It supplies them, and knows when it is over."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from ...engine.errors import MinesweeperError
from ...training.puzzles.puzzle import Answer, Puzzle
from ..screens.jobs import Job

ROUND = 10
RUSH_MS, RUSH_MISSES = 180_000, 3
_RUSH_AHEAD = 3


class Supply(NamedTuple):
    """`function(*values, report)` gives a list of puzzles."""

    function: Callable[..., list[Puzzle]]
    values: tuple[object, ...]


class Run:
    def __init__(self, title: str) -> None:
        self.title = title
        self.answers: list[Answer] = []
        self.back_in: int | None = None
        """Days until the last puzzle answered is asked again, if it is one that comes back."""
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
    def over(self) -> bool:
        raise NotImplementedError

    def prepare(self, job: Job) -> None:
        """Keep puzzles ready ahead of need. Call it on every update."""
        raise NotImplementedError

    def take(self) -> Puzzle | None:
        return self._ready.popleft() if self._ready else None

    def _failed(self, error: MinesweeperError) -> None:
        self.trouble = error


class Round(Run):
    def __init__(self, title: str, length: int, supply: Supply) -> None:
        super().__init__(title)
        self.length = length
        self._supply: Supply | None = supply

    @property
    def over(self) -> bool:
        return len(self.answers) >= self.length

    def prepare(self, job: Job) -> None:
        if supply := self._supply:
            self._supply = None
            job.start(
                supply.function,
                *supply.values,
                done=self._made,
                failed=self._failed,
                progress=self._got_to,
                slow=True,
            )

    def _got_to(self, judged: tuple[int, int]) -> None:
        self.judged = judged

    def _made(self, puzzles: list[Puzzle]) -> None:
        self.length = len(puzzles)
        self._ready.extend(puzzles)


class Mistake(Round):
    """One position from a game that was played or reviewed."""

    def __init__(self, supply: Supply) -> None:
        super().__init__("a mistake", 1, supply)


class Rush(Run):
    def __init__(self, seed: int) -> None:
        super().__init__("rush")
        self.timed_out = False
        self._seed = seed
        self._asked = 0

    @property
    def over(self) -> bool:
        return self.timed_out or self.misses >= RUSH_MISSES

    @property
    def ms_left(self) -> int:
        """As of the last answer."""
        return 0 if self.timed_out else max(RUSH_MS - sum(answer.ms for answer in self.answers), 0)

    def prepare(self, job: Job) -> None:
        from ...training.rounds import rush_puzzle

        if len(self._ready) < _RUSH_AHEAD and not (job.busy or self.trouble or self.over):
            job.start(
                rush_puzzle, self._asked, self._seed, done=self._ready.append, failed=self._failed, slow=True
            )
            self._asked += 1
