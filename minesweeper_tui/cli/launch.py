"""Opening a game, in plain mode or on the full screen."""

import os
import sys

import click

from ..play.setup import Setup
from ..play.sitting import Sitting


def launch(setup: Setup, plain: bool, ascii_only: bool, theme: str | None) -> None:
    if plain:
        from .plain import play_plain

        play_plain(Sitting(setup))
        return
    _require_terminal()
    from ..ui.launch import run

    sys.exit(run(Sitting(setup), theme, ascii_only))


def _require_terminal() -> None:
    if "web_driver" in os.environ.get("TEXTUAL_DRIVER", ""):  # textual-serve talks through pipes.
        return
    streams = (sys.stdin, sys.stderr)  # Textual draws on stderr.
    if not all(stream and stream.isatty() for stream in streams) or os.environ.get("TERM") == "dumb":
        raise click.UsageError("The full-screen game needs a terminal. Use --plain to play without one.")
