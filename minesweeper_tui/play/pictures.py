"""The position in a screenshot, from a file or the clipboard. Pillow and NumPy are imported on first use."""

import os
import sys

from ..deal.options import LEVELS
from ..engine.grid import Grid
from ..engine.position import FLAG, Position
from ..formats.values import FormatError, Picture, PicturedPosition
from ..solver.limits import Checkpoint, never_cancel

_USUAL_TOTALS = dict(LEVELS.values()) | {Grid(8, 8): 10, Grid(8, 10): 10, Grid(14, 18): 40, Grid(20, 24): 99}
"""Our levels, the older Beginner, and the three of Google's game."""
_SAVE_IT = "Save the screenshot as a file, and drop that here."


def read_picture(picture: Picture, check: Checkpoint = never_cancel) -> PicturedPosition:
    _use_one_thread()
    from ..formats.pictures import loading

    pixels = loading.decode(picture.data)
    check()
    return loading.position_in(pixels)


def read_clipboard(check: Checkpoint = never_cancel) -> PicturedPosition:
    _use_one_thread()
    from PIL import Image, ImageGrab

    from ..formats.pictures import loading

    with loading.decoding():
        try:
            image = ImageGrab.grabclipboard()
        except (NotImplementedError, ChildProcessError, FileNotFoundError):
            needs = " It needs a desktop, with wl-paste or xclip." * (sys.platform not in ("win32", "darwin"))
            raise FormatError(f"The clipboard cannot be reached from here.{needs} {_SAVE_IT}") from None
        if not isinstance(image, Image.Image):
            raise FormatError(
                "There is no picture on the clipboard. Copy a screenshot, or drop its file here."
            )
        pixels = loading.pixels_of(image)
    check()
    return loading.position_in(pixels)


def _use_one_thread() -> None:
    """Before NumPy is imported. On a busy machine its threads spend longer waiting than working."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def usual_total(position: Position) -> int | None:
    """The mines that a board of this size usually has, either way up, unless it shows more flags."""
    total = _USUAL_TOTALS.get(position.grid) or _USUAL_TOTALS.get(Grid(position.cols, position.rows))
    return total if total and position.cells.count(FLAG) <= total else None
