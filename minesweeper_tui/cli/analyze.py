"""The `analyze` command."""

import json

import click

from .sources import given_source, source_argument


@click.command("analyze", short_help="Print a board's figures, a position's odds or a replay's verdicts.")
@source_argument
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(source: str, as_json: bool) -> None:
    """Analyse a board, a position or a replay.

    SOURCE is a path, - for standard input, or a pasted code or hex board.
    """
    from .reports import report_on

    report = report_on(given_source(source))
    click.echo(json.dumps(report.facts) if as_json else report.text())
