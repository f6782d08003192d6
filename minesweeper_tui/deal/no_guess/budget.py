"""How long the search for a no-guess board goes on. It counts work, so a seed has one outcome anywhere.

Each kind of work has a price, set so that a unit takes about a microsecond on the benchmark machine.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable

from ...engine.errors import NoGuessError
from ...solver.rules.knowledge import Knowledge
from ...solver.rules.packing import Packing, packing_for
from ..options import Options

Progress = Callable[[float], None]
"""Told now and then how much of the board the best try so far has solved. Raising from it cancels."""

MAX_WORK = 12_000_000


class WorkMeter(ABC):
    """Charges for work. Each method prices one kind, and raises once too much has been done."""

    def __init__(self, packing: Packing) -> None:
        self._size = packing.size

    def round(self, knowledge: Knowledge) -> None:
        """Opening the proven cells, and trying single numbers."""
        self.sweeps(1)

    def flood(self) -> None:
        """Opening one more ring of cells around zeros."""
        self._spend(1 + self._size // 1000)

    def sweeps(self, number: int) -> None:
        """A sweep is some twenty operations on the whole packed board."""
        self._spend(number * (4 + self._size // 280))

    def clues(self, number: int) -> None:
        """Reading so many clues off the board, and sorting them into components."""
        self.sweeps(4)
        self._spend(20 + 6 * number)

    def counting(self, steps: int) -> None:
        self._spend(steps)

    def packing(self, cells: int) -> None:
        """Putting so many cells into a packed set."""
        self._spend(cells * (1 + self._size // 6000))

    def scattering(self) -> None:
        self._spend(50 + self._size // 3)

    @abstractmethod
    def _spend(self, work: int) -> None: ...


class NoGuessBudget(WorkMeter):
    """The budget of a no-guess deal. Past it, `NoGuessError` is raised."""

    def __init__(self, options: Options, progress: Progress = lambda _: None) -> None:
        super().__init__(packing_for(options.grid))
        self._options = options
        self._progress = progress
        area = options.grid.area
        # A small board runs out of rounds long before it runs out of work, and so is refused sooner.
        self._rounds = min(area * 400, 3_000_000_000 // (area + 10_000)) + 2000
        self._work: int | None = None
        self._best = 0

    def limit_work(self) -> None:
        """Start charging for work. The fair tries before this are bounded by their number alone."""
        self._work = MAX_WORK

    def round(self, knowledge: Knowledge) -> None:
        self._rounds -= 1
        if self._rounds < 0:
            raise self.refusal()
        self.sweeps(1)
        if self._rounds % 8 == 0:
            self._best = max(self._best, knowledge.opened.bit_count())
            self._progress(self._best / (self._options.grid.area - self._options.mines))

    def refusal(self) -> NoGuessError:
        return NoGuessError(
            f"No {self._options.grid} board with this many mines was found "
            "that needs no guess from this cell."
        )

    def _spend(self, work: int) -> None:
        if self._work is not None:
            self._work -= work
            if self._work < 0:
                raise self.refusal()
