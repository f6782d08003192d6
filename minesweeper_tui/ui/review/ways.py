"""The player's way through a patch of the board and a better one, click by click."""

from collections.abc import Sequence
from itertools import accumulate

from rich.segment import Segment
from textual.geometry import Size
from textual.strip import Strip

from ...engine.board import Board
from ...engine.grid import Cell
from ...engine.moves import Kind, Move, apply
from ...engine.words import plural
from ..board.scene import Face, FaceKind, Scene
from ..board.viewport import Scale
from ..look.look import Look
from ..look.tones import ACCENT, GOOD, MUTED, TEXT, Tone
from .pictures import PICTURE_SCALES, around, centred, picture

LETTERS = "Cells marked o are opened, f flagged, and lit numbers chorded."
_LETTERS = {Kind.REVEAL: "o", Kind.CHORD: "c", Kind.FLAG: "f", Kind.SAFE_MARK: "s", Kind.UNMARK: "u"}
_NARROWEST, _GAP = len("Better way: 10"), 3


class Way:
    def __init__(self, name: str, tone: Tone, board: Board, moves: Sequence[Move]) -> None:
        self.name = name
        self.tone = tone
        self.moves = moves
        self._boards = list(accumulate(moves, apply, initial=board))

    def scene(self, made: int) -> Scene:
        """After so many clicks, with those still to come marked."""
        board = self._boards[min(made, len(self.moves))]
        to_come = {cell: _face(board, kind, cell) for kind, cell in reversed(self.moves[made:]) if cell}
        return Scene(board, overlay=to_come)

    def cursor(self, made: int) -> Cell | None:
        return self.moves[min(made, len(self.moves)) - 1].cell if made else None

    def progress(self, made: int) -> str:
        clicks = len(self.moves)
        return f"click {made} of {clicks}" if 0 < made <= clicks else plural(clicks, "click")


class Ways:
    """Two ways, played in beats: one to start, one for each click, and one to rest."""

    def __init__(self, board: Board, own: Sequence[Move], better: Sequence[Move]) -> None:
        self.own, self.better = Way("Your way", ACCENT, board, own), Way("Better way", GOOD, board, better)
        self._rows, self._cols = around((move.cell for move in (*own, *better) if move.cell), board.grid)

    def by_turns(self, beat: int) -> tuple[Way, int]:
        """The way to show, and how many of its clicks have been made."""
        first = len(self.own.moves) + 2
        beat %= first + len(self.better.moves) + 2
        return (self.own, beat) if beat < first else (self.better, beat - first)

    def side_by_side(self, beat: int, look: Look, room: Size) -> list[Strip]:
        """Both at one pace, so that the better is seen to finish first. Empty if they do not fit."""
        half, made = (room.width - _GAP) // 2, beat % (len(self.own.moves) + 2)
        fitting = (
            scale
            for scale in PICTURE_SCALES
            if max(len(self._cols) * scale.width, _NARROWEST) <= half
            and len(self._rows) * scale.height < room.height
        )
        if not (scale := next(fitting, None)):
            return []
        blank = look.on_background(TEXT)
        gap = Strip.blank(_GAP, blank)
        left, right = (
            [centred(line, half, blank) for line in self._picture(way, made, look, scale, room)]
            for way in (self.own, self.better)
        )
        return [Strip.join((own, gap, better)) for own, better in zip(left, right, strict=True)]

    def _picture(self, way: Way, made: int, look: Look, scale: Scale, room: Size) -> list[Strip]:
        scene, cursor = way.scene(made), way.cursor(made)
        lines = [Strip([Segment(f"{way.name}: {len(way.moves)}", look.on_background(way.tone))])]
        lines += picture(scene, cursor, self._rows, self._cols, look, scale)
        if len(lines) < room.height:
            lines.append(Strip([Segment(way.progress(made), look.on_background(MUTED))]))
        return lines


def _face(board: Board, kind: Kind, cell: Cell) -> Face:
    if kind is Kind.CHORD and cell in board.opened:
        return Face(FaceKind.CLUE, board.number(cell))
    return Face(FaceKind.LETTER, letter=_LETTERS[kind])
