"""Takes pictures of the real app in a pty: `python -m screenshots.make [SCENE...]`."""

from pathlib import Path

import click
from PIL.Image import Image

from tests.terminal.driver import Terminal

from .paint import paint
from .scenes import SCENES, Scene

_BETWEEN_STEPS = 0.04
"""Seconds of silence before the next step, so that the clock has something to show."""
_FINISHED = 0.4
"""Seconds of silence after which nothing more is on its way."""


def photograph(scene: Scene) -> Image:
    with Terminal(*scene.args.split(), size=scene.size) as terminal:
        terminal.wait_for("Mines")
        for step in scene.steps:
            terminal.send(step)
            terminal.read_until_quiet(_BETWEEN_STEPS)
        terminal.wait_for(scene.shows)
        terminal.read_until_quiet(_FINISHED)
        return paint(terminal.screen)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([scene.name for scene in SCENES]), metavar="[SCENE]...")
@click.option(
    "--into",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=Path(__file__).parent,
    help="The folder to write to, instead of screenshots/.",
)
def main(names: tuple[str, ...], into: Path) -> None:
    """Write SCENE.png for each scene named, or for all of them."""
    for scene in SCENES:
        if scene.name in names or not names:
            path = into / f"{scene.name}.png"
            photograph(scene).save(path, optimize=True)
            click.echo(path)


if __name__ == "__main__":
    main()
