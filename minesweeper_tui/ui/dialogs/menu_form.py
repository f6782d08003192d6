"""What the new-game menu asks, and the game that the answers add up to."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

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
from ...play.autosave import Autosave
from ...play.clock import format_time
from ...play.daily import daily_setup, today
from ...play.setup import Setup, parse_time_limit
from ...solver.rules.levels import Grade
from ...store.games import kind_of
from ..old.pens import INFO, MUTED
from ..old.widgets.choices import Choice
from ..old.widgets.text import Span
from .menu_rows import Card, CardRow, ChoiceRow, FieldRow, FoldRow, Row

T = TypeVar("T")

CUSTOM, DAILY, USUAL, TYPED = "custom", "daily", "usual", "typed"
_LEVELS = [
    *(
        Choice(name, name.title(), f"{name.title()}: {grid.cols} columns and {grid.rows} rows.")
        for name, (grid, _) in LEVELS.items()
    ),
    Choice(CUSTOM, "Custom", "Custom: any size, with any number of mines."),
    Choice(DAILY, "Daily", "Daily: one no-guess board for everyone. Your first try is ranked."),
]
_MINES = [
    Choice(USUAL, "usual", f"Usual: the level's classic number, or {USUAL_DENSITY} of a custom board."),
    Choice("none", "none", "None: no mines at all, so you cannot lose."),
    Choice("few", "few", f"Few: mines in {DENSITIES['few']}% of the cells, for a gentle game."),
    Choice("many", "many", f"Many: mines in {DENSITIES['many']}% of the cells. Expect to guess."),
    Choice("all", "all", "All: every cell is a mine. Flag them all to win."),
]

_NO_GUESS = "no guess"
_LOGIC: list[Choice[Grade | str]] = [
    Choice(ANY_GRADE, "any board", "Any board: the mines fall at random, so you may have to guess."),
    Choice(_NO_GUESS, "no guess", "No guess: you start on an opening, and logic alone can finish."),
    Choice(Grade.EASY, "easy", "Easy: no guess, and one number at a time is always enough."),
    Choice(Grade.MEDIUM, "medium", "Medium: no guess, but some steps take two numbers, such as a 1-2."),
    Choice(Grade.HARD, "hard", "Hard: no guess, but once or twice you need a chain of numbers."),
    Choice(Grade.EVIL, "evil", "Evil: no guess, and three chains or more. Beginner is too small."),
]

# Each is a field of `Options`, with its label and its choices.
_OptionTable = dict[str, tuple[str, list[Choice[Any]]]]
_MAIN_OPTIONS: _OptionTable = {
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
}
_MORE_OPTIONS: _OptionTable = {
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
_LEVEL_CARD_WIDTH = 15


class MinesRow(ChoiceRow[str]):
    """A density, or `TYPED` for a number that none of them gives."""

    def __init__(self, value: str) -> None:
        super().__init__("Mines", _MINES, value)

    def explanation(self) -> str:
        return (
            "Choose one in place of the number typed below." if self.value == TYPED else super().explanation()
        )

    def show_usual(self, count: int) -> None:
        self.choices.choices = [_MINES[0]._replace(text=f"usual {count:,}"), *_MINES[1:]]


class MenuForm:
    """Call `update` after any change to a row."""

    def __init__(self, setup: Setup, autosave: Autosave) -> None:
        options = setup.options
        self._best_time = cache(lambda kind: autosave.scores(lambda scores: scores.best_time(kind, 0)))
        self._streak = autosave.scores(lambda scores: scores.daily_streak(today()))
        level, density = _level_and_density(options)
        self._level = CardRow("Level", _LEVELS, level)
        self._level_mines = MinesRow(USUAL if level == CUSTOM else density)
        self._custom_mines = MinesRow(density)
        self._size = FieldRow(
            "Size", str(options.grid), "columns x rows", "Type the columns and the rows, such as 30x16."
        )
        self._size.joined = False
        self._count = FieldRow(
            "How many", str(options.mines), "a count, or a share such as 20%", "Type how many mines you want."
        )
        self._count_before = self._count.field.value
        self._logic = ChoiceRow(
            "Logic", _LOGIC, options.logic or (_NO_GUESS if options.no_guess else ANY_GRADE)
        )
        self._options = {
            name: ChoiceRow(label, choices, getattr(options, name), joined=name in _MORE_OPTIONS)
            for name, (label, choices) in (_MAIN_OPTIONS | _MORE_OPTIONS).items()
        }
        self._more = FoldRow("More", "Rules that most games leave as they are.")
        self._time = FieldRow(
            "Time limit", str(setup.time_limit or ""), "seconds", "The game is lost when it runs out.", "none"
        )
        self._setup: Setup | None = setup
        self.update()

    @property
    def rows(self) -> list[Row]:
        """Those that apply to the chosen level."""
        if self._level.value == DAILY:
            return [self._level]
        custom = self._level.value == CUSTOM
        rows: list[Row] = [self._size, self._custom_mines, self._count] if custom else [self._level_mines]
        rows += [self._logic, *(self._options[name] for name in _MAIN_OPTIONS), self._more]
        if self._more.unfolded:
            rows += [*(self._options[name] for name in _MORE_OPTIONS), self._time]
        return [self._level, *rows]

    def setup(self) -> Setup | None:
        """None while one of `rows` has an error."""
        return daily_setup(today()) if self._level.value == DAILY else self._setup

    def update(self) -> None:
        for row in (self._size, self._count, self._time, self._logic, *self._options.values()):
            row.error = ""
        board = self._custom_board() if self._level.value == CUSTOM else self._level_board()
        time = self._time.field.value
        seconds = _checked(self._time, lambda: parse_time_limit(time)) if time.strip() else None
        self._setup = None
        try:
            self._setup = Setup(self._with_options(*board), seconds) if board else None
        except OptionClashError as error:
            self._options.get(error.option, self._logic).error = str(error)
        if self._setup:
            _checked(self._logic, self._setup.options.check_no_guess_size)
        if self._time.error:
            self._more.unfolded = True
        if any(row.error for row in self.rows):
            self._setup = None
        self._more.summary = self._summary(seconds)
        self._level.cards = [
            *map(self._level_card, LEVELS),
            Card(10, "any size"),
            Card(
                13, f"{today().day} {today():%b}", f"streak {self._streak}" if self._streak else "no streak"
            ),
        ]

    def _level_board(self) -> tuple[Grid, int] | None:
        if self._level.value not in LEVELS:
            return None
        grid, usual = LEVELS[self._level.value]
        self._level_mines.show_usual(usual)
        return grid, _mines(self._level_mines.value, grid, usual)

    def _custom_board(self) -> tuple[Grid, int] | None:
        """The number of mines follows the density and the size, until the player types one."""
        density, count = self._custom_mines, self._count.field
        if count.value != self._count_before:
            density.choices.value = TYPED
        grid = _checked(self._size, lambda: parse_size(self._size.field.value))
        if grid:
            usual = parse_mines(USUAL_DENSITY, grid)
            density.show_usual(usual)
            if density.value != TYPED and (text := str(_mines(density.value, grid, usual))) != count.value:
                count.set(text)
        self._count_before = count.value
        mines = _checked(self._count, lambda: parse_mines(count.value, grid)) if grid else None
        return (grid, mines) if grid and mines is not None else None

    def _with_options(self, grid: Grid, mines: int) -> Options:
        logic, chosen = self._logic.value, {name: row.value for name, row in self._options.items()}
        grade = logic if isinstance(logic, Grade) else None
        return Options(grid, mines, no_guess=logic != ANY_GRADE, logic=grade, **chosen)

    def _level_card(self, level: str) -> Card:
        """With the best time for the game that it would start."""
        grid, usual = LEVELS[level]
        mines = _mines(self._level_mines.value, grid, usual)
        try:
            best = self._best_time(kind_of(self._with_options(grid, mines), None))
        except OptionClashError:
            best = None
        record = "no win yet" if best is None else f"best {format_time(best)}"
        if len(record) >= _LEVEL_CARD_WIDTH:
            record = record.removeprefix("best ")
        return Card(_LEVEL_CARD_WIDTH, f"{grid}, {mines}", record)

    def _summary(self, seconds: int | None) -> Span:
        """A rule that is in force is never folded out of sight."""
        more = {name: self._options[name].value for name in _MORE_OPTIONS}
        unusual = replace(Options(*LEVELS["beginner"]), **more).variations
        if seconds:
            unusual.append(f"{seconds:,} s limit")
        if unusual:
            return Span(", ".join(unusual), INFO)
        return Span("first click, safer edges, flood, time limit", MUTED)


def _mines(density: str, grid: Grid, usual: int) -> int:
    return usual if density == USUAL else parse_mines(density, grid)


def _level_and_density(options: Options) -> tuple[str, str]:
    custom = options.grid, parse_mines(USUAL_DENSITY, options.grid)
    for level, (grid, usual) in (LEVELS | {CUSTOM: custom}).items():
        for density in (USUAL, *DENSITIES):
            if (grid, _mines(density, grid, usual)) == (options.grid, options.mines):
                return level, density
    return CUSTOM, TYPED


def _checked(row: Row, parse: Callable[[], T]) -> T | None:
    """The value, or None with the reason given to the row."""
    try:
        return parse()
    except MinesweeperError as error:
        row.error = str(error)
        return None
