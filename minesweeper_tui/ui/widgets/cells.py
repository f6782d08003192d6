"""Cells of a board inside text: a symbol in a sentence, or a small picture."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from textual.content import Content
from textual.style import Style

from ...engine.grid import Cell
from ..board.painter import paint, tile_for
from ..board.scene import Face, FaceKind
from ..board.viewport import Scale
from ..look.look import Look

_SIGNS = {"0": FaceKind.ZERO, "#": FaceKind.COVERED, "F": FaceKind.FLAG, "+": FaceKind.SURE_SAFE}


def cell_text(look: Look, face: Face, cursor: bool = False) -> Content:
    return _cell_lines(look, face, 0, cursor, Scale(3, 1))[0]


def cell_in_sentence(look: Look, face: Face) -> Content:
    """Its margins are half blocks, since a line may be broken at any space."""
    tile = tile_for(look, face, 0, 3)
    symbol = (tile.text, Style.from_rich_style(look.paint(tile.ink, tile.ground, tile.bold, stands_out=True)))
    if not look.themed or look.ascii_only:
        return Content.assemble(symbol)
    return Content.assemble(("▐", tile.ground), symbol, ("▌", tile.ground))


def picture(look: Look, faces: Iterable[Sequence[Face]], scale: Scale, cursor: Cell) -> Content:
    lines: list[Content] = []
    for row, faces_of_row in enumerate(faces):
        cells = [
            _cell_lines(look, face, (row + col) & 1, (row, col) == cursor, scale)
            for col, face in enumerate(faces_of_row)
        ]
        lines += [Content.assemble(*parts) for parts in zip(*cells, strict=True)]
    return Content("\n").join(lines)


def sketch(
    look: Look, rows: Sequence[str], scale: Scale, cursor: Cell, done: Collection[int] = ()
) -> Content:
    """A made-up board, written in digits and `_SIGNS`. The numbers in the columns `done` recede."""

    def face(col: int, sign: str) -> Face:
        if sign in _SIGNS:
            return Face(_SIGNS[sign])
        return Face(FaceKind.DONE if col in done else FaceKind.NUMBER, int(sign))

    return picture(look, ([face(col, sign) for col, sign in enumerate(row)] for row in rows), scale, cursor)


@lru_cache(maxsize=1024)
def _cell_lines(look: Look, face: Face, square: int, cursor: bool, scale: Scale) -> list[Content]:
    return [
        Content.assemble(*((text, Style.from_rich_style(style) if style else "") for text, style, _ in line))
        for line in paint(look, face, square, cursor, scale)
    ]
