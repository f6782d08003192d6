"""The `backup` command."""

from pathlib import Path

import click

from ..dropped import DroppedPath


@click.command("backup", short_help="Write all your games to one file.")
@click.argument("file", type=DroppedPath(dir_okay=False, readable=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE, whatever it holds.")
def command(file: Path, force: bool) -> None:
    """Write all your games to FILE, even during play. `import FILE` adds them on another machine.

    The copy is checked first. It replaces an earlier backup only if that loses nothing but games you deleted.
    """
    from ...engine.words import plural
    from ...formats.decoding import printable
    from ...store.backup import BackupPathError, write_backup
    from ...store.database import open_read_only
    from ...store.errors import StoreError
    from ...store.paths import find_paths

    if str(file) == "-":
        raise click.BadParameter("A backup cannot go to standard output. Name a file.", param_hint="FILE")
    try:
        with open_read_only(find_paths().games) as database:
            games = write_backup(database, file, force)
    except BackupPathError as error:
        raise click.BadParameter(printable(f"{error}."), param_hint="FILE") from None
    except StoreError as error:
        raise click.ClickException(printable(f"{error}.")) from None
    click.echo(printable(f"Wrote {plural(games, 'game')} to {file}."))
