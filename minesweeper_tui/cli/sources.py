"""The SOURCE argument."""

import io
import sys

from ..formats.values import Source


def source_argument(words: str) -> Source:
    from ..play.sources import load_source, read_source

    if words == "-":
        return read_source(sys.stdin.buffer if sys.stdin else io.BytesIO(), "Standard input")
    return load_source(words)
