"""The one way to read a file that the player names, and the one way to write one.

Every failure is an `OSError` whose `strerror` gives the cause.
"""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .files import is_kept_copy, is_part_of_store, is_same_file
from .paths import find_paths


class OwnFileError(OSError):
    """The path leads to a file that the game keeps for itself."""

    def __init__(self) -> None:
        super().__init__(errno.EINVAL, "it is one of the game's own files")


def open_user_file(path: str | Path, store: Path | None = None) -> BinaryIO:
    """Open a file for reading, unless it is part of the store, which by default is the player's.

    Closing any descriptor of a file drops this process's POSIX locks on it, and so SQLite's.
    """
    if is_part_of_store(Path(path), store or find_paths().games):
        raise OwnFileError
    return open(path, "rb")


def write_user_file(path: Path, chunks: Iterable[bytes], overwrite: bool = True) -> None:
    """Write a file that appears whole or not at all. A device or a pipe is written to as it is."""
    check_not_own(path)
    if not overwrite and path.exists():
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
    if path.exists() and not path.is_file():
        with path.open("wb") as stream:
            stream.writelines(chunks)
    else:
        with drafting(path) as draft, draft.open("wb") as stream:
            stream.writelines(chunks)


def check_not_own(path: Path, store: Path | None = None) -> None:
    """Raise `OwnFileError` for the store, a copy that the game kept of it, or `config.toml`."""
    paths = find_paths()
    store = store or paths.games
    if is_part_of_store(path, store) or is_kept_copy(path, store) or is_same_file(path, paths.config):
        raise OwnFileError


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Yield an empty file to fill. If the block succeeds, that file is flushed and takes `path`'s place."""
    target = Path(os.path.realpath(path))
    if target.is_symlink():  # Only a loop of links is left unresolved.
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
    draft = target.with_name(f".minesweeper-tui-{os.urandom(6).hex()}.part")
    draft.touch(exist_ok=False)
    try:
        yield draft
        flush(draft)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
        flush_folder(target.parent)
    finally:
        draft.unlink(missing_ok=True)


def flush(path: Path) -> None:
    """Wait until the disk has a file. It must not be one that this process holds a lock on."""
    with path.open("r+b") as stream:
        os.fsync(stream.fileno())


def flush_folder(path: Path) -> None:
    """Wait until the disk has a folder's names, on systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
