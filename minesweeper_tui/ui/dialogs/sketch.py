"""Small made-up boards, drawn with the real cells."""

from collections.abc import Collection, Sequence

from rich.text import Text
from textual.content import Content

from ...engine.grid import Cell
from ..board.painter import paint
from ..board.scene import Face, FaceKind
from ..board.viewport import Scale
from ..look.look import Look

_KINDS = {
    "0": FaceKind.ZERO,
    "#": FaceKind.COVERED,
    "F": FaceKind.FLAG,
    "+": FaceKind.SURE_SAFE,
}


def sketch(
    look: Look, rows: Sequence[str], scale: Scale, cursor: Cell | None, done: Collection[Cell] = ()
) -> Content:
    """A row has digits, and the signs in `_KINDS`. The numbers in `done` recede."""

    def face(cell: Cell, sign: str) -> Face:
        if sign in _KINDS:
            return Face(_KINDS[sign])
        return Face(FaceKind.DONE if cell in done else FaceKind.NUMBER, int(sign))

    lines: list[Text] = []
    for row, signs in enumerate(rows):
        tiles = [
            paint(look, face((row, col), sign), (row + col) & 1, (row, col) == cursor, scale)
            for col, sign in enumerate(signs)
        ]
        for parts in zip(*tiles, strict=True):
            lines.append(Text.assemble(*((each.text, each.style or "") for part in parts for each in part)))
    return Content.from_rich_text(Text("\n").join(lines))
