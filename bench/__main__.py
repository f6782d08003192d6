"""Runs the benchmarks and prints their table.

To add a group, write a module whose `rows()` yields `Row`s, and name it in `GROUPS`.
"""

from importlib import import_module

import click

from .hardware import describe_hardware
from .table import HEADING, format_row

GROUPS = (
    "limits",  # First, since the peak memory of a command counts that of the process that starts it.
    "keys",
    "bursts",
    "start",
    "deal",
    "odds",
    "proofs",
    "puzzles",
    "no_guess",
    "grades",
    "luck",
    "bot",
    "winning",
    "clicks",
    "memory",
    "idle",
    "store",
    "review",
    "progress",
    "importing",
    "analysis",
    "pictures",
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(GROUPS))
def main(names: tuple[str, ...]) -> None:
    """Run the named groups of benchmarks, or all of them."""
    click.echo(f"{describe_hardware()}\n\n{HEADING}")
    for name in names or GROUPS:
        group = import_module(f".{name}", __package__)
        click.echo(f"\n{name}: {group.__doc__.splitlines()[0]}")
        for row in group.rows():
            click.echo(format_row(row))


if __name__ == "__main__":
    main()
