"""What a game is started from."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from typing import TYPE_CHECKING

from ..deal.options import DEFAULT_OPTIONS, Options, size_name
from ..engine.errors import ImpossibleBoardError
from ..engine.grid import Cell
from ..engine.layout import Layout
from ..solver.rules.levels import Grade

if TYPE_CHECKING:
    from .race import Ghost

MAX_TIME_LIMIT = 1_000_000


@dataclass(frozen=True, slots=True)
class Setup:
    options: Options = DEFAULT_OPTIONS
    time_limit: int | None = None
    """Seconds."""
    seed: int | None = None
    """A seed that the player chose."""
    layout: Layout | None = None
    """A layout that exists already, as for a retry."""
    start: Cell | None = None
    """The cell that the layout was dealt for."""
    daily: date | None = None
    seen: bool = False
    """The player has played on this layout before, or watched it played."""
    ghost: Ghost | None = None
    """The game to race."""

    @property
    def title(self) -> str:
        if self.daily:
            return f"Daily {self.daily}"
        options = self.options
        return options.title if options.level else size_name(options.grid, options.mines) or options.title

    @property
    def may_be_ranked(self) -> bool:
        """Whether nobody chose the layout, or it is a daily board."""
        return self.daily is not None or (self.seed is None and self.layout is None)

    def standard(self) -> Setup:
        """The same game on a board that may need a guess."""
        return replace(self, options=replace(self.options, no_guess=False, logic=None))

    def graded(self, logic: Grade) -> Setup:
        return replace(self, options=replace(self.options, logic=logic))

    def again(self) -> Setup:
        """The same kind of game on a new board."""
        return Setup(self.options, self.time_limit)


def parse_time_limit(text: str) -> int:
    word = text.strip()
    if not (word.isascii() and word.isdigit() and len(word) < 10 and 1 <= int(word) <= MAX_TIME_LIMIT):
        raise ImpossibleBoardError(f"A time limit is 1 to {MAX_TIME_LIMIT:,} whole seconds, not {text!r}.")
    return int(word)
