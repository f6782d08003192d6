"""The `analyze` command."""

import json

import click

from ...engine.grid import Cell
from ...engine.position import Position
from ...engine.replay import Replay
from ...formats.values import SharedBoard
from ..sources import given_sources, source_options


@click.command("analyze", short_help="Print what to click in a screenshot; or judge a board or a replay.")
@source_options
@click.option("--clicks", is_flag=True, help="Also find the fewest clicks that win, and a way to play them.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    source: str, mines: int | None, as_position: bool, start: Cell | None, clicks: bool, as_json: bool
) -> None:
    """Analyse a board, a position, a screenshot or a replay, or each of several in a file.

    SOURCE is a path, - for standard input, or pasted text: a grid, a code, a challenge, a hex board,
    or a link that holds a code. Nothing is fetched.
    """
    sources = given_sources(source, mines, as_position, start)
    for number, found in enumerate(sources, 1):
        if len(sources) > 1 and not as_json:
            click.echo("\n" * (number > 1) + f"{number} of {len(sources)}")
        _report(found, clicks, as_json)


def _report(found: SharedBoard | Position | Replay, clicks: bool, as_json: bool) -> None:
    from ..reports.analysis import report_on

    added = []
    if clicks:
        from ..reports.clicks import clicks_report

        if isinstance(found, Position):
            raise click.UsageError("--clicks is for a board or a replay. A position does not show its mines.")
        added.append(clicks_report(found))  # First, so that too large a board is refused at once.
    reports = [report_on(found), *added]
    if as_json:
        click.echo(json.dumps({key: fact for report in reports for key, fact in report.facts.items()}))
    else:
        click.echo("\n".join(report.text() for report in reports))
