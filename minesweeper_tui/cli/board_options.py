"""The options that say which board to deal, shared by every command that deals one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from functools import wraps
from typing import Any

import click

from ..deal.options import (
    ANY_GRADE,
    DEFAULT_OPTIONS,
    GRADES,
    LEVELS,
    BoardChoice,
    Luck,
    OptionClashError,
    Options,
)
from ..deal.seeds import MAX_SEED, seed_or_random
from ..engine.errors import MinesweeperError
from ..engine.first_click import FirstClick
from .numbers import number_option

_OPTIONS = [
    click.option(
        "--level",
        type=click.Choice(list(LEVELS), case_sensitive=False),
        help="9x9 with 10 mines, 16x16 with 40, or 30x16 with 99.",
    ),
    click.option("--size", metavar="COLSxROWS", help="A size such as 30x16. Without --mines it gets 16%."),
    click.option("--mines", metavar="N|N%|none|few|many|all", help="How many mines; few is 10%, many 25%."),
    number_option("--seed", 0, MAX_SEED, help="Deal the board of this seed."),
    click.option(
        "--first-click",
        type=click.Choice([rule.value for rule in FirstClick], case_sensitive=False),
        help="What the first click keeps free of mines: the cell and its neighbours, the cell, or nothing.",
    ),
    click.option("--no-guess/--guess", default=None, help="Deal only boards that logic alone can finish."),
    click.option(
        "--logic",
        type=click.Choice([*(grade.value for grade in GRADES), ANY_GRADE], case_sensitive=False),
        help="Deal a board that needs no guess, and this much logic.",
    ),
    click.option(
        "--luck",
        type=click.Choice([luck.value for luck in Luck], case_sensitive=False),
        help="forgiving: a forced guess never loses. none: the same, and any other guess always loses.",
    ),
    click.option("--safe-edges/--no-safe-edges", default=None, help="Halve the mines on the outer ring."),
    click.option("--flood/--no-flood", default=None, help="Whether a zero opens its neighbours."),
]


@contextmanager
def blaming(option: str) -> Iterator[None]:
    """Report our own errors as bad values of one option."""
    try:
        yield
    except OptionClashError as error:
        raise click.BadParameter(str(error), param_hint=f"'--{error.option}'") from None
    except MinesweeperError as error:
        raise click.BadParameter(str(error), param_hint=f"'{option}'") from None


def chosen_options(board: BoardChoice, base: Options = DEFAULT_OPTIONS) -> Options:
    with blaming("--size"):
        replace(board, mines=None).over(base).check_no_guess_size()
    with blaming("--mines"):
        return board.over(base)


def chosen_seeds(board: BoardChoice, count: int) -> range:
    """One for each of several boards, counting up."""
    first = seed_or_random(None) // 2 if board.seed is None else board.seed
    if first + count - 1 > MAX_SEED:
        raise click.UsageError(f"{count:,} boards from this --seed run past the last seed, {MAX_SEED}.")
    return range(first, first + count)


def board_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the board options, as one `board` argument."""

    @wraps(command)
    def gathered(**arguments: Any) -> None:
        board = BoardChoice(**{field.name: arguments.pop(field.name) for field in fields(BoardChoice)})
        command(board=board, **arguments)

    decorated: Callable[..., None] = gathered
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
