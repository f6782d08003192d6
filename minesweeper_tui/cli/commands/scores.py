"""The `scores` command."""

import click


@click.command("scores", short_help="Print best times, statistics and finished games.")
@click.option("--json", "as_json", is_flag=True, help="Every finished game, as JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Every finished game, as CSV.")
@click.option("--imported", is_flag=True, help="Imported games, in place of those played here.")
def command(as_json: bool, as_csv: bool, imported: bool) -> None:
    """Print best times, statistics and the latest games."""
    from ..reports import scores as score_reports
    from ..stored_games import reading_store

    if as_json and as_csv:
        raise click.UsageError("Choose one of --json and --csv.")
    report = score_reports.as_json if as_json else score_reports.as_csv if as_csv else score_reports.as_tables
    reading_store(lambda database: report(database, imported))
