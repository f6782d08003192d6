"""The SOURCE argument."""

import io
import sys

import click

from ..formats.values import Source

source_argument = click.argument("source", shell_complete=click.Path().shell_complete)
"""Completed as a path but not checked as one, since it may be a pasted code."""


def given_source(words: str) -> Source:
    from ..play.sources import load_source, read_source

    if words == "-":
        return read_source(sys.stdin.buffer if sys.stdin else io.BytesIO(), "Standard input")
    return load_source(words)
