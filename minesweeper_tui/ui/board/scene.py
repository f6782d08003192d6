"""What each cell shows. No colours or characters yet: those are the painter's."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import lru_cache
from math import dist
from typing import TYPE_CHECKING, NamedTuple

from ...engine.board import Board, Status
from ...engine.grid import Cell, Grid
from ...engine.position import COVERED, FLAG, Position
from ..look.tones import Tone
from .traces import Trace

if TYPE_CHECKING:
    from ...solver.odds.odds_map import OddsMap


class FaceKind(StrEnum):
    """What a cell shows. A kind with a glyph of its own has the same name as in look/glyphs.py."""

    ZERO = auto()
    NUMBER = auto()
    DONE = auto()
    """A number with all its flags, and nothing left to open."""
    COVERED = auto()
    PRESSED = auto()
    FLAG = auto()
    SAFE_MARK = auto()
    START = auto()
    CLUE = auto()
    LETTER = auto()
    SUPPOSED_MINE = auto()
    SUPPOSED_SAFE = auto()
    SUPPOSED_NUMBER = auto()
    AT_ODDS = auto()
    """A number that cannot be right together with the others."""
    DOUBTFUL = auto()
    """Perhaps misread in a screenshot. Its letter is the character that it was read as."""
    SURE_SAFE = auto()
    ALSO_SAFE = auto()
    """Certainly safe, but not the cell that a proof is about."""
    SURE_MINE = auto()
    GUESS = auto()
    SEALED = auto()
    DEAD = auto()
    ODDS = auto()
    FAR_ODDS = auto()
    """The odds of a cell that no number touches."""
    MINE = auto()
    HIT = auto()
    WRONG_FLAG = auto()
    FATAL_FLAG = auto()
    FRONT = auto()
    """A covered cell of the stretch to be cleared. It may be a mine."""
    WRONG_CHOICE = auto()
    """The cell given for a puzzle, when it is no answer."""
    EXTRA = auto()
    """Where clicks could have been saved. Its value is how many, or 0 on the other cells of the place."""
    HINDSIGHT = auto()
    """Like `EXTRA`, where the player could not have seen the saving."""


class Face(NamedTuple):
    kind: FaceKind
    value: int = 0
    glow: Tone | None = None
    letter: str = ""
    """The letter of its set in a proof. A face with a glyph shows it after that."""
    recency: int = 0
    """Above zero for a cell that was clicked lately, and highest for the latest."""
    dim: bool = False
    """The cell lies outside the part that matters."""
    trace: Trace | None = None


class Wave(NamedTuple):
    """A ring of colour that passes over the board when a game ends."""

    centre: Cell
    inner: float
    outer: float
    tone: Tone


class Layer(Enum):
    PLAY = auto()
    CHEAT = auto()
    """As in play, with every mine shown."""
    HIDDEN = auto()
    MINES = auto()
    MARKS = auto()
    COUNTS = auto()


_FACES = {str(number): Face(FaceKind.NUMBER, number) for number in range(1, 9)}
_FACES |= {
    "0": Face(FaceKind.ZERO),
    COVERED: Face(FaceKind.COVERED),
    FLAG: Face(FaceKind.FLAG),
    "*": Face(FaceKind.MINE),
}
_MARKS = {char: Face(FaceKind.ZERO) if char.isdigit() else face for char, face in _FACES.items()}
_MINES = {char: Face(FaceKind.COVERED) if char.isdigit() else face for char, face in _FACES.items()}


@dataclass(frozen=True)
class Scene:
    board: Board
    layer: Layer = Layer.PLAY
    overlay: Mapping[Cell, Face] = field(default_factory=dict)
    """Faces that replace the usual ones."""
    odds: OddsMap | None = None
    wave: Wave | None = None
    clicked: tuple[Cell, ...] = ()
    """The last few cells clicked, oldest first."""
    traces: Mapping[Cell, Trace] = field(default_factory=dict)
    dim: bool = False
    """Every cell that has no trace is dimmed."""
    _rows: dict[int, str] = field(default_factory=dict, compare=False, repr=False)

    @property
    def grid(self) -> Grid:
        return self.board.grid

    def faces(self, row: int, cols: range) -> list[Face]:
        board, layer, span = self.board, self.layer, slice(cols.start, cols.stop)
        if layer in (Layer.MINES, Layer.COUNTS) and board.layout:
            table = _MINES if layer is Layer.MINES else _FACES
            return [table[char] for char in board.layout.row_text(row)[span]]
        if layer in (Layer.MINES, Layer.COUNTS, Layer.HIDDEN):
            return [_FACES[COVERED]] * len(cols)

        if layer is Layer.MARKS:
            faces = [_MARKS[char] for char in board.seen_row(row)[span]]
        else:
            faces = _seen_faces(self._row, self.grid, row, cols)
        if board.safe_marks.bits[row]:
            faces = [
                Face(FaceKind.SAFE_MARK) if (row, col) in board.safe_marks else face
                for col, face in zip(cols, faces, strict=True)
            ]
        if layer is Layer.MARKS:
            return self._traced(faces, row, cols)
        if layer is Layer.CHEAT or board.status is Status.LOST:
            faces = [_with_mines(board, (row, col), face) for col, face in zip(cols, faces, strict=True)]
        for recency, (at, col) in enumerate(self.clicked, 1):
            if at == row and col in cols:
                faces[col - cols.start] = faces[col - cols.start]._replace(recency=recency)
        faces = self._traced(_overlaid(faces, row, cols, self.overlay, self.odds), row, cols)
        return _lit(faces, row, cols, self.wave) if self.wave else faces

    def rows_unlike(self, old: object, rows: range) -> Collection[int]:
        """Those of `rows` whose faces may differ from that scene's. After most moves they are few."""
        if not isinstance(old, Scene) or self._apart_from_marks() != old._apart_from_marks():
            return rows
        now, was = self.board, old.board
        pairs = ((now.opened, was.opened), (now.flags, was.flags), (now.safe_marks, was.safe_marks))
        beside = range(max(rows.start - 1, 0), min(rows.stop + 1, self.grid.rows))
        changed = [row for a, b in pairs if a is not b for row in beside if a.bits[row] != b.bits[row]]
        marked = {row for row, _ in (*self.clicked, *old.clicked, *self.overlay, *old.overlay)}
        marked |= {row for (row, _), _ in self.traces.items() ^ old.traces.items()}
        return {row + step for row in changed for step in (-1, 0, 1)} | marked

    def _traced(self, faces: list[Face], row: int, cols: range) -> list[Face]:
        if not self.traces:
            return faces
        return [
            face._replace(trace=self.traces.get((row, col)), dim=self.dim)
            for col, face in zip(cols, faces, strict=True)
        ]

    def _apart_from_marks(self) -> tuple[object, ...]:
        board = self.board
        ending = board.status, board.hit, board.wrong_chord_flags
        return board.layout, ending, self.layer, self.odds, self.wave, self.dim and bool(self.traces)

    def _row(self, row: int) -> str:
        if row not in self._rows:
            self._rows[row] = self.board.seen_row(row)
        return self._rows[row]


