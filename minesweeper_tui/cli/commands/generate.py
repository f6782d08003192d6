"""The `generate` command."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from ...deal import deal
from ...deal.options import BoardChoice, Options
from ...engine.grid import Cell
from ...formats.boards.writers import WRITERS
from ...formats.values import SharedBoard
from ..board_options import blaming, board_options, chosen_options, chosen_seeds
from ..numbers import number_option
from ..output import output_option, progress, refuse_binary_to_terminal, write_out
from ..sources import parse_start


@click.command("generate", short_help="Write boards to a file or a pipe.")
@board_options
@click.option(
    "--start", metavar="ROW,COL", callback=parse_start, help="The first cell, from 0,0 at the top left."
)
@number_option("--count", 1, 10**9, default=1, help="How many boards.")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(WRITERS), case_sensitive=False),
    default="text",
    show_default=True,
)
@output_option
def command(
    board: BoardChoice, start: Cell | None, count: int, format_name: str, output: Path | None
) -> None:
    """Write boards. Board k, from 0, is that of seed + k.

    With --start, each is the board that the game deals for that first cell. --luck does not apply.
    """
    if board.luck:
        raise click.UsageError(
            "--luck is a rule of play and no property of a layout, so generate cannot take it."
        )
    writer = WRITERS[format_name]
    if count > 1 and writer.between is None:
        raise click.UsageError(f"The format {format_name} holds one board, so --count {count} cannot apply.")
    refuse_binary_to_terminal(format_name, output)
    options = chosen_options(board)
    cell = _start_cell(start, board, options)
    seeds = chosen_seeds(board, count)

    def chunks() -> Iterator[bytes]:
        with progress("Dealing", count, shown=output is not None or not sys.stdout.isatty()) as report:
            for index, seed in enumerate(seeds):
                if index and writer.between:
                    yield writer.between
                yield writer.encode(SharedBoard(deal(options, seed, cell), cell))
                report(index + 1)

    write_out(chunks(), output)


def _start_cell(start: Cell | None, board: BoardChoice, options: Options) -> Cell | None:
    if start is None and options.no_guess:
        click.echo("Starting at {},{}; --start picks another cell.".format(*options.grid.centre), err=True)
        return options.grid.centre
    if start is None:
        if board.first_click not in (None, "any"):
            raise click.UsageError("--first-click needs --start: without it no cell is kept free.")
        return None
    with blaming("--start"):
        options.grid.check(start)
    return start
