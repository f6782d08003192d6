"""Finding what a player asks to open: a file, or pasted text."""

import os
from collections.abc import Sequence
from typing import BinaryIO

from ..deal.options import Options
from ..engine.errors import MinesweeperError
from ..formats import detect
from ..formats.decoding import quoted_path
from ..formats.values import FormatError, SharedBoard, Source
from ..store.user_files import open_user_file
from .dropped import existing_paths, path_of
from .setup import Setup


def load_sources(
    words: str, files_only: bool = False, as_position: bool = False, mines: int | None = None
) -> list[Source]:
    """With `files_only`, a pipe or a device is refused: reading it might never end."""
    path = os.path.expanduser(path_of(words)) if "\0" not in words else ""
    if not (os.path.exists(path) or _is_file_link(words)) and ("://" in words or detect.looks_pasted(words)):
        return detect.read_all(words.encode(errors="replace"), "", as_position, mines)
    words = path_of(words)
    name = quoted_path(words if len(words) <= 200 else words[:200] + "...")
    if os.path.isdir(path):
        raise FormatError(f"{name} is a folder, not a file.")
    if files_only and os.path.exists(path) and not os.path.isfile(path):
        raise FormatError(f"{name} is not an ordinary file.")
    try:
        with open_user_file(path) as stream:
            return read_sources(stream, name, os.path.splitext(path)[1], as_position, mines)
    except FileNotFoundError:
        raise FormatError(f"There is no file {name}, and it is not a code, a grid or a hex board.") from None
    except OSError as error:
        raise FormatError(f"{name} cannot be read: {error.strerror}.") from None


def read_pasted(text: str) -> list[Source]:
    """Text pasted onto a board, or the path of a file that was dropped there."""
    paths = [path for path in existing_paths(text.strip()) if os.path.isabs(os.path.expanduser(path))]
    if len(paths) > 1:
        raise FormatError("Drop one file at a time here. Import takes many replays at once.")
    if paths or _is_file_link(text) or (text.strip().isprintable() and os.path.isabs(path_of(text))):
        return load_sources(text.strip(), files_only=True)
    return detect.read_all(text.encode(errors="replace"))


def took_the_first(sources: Sequence[Source]) -> str:
    """What to say where only one can be opened."""
    kind = detect.kind_of(sources[0])
    return f"This is the first of {len(sources):,} {kind}s. The command open --pick N takes another."


def _is_file_link(text: str) -> bool:
    return text.lstrip(" \"'")[:7].lower() == "file://"


def read_sources(
    stream: BinaryIO, name: str, extension: str = "", as_position: bool = False, mines: int | None = None
) -> list[Source]:
    try:
        return detect.read_all(stream.read(detect.MAX_BYTES + 1), extension, as_position, mines)
    except MinesweeperError as error:
        raise FormatError(f"{name}: {error}") from None


def setup_for(board: SharedBoard, flood: bool = True) -> Setup:
    layout = board.layout
    return Setup(Options(layout.grid, layout.count, flood=flood), layout=layout, start=board.start)
