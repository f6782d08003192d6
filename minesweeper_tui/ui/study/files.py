"""Writing text to a file that the player names."""

import os
from pathlib import Path

from ...engine.errors import MinesweeperError
from ...formats.decoding import quoted_path
from ...store.user_files import write_user_file

_LONGEST_NAME = 200


class SaveError(MinesweeperError):
    """The file was not written, and whatever had its name is as it was."""


class NameTakenError(SaveError):
    """An ordinary file has that name already."""


def save_text(text: str, name: str, overwrite: bool = False) -> Path:
    """The file appears whole or not at all. Returns its full path."""
    if not name or not name.isprintable():
        raise SaveError("Give the name of a file.")
    path = Path(os.path.realpath(os.path.expanduser(name)))
    quoted = quoted_path(name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "...")
    if os.path.isdir(path) or name.endswith(("/", os.sep)):
        raise SaveError(f"{quoted} is a folder. Add a name for the file.")
    if os.path.exists(path) and not os.path.isfile(path):
        raise SaveError(f"{quoted} is not an ordinary file.")
    try:
        write_user_file(path, [text.encode()], overwrite)
    except FileExistsError:
        raise NameTakenError(f"There is a file {quoted} already.") from None
    except FileNotFoundError:
        raise SaveError(f"{quoted} cannot be written: its folder does not exist.") from None
    except OSError as error:
        raise SaveError(f"{quoted} cannot be written: {error.strerror}.") from None
    return path
