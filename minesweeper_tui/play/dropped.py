"""Paths as a terminal writes them when files are dropped on it: quoted, escaped, or as `file://` links."""

import os
import shlex
import sys
from contextlib import suppress

_LONGEST = 200_000
"""Room for a few thousand paths. Anything longer is a pasted board."""


def existing_paths(text: str) -> list[str]:
    """The files or folders that it names, if all exist. A name that exists as it is written comes first."""
    if len(text) > _LONGEST or "\0" in text:
        return []
    readings = [[text], [_bare(text)]]
    with suppress(ValueError):
        # On Windows a backslash is part of a path, and escapes nothing.
        readings.append([_bare(word) for word in shlex.split(text, posix=sys.platform != "win32")])
    return next(
        (paths for paths in readings if all(os.path.exists(os.path.expanduser(each)) for each in paths)), []
    )


def path_of(text: str) -> str:
    """The one path that it names, which need not exist."""
    paths = existing_paths(text)
    return paths[0] if len(paths) == 1 else _bare(text)


def _bare(word: str) -> str:
    word = word.strip().strip("\"'")
    if not word.lower().startswith("file://"):
        return word
    from urllib.request import url2pathname

    return url2pathname("/" + word[len("file://") :].partition("/")[2])
