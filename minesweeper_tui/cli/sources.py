"""The SOURCE argument, and the options that say how to read it."""

import io
import re
import sys
from collections.abc import Callable
from dataclasses import replace

import click

from ..engine.errors import MinesweeperError
from ..engine.grid import Cell
from ..engine.position import Position
from ..engine.replay import Replay
from ..formats.decoding import quoted_path
from ..formats.values import FormatError, Picture, SharedBoard, Source
from .board_options import blaming
from .numbers import number_option

_CELL = re.compile(r"\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*")


def parse_start(context: click.Context, option: click.Parameter, words: str | None) -> Cell | None:
    if words is None:
        return None
    if not (cell := _CELL.fullmatch(words)):
        raise click.BadParameter(f"{words!r} is not ROW,COL, such as 4,4. Both count from 0.")
    return int(cell[1]), int(cell[2])


def source_options(command: Callable[..., None]) -> Callable[..., None]:
    """SOURCE is completed as a path but not checked as one, since it may be pasted text."""
    parameters = [
        click.argument("source", shell_complete=click.Path().shell_complete),
        number_option(
            "--mines", 0, help="The mine total of a screenshot or a position, flagged ones included."
        ),
        click.option(
            "--position",
            "as_position",
            is_flag=True,
            help="Read a grid as a position, even if it is a valid board.",
        ),
        click.option("--start", metavar="ROW,COL", callback=parse_start, help="A board's first cell."),
    ]
    for parameter in reversed(parameters):
        command = parameter(command)
    return command


def given_sources(
    words: str, mines: int | None, as_position: bool, start: Cell | None
) -> list[SharedBoard | Position | Replay]:
    from ..play.sources import load_sources, read_sources

    name = "Standard input" if words == "-" else quoted_path(words)
    if words == "-":
        stream = sys.stdin.buffer if sys.stdin else io.BytesIO()
        sources = read_sources(stream, name, as_position=as_position, mines=mines)
    else:
        sources = load_sources(words, as_position=as_position, mines=mines)
    if start is not None:
        return [started(source, start) for source in sources]
    return [_pictured(each, name, mines) if isinstance(each, Picture) else each for each in sources]


def _pictured(picture: Picture, name: str, mines: int | None) -> Position:
    from ..play.pictures import read_picture

    try:
        position = read_picture(picture)
        if mines is not None:
            position.grid.check_mines(mines)
    except MinesweeperError as error:
        raise FormatError(f"{name}: {error}") from None
    return replace(position, mines=mines)


def started(source: Source, start: Cell) -> SharedBoard:
    if not isinstance(source, SharedBoard):
        raise click.UsageError("--start is for a board. A position or a replay has already started.")
    if source.challenge:
        raise click.UsageError("--start is for a board. A challenge has its own first cell.")
    with blaming("--start"):
        source.layout.grid.check(start)
    if start in source.layout.mines:
        raise click.BadParameter("Row {}, column {} is a mine.".format(*start), param_hint="'--start'")
    return source._replace(start=start)
