"""The kind of game to deal, and the words that players use to ask for one."""

import re
from dataclasses import dataclass
from enum import StrEnum

from ..engine.errors import ImpossibleBoardError, NoGuessError
from ..engine.first_click import FirstClick
from ..engine.grid import Grid
from ..solver.limits import MAX_AREA
from ..solver.rules.levels import Grade

MAX_LUCK_AREA = 10_000
MAX_GRADED_AREA = 2_500
GRADES = (Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EVIL)
"""Those that a board can be dealt to."""
ANY_GRADE = "any"


class Luck(StrEnum):
    NORMAL = "normal"
    FORGIVING = "forgiving"
    NONE = "none"


class OptionClashError(ImpossibleBoardError):
    """The option named `option` cannot go with the others."""

    def __init__(self, option: str, cause: str) -> None:
        super().__init__(option, cause)
        self.option = option

    def __str__(self) -> str:
        return str(self.args[1])


class GradeNotFoundError(NoGuessError):
    """No board of a grade was found. `nearest` is the one to offer instead."""

    def __init__(self, cause: str, nearest: Grade | None = None) -> None:
        super().__init__(cause)
        self.nearest = nearest


@dataclass(frozen=True, slots=True)
class Options:
    grid: Grid
    mines: int
    first_click: FirstClick = FirstClick.OPENING
    safe_edges: bool = False
    flood: bool = True
    no_guess: bool = False
    luck: Luck = Luck.NORMAL
    logic: Grade | None = None
    """It implies `no_guess`."""

    def __post_init__(self) -> None:
        self.grid.check_mines(self.mines)
        if self.logic:
            object.__setattr__(self, "no_guess", True)
        if self.logic and self.grid.area > MAX_GRADED_AREA:
            raise OptionClashError("logic", f"A graded board has at most {MAX_GRADED_AREA:,} cells.")
        if self.luck is not Luck.NORMAL and self.grid.area > MAX_LUCK_AREA:
            raise OptionClashError(
                "luck", f"Luck can be changed only on a board of at most {MAX_LUCK_AREA:,} cells."
            )
        if self.luck is not Luck.NORMAL and self.safe_edges:
            raise OptionClashError(
                "luck", "Luck cannot go with safer edges: it moves mines evenly, to the edges too."
            )

    def check_no_guess_size(self) -> None:
        if self.no_guess and self.grid.area > MAX_AREA:
            raise NoGuessError(f"A no-guess board has at most {MAX_AREA:,} cells.")

    @property
    def first_click_in_force(self) -> FirstClick:
        """A lone number proves next to nothing, so a no-guess board always starts with an opening."""
        return FirstClick.OPENING if self.no_guess else self.first_click

    @property
    def level(self) -> str | None:
        return next((name for name, level in LEVELS.items() if level == (self.grid, self.mines)), None)

    @property
    def title(self) -> str:
        return f"{(self.level or 'custom').title()} {self.grid}"

    @property
    def description(self) -> str:
        """Enough to tell this kind of game from every other."""
        return ", ".join([size_name(self.grid, self.mines) or f"{self.grid}/{self.mines}", *self.variations])

    @property
    def variations(self) -> list[str]:
        """The options that differ from the usual game, in words."""
        words = {
            f"{self.logic} logic" if self.logic else "no guessing": self.no_guess,
            "forgiving luck": self.luck is Luck.FORGIVING,
            "no luck": self.luck is Luck.NONE,
            "safe first click": self.first_click_in_force is FirstClick.SAFE,
            "risky first click": self.first_click_in_force is FirstClick.ANY,
            "safer edges": self.safe_edges,
            "no flood": not self.flood,
        }
        return [word for word, applies in words.items() if applies]


LEVELS = {"beginner": (Grid(9, 9), 10), "intermediate": (Grid(16, 16), 40), "expert": (Grid(16, 30), 99)}
DEFAULT_OPTIONS = Options(*LEVELS["beginner"])
DENSITIES = {"none": 0, "few": 10, "many": 25, "all": 100}
USUAL_DENSITY = "16%"


