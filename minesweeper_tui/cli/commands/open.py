"""The `open` command."""

import click

from ...collector import collector_paused
from ...engine.grid import Cell
from ...formats.values import SharedBoard
from ..look_options import check_look, look_options
from ..numbers import number_option
from ..sources import given_sources, source_options, started
from ..streams import read_keys_from_terminal


@click.command("open", short_help="Play a board, study a screenshot or a position, or watch a replay.")
@source_options
@number_option("--pick", 1, help="Which of several in a file, from 1.")
@click.option("--plain", is_flag=True, help="Play a board by typed commands; print a position or a replay.")
@look_options
def command(
    source: str,
    mines: int | None,
    as_position: bool,
    start: Cell | None,
    pick: int | None,
    plain: bool,
    brief: bool,
    ascii_only: bool,
    theme: str | None,
) -> None:
    """Open a board, a position, a screenshot or a replay.

    SOURCE is a path, - for standard input, or pasted text: a grid, a code, a challenge, a hex board,
    or a link that holds a code. Nothing is fetched.
    """
    from ...play.sources import took_the_first

    check_look(plain, brief, theme)
    sources = given_sources(source, mines, as_position, None)
    if pick and pick > len(sources):
        raise click.BadParameter(f"This holds only {len(sources):,}.", param_hint="'--pick'")
    found = sources[(pick or 1) - 1]
    found = started(found, start) if start else found
    notice = took_the_first(sources) if sources[1:] and not pick else ""
    if notice and plain:
        click.echo(notice, err=True)
    if plain and not isinstance(found, SharedBoard):
        if brief:
            raise click.UsageError("--brief is for playing a board. A position or a replay is only printed.")
        from ..reports.analysis import report_on

        click.echo(report_on(found).text())
        return
    if source == "-":
        read_keys_from_terminal()
    with collector_paused(not plain):
        from ..launch import LaunchOptions, launch

        launch(
            LaunchOptions(
                plain=plain, brief=brief, ascii_only=ascii_only, theme=theme, source=found, notice=notice
            )
        )
