"""The `insights` command."""

import click

from ...deal.options import LEVELS, BoardChoice
from ...engine.grid import Grid
from ..board_options import chosen_options
from ..numbers import number_option


@click.command("insights", short_help="Say what your games show, and what to practise.")
@click.option(
    "--level", type=click.Choice(list(LEVELS), case_sensitive=False), help="The games of this level."
)
@click.option("--size", metavar="COLSxROWS", help="The games of this size, such as 30x16.")
@click.option("--mines", metavar="N", help="With --size: the games with this many mines.")
@number_option("--last", 1, 10**9, default=200, help="How many of the latest games.")
@click.option("--player", metavar="NAME", help="The imported games of this player, in place of yours.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    level: str | None, size: str | None, mines: str | None, last: int, player: str | None, as_json: bool
) -> None:
    """Print why you lose, where your time goes and what to practise, for the size that you play most."""
    from ...insights.findings import Findings, Scope
    from ...insights.importing.files import player_name
    from ...insights.loading import default_player, findings_in, scopes
    from ...store.database import Database
    from ...store.players import Player, find_player, players
    from ...worker.parallel import core_count
    from ..output import growing_progress
    from ..reports import insights as insights_reports
    from ..stored_games import reading_store

    if level and (size is not None or mines is not None):
        raise click.UsageError("Choose --level, or else --size and --mines.")
    if mines is not None and size is None:
        raise click.UsageError("--mines needs --size.")
    options = chosen_options(BoardChoice(level, size, mines))
    named = Scope(options.grid.rows, options.grid.cols, options.mines)

    def whose(database: Database) -> str | None:
        if player is None:
            return default_player(database)
        name = player_name(player)
        found = find_player(database, name)
        return found.name if found else name

    def find(database: Database) -> tuple[Findings, list[Player]]:
        name = whose(database)
        fitting = [] if level or mines else scopes(database, name)
        scope = next(
            (each for each in fitting if size is None or Grid(each.rows, each.cols) == options.grid), named
        )
        with growing_progress("Judging games") as report:
            scope = scope._replace(last=last, player=name)
            return findings_in(database, scope, report, core_count()), players(database)

    findings, imported = reading_store(find)
    if as_json:
        insights_reports.as_json(findings)
    elif findings.games:
        insights_reports.as_tables(findings)
    else:
        insights_reports.without_games(findings.scope, bool(level or size), imported)
