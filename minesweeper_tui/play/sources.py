"""Finding what a player asks to open: a file, or pasted text."""

import os
from typing import BinaryIO

from ..deal.options import Options
from ..engine.errors import MinesweeperError
from ..formats import detect
from ..formats.decoding import quoted_path
from ..formats.values import FormatError, SharedBoard, Source
from ..store.user_files import open_user_file
from .setup import Setup


def load_source(
    words: str, files_only: bool = False, as_position: bool = False, mines: int | None = None
) -> Source:
    """With `files_only`, a pipe or a device is refused: reading it might never end."""
    path = os.path.expanduser(words) if "\0" not in words else ""
    if not os.path.exists(path) and (detect.looks_pasted(words) or "://" in words):
        return detect.read_text(words, as_position, mines)
    name = quoted_path(words if len(words) <= 200 else words[:200] + "...")
    if os.path.isdir(path):
        raise FormatError(f"{name} is a folder, not a file.")
    if files_only and os.path.exists(path) and not os.path.isfile(path):
        raise FormatError(f"{name} is not an ordinary file.")
    try:
        with open_user_file(path) as stream:
            return read_source(stream, name, os.path.splitext(path)[1], as_position, mines)
    except FileNotFoundError:
        raise FormatError(f"There is no file {name}, and it is not a code, a grid or a hex board.") from None
    except OSError as error:
        raise FormatError(f"{name} cannot be read: {error.strerror}.") from None


def read_pasted(text: str) -> Source:
    """Text pasted onto a board, or the path of a file that was dropped there."""
    path = text.strip().strip("'\"")
    if os.path.isabs(path) and os.path.isfile(path):
        return load_source(path, files_only=True)
    return detect.read_text(text.replace("\r\n", "\n").replace("\r", "\n"))


def read_source(
    stream: BinaryIO, name: str, extension: str = "", as_position: bool = False, mines: int | None = None
) -> Source:
    try:
        return detect.read(stream.read(detect.MAX_BYTES + 1), extension, as_position, mines)
    except MinesweeperError as error:
        raise FormatError(f"{name}: {error}") from None


def setup_for(board: SharedBoard, flood: bool = True) -> Setup:
    layout = board.layout
    return Setup(Options(layout.grid, layout.count, flood=flood), layout=layout, start=board.start)
