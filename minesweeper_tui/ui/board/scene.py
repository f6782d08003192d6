"""What each cell shows. No colours or characters yet: those are the painter's."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from ...engine.board import Board, Status
from ...engine.grid import Cell, Grid
from ...engine.position import COVERED, FLAG, Position

if TYPE_CHECKING:
    from ...solver.odds_map import OddsMap


class Face(NamedTuple):
    kind: str
    """A glyph's name, "number", "clue", "odds", "far_odds" or "pressed"."""
    value: int = 0


class Layer(Enum):
    PLAY = auto()
    HIDDEN = auto()
    MINES = auto()
    MARKS = auto()
    COUNTS = auto()


_FACES = {str(number): Face("number", number) for number in range(1, 9)}
_FACES |= {"0": Face("zero"), COVERED: Face("covered"), FLAG: Face("flag"), "*": Face("mine")}
_MARKS = {char: Face("zero") if char.isdigit() else face for char, face in _FACES.items()}
_MINES = {char: Face("covered") if char.isdigit() else face for char, face in _FACES.items()}


@dataclass(frozen=True)
class Scene:
    board: Board
    layer: Layer = Layer.PLAY
    overlay: Mapping[Cell, Face] = field(default_factory=dict)
    """Faces that replace the usual ones."""
    odds: OddsMap | None = None

    @property
    def grid(self) -> Grid:
        return self.board.grid

    def faces(self, row: int, cols: range) -> list[Face]:
        board, layer, span = self.board, self.layer, slice(cols.start, cols.stop)
        if layer in (Layer.MINES, Layer.COUNTS) and board.layout:
            table = _MINES if layer is Layer.MINES else _FACES
            return [table[char] for char in board.layout.row_text(row)[span]]
        if layer not in (Layer.PLAY, Layer.MARKS):
            return [_FACES[COVERED]] * len(cols)

        table = _FACES if layer is Layer.PLAY else _MARKS
        faces = [table[char] for char in board.seen_row(row)[span]]
        if board.safe_marks.bits[row]:
            faces = [
                Face("safe_mark") if (row, col) in board.safe_marks else face
                for col, face in zip(cols, faces, strict=True)
            ]
        if layer is Layer.PLAY and board.status is Status.LOST:
            faces = [_after_loss(board, (row, col), face) for col, face in zip(cols, faces, strict=True)]
        return _overlaid(faces, row, cols, self.overlay, self.odds)


@dataclass(frozen=True)
class PositionScene:
    """For a position that has no board behind it."""

    position: Position
    overlay: Mapping[Cell, Face]
    odds: OddsMap | None

    @property
    def grid(self) -> Grid:
        return self.position.grid

    def faces(self, row: int, cols: range) -> list[Face]:
        faces = [_FACES[self.position.at((row, col))] for col in cols]
        return _overlaid(faces, row, cols, self.overlay, self.odds)


def _overlaid(
    faces: list[Face], row: int, cols: range, overlay: Mapping[Cell, Face], odds: OddsMap | None
) -> list[Face]:
    if odds:
        faces = [
            _odds_face(odds, (row, col)) if face.kind in ("covered", "safe_mark") else face
            for col, face in zip(cols, faces, strict=True)
        ]
    for (at, col), face in overlay.items():
        if at == row and col in cols:
            faces[col - cols.start] = face
    return faces


def _odds_face(odds: OddsMap, cell: Cell) -> Face:
    chance = odds.probability(*cell)
    if chance in (0, 1):
        return Face("sure_mine" if chance else "sure_safe")
    return Face("far_odds" if odds.is_interior(cell) else "odds", odds.whole_percent(cell))


def _after_loss(board: Board, cell: Cell, face: Face) -> Face:
    if board.layout and cell in board.layout.mines:
        return face if face.kind == "flag" else Face("hit" if cell in board.hit else "mine")
    if face.kind == "flag":
        return Face("fatal_flag" if cell in board.wrong_chord_flags else "wrong_flag")
    return face