@dataclass(frozen=True)
class PositionScene:
    """The scene of a position that has no board behind it."""

    position: Position
    overlay: Mapping[Cell, Face] = field(default_factory=dict)
    odds: OddsMap | None = None
    safe: FaceKind = FaceKind.SURE_SAFE
    """The face of the cells that the odds show to be safe."""
    lit: frozenset[Cell] = frozenset()
    """Cells to draw attention to. If there are any, every other cell is dimmed."""

    @property
    def grid(self) -> Grid:
        return self.position.grid

    def faces(self, row: int, cols: range) -> list[Face]:
        faces = _overlaid(_seen_faces(self._row, self.grid, row, cols), row, cols, {}, self.odds)
        faces = [Face(self.safe) if face.kind is FaceKind.SURE_SAFE else face for face in faces]
        if self.lit:
            faces = [
                face._replace(dim=(row, col) not in self.lit) for col, face in zip(cols, faces, strict=True)
            ]
        return _overlaid(faces, row, cols, self.overlay, None)

    def rows_unlike(self, old: object, rows: range) -> Collection[int]:
        return rows

    def _row(self, row: int) -> str:
        return self.position.cells[row * self.grid.cols : (row + 1) * self.grid.cols]


def _seen_faces(row_text: Callable[[int], str], grid: Grid, row: int, cols: range) -> list[Face]:
    """From three rows, each with a cell more at both ends, and spaces off the board."""
    above, here, below = (
        f" {row_text(at)} "[cols.start : cols.stop + 2] if 0 <= at < grid.rows else ""
        for at in (row - 1, row, row + 1)
    )
    return list(_middle_row(above, here, below))


@lru_cache(maxsize=512)
def _middle_row(above: str, here: str, below: str) -> tuple[Face, ...]:
    faces = []
    for at, char in enumerate(here[1:-1]):
        face = _FACES[char]
        if face.value:
            block = above[at : at + 3] + here[at : at + 3] + below[at : at + 3]
            if COVERED not in block and block.count(FLAG) == face.value:
                face = Face(FaceKind.DONE, face.value)
        faces.append(face)
    return tuple(faces)


def _lit(faces: list[Face], row: int, cols: range, wave: Wave) -> list[Face]:
    return [
        face._replace(glow=wave.tone) if wave.inner <= dist((row, col), wave.centre) < wave.outer else face
        for col, face in zip(cols, faces, strict=True)
    ]


def _overlaid(
    faces: list[Face], row: int, cols: range, overlay: Mapping[Cell, Face], odds: OddsMap | None
) -> list[Face]:
    if odds:
        faces = [
            _odds_face(odds, (row, col), face)
            if face.kind in (FaceKind.COVERED, FaceKind.SAFE_MARK)
            else face
            for col, face in zip(cols, faces, strict=True)
        ]
    for (at, col), face in overlay.items():
        if at == row and col in cols:
            faces[col - cols.start] = face
    return faces


def _odds_face(odds: OddsMap, cell: Cell, usual: Face) -> Face:
    chance = odds.chance(cell)
    if chance is None:
        return usual
    if chance in (0, 1):
        return Face(FaceKind.SURE_MINE if chance else FaceKind.SURE_SAFE)
    return Face(FaceKind.FAR_ODDS if odds.is_interior(cell) else FaceKind.ODDS, odds.whole_percent(cell))


def _with_mines(board: Board, cell: Cell, face: Face) -> Face:
    if board.layout and cell in board.layout.mines:
        return (
            face if face.kind == FaceKind.FLAG else Face(FaceKind.HIT if cell in board.hit else FaceKind.MINE)
        )
    if face.kind == FaceKind.FLAG:
        return Face(FaceKind.FATAL_FLAG if cell in board.wrong_chord_flags else FaceKind.WRONG_FLAG)
    return face
