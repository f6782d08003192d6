"""The `config` command."""

import click

from ..output import write_out


@click.command("config", short_help="Show where the files are, and every setting.")
def command() -> None:
    """Print every setting as TOML. Those that you have not set are commented out."""
    from ...formats.decoding import printable
    from ...store.paths import find_paths
    from ...ui.preferences import Preferences

    paths = find_paths()
    settings = Preferences.load(paths.config).settings
    places = [f"# Settings: {paths.config}", f"# Games:    {paths.games}"]
    heading = "".join(printable(line).replace("\n", "?") + "\n" for line in places)
    write_out([f"{heading}\n{settings.to_toml()}".encode()], None)
