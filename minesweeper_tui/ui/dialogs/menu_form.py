"""What the new-game menu asks, and the game that the answers add up to."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ...deal.options import (
    ANY_GRADE,
    DENSITIES,
    LEVELS,
    USUAL_DENSITY,
    Luck,
    OptionClashError,
    Options,
    parse_mines,
    parse_size,
)
from ...engine.errors import MinesweeperError
from ...engine.first_click import FirstClick
from ...engine.grid import Grid
from ...play.daily import daily_setup, today
from ...play.setup import Setup, parse_time_limit
from ...solver.rules.levels import Grade
from .form import Choice

CUSTOM, DAILY, USUAL, TYPED = "custom", "daily", "usual", "typed"
LEVEL_CHOICES = [
    *(
        Choice(name, name.title(), f"{name.title()}: {grid.cols} columns and {grid.rows} rows.")
        for name, (grid, _) in LEVELS.items()
    ),
    Choice(CUSTOM, "Custom", "Custom: any size, with any number of mines."),
    Choice(DAILY, "Daily", "Daily: one no-guess board for everyone. Your first try is ranked."),
]
MINE_CHOICES = [
    Choice(USUAL, "usual", f"Usual: the level's classic number, or {USUAL_DENSITY} of a custom board."),
    Choice("none", "none", "None: no mines at all, so you cannot lose."),
    Choice("few", "few", f"Few: mines in {DENSITIES['few']}% of the cells, for a gentle game."),
    Choice("many", "many", f"Many: mines in {DENSITIES['many']}% of the cells. Expect to guess."),
    Choice("all", "all", "All: every cell is a mine. Flag them all to win."),
    Choice(TYPED, "other", "Other: type how many below."),
]
_NO_GUESS = "no guess"
RULES: dict[str, tuple[str, list[Choice]]] = {
    "logic": (
        "Logic",
        [
            Choice(ANY_GRADE, "any board", "Any board: the mines fall at random, so you may have to guess."),
            Choice(_NO_GUESS, "no guess", "No guess: you start on an opening, and logic alone can finish."),
            Choice(Grade.EASY, "easy", "Easy: no guess, and one number at a time is always enough."),
            Choice(
                Grade.MEDIUM, "medium", "Medium: no guess, but some steps take two numbers, such as a 1-2."
            ),
            Choice(Grade.HARD, "hard", "Hard: no guess, but once or twice you need a chain of numbers."),
            Choice(Grade.EVIL, "evil", "Evil: no guess, and three chains or more. Beginner is too small."),
        ],
    ),
    "luck": (
        "Luck",
        [
            Choice(Luck.NORMAL, "normal", "Normal: every guess goes as the mines lie."),
            Choice(
                Luck.FORGIVING, "forgiving", "Forgiving: when no cell is provably safe, a guess never loses."
            ),
            Choice(Luck.NONE, "none", "None: a forced guess never loses, and any other guess always does."),
        ],
    ),
    "first_click": (
        "First click",
        [
            Choice(FirstClick.OPENING, "opens an area", "The first cell and its neighbours have no mines."),
            Choice(FirstClick.SAFE, "is safe", "The first cell has no mine, but it may be a lone number."),
            Choice(FirstClick.ANY, "can be a mine", "Nothing protects the first cell that you open."),
        ],
    ),
    "safe_edges": (
        "Edges",
        [
            Choice(False, "normal", "Normal: a mine is as likely at the edge as anywhere else."),
            Choice(True, "safer", "Safer: the outer ring gets half its share of the mines."),
        ],
    ),
    "flood": (
        "Flood",
        [
            Choice(True, "on", "Flood on: a cell with no mine around it opens its neighbours."),
            Choice(False, "off", "Flood off: you open every cell yourself."),
        ],
    ),
}
"""Each is a field of `Options`, with its label and its choices."""


class AnswerError(MinesweeperError):
    def __init__(self, question: str, reason: object) -> None:
        super().__init__(str(reason))
        self.question = question


class MenuForm:
    """`answers` has level, size, mines, count, time and each of `RULES`. What is typed stays text."""

    def __init__(self, setup: Setup) -> None:
        options = setup.options
        level, density = _level_and_density(options)
        self.answers: dict[str, Any] = {name: getattr(options, name) for name in RULES} | {
            "level": level,
            "size": str(options.grid),
            "mines": density,
            "count": str(options.mines),
            "logic": options.logic or (_NO_GUESS if options.no_guess else ANY_GRADE),
            "time": str(setup.time_limit or ""),
        }

    def setup(self) -> Setup:
        """Raises `AnswerError` for the first answer that is wrong."""
        if self.answers["level"] == DAILY:
            return daily_setup(today())
        options = self.options(*self.board(self.answers["level"]))
        with _asking("logic"):
            options.check_no_guess_size()
        with _asking("time"):
            time = self.answers["time"]
            return Setup(options, parse_time_limit(time) if time.strip() else None)

    def board(self, level: str) -> tuple[Grid, int]:
        """The grid and the number of mines, if that level were chosen."""
        with _asking("size"):
            grid = LEVELS[level][0] if level in LEVELS else parse_size(self.answers["size"])
        with _asking("count"):
            density = self.answers["mines"]
            return grid, _mines(level, grid, self.answers["count"] if density == TYPED else density)

    def options(self, grid: Grid, mines: int) -> Options:
        rules = {name: self.answers[name] for name in RULES}
        logic = rules.pop("logic")
        grade = logic if isinstance(logic, Grade) else None
        try:
            return Options(grid, mines, no_guess=logic != ANY_GRADE, logic=grade, **rules)
        except OptionClashError as error:
            raise AnswerError(error.option if error.option in RULES else "logic", error) from None


def _mines(level: str, grid: Grid, density: str) -> int:
    if density != USUAL:
        return parse_mines(density, grid)
    return LEVELS[level][1] if level in LEVELS else parse_mines(USUAL_DENSITY, grid)


def _level_and_density(options: Options) -> tuple[str, str]:
    grid = options.grid
    level = next((name for name, (size, _) in LEVELS.items() if size == grid), CUSTOM)
    densities = (each for each in (USUAL, *DENSITIES) if _mines(level, grid, each) == options.mines)
    return level, next(densities, TYPED)


@contextmanager
def _asking(question: str) -> Iterator[None]:
    try:
        yield
    except MinesweeperError as error:
        raise AnswerError(question, error) from None