@dataclass(frozen=True)
class BoardChoice:
    """Board options as a player gives them, in flags or settings; None where one is not given."""

    level: str | None = None
    size: str | None = None
    mines: str | None = None
    seed: int | None = None
    first_click: str | None = None
    no_guess: bool | None = None
    safe_edges: bool | None = None
    flood: bool | None = None
    luck: str | None = None
    logic: str | None = None

    @property
    def given(self) -> bool:
        return self != BoardChoice()

    def over(self, base: Options) -> Options:
        grid, mines = LEVELS[self.level] if self.level else (base.grid, base.mines)
        if self.size is not None:
            grid = parse_size(self.size)
            mines = parse_mines(USUAL_DENSITY, grid)
        return Options(
            grid,
            mines if self.mines is None else parse_mines(self.mines, grid),
            FirstClick(self.first_click or base.first_click),
            base.safe_edges if self.safe_edges is None else self.safe_edges,
            base.flood if self.flood is None else self.flood,
            base.no_guess if self.no_guess is None else self.no_guess,
            parse_luck(self.luck) if self.luck else base.luck,
            self._logic_over(base),
        )

    def _logic_over(self, base: Options) -> Grade | None:
        if self.logic is None:
            return None if self.no_guess is False else base.logic
        logic = parse_logic(self.logic)
        if logic and self.no_guess is False:
            raise OptionClashError(
                "logic", "A graded board never needs a guess, so guessing cannot be allowed too."
            )
        return logic


def size_name(grid: Grid, mines: int) -> str | None:
    """Such as "Expert" or "Beginner, few mines". None for a size or a count that has no name."""
    for level, (size, usual) in LEVELS.items():
        if size == grid and mines == usual:
            return level.title()
        if size == grid and (density := next((d for d in DENSITIES if parse_mines(d, grid) == mines), None)):
            return f"{level.title()}, {'no' if density == 'none' else density} mines"
    return None


def parse_luck(word: str) -> Luck:
    if word not in list(Luck):
        raise ImpossibleBoardError(f"Luck is normal, forgiving or none, not {word!r}.")
    return Luck(word)


def parse_logic(word: str | None) -> Grade | None:
    if word in (None, ANY_GRADE):
        return None
    if word not in GRADES:
        raise ImpossibleBoardError(f"Logic is easy, medium, hard or evil, not {word!r}.")
    return Grade(word)


def parse_size(text: str) -> Grid:
    """From COLSxROWS."""
    match = re.fullmatch(r"\s*([0-9]{1,18})\s*[x×]\s*([0-9]{1,18})\s*", text.lower())
    if not match:
        raise ImpossibleBoardError(f"A size is COLSxROWS, such as 30x16, not {text!r}.")
    return Grid(rows=int(match[2]), cols=int(match[1]))


def parse_mines(text: str, grid: Grid) -> int:
    """From a count, a percentage or the name of a density. Shares are rounded half up."""
    word = text.strip().lower()
    if word in DENSITIES:
        return max(parse_mines(f"{DENSITIES[word]}%", grid), 0 if word == "none" else 1)
    if match := re.fullmatch(r"([0-9]{1,9})(?:\.([0-9]{1,9}))?\s*%", word):
        decimals = match[2] or ""
        share, whole = int(match[1] + decimals), 100 * int("1" + "0" * len(decimals))
        if share > whole:
            raise ImpossibleBoardError(f"Mines can fill 0% to 100% of a board, not {word}.")
        return (2 * grid.area * share + whole) // (2 * whole)
    if not re.fullmatch(r"-?[0-9]{1,18}", word):
        raise ImpossibleBoardError(f"Mines are a count, a percentage, none, few, many or all, not {text!r}.")
    grid.check_mines(int(word))
    return int(word)
