"""The kind of game to deal, and the words that players use to ask for one."""

import re
from dataclasses import dataclass

from ..engine.errors import ImpossibleBoardError, NoGuessError
from ..engine.first_click import FirstClick
from ..engine.grid import Grid
from ..solver.limits import MAX_AREA


@dataclass(frozen=True, slots=True)
class Options:
    grid: Grid
    mines: int
    first_click: FirstClick = FirstClick.OPENING
    safe_edges: bool = False
    flood: bool = True
    no_guess: bool = False

    def __post_init__(self) -> None:
        self.grid.check_mines(self.mines)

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
        return ", ".join(
            [self.level.title() if self.level else f"{self.grid}/{self.mines}", *self.variations]
        )

    @property
    def variations(self) -> list[str]:
        """The options that differ from the usual game, in words."""
        words = {
            "no guessing": self.no_guess,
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
        )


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
        return max(parse_mines(f"{DENSITIES[word]}%", grid), word != "none")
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
