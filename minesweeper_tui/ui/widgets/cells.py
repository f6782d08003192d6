"""Cells of a board inside text: a symbol in a sentence, or a small picture."""

from collections.abc import Sequence
from functools import lru_cache

from textual.content import Content
from textual.style import Style

from ...engine.grid import Cell
from ..board.painter import paint, tile_for
from ..board.scene import Face
from ..board.viewport import Scale
from ..look.look import Look


@lru_cache(maxsize=1024)
def cell_text(look: Look, face: Face, width: int = 3, square: int = 0, cursor: bool = False) -> Content:
    ((segment,),) = paint(look, face, square, cursor, Scale(width, 1))
    assert segment.style is not None
    return Content.assemble((segment.text, Style.from_rich_style(segment.style)))


def cell_in_sentence(look: Look, face: Face) -> Content:
    """Its margins are half blocks, since a line may be broken at any space."""
    tile = tile_for(look, face, 0, 3)
    symbol = (tile.text, Style.from_rich_style(look.paint(tile.ink, tile.ground, tile.bold, stands_out=True)))
    if not look.themed or look.ascii_only:
        return Content.assemble(symbol)
    return Content.assemble(("▐", tile.ground), symbol, ("▌", tile.ground))


def picture(
    look: Look, faces: Sequence[Sequence[Face]], cell_width: int = 2, cursor: Cell | None = None
) -> Content:
    """A line for each row of faces."""
    return Content("\n").join(
        Content.assemble(
            *(
                cell_text(look, face, cell_width, (row + col) & 1, (row, col) == cursor)
                for col, face in enumerate(line)
            )
        )
        for row, line in enumerate(faces)
    )
