"""The `import` command."""

import json
from contextlib import closing

import click

from ..dropped import DroppedPath
from ..output import growing_progress


@click.command("import", short_help="Add replays, folders of them, or a backup to your games.")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=DroppedPath(readable=False))
@click.option("--own", is_flag=True, help="These games are yours: count them in your Insights and drills.")
@click.option("--player", metavar="NAME", help="Take only this player's games. With --own, it is your name.")
@click.option("--json", "as_json", is_flag=True, help="Print the outcome as JSON.")
def command(paths: tuple[str, ...], own: bool, player: str | None, as_json: bool) -> None:
    """Add replays (AVF, RMV, EVF, MVF, RAWVF), folders of them or a backup. No game is stored twice."""
    from ...formats.decoding import printable
    from ...insights.importing.importer import Importer
    from ...store.database import Database
    from ...store.errors import StoreError
    from ...store.paths import find_paths
    from ...store.players import players
    from ...worker.parallel import core_count

    stopped, unclaimed = None, False
    with closing(Database(find_paths().games)) as database, growing_progress("Importing") as report:
        importer = Importer(database, player, report, core_count(), own)
        try:
            importer.run(paths)
            unclaimed = not own and any(each.unanswered for each in players(database))
        except KeyboardInterrupt:
            stopped = "Interrupted. Run it again to import the rest."
        except StoreError as error:
            stopped = f"{error}. Run it again to import the rest."
    result = importer.result
    if database.notice:
        click.echo(printable(database.notice), err=True)
    if as_json:
        skipped = [each._asdict() for each in result.skipped]
        counts = {"added": result.added, "duplicates": result.duplicates}
        click.echo(json.dumps(counts | {"skipped": skipped, "players": result.players}))
    else:
        for path, reason in result.skipped:
            click.echo(printable(f"Skipped {path}: {reason}".replace("\n", "?")), err=True)
        click.echo(result.summary)
        if unclaimed and result.added:
            click.echo("If they are yours, run it again with --own to count them in your Insights.", err=True)
    if stopped:
        raise click.ClickException(printable(stopped))
    if result.read_nothing:
        click.echo("Error: No replay or backup could be read.", err=True)
        raise click.exceptions.Exit(2)
