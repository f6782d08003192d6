"""The command line. Each command imports what it needs when it runs, so `--help` stays quick."""

from .root import main

__all__ = ["main"]
