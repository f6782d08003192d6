"""The `analyze` command."""

import json

import click

from ...engine.grid import Cell
from ..sources import given_source, source_options


@click.command("analyze", short_help="Print a board's figures, a position's odds or a replay's verdicts.")
@source_options
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(source: str, mines: int | None, as_position: bool, start: Cell | None, as_json: bool) -> None:
    """Analyse a board, a position or a replay.

    SOURCE is a path, - for standard input, or pasted text: a grid, a code, a hex board, or a link
    with a code after its #. Nothing is fetched.
    """
    from ..reports.analysis import report_on

    report = report_on(given_source(source, mines, as_position, start))
    click.echo(json.dumps(report.facts) if as_json else report.text())
