"""The picture of each pattern, from the game's own painter."""

from PIL import Image, ImageOps
from pyte.screens import Char
from rich.segment import Segment

from minesweeper_tui.training.pictures import Picture
from minesweeper_tui.ui.board import painter
from minesweeper_tui.ui.board.scene import Face, FaceKind, PositionScene
from minesweeper_tui.ui.board.viewport import Scale
from minesweeper_tui.ui.look.look import Look
from minesweeper_tui.ui.look.tones import MUTED

from .paint import paint

_SCALE = Scale(4, 2, gapped=True)
_MARGIN = 12


def pattern(picture: Picture) -> Image.Image:
    look = Look(recede=False)
    marks = {
        FaceKind.SURE_SAFE: picture.safe,
        FaceKind.SURE_MINE: picture.mines,
        FaceKind.GUESS: picture.best_guesses,
    }
    overlay = {cell: Face(kind) for kind, cells in marks.items() for cell in cells}
    scene = PositionScene(picture.position, overlay)
    text = [
        [char for part in parts for segment in part for char in _chars(segment)]
        for faces in (scene.faces(row, range(scene.grid.cols)) for row in range(scene.grid.rows))
        for parts in zip(*(painter.paint(look, face, 0, False, _SCALE) for face in faces), strict=True)
    ]
    if (total := picture.position.mines) is not None:
        caption = f"{total} mines in all".center(len(text[0]) - 1) + " "
        text.append(_chars(Segment(caption, look.on_background(MUTED))))
    # Each tile brings its own gap on the right and below.
    margins = (_MARGIN, _MARGIN, 0, 0 if total is None else _MARGIN // 2)
    return ImageOps.expand(paint(text), margins, look.colours.background)


def _chars(segment: Segment) -> list[Char]:
    style = segment.style
    assert style and style.color and style.bgcolor
    ink, ground = (colour.get_truecolor().hex[1:] for colour in (style.color, style.bgcolor))
    return [Char(character, ink, ground, bool(style.bold)) for character in segment.text]
