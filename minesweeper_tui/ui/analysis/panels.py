"""The rows of the panels beside the board: what its marks mean, and the keys that edit."""

from collections.abc import Collection

from ..actions import Keymap
from ..board.scene import Face, FaceKind
from ..board.viewport import Scale
from ..look.look import Look
from ..look.tones import MUTED, TEXT
from ..widgets.cells import cell_text
from ..widgets.panel import Row
from ..widgets.text import key_hint, toned

_USUAL_MARKS = {FaceKind.SURE_SAFE: "certainly safe", FaceKind.SURE_MINE: "certainly a mine"}
_RARE_MARKS = {
    FaceKind.GUESS: "the best guess",
    FaceKind.SEALED: "sealed: guess now",
    FaceKind.DEAD: "dead: tells nothing",
    FaceKind.WRONG_FLAG: "a wrong flag",
}
_EDITS = ("cover", "row_below", "column_right", "remove_row", "remove_column", "blank")


def legend(look: Look, scale: Scale, faces: Collection[Face]) -> list[Row]:
    """A rare mark is listed only while one of the `faces` has it, alone or after a guess's letter."""
    kinds, letters = {face.kind for face in faces}, "".join({face.letter for face in faces})
    meanings = {Face(FaceKind.DOUBTFUL, letter="3"): "perhaps misread"} if FaceKind.DOUBTFUL in kinds else {}
    meanings |= {Face(kind): meaning for kind, meaning in _USUAL_MARKS.items()}
    meanings |= {
        Face(kind): meaning
        for kind, meaning in _RARE_MARKS.items()
        if kind in kinds or (FaceKind.GUESS in kinds and look.glyphs[kind] in letters)
    }
    marks = [cell_text(look, face) + toned(f" {meaning}", MUTED) for face, meaning in meanings.items()]
    sample, meaning = ("25%", "risk of a mine") if scale.width > 2 else ("▂▄▆", "taller: riskier")
    return [*marks, toned(sample, TEXT) + toned(f" {meaning}", MUTED)]


def editing_keys(keymap: Keymap) -> list[Row]:
    width = max(len(keymap.key(name)) for name in _EDITS)
    return [key_hint(keymap.key(name).ljust(width), keymap.actions[name].help, name) for name in _EDITS]
